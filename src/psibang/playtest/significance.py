"""Exact tests, so that luck in a sample is not reported as a fault."""

from collections.abc import Iterable
from math import comb, prod


def sign_test(differences: Iterable[int]) -> float:
    """The chance of at least so many positive differences, if either sign were as likely."""
    signs = [difference > 0 for difference in differences if difference]
    ways = sum(comb(len(signs), ahead) for ahead in range(sum(signs), len(signs) + 1))
    return ways / (1 << len(signs))


def chance_of_none(tries: int, other_hits: int, other_tries: int) -> float:
    """Fisher's test: the chance that every hit fell among the other tries, if all tries were alike."""
    everything = tries + other_tries
    return prod((everything - other_hits - drawn) / (everything - drawn) for drawn in range(tries))
