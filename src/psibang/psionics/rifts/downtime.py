"""Rest, meditation, laying out a ritual, and going up a level."""

import re
from typing import Final

from psibang.model.commands import Refusal
from psibang.model.phrasing import counted, listed
from psibang.model.words import HOUR, MINUTE
from psibang.psionics.rifts import influences, pools
from psibang.psionics.rifts.rolls import RITUAL_SAVE, SPELL_SAVE
from psibang.psionics.rifts.sheet import TOP_LEVEL, Sheet
from psibang.psionics.table import Table
from psibang.psionics.terms import Actor, Move, Performed, Review

#: The seconds that it takes to get one point back.
_ACTIVE: Final = {"hp": 12 * HOUR}
_RESTING: Final = {"hp": 4 * HOUR, "isp": HOUR // 2, "ppe": HOUR // 5}
_MEDITATING: Final = {"hp": 4 * HOUR, "isp": HOUR // 6, "ppe": HOUR // 10}
#: Recovery short of a whole point is kept in these parts, which each rate above divides.
_PARTS: Final = 12 * HOUR
_MEDITATED_TO: Final = "meditated.until"
_LONGEST_MEDITATION: Final = 12
_HOURS: Final = re.compile(r"(?:for\s+)?(?:(\d{1,4})|an?|one)?\s*(?:h|hrs?|hours?)?")
_LAYING_OUT: Final = 20 * MINUTE

EXPERIENCE_A_LEVEL: Final = 2000
MEDITATE: Final = Move(
    "meditate", "meditate [HOURS]", "Regain 6 ISP and 10 PPE an hour.", ("trance",), downtime=True
)
RITUAL: Final = Move(
    "ritual",
    "ritual",
    f"Lay out a ritual: your next spell is saved against on {RITUAL_SAVE}, not {SPELL_SAVE}.",
    downtime=True,
)


def pass_time(actor: Actor[Sheet], seconds: int, resting: bool) -> None:
    uncounted = min(seconds, actor.now - actor.tracks.pop(_MEDITATED_TO, actor.now - seconds))
    _recover(actor, max(0, uncounted), _RESTING if resting else _ACTIVE)


def _recover(actor: Actor[Sheet], seconds: int, rates: dict[str, int]) -> None:
    for pool, each in rates.items():
        points, parts = divmod(actor.tracks.pop(f"{pool}.parts", 0) + seconds * (_PARTS // each), _PARTS)
        actor.tracks[pool] = min(actor.sheet.full(pool), actor.tracks[pool] + points)
        if actor.tracks[pool] < actor.sheet.full(pool):
            actor.tracks[f"{pool}.parts"] = parts


def meditate(actor: Actor[Sheet], text: str, table: Table) -> Performed | Refusal:
    asked = _HOURS.fullmatch(text.strip().casefold())
    hours = int(asked[1] or 1) if asked else 0
    if not 1 <= hours <= _LONGEST_MEDITATION:
        return Refusal(f"You can meditate for 1 to {_LONGEST_MEDITATION} whole hours.", "meditate 1")
    before = dict(actor.tracks)
    _recover(actor, hours * HOUR, _MEDITATING)
    actor.tracks[_MEDITATED_TO] = actor.now + hours * HOUR
    gains = _gains({pool: actor.tracks[pool] - before[pool] for pool in pools.POOLS})
    table.say(f"You regain {gains}." if gains else "You had nothing to regain.")
    return Performed(
        f"You sit with your back to a wall and count breaths for {counted(hours, 'hour')}.", hours * HOUR
    )


def lay_ritual(actor: Actor[Sheet], table: Table) -> Performed | Refusal:
    """House ruling: the source gives no rituals, so any spell may be prepared as one."""
    if influences.under(actor, "ritual"):
        return Refusal("Your ritual is laid out already, and waits for a spell.")
    influences.lay(actor, "ritual", actor.now + _LAYING_OUT + 2 * HOUR)
    table.say(f"If you cast a spell within two hours, a save against it needs {RITUAL_SAVE}.")
    return Performed(
        "You ink the signs up both forearms, and say all of the chant but its last word.", _LAYING_OUT
    )


def advance(actor: Actor[Sheet], review: Review, table: Table) -> None:
    """House ruling on the awards. Nobody gains a power or a spell: only the pools grow."""
    earned = 100 * review.scenes + 25 * review.powers_used + 50 * review.deeds + 1000 * review.resolved
    levels, experience = divmod(actor.sheet.experience + earned, EXPERIENCE_A_LEVEL)
    actor.sheet = actor.sheet.changed(experience=experience)
    table.say(f"You earn {earned} experience.")
    for _ in range(min(levels, TOP_LEVEL - actor.sheet.level)):
        _gain_level(actor, table)


def _gain_level(actor: Actor[Sheet], table: Table) -> None:
    sheet = actor.sheet
    gains = {pool: pools.growth(pool, sheet.talent, table) for pool in pools.POOLS}
    grown = {pool: sheet.full(pool) + gain for pool, gain in gains.items()}
    actor.sheet = sheet.changed(level=sheet.level + 1, **grown)
    for pool, gain in gains.items():
        actor.tracks[pool] += gain
    table.say(f"You reach level {actor.sheet.level}, and gain {_gains(gains)}.")


def _gains(gains: dict[str, int]) -> str:
    told = [
        counted(n, "hit point") if pool == "hp" else f"{n} {pool.upper()}" for pool, n in gains.items() if n
    ]
    return listed(told)
