"""A list, and beside it the details of whatever is highlighted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from psibang.model.view import Section
from psibang.tui.typeset.sections import prose
from psibang.tui.widgets.labels import literal, noted
from psibang.tui.widgets.reader import FocusedReader


class Heading(NamedTuple):
    label: str


class Item(NamedTuple):
    label: str
    note: str
    detail: Callable[[], Sequence[Section]]
    choose: Callable[[], object] | None = None


class Browser(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self.options = OptionList()
        self.detail = FocusedReader()
        self._listed: Sequence[Heading | Item] = ()

    @property
    def current(self) -> Item | None:
        listed = None if self.options.highlighted is None else self._listed[self.options.highlighted]
        return listed if isinstance(listed, Item) else None

    def compose(self) -> ComposeResult:
        yield self.options
        yield self.detail

    def fill(self, listed: Sequence[Heading | Item], empty: str = "") -> None:
        """The highlight stays on its item if that is still listed, and otherwise near where it was."""
        was, at = self.current, self.options.highlighted or 0
        self._listed = listed
        self.options.set_options(_option(one, first=not index) for index, one in enumerate(listed))
        items = [index for index, one in enumerate(listed) if isinstance(one, Item)]
        same = [index for index in items if was and listed[index].label == was.label]
        self.options.highlighted = min(same or items, key=lambda index: abs(index - at), default=None)
        if not items:
            self.detail.show_sections(prose("", empty))

    def on_option_list_option_highlighted(self) -> None:
        if item := self.current:
            self.detail.show_sections(*item.detail())

    def on_option_list_option_selected(self) -> None:
        if (item := self.current) and item.choose:
            item.choose()


def _option(listed: Heading | Item, *, first: bool) -> Option:
    if isinstance(listed, Heading):
        return Option(literal(listed.label) if first else "\n" + literal(listed.label), disabled=True)
    return Option(" " + noted(listed.label, listed.note))
