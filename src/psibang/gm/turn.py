"""A turn in progress: a working copy of the state, and the events that have changed it so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd
from typing import Literal, TypeVar

from psibang import dice
from psibang.gm.prep import Prep, stock_lines
from psibang.gm.world import World
from psibang.model.events import Event, GaugeSet, Marked, Tallied, Told, Whispered
from psibang.model.phrasing import Fillers, fill, roles_in
from psibang.model.questions import Answer, Option, Question, Unanswered
from psibang.model.state import Gauge, State, mark
from psibang.model.story import Bang, Entity
from psibang.model.view import Voice

T = TypeVar("T")


@dataclass(slots=True)
class Act:
    """What the player's act has set going, for the end of the turn to settle."""

    seconds: int = 0  # story time taken; none for a turn that is free
    luck: int = 0  # declared for its first test
    by_power: bool = False  # a power is taking a listed choice, so `psi_text` is told
    failed: bool = False
    backfired: bool = False
    fatal: bool = False
    humanity: Literal["risk", "redeem"] | None = None
    humanity_against: int = 0
    progress: int = 0
    doom: int = 0
    mentioned: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()  # told once the act and its Humanity check are over

    deed: str = ""
    words: str = ""
    gained: tuple[str, ...] = ()
    paid: tuple[str, ...] = ()

    answered: Bang | None = None
    then: tuple[str, ...] = ()
    invited: bool = False  # the player is waiting for something to happen

    cut: bool = False  # the scene is over
    toward: str = ""  # the place or person that the player makes for
    resting: bool = False
    awake: bool = False  # the rest is spent on downtime, and not asleep


class Turn(World):
    __slots__ = ("_answers", "act", "draws", "events", "faces")

    def __init__(self, prep: Prep, state: State, answers: Sequence[Answer] | None = ()) -> None:
        """With `answers` of `None` the turn cannot stop, and every question gets the GM's suggestion."""
        super().__init__(prep, state.copy())
        self.events: list[Event] = []
        self.faces: list[tuple[str, tuple[int, ...]]] = []
        self.draws: dict[str, int] = {}
        self.act = Act()
        self._answers = None if answers is None else list(answers)

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def mark(self, *words: str) -> None:
        self.emit(Marked(mark(*words)))

    def count(self, *words: str) -> int:
        """Add one to a count that lasts for this scene, and return it."""
        value = self.tally(*words) + 1
        self.emit(Tallied(mark(*words), value))
        return value

    def set_gauge(self, gauge: Gauge, value: int) -> None:
        if value != self.state.gauge(gauge):
            self.emit(GaugeSet(gauge, value))

    # Speaking

    def tell(self, text: str, voice: Voice = Voice.PROSE, number: int = 0) -> None:
        if text:
            self.events.append(Told(voice, text, number))

    def whisper(self, text: str) -> None:
        self.events.append(Whispered(text))

    def narrate(self, key: str, voice: Voice = Voice.PROSE, /, **fillers: Entity | str) -> None:
        self.tell(self.phrase(key, **fillers), voice)

    def embellish(self, key: str, voice: Voice = Voice.PROSE, /, **fillers: Entity | str) -> None:
        """Narrate something that can go unsaid, and does once every way of saying it has been used."""
        if self.drawn(key) < len(self.prep.lines(key)):
            self.narrate(key, voice, **fillers)

    def phrase(self, *keys: str, **fillers: Entity | str) -> str:
        """A line for each key, filled as one text."""
        fillers.setdefault("name", self.state.name)
        return fill(" ".join([self._line(key, fillers) for key in keys]), fillers)

    def _line(self, key: str, fillers: Fillers) -> str:
        line = self.deal(key, self.prep.lines(key))
        if key in self.scenario.narration and not all(role in fillers for role in roles_in(line)):
            return self.deal(key, stock_lines(key))  # the author's line has a slot that this key does not
        return line

    def ask(self, question: Question) -> Answer:
        """The next of the answers given so far. With none left, the turn stops here and is run again."""
        if self._answers is None:
            return question.options.index(question.open_options[0])
        answer = self._answers.pop(0) if self._answers else None
        # An edited scenario can leave an old answer with no option to point at.
        fits = question.free if isinstance(answer, str) else answer in range(len(question.options))
        if answer is None or not fits:
            raise Unanswered(question)
        return answer

    def choose(self, text: str, labels: Sequence[str]) -> int:
        answer = self.ask(Question(text, tuple(map(Option, labels))))
        assert isinstance(answer, int)
        return answer

    # Chance. Each draw is keyed by its purpose, so one more of them never shifts the others.

    def drawn(self, purpose: str) -> int:
        return self.draws.get(purpose) or self.state.draws.get(purpose, 0)

    def draw(self, purpose: str) -> int:
        """Count a draw for `purpose`, and return how many came before it."""
        count = self.drawn(purpose)
        self.draws[purpose] = count + 1
        return count

    def below(self, purpose: str, limit: int) -> int:
        return dice.chance(self.state.setup.seed, purpose, self.draw(purpose)) % limit

    def happens(self, purpose: str, percent: int) -> bool:
        return self.below(purpose, 100) < percent

    def pick(self, purpose: str, among: Sequence[T]) -> T:
        return among[self.below(purpose, len(among))] if len(among) > 1 else among[0]

    def weighted(self, purpose: str, among: Sequence[T], weights: Sequence[int]) -> T:
        mark = self.below(purpose, sum(weights))
        for item, weight in zip(among, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        raise AssertionError("the weights sum to the limit")

    def deal(self, purpose: str, deck: Sequence[T]) -> T:
        """The next card of a deck that this story has shuffled, so that none repeats until all are seen."""
        size = len(deck)
        stride, start = divmod(dice.chance(self.state.setup.seed, purpose, 0) % (size * size), size)
        while gcd(stride, size) != 1:
            stride += 1
        return deck[(start + stride * self.draw(purpose)) % size]
