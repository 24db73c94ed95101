"""The front door."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from textual.app import ComposeResult
from textual.widgets import Static

from psibang import scenario as scenarios
from psibang.model.view import Section
from psibang.scenario import Listing
from psibang.session import Entry, SaveError
from psibang.tui import keys
from psibang.tui.desk import Desk
from psibang.tui.errands import places, saves, stories
from psibang.tui.screens.page import Page
from psibang.tui.typeset.listings import about_scenario, about_session, progress
from psibang.tui.typeset.sections import prose
from psibang.tui.widgets.browser import Browser, Heading, Item
from psibang.tui.widgets.key_bar import KeyBar

_TUTORIAL: Final = "tutorial"
_RECENT: Final = 3
_BANNER: Final = """\
[$primary]┏━┓┏━┓╻[/][$accent]┏┓ ┏━┓┏┓╻┏━╸[/]
[$primary]┣━┛┗━┓┃[/][$accent]┣┻┓┣━┫┃┗┫┃╺┓[/]   psibang, a game master for one psychic
[$primary]╹  ┗━┛╹[/][$accent]┗━┛╹ ╹╹ ╹┗━┛[/]   [i $text-muted]How far will you go to get what you want?[/]"""

_YOUR_OWN: Final = (
    (
        "Tell your own story",
        "Bring a Kicker and three names, or have them rolled. The GM improvises the rest, "
        "remembers what you did, and brings it to an end. The interview takes about three minutes.",
        stories.own_story,
    ),
    (
        "Tell one from a character file",
        "Tell your own story with a character from a file. The interview begins at their Kicker.",
        stories.own_story_from_file,
    ),
    (
        "Make a character",
        "Build a psychic step by step, under any of the rule systems. "
        "The result is a file that you can bring into any story.",
        stories.make_character,
    ),
    ("Open a scenario file", "Play a scenario that you wrote, or were given.", stories.open_file),
)


class HomeScreen(Page[None]):
    ABOUT = (
        "Move through the list with the arrows, read about each thing, and press Enter to choose it. "
        "Tab moves into a description that is too long to fit."
    )
    BINDINGS = keys.bindings("home")
    AUTO_FOCUS = "OptionList"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._browser = Browser()
        self._shelf = scenarios.bundled()

    def compose(self) -> ComposeResult:
        yield Static(_BANNER, id="banner")
        yield self._browser
        yield KeyBar()

    def on_mount(self) -> None:
        self.desk.errand_done.subscribe(self, lambda _: self._list())
        self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def _list(self) -> None:
        self._browser.fill(list(self._menu()))

    def _menu(self) -> Iterator[Heading | Item]:
        entries, fault = self._entries()
        unplayed = self.desk.library.unplayed
        lessons = [listing for listing in self._shelf if unplayed and listing.name == _TUTORIAL]
        going = [entry for entry in entries if not entry.ended and not entry.damage][:1]
        if lessons:
            yield from (Heading("New here? Learn by playing"), self._scenario(lessons[0]))
        if going:
            yield from (Heading("Continue"), self._session(going[0]))
        yield Heading("Scenarios")
        yield from (self._scenario(listing) for listing in self._shelf if listing not in lessons)
        yield Heading("Your own")
        for label, text, errand in _YOUR_OWN:
            yield Item(label, "", partial(_told, label, text), partial(self.desk.run, errand))
        yield Heading("Saved sessions")
        yield from (self._session(entry) for entry in [one for one in entries if one not in going][:_RECENT])
        about = (
            fault
            or f"Filter, replay, compare, export, rename, delete and restore.\n\n{self.desk.library.folder}"
        )
        everything = partial(self.desk.run, places.sessions)
        yield Item(
            "All sessions",
            "unreadable" if fault else str(len(entries)),
            partial(_told, "All sessions", about),
            everything,
        )

    def _entries(self) -> tuple[list[Entry], str]:
        try:
            return self.desk.library.entries(), ""
        except SaveError as error:
            return [], str(error)

    def _scenario(self, listing: Listing) -> Item:
        begin = partial(self.desk.run, stories.prepare, str(listing.path))
        return Item(listing.title, listing.rules, partial(about_scenario, listing), begin)

    def _session(self, entry: Entry) -> Item:
        going = not entry.ended and not entry.damage
        choose = (
            partial(self.desk.run, places.resume, entry.name)
            if going
            else partial(self.desk.run, saves.offer, entry)
        )
        return Item(entry.name, progress(entry), partial(about_session, self.desk.library, entry), choose)


def _told(title: str, text: str) -> tuple[Section]:
    return (prose(title, text),)
