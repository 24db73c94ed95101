"""Odds as a bar chart of text."""

from collections.abc import Mapping
from itertools import accumulate, groupby
from math import ceil
from typing import Final

from psibang.dice.expression import Expression
from psibang.dice.odds import distribution

MAX_ROWS: Final = 40
_BAR_WIDTH: Final = 36
_EIGHTHS: Final = " ▏▎▍▌▋▊▉"
_THIN: Final = 0.0005  # the totals at either end that together fall short of this share one row


def chart(expression: Expression, ascii: bool = False) -> list[str]:
    """A heading, a row for each total or band of totals, and the mean. Raises `DiceError` as the odds do."""
    odds = distribution(expression)
    bands = _bands(odds)
    labels = [str(band[0]) if len(band) == 1 else f"{band[0]} to {band[-1]}" for band in bands]
    chances = [sum(odds[total] for total in band) for band in bands]
    at_least = list(accumulate(reversed(chances)))[::-1]
    width, tallest = max(map(len, ["Total", *labels])), max(chances)
    rows = [
        f"{label:>{width}}  {_percent(chance):>7}  {_percent(above):>8}  {_bar(chance / tallest, ascii)}"
        for label, chance, above in zip(labels, chances, at_least, strict=True)
    ]
    mean = round(sum(total * chance for total, chance in odds.items()), 2) or 0  # never -0.00
    return [f"{'Total':>{width}}   Chance  At least", *map(str.rstrip, rows), f"Mean {mean:.2f}"]


def _bands(odds: Mapping[int, float]) -> list[list[int]]:
    totals = list(odds)
    if len(totals) <= MAX_ROWS:
        return [[total] for total in totals]
    start = sum(so_far < _THIN for so_far in accumulate(odds.values()))
    stop = sum(so_far < 1 - _THIN for so_far in accumulate(odds.values())) + 1
    if odds[totals[0]] * MAX_ROWS > max(odds.values()):  # flat odds have no thin ends
        start = 0
    if odds[totals[-1]] * MAX_ROWS > max(odds.values()):
        stop = len(totals)
    body = totals[start:stop]
    step = 1 if len(body) <= MAX_ROWS else ceil((body[-1] - body[0] + 1) / MAX_ROWS)
    middle = [list(band) for _, band in groupby(body, lambda total: (total - body[0]) // step)]
    return [band for band in (totals[:start], *middle, totals[stop:]) if band]


def _percent(chance: float) -> str:
    return "<0.01%" if chance < 0.00005 else f"{chance:.2%}"


def _bar(share: float, ascii: bool) -> str:
    if ascii:
        return "#" * round(share * _BAR_WIDTH)
    whole, part = divmod(round(share * _BAR_WIDTH * 8), 8)
    return "█" * whole + _EIGHTHS[part]
