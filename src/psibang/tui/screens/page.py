"""What every full screen has in common: help, and a way back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, TypeVar

from textual.app import App
from textual.screen import Screen

from psibang.model.view import Section
from psibang.tui import keys
from psibang.tui.desk import Desk
from psibang.tui.typeset.rows import Typeset
from psibang.tui.typeset.sections import prose, set_sections

T = TypeVar("T")

#: The pages of a reference by name, each made only when it is turned to.
Leaves = Mapping[str, Callable[[], Typeset]]


class Page(Screen[T | None]):
    BINDINGS = keys.bindings("page")

    #: What the screen is for, and how to use it.
    ABOUT: ClassVar[str]

    def __init__(self, desk: Desk) -> None:
        super().__init__(classes=size_classes(desk.app))
        self.desk = desk

    def leaves(self) -> Leaves:
        """What can be looked up from here, besides the keys."""
        return {}

    def action_back(self) -> None:
        self.dismiss(None)

    def action_help(self) -> None:
        self.action_consult("Help" if "Help" in self.leaves() else "Keys")

    def action_consult(self, leaf: str) -> None:
        from psibang.tui.screens.reference import Reference

        guide = partial(set_sections, self._guide())
        self.app.push_screen(Reference(self.desk, {**self.leaves(), "Keys": lambda: guide}, leaf))

    def _guide(self) -> tuple[Section, ...]:
        shown = [binding for _, binding in keys.available(self).values()]
        rows = [
            (self.app.get_key_display(binding).replace("^", "ctrl+"), binding.tooltip) for binding in shown
        ]
        return (
            prose("This screen", self.ABOUT),
            Section("Keys", tuple(rows)),
            prose("Copying", "Drag over any text with the mouse, then press ctrl+c."),
            prose("Settings", f"Keys can be changed in {self.desk.config}"),
        )


def size_classes(app: App[Any]) -> str:
    """Textual gives these only after the first layout, and then styles and lays out everything again."""
    axes = zip(app.size, (app.HORIZONTAL_BREAKPOINTS, app.VERTICAL_BREAKPOINTS), strict=True)
    return " ".join(max(point for point in points if point[0] <= size)[1] for size, points in axes if points)
