"""Things that wear off, each kept as the story time at which it does."""

from typing import Final

from psibang.psionics.psipunk.book import BOOK
from psibang.psionics.psipunk.wounds import Punk

SUPPRESSED: Final = "suppressed"  # every Gift; a single lost one goes by its id
WARDED: Final = "warded"
STOKED: Final = "stoked"
_UNTIL: Final = " until"


def start(actor: Punk, timer: str, duration: str) -> None:
    actor.tracks[timer + _UNTIL] = actor.now + max(BOOK.durations[duration], left(actor, timer))


def left(actor: Punk, timer: str) -> int:
    return max(0, actor.tracks.get(timer + _UNTIL, 0) - actor.now)


def drop_spent(actor: Punk) -> None:
    for name in [name for name, end in actor.tracks.items() if name.endswith(_UNTIL) and end <= actor.now]:
        del actor.tracks[name]
