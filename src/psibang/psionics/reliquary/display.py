"""A character as the player sees them."""

from typing import Any, Final

from psibang.model.view import Meter, Section
from psibang.psionics.reliquary import body, creation, saving, timers
from psibang.psionics.reliquary.catalogue import LISTS, STATS, label, skill
from psibang.psionics.reliquary.saving import Someone
from psibang.psionics.reliquary.sheet import Sheet

_RAISED: Final = {
    "mind-shield": "Mind Shield braced",
    "tk-shield": "TK Shield up",
    "psi-static": "Psi Static up",
}


def derived(sheet: Sheet) -> dict[str, Any]:
    return {
        "hand_adds": sheet.hand_adds,
        "missile_adds": sheet.missile_adds,
        "will": sheet.will,
        "skill_points_spent": sheet.skill_points_spent,
    }


def meters(actor: Someone) -> tuple[Meter, ...]:
    stats = actor.sheet.stats
    return (
        Meter("Strength", body.strength(actor), stats["STR"]),
        Meter("Constitution", body.constitution(actor), stats["CON"]),
    )


def conditions(actor: Someone) -> tuple[str, ...]:
    found = [
        f"{label(name)} disabled" for name in actor.sheet.powers if timers.running(actor, f"disabled:{name}")
    ]
    found += [words for name, words in _RAISED.items() if timers.running(actor, name)]
    if not body.strength(actor):
        found.append("out cold")
    if actor.tracks.get("disfigured"):
        found.append("melted" if body.breached(actor) else "plainly a Boomer")
    return tuple(found)


def connections(sheet: Sheet) -> tuple[tuple[str, str], ...]:
    honours = LISTS.honours.values()
    return tuple(("person", honour.patron) for honour in honours if honour.skill in sheet.skills)


def describe(actor: Someone) -> tuple[Section, ...]:
    sheet = actor.sheet
    powers = [
        (label(name), f"{level}{', latent' * (name in sheet.latent)}") for name, level in sheet.powers.items()
    ]
    sections = (
        Section("Attributes", tuple((name, str(sheet.stats[stat])) for stat, name in STATS.items())),
        Section("Derived", _derived_rows(actor)),
        Section("Psionic skills", tuple(powers)),
        Section("Skills", tuple((label(name), str(level)) for name, level in sheet.skills.items())),
        Section("Station", _station_rows(sheet)),
    )
    return tuple(section for section in sections if section.rows)


def _derived_rows(actor: Someone) -> tuple[tuple[str, str], ...]:
    sheet = actor.sheet
    rows = [
        ("Will", str(sheet.will)),
        ("Hand-to-hand adds", f"{sheet.hand_adds:+}"),
        ("Missile adds", f"{sheet.missile_adds:+}"),
        ("Skill Points", f"{sheet.skill_points_spent:g} spent of {sheet.skill_points}"),
        ("Adventure Points", str(saving.adventure_points(actor))),
    ]
    if sheet.mastered("clairvoyance"):
        rows.append(("Sight without eyes", f"{sheet.stats['IQ']} yards"))
    return tuple(rows)


def _station_rows(sheet: Sheet) -> tuple[tuple[str, str], ...]:
    rows = (
        ("Boomer", sheet.boomer and f"{sheet.boomer}, {LISTS.chassis[sheet.boomer].text}"),
        ("Titles", ", ".join(sheet.titles)),
        ("Hopes to be", ", ".join(creation.sought(sheet))),
        ("Deeds of renown", str(sheet.deeds or "")),
        ("Gear", ", ".join(skill(name).gear for name in sheet.skills if skill(name).gear)),
    )
    return tuple(row for row in rows if row[1])
