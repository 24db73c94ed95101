"""A typed table, cut into rows but with its ranges not yet understood."""

import re
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from psibang.tables.book import Problem

#: A number or range as people write it: 7, 01 - 50, 1 to 3, 19+, 2 or less.
RANGE: Final = (
    r"(?P<low>[-−]?\d{1,9})(?!\d)"
    r"(?:\s?(?:--?|[‐-―−~]|\.\.|to)\s?(?P<high>[-−]?\d{1,9})(?!\d)"
    r"|\s?(?P<up>\+|or (?:more|higher|above))|\s?(?P<down>or (?:less|lower|below)))?"
)
#: Dice in a title or a heading.
DICE: Final = re.compile(r"(?<!\w)\d{0,4}d(?:\d{1,9}|%|f)(?:[+-]\d{1,9})?(?![\w%])", re.IGNORECASE)
_RANGE_CELL: Final = re.compile(rf"'?{RANGE}(?:\.0+|[.):%])?", re.IGNORECASE)


class Span(NamedTuple):
    """As written, so that `00` is still 0. An open end is None."""

    low: int | None
    high: int | None

    @classmethod
    def matched(cls, match: re.Match[str]) -> "Span":
        low = int(match["low"].replace("−", "-"))
        high = int(match["high"].replace("−", "-")) if match["high"] else low
        return cls(None if match["down"] else low, None if match["up"] else high)

    @classmethod
    def in_cell(cls, cell: str) -> "Span | None":
        if cell.isdecimal() and len(cell) <= 9:  # most cells, so worth a short cut
            return cls(int(cell), int(cell))
        match = _RANGE_CELL.fullmatch(cell)
        return cls.matched(match) if match else None

    def restarts(self, first: "Span") -> bool:
        """Whether this could open another table after one that opened with `first`. `00` ends a table."""
        return self.low is None or (self.low <= max(first.low or 0, 1) and self.high != 0)


class Entry(NamedTuple):
    line: int
    span: Span | None
    text: str
    weight: int = 1


@dataclass
class Draft:
    title: str = ""
    header: str = ""  # where the dice may be named, besides the title
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
