"""Every test and number that a condition can ask for: what it takes, and how it reads the state."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from psibang.model.spelling import folded
from psibang.model.state import NEGLECT, State, mark
from psibang.model.story import Value
from psibang.model.words import NOWHERE, YOU, Kind, Tier
from psibang.scenario.conditions.tree import Call

Reader = Callable[[State], Value]
#: The sorts of name that an argument may be.
Sorts = tuple[str, ...]

ENTITY: Final = ("person", "place", "thing")
MOVABLE: Final = ("person", "thing")
VARIABLE: Final = ("variable", "clock")

#: Sorts whose names are the format's own, not the author's.
KEYWORDS: Final[dict[str, tuple[str, ...]]] = {
    "kind": tuple(kind.value for kind in Kind),
    "tier": tuple(tier.name.lower() for tier in Tier),
    "track": ("progress", "doom", "tension", "neglect"),
}
#: The states that play sets by itself. An author may add any others.
STATES: Final = (
    "asleep", "unconscious", "dead", "hurt", "compelled", "deceived",
    "shielded", "suppressed", "altered", "moved", "broken", "burning",
)  # fmt: skip
BUILT_IN: Final[dict[str, Reader]] = {
    "scene": lambda state: state.scene,
    "humanity": lambda state: state.humanity,
}


class Form(NamedTuple):
    takes: tuple[Sorts, ...]
    reader: Callable[..., Reader]  # given the arguments
    gives: type = bool


def _marked(word: str) -> Callable[..., Reader]:
    def reader(*arguments: str) -> Reader:
        key = mark(word, *arguments)
        return lambda state: key in state.marks

    return reader


def _knows(secret: str, tier: str = "clear") -> Reader:
    least = Tier[tier.upper()].value
    return lambda state: state.tiers.get(secret, 0) >= least


def _asked(who: str, topic: str) -> Reader:
    # A topic is free words, which a condition cannot spell exactly.
    start, words = mark("asked", who, ""), folded(topic)
    return lambda state: any(
        key.startswith(start) and folded(key.removeprefix(start)) == words for key in state.marks
    )


def _ended(ending: str) -> Reader:
    spellings = (ending, f"({ending})")  # the GM's own endings are in brackets
    return lambda state: state.ending in spellings


def _plan(who: str) -> Reader:
    key = mark("plan", who)
    return lambda state: state.marks.get(key, 0)


def _since(bang: str) -> Reader:
    return lambda state: state.scene - state.fired[bang] if bang in state.fired else -1


def _track(track: str) -> Reader:
    if track == "neglect":
        return lambda state: state.tracks.get(YOU, {}).get(NEGLECT, 0)
    return lambda state: state.gauges.get(track, 0)


#: For each name, a form for each number of arguments.
FORMS: Final[dict[str, tuple[Form, ...]]] = {
    "at": (
        Form((("place",),), lambda place: lambda state: state.place == place),
        Form(
            ((*MOVABLE, YOU), ("place", NOWHERE)),
            lambda who, place: lambda state: state.place_of(who) == place,
        ),
    ),
    "here": (Form((ENTITY,), lambda who: lambda state: state.here(who)),),
    "has": (Form((("thing", "person"),), lambda thing: lambda state: state.where.get(thing) == YOU),),
    "holds": (
        Form((("person", YOU), MOVABLE), lambda who, thing: lambda state: state.where.get(thing) == who),
    ),
    "knows": (Form((("secret",),), _knows), Form((("secret",), ("tier",)), _knows)),
    "known": (Form((ENTITY,), lambda who: lambda state: who in state.known),),
    "is": (Form(((*ENTITY, YOU), ("state",)), lambda who, word: lambda state: state.is_(who, word)),),
    "fired": (Form((("bang",),), lambda bang: lambda state: bang in state.fired),),
    "chose": (
        Form(
            (("bang",), ("response",)),
            lambda bang, response: lambda state: response in state.chosen.get(bang, ()),
        ),
    ),
    "did": (Form((("action",),), _marked("did")),),
    "saw": (Form((("scene",),), _marked("scene")),),
    "visited": (Form((("place",),), _marked("visited")),),
    "asked": (Form((("person",), ("topic",)), _asked),),
    "used": (Form((("kind",), (*ENTITY, YOU)), _marked("used")),),
    "noticed": (Form((("person",),), _marked("noticed")),),
    "closed": (Form((("act",),), _marked("closed")),),
    "playing": (Form((("character",),), lambda who: lambda state: state.character == who),),
    "ended": (Form((("ending",),), _ended),),
    "stance": (Form((("person",),), lambda who: lambda state: state.stance.get(who, 0), int),),
    "plan": (Form((("person",),), _plan, int),),
    "since": (Form((("bang",),), _since, int),),
    "track": (Form((("track",),), _track, int),),
}


def form_of(call: Call) -> Form:
    return next(form for form in FORMS[call.name] if len(form.takes) == len(call.arguments))


def arguments_of(call: Call) -> Iterable[tuple[str, Sorts]]:
    return zip(call.arguments, form_of(call).takes, strict=True)


def usage(name: str) -> str:
    """`knows(secret) or knows(secret, tier)`."""
    return " or ".join(f"{name}({', '.join(sorts[0] for sorts in form.takes)})" for form in FORMS[name])
