"""Short texts for Textual's own widgets, which would read a plain string as markup."""

from collections.abc import Sequence
from itertools import accumulate

from rich.cells import cell_len, set_cell_size
from rich.table import Column, Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from psibang.tui.typeset.rows import clipped, one_line


def literal(text: str, style: str = "") -> Content:
    return Content.styled(one_line(text), style) if style else Content(one_line(text))


def noted(label: str, note: str, width: int) -> Content:
    """A label, and a quieter remark at the right margin. It is the label that is cut, if need be."""
    remark = literal(clipped(note, width // 2), "italic dim")
    room = width - remark.cell_length
    return Content(set_cell_size(clipped(label, room - bool(note)), room)) + remark


def hanging(mark: str, label: str, note: str, *, below: Sequence[str] = (), faded: bool = False) -> Table:
    """An option long enough to wrap: its later rows hang clear of the mark."""
    text = Text.assemble((one_line(label), "dim" if faded else ""), "  ", (one_line(note), "italic dim"))
    for remark in filter(None, below):
        text.append("\n" + one_line(remark), "dim")
    grid = Table.grid(Column(width=len(mark) + 1), Column(overflow="fold"))
    grid.add_row(Text(mark, "bold"), text)
    return grid


class _Remarks(Widget):
    """As many whole remarks as there is room for, from the first."""

    def __init__(self, *remarks: str) -> None:
        super().__init__(classes="remark")
        self.remarks = remarks

    def render(self) -> Content:
        runs = list(accumulate(map(one_line, filter(None, self.remarks)), "{} · {}".format)) or [""]
        return literal(next((run for run in reversed(runs) if cell_len(run) <= self.size.width), runs[0]))


class TitleBar(HorizontalGroup):
    def __init__(self, title: str = "", *remarks: str) -> None:
        super().__init__()
        self._title = Static(literal(title), classes="title")
        self._remarks = _Remarks(*remarks)

    def compose(self) -> ComposeResult:
        yield Static("ψ", classes="badge")
        yield self._title
        yield self._remarks

    def show(self, title: str, *remarks: str) -> None:
        if literal(title) != self._title.content:
            self._title.update(literal(title))
        self._remarks.remarks = remarks
        self._remarks.refresh()
