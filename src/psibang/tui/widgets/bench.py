"""The GM's bench: the bandolier and the variables, live. All that it does, it does through `gm` commands."""

from dataclasses import dataclass
from typing import Final

from rich.table import Table
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from psibang.model.view import Bench, Stocked
from psibang.tui import keys
from psibang.tui.widgets.labels import hanging, literal

#: In the order that they are listed.
_STATUS_MARKS: Final = {"waiting": "▶", "ready": "●", "held": "○", "fired": "✓"}


class BenchPanel(OptionList):
    BINDINGS = keys.bindings("bench")

    _bench: Bench | None = None

    @dataclass
    class Ordered(Message):
        line: str
        whole: bool  # otherwise the GM has the rest to type

    def show(self, bench: Bench) -> None:
        if bench == self._bench:
            return
        self._bench, chosen = bench, self.highlighted_option
        ranks = {status: rank for rank, status in enumerate(_STATUS_MARKS)}
        bandolier = sorted(bench.bandolier, key=lambda bang: ranks.get(bang.status, len(ranks)))
        options = [
            _heading("Bandolier"),
            *(Option(_stocked(bang), f"bang {bang.id}") for bang in bandolier),
            _heading("\nVariables"),
            *(
                Option(literal(f"{name} = {value}"), f"value {name}")
                for name, value in dict(bench.values).items()
            ),
        ]
        self.set_options(options)
        ids = [option.id for option in options]
        self.highlighted = ids.index(chosen.id) if chosen and chosen.id in ids else None

    def on_focus(self) -> None:
        if self.highlighted is None:
            self.action_first()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """A click only drafts the command, so that no Bang is fired by a slip of the mouse."""
        event.stop()
        sort, name = self._chosen()
        self.post_message(
            self.Ordered(f"gm fire {name}" if sort == "bang" else f"gm set {name} ", whole=False)
        )

    def action_order(self, verb: str) -> None:
        sort, name = self._chosen()
        if verb == "reload":
            self.post_message(self.Ordered("gm reload", whole=True))
        elif sort != ("value" if verb == "set" else "bang"):
            self.post_message(self.Ordered(f"gm {verb} ", whole=False))
        elif verb == "fire":
            self.post_message(self.Ordered(f"gm fire {name}", whole=True))
        else:
            self.post_message(self.Ordered(f"gm {verb} {name} ", whole=False))

    def _chosen(self) -> tuple[str, str]:
        option = self.highlighted_option
        sort, _, name = ((option and option.id) or "").partition(" ")
        return sort, name


def _heading(text: str) -> Option:
    return Option(Content(text), disabled=True)


def _stocked(bang: Stocked) -> Table:
    mark = _STATUS_MARKS.get(bang.status, "·")
    return hanging(mark, f"{bang.id} {'★' * bang.rating}", bang.status, below=bang.why.split("; "))
