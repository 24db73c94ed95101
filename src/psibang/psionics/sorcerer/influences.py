"""What adds or takes dice: the Price, wounds, abilities still at work, and victories carried over."""

from collections.abc import Collection
from typing import Final

from psibang.model.packaged import load
from psibang.model.story import Data
from psibang.psionics.checks import Term
from psibang.psionics.sorcerer import wounds
from psibang.psionics.sorcerer.sheet import Sheet
from psibang.psionics.terms import Actor

#: Tracks whose keys start with this are wiped at each cut.
THIS_SCENE: Final = "scene."


class Influence(Data, frozen=True):
    dice: int = 0
    rolls: tuple[str, ...] = ()
    subject: str = ""  # if given, the only subject on which it is left


INFLUENCES: Final = load(__package__, "influences.yaml", dict[str, Influence])


def under(actor: Actor[Sheet], name: str) -> bool:
    return actor.tracks.get(f"{name}.until", 0) > actor.now


def lay(actor: Actor[Sheet], name: str, seconds: int) -> None:
    key = f"{name}.until"
    actor.tracks[key] = max(actor.tracks.get(key, 0), actor.now + seconds)


def lift(actor: Actor[Sheet], name: str) -> None:
    actor.tracks.pop(f"{name}.until", None)


def on(actor: Actor[Sheet], rolls: Collection[str]) -> list[Term]:
    terms = [
        Term(name, influence.dice)
        for name, influence in INFLUENCES.items()
        if under(actor, name) and any(roll in rolls for roll in influence.rolls)
    ]
    if harm := wounds.hurt(actor):
        terms.append(Term(f"{harm} harm", -1 - harm.rung))
    if (price := actor.sheet.price) and price.when in rolls:
        terms.append(Term(f"Price ({price.name})", -1))
    return terms


def _upper_hand(over: Actor[Sheet]) -> str:
    return f"{THIS_SCENE}over {over.name}"


def carried(actor: Actor[Sheet], against: Actor[Sheet] | None) -> Term:
    """House ruling: actions are linked when they are against the same person in the same scene."""
    return Term("victories carried over", actor.tracks.get(_upper_hand(against), 0) if against else 0)


def carry(actor: Actor[Sheet], against: Actor[Sheet] | None, victories: int) -> None:
    """Spend what was carried into this roll, and keep what it won."""
    if against and victories > 0:
        actor.tracks[_upper_hand(against)] = victories
    elif against:
        actor.tracks.pop(_upper_hand(against), None)
