"""Foundry VTT's RollTable JSON, in the shapes from before and since version 13."""

import re
from typing import Final

import msgspec
from msgspec import Struct, field

from psibang import dice
from psibang.tables import limits
from psibang.tables.book import Call, Problem, RollTable, Row
from psibang.tables.markup import from_html, tidy

_ROLL_COMMAND: Final = re.compile(
    r"\[\[/[a-z]+ ([^\[\]#]{1,200})(?:#[^\[\]]{0,200})?\]\](?:\{([^{}]{0,200})\})?"
)
_DOCUMENT_LINK: Final = re.compile(r"[@&]\w{1,20}\[([^\[\]]{1,300})\](?:\{([^{}]{0,200})\})?")


class _Result(Struct, rename="camel"):
    range: tuple[int, int] | None = None
    weight: int = 1
    text: str | None = None
    name: str | None = None
    description: str | None = None
    document_uuid: str | None = None
    document_id: str | None = None


class _Table(Struct):
    results: list[_Result]
    name: str = ""
    formula: str | None = None
    id: str | None = field(name="_id", default=None)


def tables_in(documents: list[object], default_name: str) -> list[RollTable]:
    limits.check(len(documents), limits.TABLES, "tables")
    tables = msgspec.convert(documents, list[_Table], strict=False)
    limits.check(sum(len(table.results) for table in tables), limits.ROWS, "rows")
    return [_table(table, default_name) for table in tables]


def _table(table: _Table, default_name: str) -> RollTable:
    name = tidy(table.name) or default_name
    rows: list[Row] = []
    highest = 0
    for result in table.results:
        low, high = result.range or (highest + 1, highest + result.weight)
        highest = max(highest, high)
        rows.append(Row(low, high, _text(result), _calls(result)))
    try:
        thrown = dice.parse(table.formula or f"1d{max(highest, 1)}")
    except dice.DiceError as error:
        return RollTable(name, name, dice.parse("0"), (), (Problem(0, f"the formula of '{name}': {error}"),))
    return RollTable(name, name, thrown, tuple(rows), alias=table.id or "")


def _text(result: _Result) -> str:
    parts = (from_html(part or "") for part in (result.name, result.description or result.text))
    text = ": ".join(dict.fromkeys(filter(None, parts)))
    # [[2d6]] is rolled as it is drawn, but [[/r 2d6]] is a button for later, so it is shown as dice.
    return _DOCUMENT_LINK.sub(_label, _ROLL_COMMAND.sub(_label, text))


def _label(link: re.Match[str]) -> str:
    return (link[2] or link[1]).strip()


def _calls(result: _Result) -> tuple[Call, ...]:
    document = (result.document_uuid or result.document_id or "").rpartition(".")[2]
    return (Call(document),) if document else ()
