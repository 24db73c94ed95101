"""Strength that is spent and Constitution that is lost, and how both come back.

The tracks count what is missing, so that raising an attribute needs no change to them.
"""

import math
from typing import Final

from psibang.model.words import DAY, HOUR, Grade, Harm
from psibang.psionics.checks import Term
from psibang.psionics.reliquary import timers
from psibang.psionics.reliquary.catalogue import TURN
from psibang.psionics.reliquary.saving import Someone
from psibang.psionics.table import Table

#: The share of Constitution that each harm takes, and what it takes off every roll.
DAMAGE: Final = {Harm.LIGHT: 0.25, Harm.SERIOUS: 0.5, Harm.GRAVE: 1.0}
HINDRANCE: Final = {None: 0, Harm.LIGHT: 1, Harm.SERIOUS: 2, Harm.GRAVE: 4}
OUT_COLD: Final = 5
BREACH: Final = 3  # times a Boomer's Constitution

REST_IS_FASTER_BY: Final = 3
FULL_MENDING: Final = 4 * DAY  # awake and about
A_NIGHT: Final = 6 * HOUR
TRIED: Final = "tried:"


def tell(actor: Someone, text: str, table: Table) -> None:
    """A note about someone's own numbers, which only the player's character may hear."""
    if actor.player:
        table.say(text)
    else:
        table.whisper(f"{actor.name}: {text}")


def strength(actor: Someone) -> int:
    return max(0, actor.sheet.stats["STR"] - actor.tracks.get("fatigue", 0))


def constitution(actor: Someone) -> int:
    return max(0, actor.sheet.stats["CON"] - actor.tracks.get("damage", 0))


def can_spend(actor: Someone, points: int) -> bool:
    """House ruling: nobody can spend their last point of Strength."""
    return points < strength(actor)


def tire(actor: Someone, points: int) -> None:
    actor.tracks["fatigue"] = actor.tracks.get("fatigue", 0) + min(points, strength(actor))


def batter(actor: Someone, points: int, table: Table) -> None:
    """Non-lethal damage."""
    points = min(points, strength(actor))
    tire(actor, points)
    tell(actor, f"You lose {points} Strength" + ("." if strength(actor) else ", and black out."), table)


def hurt(actor: Someone) -> Harm | None:
    damage, most = actor.tracks.get("damage", 0), actor.sheet.stats["CON"]
    if not damage:
        return None
    return Harm.GRAVE if damage >= most else Harm.SERIOUS if 2 * damage >= most else Harm.LIGHT


def hindrances(actor: Someone) -> tuple[Term, ...]:
    return Term("wounds", -HINDRANCE[hurt(actor)]), Term("no Strength", 0 if strength(actor) else -OUT_COLD)


def harm(actor: Someone, harm: Harm, table: Table) -> None:
    most = actor.sheet.stats["CON"]
    points = math.ceil(most * DAMAGE[harm])
    if actor.sheet.boomer and harm is Harm.GRAVE and hurt(actor) is Harm.GRAVE:
        points = BREACH * most  # house ruling: the blow that would kill a human reaches the fusion cell
    if soaked := min(points, timers.running(actor, "tk-shield")):
        actor.tracks["tk-shield"] -= soaked
        tell(actor, f"The TK Shield soaks up {soaked} damage.", table)
    if points > soaked:
        wound(actor, points - soaked, table)


def wound(actor: Someone, points: int, table: Table) -> None:
    most = actor.sheet.stats["CON"]
    limit = BREACH * most if actor.sheet.boomer else most
    damage = actor.tracks["damage"] = min(limit, actor.tracks.get("damage", 0) + points)
    tell(actor, f"Constitution -{points}: {constitution(actor)} of {most} left.", table)
    if actor.sheet.boomer and 2 * damage >= most and not actor.tracks.get("disfigured"):
        actor.tracks["disfigured"] = 1
        table.say(f"Metal shows through {'your' if actor.player else actor.name + '’s'} torn skin.")


def breached(actor: Someone) -> bool:
    return actor.tracks.get("damage", 0) >= BREACH * actor.sheet.stats["CON"]


def mend(actor: Someone, points: int) -> int:
    """Returns how much there was to mend."""
    points = 0 if breached(actor) else min(points, actor.tracks.get("damage", 0))
    actor.tracks["damage"] = actor.tracks.get("damage", 0) - points
    return points


def heal(actor: Someone, grade: Grade, table: Table) -> None:
    """A marginal result mends a point, a success one step of harm, and a triumph two."""
    now = hurt(actor)
    if now is None or not grade.passed:
        return
    points = 1
    if grade is not Grade.MARGINAL:
        rung = now.rung - (2 if grade is Grade.TRIUMPH else 1)
        left = int(actor.sheet.stats["CON"] * DAMAGE[list(Harm)[rung]] + 0.5) if rung >= 0 else 0
        points = actor.tracks["damage"] - left
    if mended := mend(actor, points):
        tell(actor, f"You recover {mended} Constitution.", table)


def pass_time(actor: Someone, seconds: int, resting: bool, table: Table) -> None:
    """Strength returns at 1 a Turn of rest. House ruling: a third as fast when up and about."""
    ease = seconds * (REST_IS_FASTER_BY if resting or not strength(actor) else 1)
    if actor.tracks.get("fatigue"):
        regained = _accrued(actor, "fatigue", ease, REST_IS_FASTER_BY * TURN)
        actor.tracks["fatigue"] -= regained
    if actor.tracks.get("damage"):
        mend(actor, _accrued(actor, "damage", ease * actor.sheet.stats["CON"], FULL_MENDING))
    if resting and seconds >= A_NIGHT:
        for key in [key for key in actor.tracks if key.startswith(TRIED)]:
            del actor.tracks[key]
    timers.sweep(actor)


def _accrued(actor: Someone, track: str, progress: int, per_point: int) -> int:
    """Whole points regained. The remainder is kept, so that short spells add up like one long one."""
    points, remainder = divmod(actor.tracks.pop(f"easing:{track}", 0) + progress, per_point)
    if points < actor.tracks[track]:
        actor.tracks[f"easing:{track}"] = remainder
    return min(points, actor.tracks[track])
