"""What changes in play: Psi Points, Luck, hits, and the powers at work on someone."""

from typing import Final

from psibang.model.words import HOUR, Grade, Harm
from psibang.psionics.esper.book import BOOK
from psibang.psionics.esper.sheet import Sheet
from psibang.psionics.terms import Actor

Esper = Actor[Sheet]

FULL_REST: Final = 8 * HOUR
MENDS_A_HIT: Final = 4 * HOUR  # house ruling; rest counts double
LONGEST_SCENE: Final = HOUR
_UNTIL: Final = " until"


def fresh(sheet: Sheet) -> dict[str, int]:
    return {"psi": sheet.psi_points, "luck": sheet.stats["LUCK"], "hits": 0}


def sustain(actor: Esper, effect: str, levels: int) -> None:
    """Put a power to work on the actor until the scene ends."""
    actor.tracks[effect] = levels
    actor.tracks[effect + _UNTIL] = actor.now + LONGEST_SCENE


def lift(actor: Esper, effect: str) -> None:
    if actor.tracks.pop(effect, None) is not None:
        del actor.tracks[effect + _UNTIL]


def sustained(actor: Esper, effect: str) -> int:
    """The levels of `effect` that are at work now."""
    tracks = actor.tracks
    if effect not in tracks or actor.now >= tracks[effect + _UNTIL]:
        return 0
    # A lock is kept up by someone else, so its victim's own lapse does not lift it.
    return 0 if effect != "lock" and actor.now < tracks.get("lapse", 0) else tracks[effect]


def hurt(actor: Esper) -> Harm | None:
    if not (hits := actor.tracks["hits"]):
        return None
    return next(harm for harm, wound in reversed(BOOK.wounds.items()) if hits >= wound.starts)


def wound(actor: Esper, harm: Harm) -> None:
    hits, taken = actor.tracks["hits"], BOOK.wounds[harm]
    actor.tracks["hits"] = max(hits, min(hits + taken.deals, taken.stacks_to))


def treat(actor: Esper, grade: Grade) -> None:
    """A marginal treatment takes off a light wound's hits, a success one level, and a triumph two."""
    if grade is Grade.MARGINAL:
        actor.tracks["hits"] = max(0, actor.tracks["hits"] - BOOK.wounds[Harm.LIGHT].deals)
    for _ in range(grade.rung - Grade.MARGINAL.rung):
        if harm := hurt(actor):
            actor.tracks["hits"] = BOOK.wounds[harm.shifted(-1)].deals if harm.rung else 0


def pass_time(actor: Esper, seconds: int, resting: bool) -> None:
    tracks = actor.tracks
    for timer in [name for name in tracks if name.endswith(_UNTIL)]:
        del tracks[timer], tracks[timer.removesuffix(_UNTIL)]
    mending = tracks.pop("mending", 0)
    if tracks["hits"]:
        mended, mending = divmod(mending + seconds * (2 if resting else 1), MENDS_A_HIT)
        tracks["hits"] = max(0, tracks["hits"] - mended)
        if tracks["hits"]:
            tracks["mending"] = mending
    if resting and seconds >= FULL_REST:
        tracks["psi"], tracks["luck"] = actor.sheet.psi_points, actor.sheet.stats["LUCK"]
