"""The physical and mental wound tracks. Only ticked boxes are kept, as `tracks["mental Hurt"]`."""

from typing import Final

from psibang.model.words import HOUR, Harm
from psibang.psionics.psipunk.book import BOOK, Track, WoundLevel
from psibang.psionics.psipunk.sheet import Sheet
from psibang.psionics.terms import Actor

Punk = Actor[Sheet]

TRACKS: Final[tuple[Track, ...]] = ("physical", "mental")
MENDS_A_LEVEL: Final = 16 * HOUR  # house ruling; rest counts double, so a night takes off one
_BOXES: Final = {track: [(f"{track} {level.name}", level) for level in BOOK.wounds] for track in TRACKS}
_WORST_FIRST: Final = sorted(
    (box for boxes in _BOXES.values() for box in boxes), key=lambda box: -box[1].damage
)


def worst(actor: Punk) -> WoundLevel | None:
    return next((level for box, level in _WORST_FIRST if box in actor.tracks), None)


def hurt(actor: Punk) -> Harm | None:
    level = worst(actor)
    return level.harm if level else None


def ticked(actor: Punk, track: Track) -> list[str]:
    """The levels with a box ticked, worst first."""
    return [
        f"{level.name} x{actor.tracks[box]}" if actor.tracks[box] > 1 else level.name
        for box, level in reversed(_BOXES[track])
        if box in actor.tracks
    ]


def wound(actor: Punk, track: Track, damage: int) -> WoundLevel:
    """Tick a box, spilling past any level that is full."""
    boxes = _BOXES[track]
    reached = sum(damage >= level.damage for _, level in boxes) - 1
    for box, level in boxes[reached:]:
        if actor.tracks.get(box, 0) < level.boxes:
            actor.tracks[box] = actor.tracks.get(box, 0) + 1
            return level
    return boxes[-1][1]


def close_scratches(actor: Punk, track: Track, count: int) -> bool:
    """Says whether there were any."""
    box = _BOXES[track][0][0]
    had = actor.tracks.pop(box, 0)
    if had > count:
        actor.tracks[box] = had - count
    return had > 0


def ease(actor: Punk, track: Track) -> None:
    """The worst wound past a Scratch drops a level, and a Hurt goes."""
    boxes = [box for box, _ in _BOXES[track][1:]]
    for index in reversed(range(len(boxes))):
        if actor.tracks.pop(boxes[index], 0):
            if index:
                actor.tracks[boxes[index - 1]] = 1
            return


def mend(actor: Punk, levels: int) -> None:
    """Both tracks lose their Scratches, and ease by `levels`."""
    for track in TRACKS:
        close_scratches(actor, track, BOOK.wounds[0].boxes)
        for _ in range(min(levels, len(BOOK.wounds))):
            ease(actor, track)


def recover(actor: Punk, seconds: int) -> None:
    levels, towards_next = divmod(actor.tracks.pop("mending", 0) + seconds, MENDS_A_LEVEL)
    if levels:
        mend(actor, levels)
    if worst(actor):
        actor.tracks["mending"] = towards_next
