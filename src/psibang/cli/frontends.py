"""Handing over to the TUI or to plain mode. Textual is imported only on the way into the TUI."""

from typing import TypeVar, cast

from psibang.cli import launch
from psibang.cli.options import wants_plain
from psibang.model.questions import Dialogue
from psibang.plain import asking
from psibang.plain import play as plain_play
from psibang.session import Library, Session

T = TypeVar("T")


def home(library: Library) -> None:
    if wants_plain():
        from psibang.plain.home import Home

        Home(library).run()
    else:
        from psibang.tui.app import run

        run(library)


def play(library: Library, session: Session) -> None:
    with session:
        if wants_plain():
            launch.end()
            plain_play.play(session)
        else:
            from psibang.tui.app import run

            run(library, session=session, gm=session.game.gm, drawn=launch.end)


def walk(library: Library, dialogue: Dialogue[T]) -> T | None:
    if wants_plain():
        return asking.walk(dialogue)
    from psibang.tui.app import run

    return cast(T | None, run(library, dialogue=dialogue))
