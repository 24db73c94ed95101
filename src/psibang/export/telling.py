"""A session retold as a story: what every format writes, before any of them dresses it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from psibang.model.commands import Refusal
from psibang.model.phrasing import harmless
from psibang.model.state import State
from psibang.model.view import Line, Voice
from psibang.session import Replay
from psibang.session.replay import Frame

_FICTION: Final = frozenset(
    {Voice.KICKER, Voice.SCENE, Voice.PROSE, Voice.BANG, Voice.SECRET, Voice.PSI, Voice.HUMANITY}
    | {Voice.ORACLE, Voice.NOTE, Voice.ENDING, Voice.END}
)
_MECHANICS: Final = frozenset({Voice.ROLL, Voice.RULES, Voice.INFO, Voice.GM})


class Beat(NamedTuple):
    """One move and all that came of it. A move that stopped at questions took several turns."""

    move: str  # empty for the opening
    lines: tuple[Line, ...]  # each is one paragraph
    frame: Frame  # its last turn


class Telling:
    def __init__(self, replay: Replay, *, rolls: bool, gm: bool) -> None:
        view = replay.game.view(replay.state_at(replay.turns))
        self.title, self.character = _flat(view.title), _flat(view.name)
        self.rules = _flat(replay.journal.head.rules)
        self.content_notes = [_flat(note) for note in replay.game.scenario.content_notes]
        self.rolls, self.gm = rolls, gm
        self._replay = replay

    def beats(self) -> Iterator[Beat]:
        before, move = State(), ""
        lines: list[Line] = []
        for frame in self._replay.frames():
            if not _answers_a_question(before, frame):
                if lines:  # a move that was left at its question
                    yield Beat(move, tuple(lines), frame._replace(state=before))
                move, lines = _flat(frame.record.echo or frame.record.line), []
            lines += self._lines(frame)
            if lines and not frame.state.pending:
                yield Beat("" if lines[0].voice is Voice.NOTE else move, tuple(lines), frame)
                lines = []
            before = frame.state
        if lines:
            yield Beat(move, tuple(lines), frame)

    def _lines(self, frame: Frame) -> Iterator[Line]:
        voices = _FICTION | _MECHANICS if self.rolls or frame.bridge else _FICTION
        for line in frame.record.lines(gm=self.gm):
            if line.voice in voices:
                yield from _paragraphs(line)


def _answers_a_question(before: State, frame: Frame) -> bool:
    return before.pending is not None and not isinstance(
        before.pending.question.read(frame.record.line), Refusal
    )


def _paragraphs(line: Line) -> Iterator[Line]:
    text = line.text.removeprefix("Noted: ") if line.voice is Voice.NOTE else line.text
    for paragraph in filter(None, map(_flat, text.splitlines())):
        yield Line(line.voice, paragraph, line.number)


def _flat(text: str) -> str:
    return " ".join(harmless(text).split())
