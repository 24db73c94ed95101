"""Everything that helps or hampers a roll: powers still at work, wounds and feedback."""

from collections.abc import Collection
from typing import Final

from psibang.model.packaged import load
from psibang.model.story import Data
from psibang.psionics.checks import Term
from psibang.psionics.rifts import feedback, wounds
from psibang.psionics.rifts.sheet import Sheet
from psibang.psionics.terms import Actor

_UNTIL: Final = "until."


class Influence(Data, frozen=True):
    label: str
    steps: int = 0
    rolls: tuple[str, ...] = ()
    soaks: str = ""  # dice taken off the damage of a power


INFLUENCES: Final = load(__package__, "influences.yaml", dict[str, Influence])


def lay(actor: Actor[Sheet], name: str, until: int) -> None:
    actor.tracks[_UNTIL + name] = max(until, actor.tracks.get(_UNTIL + name, 0))


def lift(actor: Actor[Sheet], name: str) -> None:
    actor.tracks.pop(_UNTIL + name, None)


def under(actor: Actor[Sheet], name: str) -> bool:
    return actor.now < actor.tracks.get(_UNTIL + name, 0)


def active(actor: Actor[Sheet]) -> list[Influence]:
    names = sorted(key.removeprefix(_UNTIL) for key in actor.tracks if key.startswith(_UNTIL))
    return [INFLUENCES[name] for name in names if under(actor, name)]


def on(actor: Actor[Sheet], rolls: Collection[str]) -> list[Term]:
    return [Term(each.label, each.steps) for each in active(actor) if any(r in rolls for r in each.rolls)]


def pain(actor: Actor[Sheet]) -> list[Term]:
    """It hampers everything but a save."""
    harm = None if under(actor, "numbed") else wounds.hurt(actor)
    terms = [Term(f"{harm} harm", -1 - harm.rung)] if harm else []
    if stacks := feedback.stacks(actor):
        terms.append(Term("feedback", -stacks))
    return terms
