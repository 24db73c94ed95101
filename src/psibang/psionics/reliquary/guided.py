"""Making a character by question and answer."""

from typing import Final

from psibang.model.phrasing import listed
from psibang.model.questions import Option
from psibang.psionics.reliquary import boomers, creation
from psibang.psionics.reliquary.catalogue import LISTS, PSIONICS, STATS, label, skill
from psibang.psionics.reliquary.sheet import Sheet
from psibang.psionics.table import Table

SHELVES: Final = {
    "Psionic skills": list(PSIONICS),
    "Combat skills": [name for name, each in LISTS.skills.items() if each.fights],
    "Other skills": [name for name, each in LISTS.skills.items() if not each.fights and not each.title],
    "Titles": [name for name, each in LISTS.skills.items() if each.title],
}


def create(table: Table) -> Sheet:
    sheet = _human_or_boomer(_arranged([creation.roll_score(table) for _ in STATS], table), table)
    sheet = _schooled(creation.checked_for_mastery(_shopped(sheet, table), table), table)
    for title in creation.sought(sheet):
        sheet = creation.petitioned(sheet, title, table)
        table.say(f"You are made a {title}." if title in sheet.titles else f"You are not yet a {title}.")
    return sheet


def _arranged(scores: list[int], table: Table) -> dict[str, int]:
    suggested = creation.esper_stats(scores)
    options = (Option("As an esper", _stats_line(suggested)), Option("One by one"))
    if (
        table.choose(
            f"You rolled {listed([str(score) for score in scores])}. How are they arranged?", options
        )
        == 0
    ):
        return suggested
    stats: dict[str, int] = {}
    for stat in sorted(STATS, key=lambda stat: stat != "IQ"):
        left = sorted(set(scores), reverse=True)
        options_left = [Option(f"{stat} {score}") for score in left]
        detail = [_stats_line(stats) or "IQ is also your Skill Points, and half of it is a telepath's Will."]
        stats[stat] = left[
            table.choose(f"Which is your {STATS[stat]}?", options_left, detail) if left[1:] else 0
        ]
        scores.remove(stats[stat])
    return {stat: stats[stat] for stat in STATS}


def _human_or_boomer(stats: dict[str, int], table: Table) -> Sheet:
    too_able = f"Only someone whose attributes average under {boomers.OFFERED_BELOW} may be a Boomer."
    note = "an outlawed cyborg: far stronger, but with no psionics"
    options = (Option("Human"), Option("Boomer", note, "" if boomers.offered(stats) else too_able))
    if table.choose("What are you?", options, [_stats_line(stats)]) == 0:
        return Sheet(stats=stats)
    tested = boomers.stress_tested(stats, table)
    frames = [Option(name, _chassis_note(name)) for name in LISTS.chassis]
    chassis = frames[
        table.choose("Which chassis?", frames, [f"After stress tests: {_stats_line(tested)}"])
    ].label
    return Sheet(stats=boomers.fitted(tested, chassis), boomer=chassis)


def _chassis_note(name: str) -> str:
    chassis = LISTS.chassis[name]
    note = f"{chassis.text}: " + ", ".join(f"{stat} x {times:g}" for stat, times in chassis.times.items())
    return (
        note
        if chassis.favours == "nothing"
        else f"{note}; {chassis.favours} skills cost half, the rest double"
    )


def _shopped(sheet: Sheet, table: Table) -> Sheet:
    while any(not _shut(sheet, names) for names in SHELVES.values()):
        shelves = [Option(title, refused=_shut(sheet, names)) for title, names in SHELVES.items()]
        options = [Option("Spend them for me"), *shelves, Option("Keep the rest", "for downtime")]
        question = f"You have {sheet.skill_points_left:g} Skill Points. What do you spend them on?"
        choice = options[table.choose(question, options, _so_far(sheet))]
        if choice is options[0]:
            return creation.rounded_out(_with_calling(sheet, table), table)
        if choice is options[-1]:
            break
        sheet = _browsed(sheet, SHELVES[choice.label], table)
    return sheet


def _shut(sheet: Sheet, names: list[str]) -> str:
    reasons = [creation.refused(sheet, name) for name in names]
    return reasons[0] if all(reasons) else ""


def _browsed(sheet: Sheet, names: list[str], table: Table) -> Sheet:
    options = [
        Option(
            f"{label(name)} {sheet.level(name) + 1}", _skill_note(sheet, name), creation.refused(sheet, name)
        )
        for name in names
    ]
    index = table.choose("Which?", [*options, Option("None of these")], _so_far(sheet))
    return sheet.raised(names[index]) if index < len(names) else sheet


def _skill_note(sheet: Sheet, name: str) -> str:
    about = PSIONICS[name].power.text if name in PSIONICS else ", ".join(skill(name).words)
    return f"costs {sheet.next_price(name):g}" + (f": {about}" if about else "")


def _with_calling(sheet: Sheet, table: Table) -> Sheet:
    if sheet.powers or _shut(sheet, list(PSIONICS)):
        return sheet
    built = [creation.bought(sheet, wishes) for wishes in LISTS.callings.values()]
    options = [
        Option(name.capitalize(), _levels(each.powers))
        for name, each in zip(LISTS.callings, built, strict=True)
    ]
    return built[table.choose("What kind of esper are you?", options, _so_far(sheet))]


def _schooled(sheet: Sheet, table: Table) -> Sheet:
    """House ruling: nobody has to begin with their first psionic skill latent."""
    first = next(iter(sheet.powers), "")
    if first not in sheet.latent:
        return sheet
    options = (
        Option("Trained", "you mastered it before the story"),
        Option("Latent", "it comes when it will"),
    )
    detail = [f"Latent after the mastery rolls: {listed([label(power) for power in sheet.latent])}."]
    return (
        sheet
        if table.choose(f"How is your {label(first)}?", options, detail)
        else creation.awakened(sheet, first)
    )


def _so_far(sheet: Sheet) -> list[str]:
    return [_stats_line(sheet.stats), _levels({**sheet.powers, **sheet.skills}) or "No skills yet."]


def _stats_line(stats: dict[str, int]) -> str:
    return ", ".join(f"{stat} {score}" for stat, score in stats.items())


def _levels(levels: dict[str, int]) -> str:
    return ", ".join(f"{label(name)} {level}" for name, level in levels.items())
