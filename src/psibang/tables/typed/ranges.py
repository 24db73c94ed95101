"""Giving a typed table its ranges and its dice, and finding the gaps."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from psibang import dice
from psibang.dice.expression import reach
from psibang.tables.book import Call, Problem, RollTable, Row
from psibang.tables.typed.drafts import DICE, Draft, Entry

_OPEN: Final = 10**18  # the far end of `19+`
#: Dice that are known by their lowest and highest rows alone.
_CUSTOMARY: Final = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66"}
_D66: Final = dice.parse("1d6x10+1d6")
_D66_TOTALS: Final = tuple(tens + units for tens in range(10, 70, 10) for units in range(1, 7))

_TITLE_DICE: Final = re.compile(rf"[(\[]?(?:roll )?{DICE.pattern}[)\]]?", re.IGNORECASE)
_ROLL_MORE: Final = re.compile(
    r"(?:^|[(.;:,] ?)(?:re-?)?roll (?:again,? )?(?P<times>twice|thrice|(?:two|three|2|3) (?:more )?times)"
    r"(?: more| again)?(?: on this table)?(?: and combine[\w ]{0,30}|, ignoring[\w ]{0,30})?[.!)]{0,2}$",
    re.IGNORECASE,
)
_ROLL_ON: Final = re.compile(
    r"\broll (twice )?on (?:the )?([^.\[\]{}]{1,80}?)(?: table)?[.)]{0,2}$", re.IGNORECASE
)


def table_from(draft: Draft, default_name: str) -> RollTable:
    name = " ".join(_TITLE_DICE.sub("", draft.title).split()).strip(" :,-–—") or default_name
    rows = sorted(_rows(draft.entries), key=lambda row: row.low)
    problems = draft.problems or list(_faults_within(rows))
    thrown = dice.parse("0")
    if not problems:
        named = DICE.search(draft.header) or DICE.search(draft.title)
        try:
            thrown = _dice(named[0] if named else "", rows, numbered=draft.entries[0].span is not None)
            problems = sorted([*_gaps(rows, thrown), *_beyond(rows, thrown)])
        except dice.DiceError as error:
            problems = [Problem(draft.entries[0].line, f"the dice of '{name}': {error}")]
    return RollTable(name, name, thrown, tuple(rows), tuple(problems))


def _rows(entries: list[Entry]) -> Iterator[Row]:
    zero = _lone_zero(entries)
    placed = 0
    for line, span, text, weight in entries:
        if span is None:
            low, high = placed + 1, placed + weight
            placed = high
        elif span == (0, 0):
            low = high = zero
        else:
            low, high = -_OPEN if span.low is None else span.low, _OPEN if span.high is None else span.high
            if high == 0 < low:  # as in 91-00
                high = 10 ** len(str(low))
        if weight:
            yield Row(low, high, text, _calls(text), line)


def _lone_zero(entries: list[Entry]) -> int:
    """A 0 or 00 that comes after a 9 or 99 is the die's top face."""
    for before, entry in pairwise(entries):
        if entry.span == (0, 0) and before.span and (high := before.span.high or 0) > 1:
            return int(10 ** len(str(high)))
    return 0


def _calls(text: str) -> tuple[Call, ...]:
    if "roll " not in text.lower():
        return ()
    if more := _ROLL_MORE.search(text):
        return (Call(times=2 if more["times"].lower().startswith(("tw", "2")) else 3),)
    other = _ROLL_ON.search(text)
    return (Call(other[2], times=2 if other[1] else 1),) if other else ()


def _dice(named: str, rows: list[Row], numbered: bool) -> dice.Expression:
    if not rows:
        raise dice.DiceError("Every row has a weight of 0.")
    low = rows[0].high if rows[0].low == -_OPEN else rows[0].low
    high = rows[-1].low if rows[-1].high == _OPEN else rows[-1].high
    if not numbered:
        return dice.parse(f"1d{high}")
    named = named.lower() or _CUSTOMARY.get((low, high), "")
    if named in ("d66", "1d66") and low >= _D66_TOTALS[0]:
        return _D66
    if not named:
        return dice.parse(f"1d{high}" if low > 0 else f"1d{high - low + 1}-{1 - low}")
    thrown = dice.parse(named)
    counts_from_zero = low == 0 and reach(thrown.term, 1) == (1, high + 1)  # as in 00 to 99
    return dice.parse(f"{named}-1") if counts_from_zero else thrown


def _faults_within(rows: list[Row]) -> Iterator[Problem]:
    furthest = None
    for row in rows:
        if row.high < row.low:
            yield Problem(row.line, f"the range {row.low}-{row.high} runs backwards.")
        elif not row.text:
            yield Problem(row.line, f"{_written(row.low, row.high)} has no result.")
        elif furthest and row.low <= furthest.high:
            shared = _written(row.low, min(row.high, furthest.high))
            yield Problem(row.line, f"this row overlaps line {furthest.line}: both cover {shared}.")
        if furthest is None or row.high > furthest.high:
            furthest = row


def _gaps(rows: list[Row], thrown: dice.Expression) -> Iterator[Problem]:
    lowest, highest = reach(thrown.term, 1)
    wanted = lowest
    for row in [*rows, Row(highest + 1, highest + 1, "", line=rows[-1].line)]:
        end = min(row.low - 1, highest)
        if wanted <= end and (thrown != _D66 or any(wanted <= total <= end for total in _D66_TOTALS)):
            side = "before" if row.text else "after"
            yield Problem(
                row.line,
                f"there is a gap {side} this row: nothing covers {_written(wanted, end)} on {thrown}.",
            )
        wanted = max(wanted, row.high + 1)


def _beyond(rows: list[Row], thrown: dice.Expression) -> Iterator[Problem]:
    if rows[0].low == -_OPEN or rows[-1].high == _OPEN:  # the table expects modifiers
        return
    lowest, highest = reach(thrown.term, 1)
    for row in rows:
        if row.low > highest or row.high < lowest:
            yield Problem(row.line, f"{thrown} can never roll {_written(row.low, row.high)}.")


def _written(low: int, high: int) -> str:
    if high == _OPEN:
        return f"{low}+"
    if low == -_OPEN:
        return f"{high} or less"
    return str(low) if low == high else f"{low}-{high}"
