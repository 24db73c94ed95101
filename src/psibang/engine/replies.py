"""What a typed line can come to: a turn, an answer that changes nothing, or a job for the session."""

from typing import Literal

from psibang.gm.turn import Turn
from psibang.model.commands import Refusal
from psibang.model.events import Drew, Told
from psibang.model.record import Record
from psibang.model.state import State
from psibang.model.story import Data
from psibang.model.view import Line, Section, Voice


class Played(Data, frozen=True):
    state: State
    record: Record


class Reply(Data, frozen=True):
    lines: tuple[Line, ...]
    refused: bool = False
    suggestion: str = ""
    panel: str = ""  # a front end with a screen for this may show that instead


class Request(Data, frozen=True):
    what: Literal["undo", "redo", "quit", "reload"]


def finish(turn: Turn, line: str, echo: str) -> Played:
    if turn.draws:
        turn.emit(Drew(turn.draws))
    for event in turn.events:
        if type(event) is Told:  # only now, since a turn that stops for a question takes some of them back
            event.apply(turn.state)
    return Played(turn.state, Record(line, echo, tuple(turn.events), tuple(turn.faces)))


def refused(refusal: Refusal) -> Reply:
    return Reply((Line(Voice.REFUSAL, refusal.reason),), True, refusal.suggestion)


def listing(sections: tuple[Section, ...] | Refusal, panel: str = "") -> Reply:
    if isinstance(sections, Refusal):
        return refused(sections)
    lines = []
    for section in sections:
        lines.append(Line(Voice.HEADING, section.title))
        lines += [Line(Voice.INFO, f"{label}: {text}" if label else text) for label, text in section.rows]
    return Reply(tuple(lines), panel=panel)
