"""The price of a power too great for an untrained mind."""

from typing import Final

from psibang.model.phrasing import counted
from psibang.psionics.rifts import wounds
from psibang.psionics.rifts.sheet import Sheet
from psibang.psionics.table import Table
from psibang.psionics.terms import Actor

MELEE: Final = 15
_STACKS: Final = "feedback"
_LAST_MELEE: Final = "feedback.until"  # when the last melee of pain begins


def stacks(actor: Actor[Sheet]) -> int:
    """Each is -1 on a d20 and -5% on a skill. House ruling: they share one timer, and end together."""
    return actor.tracks.get(_STACKS, 0) if actor.now <= actor.tracks.get(_LAST_MELEE, 0) else 0


def suffer(actor: Actor[Sheet], table: Table) -> None:
    """The damage is from within, so no armour stops it."""
    damage = table.roll("feedback damage", "1D4", players=actor.player).total
    melees = table.roll("feedback melees", "1D4", players=actor.player).total
    wounds.lose(actor, damage)
    actor.tracks[_STACKS] = stacks(actor) + 1
    actor.tracks[_LAST_MELEE] = max(actor.now, actor.tracks.get(_LAST_MELEE, 0)) + melees * MELEE
    if actor.player:
        left = counted((actor.tracks[_LAST_MELEE] - actor.now) // MELEE, "melee")
        table.say(f"Feedback splits your head: {damage} damage, and {penalty(actor)} for the next {left}.")


def penalty(actor: Actor[Sheet]) -> str:
    return f"-{stacks(actor)} in combat and -{5 * stacks(actor)}% on skills"
