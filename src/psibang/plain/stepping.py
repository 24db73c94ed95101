"""Going through a saved session a turn at a time."""

from collections.abc import Iterable
from typing import Final

from psibang.model.questions import Option
from psibang.plain import console, replay
from psibang.plain.asking import pick
from psibang.session import Replay, SaveError

_HELP: Final = (
    "Enter reads on. Or type: a turn's number; back; scene or bang, for the next one; back scene; back bang; "
    "find TEXT; sheet, diagram, secrets or journal; timeline; rest, for all the rest; "
    "gm, to lift or lower the GM's screen; take over, to play on from here as a new session; quit."
)


class Stepper:
    def __init__(self, saved: Replay) -> None:
        self._saved = saved
        self._turn = 0
        self._lifted = False
        moments = saved.timeline()
        self._stops: dict[str, Iterable[int]] = {
            "turn": range(saved.turns + 1),
            "scene": {now.scene: now.turn for now in reversed(moments)}.values(),
            "bang": [now.turn for now in moments if now.bang],
        }

    def run(self) -> int | None:
        """The turn to take over from, if the reader wants to."""
        console.say([_HELP, *self._seek(0)])
        while (line := " ".join(console.read().casefold().split())) != "quit":
            if line == "take over":
                return self._turn
            try:
                console.say(self._answer(line.split()))
            except SaveError as error:
                console.say([str(error)])
        return None

    def _answer(self, words: list[str]) -> Iterable[str]:
        match words:
            case [] | ["next"]:
                return self._step("turn", 1)
            case ["back"]:
                return self._step("turn", -1)
            case [unit] | ["next", unit] if unit in self._stops:
                return self._step(unit, 1)
            case ["back", unit] if unit in self._stops:
                return self._step(unit, -1)
            case [number] | ["turn", number] if number.isdecimal() and len(number) < 10:
                return self._seek(int(number))
            case ["find" | "search", *sought] if sought:
                return replay.found(self._saved, " ".join(sought), gm=self._lifted)
            case ["sheet" | "diagram" | "secrets" | "journal" as paper]:
                return replay.paper(self._saved, self._turn, paper)
            case ["timeline"]:
                return replay.timeline(self._saved)
            case ["rest"]:
                start, self._turn = self._turn + 1, self._saved.turns
                return replay.story(self._saved, gm=self._lifted, start=start)
            case ["gm"]:
                return self._lift()
        return [_HELP]

    def _step(self, unit: str, direction: int) -> Iterable[str]:
        beyond = [turn for turn in self._stops[unit] if (turn - self._turn) * direction > 0]
        if not beyond:
            return [f"No {'later' if direction > 0 else 'earlier'} {unit.replace('bang', 'Bang')}."]
        return self._seek(min(beyond) if direction > 0 else max(beyond))

    def _seek(self, turn: int) -> Iterable[str]:
        self._saved.journal.check_reaches(turn)
        self._turn = turn
        return replay.story(self._saved, gm=self._lifted, start=turn, stop=turn + 1)

    def _lift(self) -> Iterable[str]:
        options = [(Option("Leave it down"), False), (Option("Lift the screen"), True)]
        warning = "Behind the screen are the secret rolls and the ruses. They will spoil a second playing."
        self._lifted = not self._lifted and bool(pick(warning, options))
        return [f"The GM's screen is {'lifted' if self._lifted else 'down'}.", *self._seek(self._turn)]
