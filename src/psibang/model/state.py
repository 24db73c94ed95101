"""Everything that is true at one moment of a story. Only events change it."""

from enum import StrEnum
from typing import Any, Final

from msgspec import Struct, structs

from psibang.model.commands import Command
from psibang.model.questions import Answer, Question
from psibang.model.story import Bang, Character, Data, Deed, Entity, RawSheet, Secret, Value
from psibang.model.words import NOWHERE, SENSELESS, YOU, Quadrant

#: The `until` of a state that no passing of time ends, and of one that the next cut ends.
FOREVER: Final = -1
SCENE_END: Final = -2


class Setup(Data, frozen=True):
    """The choices made before the first turn."""

    seed: int = 0
    character: str = ""  # an id in the scenario; its first character if empty
    guest: Character | None = None  # from a character file: takes over that character's part
    kicker: str = ""  # the player's own, in place of the author's
    own_dice: bool = False


class Gauge(StrEnum):
    """The GM's running counts."""

    PROGRESS = "progress"
    DOOM = "doom"
    TENSION = "tension"
    EDGE = "edge"
    HELPED = "helped"
    HINDERED = "hindered"
    POWERS_USED = "powers_used"
    BANGS_ANSWERED = "bangs_answered"
    DRY_SCENES = "dry_scenes"
    LAST_FED = "last_fed"
    OWN_DICE = "own_dice"


class Waiting(Data, frozen=True):
    """The Bang that waits for an answer."""

    id: str
    text: str
    improvised: Bang | None = None
    probed: bool = False
    stalls: int = 0


class Pending(Data, frozen=True):
    """A command that stopped at a question. Nothing that it did so far has taken effect."""

    command: Command
    answers: tuple[Answer, ...]
    question: Question
    told: int  # how many of its lines the player has already read
    firm: bool  # dice are in the air, so no other move may replace it


class Focus(Data, frozen=True):
    """A power kept up by concentration."""

    power: str
    name: str
    target: str
    state: str
    full: bool
    lapsed: bool = False


class Trigger(Data, frozen=True):
    """An order planted in someone, to be carried out later."""

    order: str
    cue: str
    power: str
    hold: int


class State(Struct, omit_defaults=True):
    """The values inside the dictionaries are never changed in place, so a shallow copy is a whole one."""

    setup: Setup = Setup()
    character: str = ""
    name: str = ""
    rules: str = ""
    sheet: RawSheet = {}
    humanity: int = 0
    demon: str = ""

    scene: int = 0
    title: str = ""
    place: str = ""
    clock: int = 0  # seconds of story time
    this_scene: dict[str, int] = {}  # counts that the next cut wipes

    vars: dict[str, Value] = {}
    where: dict[str, str] = {}  # a place, a person, `you` or `nowhere`, for each person and thing
    states: dict[str, dict[str, int]] = {}  # for each entity and `you`, its states and when they end
    stance: dict[str, int] = {}
    tracks: dict[str, dict[str, int]] = {}  # each actor's numbers, which only the rule system can read
    triggers: dict[str, Trigger] = {}
    added: dict[str, Entity] = {}
    seeded: dict[str, Secret] = {}

    known: dict[str, int] = {}  # the scene in which the player last met or heard of each entity
    diagram: dict[str, tuple[Quadrant, ...]] = {}
    tiers: dict[str, int] = {}
    facts: dict[str, str] = {}
    ledger: tuple[Deed, ...] = ()

    fired: dict[str, int] = {}  # the scene in which each Bang last fired
    chosen: dict[str, tuple[str, ...]] = {}
    opened: tuple[str, ...] = ()  # the Bangs that the last response made possible
    marks: dict[str, int] = {}  # how often things happened; see `mark`
    remarks: dict[str, tuple[str, ...]] = {}  # what a GM at the bench said of each Bang
    gauges: dict[str, int] = {}
    draws: dict[str, int] = {}  # how often each purpose has been rolled for

    waiting: Waiting | None = None
    pending: Pending | None = None
    focus: Focus | None = None
    ending: str = ""

    why: tuple[str, ...] = ()
    last: Command | None = None
    told: tuple[str, ...] = ()  # the prose of this scene, the latest first
    mentioned: tuple[str, ...] = ()  # what pronouns can mean, the latest first

    def copy(self) -> "State":
        values: list[Any] = [part.copy() if type(part) is dict else part for part in structs.astuple(self)]
        return State(*values)

    def place_of(self, who: str) -> str:
        """Where someone or something is, through whoever carries it; a place is its own place."""
        where = self.where
        for _ in range(len(where) + 1):  # bounded, since two people can be moved to each other
            if who == YOU:
                return self.place
            if who not in where:
                return who
            who = where[who]
        return NOWHERE

    def here(self, who: str) -> bool:
        return self.place_of(who) == self.place and not self.senseless(who)

    def senseless(self, who: str) -> bool:
        states = self.states.get(who)
        return states is not None and any(word in states for word in SENSELESS)

    def is_(self, who: str, state: str) -> bool:
        return state in self.states.get(who, ())

    def gauge(self, gauge: Gauge) -> int:
        return self.gauges.get(gauge, 0)


def mark(*words: str) -> str:
    """A key of `State.marks` or `State.this_scene`.

    Conditions read these marks: `did ACTION`, `scene SCENE`, `visited PLACE`, `used KIND WHO`,
    `noticed WHO`, `asked WHO TOPIC`, `closed ACT` and `plan WHO` (the steps taken).
    """
    return " ".join(words)


#: Keys of the character's tracks that the story layer and a rule system share.
BINDING: Final = "demon.binding"  # hidden; positive favours the character
NEGLECT: Final = "demon.neglect"  # 0 content, 1 sulking, 2 sabotaging, 3 breaking free
UNBOUND: Final = "demon.unbound"  # 1 once it is free or banished
