"""Rows of cells, from a spreadsheet or a Markdown table: which hold the ranges, and which the results."""

import re
from itertools import pairwise
from typing import Final, NamedTuple

from psibang.tables import limits
from psibang.tables.book import COLUMNS, Problem
from psibang.tables.typed.drafts import DICE, Draft, Entry, Span

_ROLL_HEADING: Final = re.compile(
    rf"(?:(?:dice|die|roll|range):? ?)*\(?(?:{DICE.pattern})?\)?(?: ?(?:roll|range|total))?", re.IGNORECASE
)
_RANGE_HEADINGS: Final = (("min", "max"), ("from", "to"), ("low", "high"))
_WEIGHT_HEADINGS: Final = ("weight", "weights")
_RESULT_HEADINGS: Final = ("result", "results", "text", "name", "entry", "item", "description", "outcome")
_DATE: Final = re.compile(r"\d{1,2}[-. ][^\W\d]{3}|[^\W\d]{3}[-. ]\d{1,2}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}.*")


class Cells(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def is_header(cells: list[str]) -> bool:
    words = [cell.lower() for cell in cells if cell]
    return (
        not any(map(Span.in_cell, words))
        and all(len(word) < 40 for word in words)
        and any(
            word in _RESULT_HEADINGS + _WEIGHT_HEADINGS or _ROLL_HEADING.fullmatch(word) for word in words
        )
    )


def draft_from(title: str, header: list[str], rows: list[Cells]) -> Draft:
    draft = Draft(title, " ".join(header))
    if rows and any(header[limits.COLUMNS :]):
        draft.problems.append(Problem(rows[0].line, f"a table is limited to {limits.COLUMNS} columns."))
        return draft
    headings = [cell.lower() for cell in header]
    for low, high in _RANGE_HEADINGS:
        if low in headings and high in headings:
            rows = [_joined(row, headings.index(low), headings.index(high)) for row in rows]
            headings[headings.index(low)] = "range"
    if columns := _range_columns(headings, rows):
        for row in rows:
            _add_ranged(draft, row, columns)
    else:
        weights = next((column for column, word in enumerate(headings) if word in _WEIGHT_HEADINGS), None)
        for row in rows:
            _add_weighted(draft, row, weights)
    return draft


def _joined(row: Cells, low: int, high: int) -> Cells:
    joined = {low: "-".join(filter(None, (row.at(low), row.at(high)))), high: ""}
    return Cells(row.line, [joined.get(column, cell) for column, cell in enumerate(row.cells)])


def _range_columns(headings: list[str], rows: list[Cells]) -> list[int]:
    """More than one where a long table is printed in halves, side by side."""
    headed = [
        column for column, word in enumerate(headings) if 0 < len(word) < 40 and _ROLL_HEADING.fullmatch(word)
    ]
    headed = [column for column in headed if any(_was_a_range(row.at(column)) for row in rows)]
    if headed:
        return [column for column in headed if headings[column] == headings[headed[0]]]
    if any(word in _WEIGHT_HEADINGS for word in headings) or not rows:
        return []
    first = min(next((column for column, cell in enumerate(row.cells) if cell), 0) for row in rows)
    ranged = sum(len(row.filled) > 1 and Span.in_cell(row.at(first)) is not None for row in rows)
    return [first] if ranged * 2 >= len(rows) else []


def _was_a_range(cell: str) -> bool:
    return bool(Span.in_cell(cell) or _DATE.fullmatch(cell))


def _add_ranged(draft: Draft, row: Cells, columns: list[int]) -> None:
    for column, end in pairwise([*columns, len(row.cells)]):
        written, results = row.at(column), row.cells[column + 1 : end]
        if len(columns) == 1:  # the results may stand to the left, but a spreadsheet's row numbers are none
            results = [cell for cell in row.cells[:column] if not cell.isdigit()] + results
        text = COLUMNS.join(filter(None, results))
        if span := Span.in_cell(written):
            draft.entries.append(Entry(row.line, span, text))
        elif text:  # a first cell that stands alone is a note
            draft.problems.append(Problem(row.line, _why_no_range(written)))


def _why_no_range(written: str) -> str:
    if _DATE.fullmatch(written):
        return f"'{written}' looks like a range that a spreadsheet made a date. Format the column as text."
    return (
        f"'{written[:40]}' is not a number or a range such as 1-5." if written else "this row has no range."
    )


def _add_weighted(draft: Draft, row: Cells, weights: int | None) -> None:
    text = COLUMNS.join(cell for column, cell in enumerate(row.cells) if cell and column != weights)
    weight = "1" if weights is None else row.at(weights) or "1"
    if re.fullmatch(r"\d{1,9}", weight):
        draft.entries.append(Entry(row.line, None, text, int(weight)))
    else:
        draft.problems.append(Problem(row.line, f"the weight '{weight[:40]}' is not a whole number."))
