"""What is said of a scenario or a session before it is opened."""

from psibang.model.phrasing import listed, sentence
from psibang.model.story import Scenario
from psibang.model.view import Section
from psibang.scenario import Listing
from psibang.session import Entry
from psibang.tui.typeset.sections import prose


def about_scenario(scenario: Listing | Scenario) -> tuple[Section, ...]:
    notes = sentence(listed(scenario.content_notes)) if scenario.content_notes else ""
    return prose(scenario.title, scenario.premise, f"Rules: {scenario.rules}"), prose("Content notes", notes)


def progress(entry: Entry) -> str:
    return "✗ damaged" if entry.damage else "ended" if entry.ended else f"scene {entry.scene}"


def about_session(entry: Entry) -> tuple[Section, ...]:
    if entry.damage:
        return (prose(entry.name, entry.damage, "You can also recover it from here, with Enter."),)
    facts = {
        "Story": entry.title,
        "Character": entry.character,
        "Rules": entry.rules,
        "Reached": "the end" if entry.ended else progress(entry),
        "Turns": str(entry.turns),
        "Played": f"{entry.modified:%Y-%m-%d %H:%M}",
    }
    return (Section(entry.name, tuple(facts.items())),)
