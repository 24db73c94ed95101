"""The home menu: everything that the TUI's home screen offers, by number."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from psibang import scenario as scenarios
from psibang.model.questions import Dialogue, Option
from psibang.model.state import Setup
from psibang.model.story import Source
from psibang.plain import console, wording
from psibang.plain.asking import ask_path, pick, pick_character, walk
from psibang.plain.play import play
from psibang.plain.saves import Errand, SavesMenu
from psibang.session import Library, SaveError

_TUTORIAL: Final = "tutorial"


class Home:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._saves = SavesMenu(library, self._sequel)

    def run(self) -> None:
        with suppress(EOFError):
            while errand := pick("psibang. What would you like to do?", self._menu()):
                try:
                    errand()
                except (SaveError, scenarios.ScenarioError) as error:
                    console.aside(str(error))

    def _menu(self) -> list[tuple[Option, Errand | None]]:
        menu: list[tuple[Option, Errand | None]] = []
        if self._library.unplayed and any(one.name == _TUTORIAL for one in scenarios.bundled()):
            menu.append(
                (Option("Learn to play", "a short story that teaches"), partial(self._start, _TUTORIAL))
            )
        entries = self._library.entries()
        for entry in [one for one in entries if not one.ended and not one.damage][:1]:
            menu.append(
                (
                    Option(f"Continue {entry.name}", wording.standing(entry)),
                    partial(self._saves.resume, entry.name),
                )
            )
        menu += [
            (Option("Start a scenario"), self._choose_scenario),
            (Option("Make your own story", "a three-minute interview"), self._interview),
            (Option("Make a character"), self._make_character),
        ]
        if entries:
            menu.append(
                (Option("Saved sessions", "replay, branch, compare, export, tidy"), self._saves.browse)
            )
        if self._library.deleted():
            menu.append((Option("Restore a deleted session"), self._saves.restore))
        return [*menu, (Option("Quit"), None)]

    def _choose_scenario(self) -> None:
        shelf = [
            (Option(one.title, f"{one.rules}. {one.premise}".strip()), one.name)
            for one in scenarios.bundled()
        ]
        name = pick("Which scenario?", [*shelf, (Option("A scenario file of your own"), "")])
        if name == "":
            name = ask_path("Where is the file?")
        if name:
            self._start(name)

    def _start(self, name: str) -> None:
        scenario = scenarios.load(name)
        if character := pick_character(scenario):
            with self._library.start(scenario, Setup(_seed(), character)) as session:
                play(session)

    def _interview(self) -> None:
        from psibang.gm.beginnings import story_dialogue

        self._own_story(story_dialogue)

    def _sequel(self, name: str) -> None:
        self._own_story(self._library.replay(name).sequel)

    def _own_story(self, dialogue: Callable[[int], Dialogue[Source]]) -> None:
        seed = _seed()
        if source := walk(dialogue(seed)):
            with self._library.start(self._library.keep_story(source), Setup(seed)) as session:
                play(session)

    def _make_character(self) -> None:
        from psibang.gm.beginnings import character_dialogue

        if character := walk(character_dialogue(_seed())):
            path = self._library.keep_character(character)
            console.say([f"Wrote {path}. To play them: psibang play SCENARIO --sheet {path}"])


def _seed() -> int:
    return random.randrange(10**9)
