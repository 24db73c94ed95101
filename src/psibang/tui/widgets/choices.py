"""The numbered choices."""

from collections.abc import Sequence

from rich.table import Table
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from psibang.model import questions
from psibang.tui.widgets.labels import hanging, literal


class Choices(OptionList):
    """A refused option is listed with its reason, and has no number."""

    offered: tuple[questions.Option, ...] = ()
    _title = ""

    def offer(self, options: Sequence[questions.Option], title: str = "") -> None:
        if tuple(options) != self.offered:
            self.offered = tuple(options)
            self.set_options(Option(self._prompt(index)) for index in range(len(options)))
        self.highlighted = None
        self._title = title
        self._head()
        self.display = bool(options)

    def watch_show_vertical_scrollbar(self) -> None:
        self._head()

    def on_resize(self) -> None:
        self._head()

    def line_for(self, index: int) -> str:
        """What to type to pick an option."""
        option = self.offered[index]
        return (
            option.label if option.refused else str(sum(not one.refused for one in self.offered[: index + 1]))
        )

    def point_at(self, typed: str) -> None:
        """Highlight the choice that a half-typed line would pick, if any."""
        number = typed.strip().partition(" ")[0]
        lines = [self.line_for(index) for index in range(len(self.offered))] if number.isdecimal() else []
        self.highlighted = lines.index(number) if number in lines else None

    def on_focus(self) -> None:
        if self.highlighted is None:
            self.action_first()

    def _head(self) -> None:
        """A scrollbar alone is easily missed, and the way on is usually the last choice."""
        rest = f"(▼ {len(self.offered)} in all: {'tab, then ' if self.can_focus else ''}arrows)"
        title = literal(f"{self._title} {rest if self.show_vertical_scrollbar else ''}")
        cornered = bool(self.styles.border_left[0])  # Textual spaces a title only from a corner
        self.border_title = title.pad(1, 1) if title and not cornered else title

    def _prompt(self, index: int) -> Table:
        option = self.offered[index]
        mark = "✗" if option.refused else self.line_for(index)
        return hanging(f"{mark:>2} ", option.label, option.refused or option.note, faded=bool(option.refused))
