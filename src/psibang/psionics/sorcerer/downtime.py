"""What passing time mends, and what a resolved Kicker teaches."""

from typing import Final

from psibang.model.words import HOUR
from psibang.psionics.checks import Term
from psibang.psionics.sorcerer import bond, influences, rolls, summoning, wounds
from psibang.psionics.sorcerer.sheet import BOUGHT, MOST_DICE, Sheet
from psibang.psionics.table import Table
from psibang.psionics.terms import Actor, Review

_SECONDS_A_WOUND: Final = 16 * HOUR
_SECONDS_A_VIGOUR: Final = 2 * HOUR
_REST_COUNTS: Final = 4  # times as much as waking time


def pass_time(actor: Actor[Sheet], seconds: int, resting: bool, table: Table) -> None:
    tracks = actor.tracks
    for key in [key for key in tracks if key.startswith(influences.THIS_SCENE)]:
        del tracks[key]
    counted = seconds * (_REST_COUNTS if resting else 1)
    if tracks[wounds.WOUNDS]:
        healed, tracks["mending"] = divmod(tracks.get("mending", 0) + counted, _SECONDS_A_WOUND)
        wounds.mend(actor, healed)
    demon = bond.serving(actor)
    if demon and (spent := bond.full_vigour(demon) - tracks[bond.VIGOUR]):
        regained, tracks["reviving"] = divmod(tracks.get("reviving", 0) + counted, _SECONDS_A_VIGOUR)
        tracks[bond.VIGOUR] += min(spent, regained)
    summoning.grow_restless(actor, table)


def advance(actor: Actor[Sheet], review: Review, table: Table) -> None:
    """House ruling: Humanity is rolled against each score, and the one that it does best against goes up."""
    if bond.serving(actor) is None:
        actor.sheet = actor.sheet.changed(demon=None)
    stats = actor.sheet.stats
    open_scores = [name for name in BOUGHT if stats[name] < MOST_DICE]
    if not review.resolved or not open_scores:
        return
    raised = max(open_scores, key=lambda name: _humanity_against(actor, name, table))
    actor.sheet = actor.sheet.changed(
        stats={**stats, raised: stats[raised] + 1}, advances=actor.sheet.advances + 1
    )
    table.say(f"Your {raised} rises to {stats[raised] + 1}.")


def _humanity_against(actor: Actor[Sheet], name: str, table: Table) -> int:
    pools = [Term("Humanity", actor.humanity)], [rolls.score(actor, name)]
    return table.check(
        rolls.contest(f"raise {name}", f"Humanity over {name}", *pools, ("open", "open"))
    ).margin
