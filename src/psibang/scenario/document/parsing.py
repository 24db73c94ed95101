"""From YAML's events to nodes, within the limits.

PyYAML's own composer would lose repeated keys, recurse without a bound and hide what aliases cost.
"""

import re
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, NoReturn

import yaml
from msgspec import structs

from psibang.model.phrasing import harmless
from psibang.scenario import limits
from psibang.scenario.diagnostics import Code, Problem, ScenarioError, problem, quoted
from psibang.scenario.document.files import TOO_BIG, cleaned
from psibang.scenario.document.nodes import Node
from psibang.scenario.document.yaml_errors import QUOTE_IT, TOO_DEEP, explained

_NULLS: Final = ("~", "null")
_REMARK: Final = re.compile(r"[ \t]*#.*")
_COLON: Final = re.compile(r"\s*:")


class Document(NamedTuple):
    root: Node
    problems: list[Problem]  # those that did not stop the reading


class _Anchored(NamedTuple):
    node: Node
    values: int
    characters: int
    height: int


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is yet to come."""

    node: Node
    start: Any
    values: int  # the document's running totals when it opened
    characters: int
    height: int = 0
    key: Node | None = None
    key_end: Any = None
    unquoted: Node | None = None  # the last value, if a comma could have cut it short


def parse(text: str, label: str) -> Document:
    """Raises `ScenarioError` where the text is not YAML, or is past a limit."""
    text = cleaned(text).removeprefix("\ufeff")
    builder = _Builder(text, label)
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            builder.take(event)
    except yaml.YAMLError as error:
        raise ScenarioError(label, [*builder.problems, explained(error, builder.lines)]) from None
    return Document(builder.root, builder.problems)


class _Builder:
    def __init__(self, text: str, label: str) -> None:
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self.root = Node("text", 1)
        self._label = label
        self._open: list[_Open] = []
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._start(event)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._end()
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _scalar(self, event: Any) -> None:
        node = Node("text", event.start_mark.line + 1, "", event.value.strip())
        if event.style == '"':  # an escape can spell any character
            node.text = harmless(node.text)
        elif not event.style and not self._wants_key():
            node.text = "" if node.text in _NULLS else node.text
            remark = self._after(event.end_mark, _REMARK)
            node.remark = remark[0] if remark else ""
        self._count(node.line, 1, len(node.text), 0)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, 1, len(node.text), 0)
        self._place(node, event, 0)

    def _start(self, event: Any) -> None:
        node = Node(
            "mapping" if isinstance(event, yaml.MappingStartEvent) else "list", event.start_mark.line + 1
        )
        if self._open and not self._wants_key():
            holder = self._open[-1]
            node.key = holder.key.text if holder.key else holder.node.key
        self._open.append(_Open(node, event, self._values, self._characters))
        self._count(node.line, 1, 0, 0)

    def _end(self) -> None:
        done = self._open.pop()
        if done.node.form == "mapping":
            done.node.children = _merged(done.node.children)
        if done.start.anchor:
            values, characters = self._values - done.values, self._characters - done.characters
            self._anchors[done.start.anchor] = _Anchored(done.node, values, characters, done.height + 1)
        self._place(done.node, done.start, done.height + 1)

    def _alias(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if event.anchor not in self._anchors:
            message = (
                f"YAML reads {quoted('*' + event.anchor)} as an alias, but no such anchor ends above it."
            )
            self._stop(line, Code.SYNTAX, f"{message} {QUOTE_IT}")
        node, values, characters, height = self._anchors[event.anchor]
        self._count(line, values, characters, height)
        self._place(structs.replace(node, line=line, remark=""), event, height)

    def _wants_key(self) -> bool:
        return bool(self._open) and self._open[-1].node.form == "mapping" and self._open[-1].key is None

    def _place(self, node: Node, event: Any, height: int) -> None:
        tag = getattr(event, "tag", None)  # an alias has none
        if tag and not tag.startswith("tag:yaml.org"):
            message = f"YAML reads {quoted(harmless(tag))} as a tag. In a condition, write 'not'. {QUOTE_IT}"
            self._note(node.line, Code.SYNTAX, message)
        if not self._open:
            self._finish(node)
            return
        holder = self._open[-1]
        holder.height = max(holder.height, height)
        if holder.node.form == "list":
            node.key = holder.node.key
            holder.node.children.append(node)
        elif holder.key is not None:
            self._pair(holder, holder.key, node, event)
        elif node.form == "text":
            holder.key, holder.key_end = node, event.end_mark
        else:
            self._stop(node.line, Code.SYNTAX, f"A key must be plain text, not a {node.form}. {QUOTE_IT}")

    def _pair(self, holder: _Open, key: Node, value: Node, event: Any) -> None:
        holder.key = None
        if holder.unquoted and value.empty and not self._after(holder.key_end, _COLON):
            holder.unquoted.text += f", {key.text}"  # read on as was meant, so that one slip is one error
            message = (
                f"A comma ends '{holder.unquoted.key}', which leaves {quoted(key.text)} as an unknown key."
            )
            self._note(key.line, Code.UNQUOTED_COMMA, f"{message} Put the whole text in quotes.")
            return
        if value.empty and re.match(r"\s*#\S", value.remark):
            self._note(key.line, Code.SWALLOWED_TEXT, swallowed(value))
        value.key, value.line = key.text, key.line
        holder.node.children.append(value)
        exposed = holder.start.flow_style and value.text and not getattr(event, "style", "alias")
        holder.unquoted = value if exposed else None

    def _finish(self, node: Node) -> None:
        if node.empty:
            return
        if not self.root.empty:
            self._stop(
                node.line, Code.SYNTAX, "A second YAML document starts here. Remove the '---' above it."
            )
        self.root = node

    def _after(self, mark: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.lines[mark.line], mark.column) if mark.line < len(self.lines) else None

    def _count(self, line: int, values: int, characters: int, height: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > limits.VALUES:
            self._stop(
                line, Code.LIMIT, f"A file may hold {limits.VALUES:,} values at most, aliases expanded."
            )
        if self._characters > limits.FILE_BYTES:
            self._stop(line, Code.LIMIT, f"{TOO_BIG}, aliases expanded.")
        if len(self._open) + height > limits.DEPTH:
            self._stop(line, Code.LIMIT, TOO_DEEP)

    def _note(self, line: int, code: Code, message: str) -> None:
        if len(self.problems) < limits.PROBLEMS:
            self.problems.append(problem(line, code, message))

    def _stop(self, line: int, code: Code, message: str) -> NoReturn:
        raise ScenarioError(self._label, [*self.problems, problem(line, code, message)])


def swallowed(node: Node) -> str:
    return f"YAML takes {quoted(node.remark)} for a comment, and drops it. {QUOTE_IT}"


def _merged(entries: list[Node]) -> list[Node]:
    """`<<` brings in the keys of other mappings, where they are not given already."""
    if all(entry.key != "<<" for entry in entries):
        return entries
    given = {entry.id for entry in entries}
    merged = []
    for entry in entries:
        if entry.key != "<<" or any(source.form != "mapping" for source in entry.items()):
            merged.append(entry)
            continue
        for source in entry.items():
            merged += [inherited for inherited in source.children if inherited.id not in given]
            given.update(inherited.id for inherited in source.children)
    return merged
