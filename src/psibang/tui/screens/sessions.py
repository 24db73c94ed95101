"""Every saved session."""

from functools import partial
from typing import Final

from textual import events
from textual.app import ComposeResult

from psibang.session import Entry, SaveError
from psibang.tui import keys
from psibang.tui.desk import Desk
from psibang.tui.errands import places, saves
from psibang.tui.screens.page import Page
from psibang.tui.typeset.listings import about_session, progress
from psibang.tui.widgets.browser import Browser, Item
from psibang.tui.widgets.command_line import TextLine
from psibang.tui.widgets.key_bar import KeyBar
from psibang.tui.widgets.labels import TitleBar

_ERRANDS: Final = {
    "replay": places.replay,
    "compare": places.compare,
    "export": saves.export,
    "rename": saves.rename,
    "delete": saves.delete,
}


class SessionsScreen(Page[None]):
    ABOUT = (
        "Enter lists all that can be done with a session. The filter matches its name, story, character and "
        "rules, and the words playing, ended and damaged. A deleted session can be restored."
    )
    BINDINGS = keys.bindings("sessions")
    AUTO_FOCUS = "OptionList"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._title_bar = TitleBar()
        self._filter = TextLine(placeholder="Filter by name, story, character, rules or ended")
        self._browser = Browser()

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield self._filter
        yield self._browser
        yield KeyBar()

    def on_mount(self) -> None:
        self.desk.errand_done.subscribe(self, lambda _: self._list())
        self._list()

    def on_input_changed(self) -> None:
        self._list()

    def on_input_submitted(self) -> None:
        self._browser.options.focus()

    def on_key(self, event: events.Key) -> None:
        if event.key == "down" and self._filter.has_focus:
            self._browser.options.focus()

    def action_filter(self) -> None:
        self._filter.focus()

    def action_back(self) -> None:
        if self._filter.value or self._filter.has_focus:
            self._filter.clear()
            self._browser.options.focus()
        else:
            self.dismiss(None)

    def action_errand(self, name: str) -> None:
        if item := self._browser.current:
            self.desk.run(_ERRANDS[name], item.label)

    def action_restore(self) -> None:
        self.desk.run(saves.restore)

    def _list(self) -> None:
        empty = "No session matches." if self._filter.value else "There are no saved sessions yet."
        try:
            entries = self.desk.library.entries(self._filter.value)
        except SaveError as error:
            entries, empty = [], str(error)
        self._title_bar.show("Saved sessions", f"{len(entries)} listed")
        self._browser.fill([self._item(entry) for entry in entries], empty)

    def _item(self, entry: Entry) -> Item:
        offer = partial(self.desk.run, saves.offer, entry)
        return Item(entry.name, progress(entry), partial(about_session, self.desk.library, entry), offer)
