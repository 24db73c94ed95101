"""The arithmetic of chances, within a fixed allowance of work."""

from collections import defaultdict
from collections.abc import Callable
from math import exp, lgamma, log, log1p
from operator import add
from typing import Final, TypeAlias

from psibang.dice.expression import DiceError

#: Each value that can come up, and its probability.
Chances: TypeAlias = dict[int, float]

#: Work is counted in steps of about one multiply-and-add, so every machine refuses the same rolls.
MAX_STEPS: Final = 10_000_000
#: Making one new total costs this many steps, which also bounds the memory.
STEPS_A_TOTAL: Final = 25


class Allowance:
    def __init__(self) -> None:
        self._left: float = MAX_STEPS

    def spend(self, steps: float) -> None:
        """Call this before the work is done."""
        self._left -= steps
        if self._left < 0:
            raise DiceError(
                f"Exact odds are limited to a few seconds' work ({MAX_STEPS:,} steps), "
                "and these would take more. Try fewer dice or fewer sides."
            )


def combined(left: Chances, right: Chances, how: Callable[[int, int], int], allowance: Allowance) -> Chances:
    allowance.spend(len(left) * len(right))
    totals: defaultdict[int, float] = defaultdict(float)
    for a, chance_of_a in left.items():
        known = len(totals)
        for b, chance_of_b in right.items():
            totals[how(a, b)] += chance_of_a * chance_of_b
        allowance.spend((len(totals) - known) * STEPS_A_TOTAL / 5)
    return totals


def repeated(die: Chances, count: int, floor: float, allowance: Allowance) -> Chances:
    """The sum of `count` such dice, by repeated doubling. Chances no higher than `floor` are let go."""
    if count == 1:
        return die
    half = repeated(die, count // 2, floor, allowance)
    totals = combined(half, half, add, allowance)
    if count % 2:
        totals = combined(totals, die, add, allowance)
    return {total: chance for total, chance in totals.items() if chance > floor}


def even_sum(count: int, faces: range, allowance: Allowance) -> Chances:
    """The sum of `count` plain dice, counted in whole numbers so that the far ends stay exact."""
    sides = len(faces)
    size = count * (sides - 1) + 1
    allowance.spend(size * (STEPS_A_TOTAL + count * sides.bit_length() / 150))
    # Differentiating ((1 - x^sides) / (1 - x))^count gives each coefficient from three earlier ones.
    ways = [0] * sides + [1]
    for step in range(1, size):
        ways.append(
            (
                (step - 1 + count) * ways[-1]
                + (step - sides - count * sides) * ways[-sides]
                + (size + sides - step) * ways[-sides - 1]
            )
            // step
        )
    outcomes = sides**count
    return {total: way / outcomes for total, way in enumerate(ways[sides:], start=count * faces[0])}


def binomial(count: int, chance: float) -> list[float]:
    """The probability that none, one, and so on up to all of `count` dice show something."""
    if not 0 < chance < 1:
        return [float(hits == (count if chance > 0 else 0)) for hits in range(count + 1)]
    hit, miss = log(chance), log1p(-chance)
    orders = [lgamma(number + 1) for number in range(count + 1)]  # logarithms, as 1000! is no float
    return [
        exp(orders[count] - orders[hits] - orders[count - hits] + hits * hit + (count - hits) * miss)
        for hits in range(count + 1)
    ]
