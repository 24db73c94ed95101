"""Sorcerer's pools: the highest die wins, and tied dice cancel a pair at a time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeAlias

from psibang.dice.chances import Allowance, Chances, binomial
from psibang.dice.expression import Dice, Pools

#: The chance of each (pairs cancelled, victories so far), while the other side has shown nothing uncancelled.
_Standings: TypeAlias = dict[tuple[int, int], float]


def victories(a_faces: Sequence[int], b_faces: Sequence[int]) -> int | None:
    """Negative if `b_faces` wins, and None if everything ties."""
    a, b = sorted(a_faces, reverse=True), sorted(b_faces, reverse=True)
    # House ruling: once a pool has run out, every die left against it is a victory.
    for cancelled, (top_a, top_b) in enumerate(zip_longest(a, b, fillvalue=0)):
        if top_a > top_b:
            return sum(face > top_b for face in a[cancelled:])
        if top_b > top_a:
            return -sum(face > top_a for face in b[cancelled:])
    return None


def pool_odds(pools: Pools, allowance: Allowance) -> Chances:
    first, second = pools.first, pools.second
    fewer, more = sorted((first.count, second.count))
    allowance.spend(max(first.sides, second.sides) * (fewer + 1) * (more + 10) ** 2 * 2)
    totals = _wins(first, second) | {-won: chance for won, chance in _wins(second, first).items()}
    decided = sum(totals.values())  # the rest are ties, which are rolled again
    return {total: chance / decided for total, chance in totals.items()}


def _wins(winner: Dice, loser: Dice) -> Chances:
    """The chance of each number of victories, found by turning up the faces from the highest down."""
    wins: defaultdict[int, float] = defaultdict(float)
    standings: _Standings = {(0, 0): 1.0}
    for face in range(max(winner.sides, loser.sides), 0, -1):
        ours, theirs = _showing(winner, face), _showing(loser, face)
        after: _Standings = defaultdict(float)
        for (cancelled, won), chance in standings.items():
            own, other = ours[winner.count - cancelled - won], theirs[loser.count - cancelled]
            if won:  # the loser's next die ends the count
                wins[won] += chance * sum(other[1:])
                other = other[:1]
            for pairs, chance_of_pairs in enumerate(other):
                for extra, chance_of_extra in enumerate(own[pairs:]):
                    after[cancelled + pairs, won + extra] += chance * chance_of_pairs * chance_of_extra
        standings = after
    for (_, won), chance in standings.items():
        if won:
            wins[won] += chance
    return wins


def _showing(pool: Dice, face: int) -> list[list[float]]:
    """For each number of dice known to be no higher than `face`, the chances of how many show it."""
    return [binomial(left, 1 / face if face <= pool.sides else 0) for left in range(pool.count + 1)]
