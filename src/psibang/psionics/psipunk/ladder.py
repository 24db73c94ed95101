"""The trait ladder, and how a degree of success on it becomes a grade."""

from functools import cache
from typing import Final

from psibang.model.words import Grade
from psibang.psionics.checks import Judge

DICE: Final = "4dF"

ABYSMAL: Final = -3
POOR: Final = -2
FAIR: Final = 0
PHENOMENAL: Final = 5
WORDS: Final = (
    "Abysmal",
    "Poor",
    "Mediocre",
    "Fair",
    "Good",
    "Great",
    "Superb",
    "Wonderful",
    "Phenomenal",
    "Extraordinary",
    "Astonishing",
)
LEVELS: Final = {word: level for level, word in enumerate(WORDS, ABYSMAL)}


def word(level: int) -> str:
    """A level off either end takes the nearest name."""
    return WORDS[max(0, min(len(WORDS) - 1, level - ABYSMAL))]


def named(level: int) -> str:
    return f"{word(level)} ({level:+})"


@cache
def judge(least: int) -> Judge:
    """Grades a roll that works from a degree of `least`."""
    bare = max(least, FAIR)

    def graded(degree: int, _dice: int) -> Grade:
        if degree < least:
            return Grade.FAILURE if degree > ABYSMAL else Grade.BACKFIRE
        return Grade.MARGINAL if degree <= bare else Grade.SUCCESS if degree <= bare + 2 else Grade.TRIUMPH

    return graded
