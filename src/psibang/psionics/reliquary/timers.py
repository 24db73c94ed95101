"""Things that wear off. Each is two tracks: how strong it is, and the time at which it ends."""

from psibang.psionics.reliquary.saving import Someone

_UNTIL = "until:"


def start(actor: Someone, name: str, seconds: int, strength: int = 1) -> None:
    actor.tracks[name] = strength
    actor.tracks[_UNTIL + name] = actor.now + seconds


def running(actor: Someone, name: str) -> int:
    """How strong it is now: 0 once it has worn off."""
    return actor.tracks[name] if seconds_left(actor, name) else 0


def seconds_left(actor: Someone, name: str) -> int:
    return max(0, actor.tracks.get(_UNTIL + name, 0) - actor.now)


def sweep(actor: Someone) -> None:
    for name in [key.removeprefix(_UNTIL) for key in actor.tracks if key.startswith(_UNTIL)]:
        if not seconds_left(actor, name):
            del actor.tracks[name], actor.tracks[_UNTIL + name]
