"""Harm, counted in wounds. House ruling, all of it: the source has no rules for injury."""

from typing import Final

from psibang.model.words import Grade, Harm
from psibang.psionics.sorcerer.sheet import Sheet
from psibang.psionics.terms import Actor

WOUNDS: Final = "wounds"
MOST_WOUNDS: Final = 8
_WOUNDS_OF: Final = {Harm.LIGHT: 1, Harm.SERIOUS: 3, Harm.GRAVE: 6}


def hurt(actor: Actor[Sheet]) -> Harm | None:
    return next((harm for harm in reversed(Harm) if actor.tracks[WOUNDS] >= _WOUNDS_OF[harm]), None)


def suffer(actor: Actor[Sheet], harm: Harm) -> None:
    actor.tracks[WOUNDS] = min(MOST_WOUNDS, actor.tracks[WOUNDS] + _WOUNDS_OF[harm])


def mend(actor: Actor[Sheet], wounds: int) -> None:
    actor.tracks[WOUNDS] = max(0, actor.tracks[WOUNDS] - wounds)


def treat(actor: Actor[Sheet], grade: Grade) -> None:
    """Marginal mends one wound, a success a whole step of harm, and a triumph two steps."""
    if grade is Grade.MARGINAL:
        mend(actor, 1)
    for _ in range(grade.rung - Grade.MARGINAL.rung):
        if harm := hurt(actor):
            actor.tracks[WOUNDS] = _WOUNDS_OF[harm] - 1
