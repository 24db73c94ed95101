"""Short texts for Textual's own widgets, which would read a plain string as markup."""

from typing import Any

from rich.table import Column, Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from psibang.tui.typeset.rows import one_line


def literal(text: str, style: str = "") -> Content:
    return Content.styled(one_line(text), style) if style else Content(one_line(text))


def noted(label: str, note: str) -> Content:
    """A label, and a quieter remark after it."""
    return literal(label) + "  " + literal(note, "italic dim") if note else literal(label)


def hanging(mark: str, label: str, note: str, *, below: str = "", faded: bool = False) -> Table:
    """Like `noted`, for an option long enough to wrap: its later rows hang clear of the mark."""
    text = Text.assemble((one_line(label), "dim" if faded else ""), "  ", (one_line(note), "italic dim"))
    if below:
        text.append("\n" + one_line(below), "dim")
    grid = Table.grid(Column(width=len(mark) + 1), Column(overflow="fold"))
    grid.add_row(Text(mark, "bold"), text)
    return grid


class TitleBar(HorizontalGroup):
    def __init__(self, title: str = "", remark: str = "", **options: Any) -> None:
        super().__init__(**options)
        self._title = Static(literal(title), classes="title")
        self._remark = Static(literal(remark), classes="remark")

    def compose(self) -> ComposeResult:
        yield Static("ψ", classes="badge")
        yield self._title
        yield self._remark

    def show(self, title: str, remark: str) -> None:
        if literal(title) != self._title.content:
            self._title.update(literal(title))
        self._remark.update(literal(remark), layout=False)
