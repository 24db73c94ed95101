"""Boomers: outlawed cyborgs that pass for human."""

from typing import Final

from psibang.psionics.checks import Side, Term
from psibang.psionics.reliquary import body, saving
from psibang.psionics.reliquary.catalogue import LISTS
from psibang.psionics.reliquary.saving import Someone
from psibang.psionics.reliquary.sheet import half_up
from psibang.psionics.table import Table

OFFERED_BELOW: Final = 12  # the average of the attributes
IN_THE_CRYSTAL: Final = ("CHA", "IQ", "LCK")
BLAST: Final = "12d6"


def offered(stats: dict[str, int]) -> bool:
    return sum(stats.values()) < OFFERED_BELOW * len(stats)


def stress_tested(stats: dict[str, int], table: Table) -> dict[str, int]:
    """Each attribute that fails a level 1 Saving Roll is patched with the highest die showing."""
    tested = {}
    for stat, score in stats.items():
        roll = table.roll(f"stress test {stat}", "2d6daro")
        passed = saving.judge(score + roll.total - saving.target(1), roll.total).passed
        tested[stat] = score if passed else score + max(roll.faces)
    return tested


def fitted(stats: dict[str, int], chassis: str) -> dict[str, int]:
    times = LISTS.chassis[chassis].times
    return {stat: half_up(score * times.get(stat, 1)) for stat, score in stats.items()}


def explode(victim: Someone, present: tuple[Someone, ...], table: Table) -> bool:
    """If a fusion cell has just been breached, everyone present saves on Luck against the blast."""
    if not body.breached(victim) or victim.tracks.get("melted"):
        return False
    victim.tracks["melted"] = 1
    table.say("The fusion cell ruptures in a white flash. Frame and data crystal run together into slag.")
    blast = Side(terms=(Term("the blast", table.roll("fusion breach", BLAST).total),))
    for bystander in present:
        luck = (saving.score(bystander.sheet, "LCK"),)
        title = "Your Luck" if bystander.player else f"{bystander.name}'s Luck"
        checked = table.check(saving.saving_roll(bystander, "fusion breach (save)", title, luck, blast))
        if not checked.grade.passed:
            body.wound(bystander, max(-checked.margin, saving.LEAST_DICE - saving.dice_of(checked)), table)
    return True
