"""YAML's own complaints, put so that someone who does not program can act on them."""

import re
from typing import Final

import yaml

from psibang.scenario import limits
from psibang.scenario.diagnostics import Code, Problem, problem

TOO_DEEP: Final = f"A file may be nested {limits.DEPTH} deep at most."
QUOTE_IT: Final = "If it is prose, put the whole text in quotes."

_INDENT: Final = "Check that this line is indented like its neighbours, and that its key ends with ': '."
#: A part of the parser's message, and the likely fix.
_FIXES: Final = {
    "mapping values are not allowed": _INDENT,
    "could not find expected ':'": "A key ends with ': '. Text that runs on must be indented further.",
    "unexpected end of stream": "A quotation mark is opened here and never closed.",
    "expected ',' or": "A bracket is not closed, or text inside it needs quotes.",
    "unknown escape": "Inside double quotes, write a backslash twice.",
    "expected key": _INDENT,
    "expected '-'": _INDENT,
}
_ODD_INDENT: Final = re.compile(r" *\t")
_SECOND_COLON: Final = re.compile(r": .*:(?: |$)")
_NO_SPACE: Final = re.compile(r"\s*[\w-]+:\S")
_APOSTROPHE: Final = re.compile(r"[:-]\s+'(?:[^']|'')*\w'\w")
_OPENS_ODDLY: Final = re.compile(r"""(?::|-)\s+(?:(["']).*\1|\[.*\]|\{.*\})\s*[^\s#]""")


def explained(error: yaml.YAMLError, lines: list[str]) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return problem(1, Code.SYNTAX, f"This is not YAML: {str(error).splitlines()[0]}.")
    complaint, mark = error.problem or "", error.problem_mark
    if "nesting depth" in complaint:  # the parser looks ahead, and can meet its own limit first
        return problem(mark.line + 1, Code.LIMIT, TOO_DEEP)
    # Something left open is noticed far below the line that needs mending.
    if error.context_mark and re.search("quoted scalar|simple key|flow", error.context or ""):
        mark = error.context_mark
    line = min(mark.line + 1, len(lines))
    fix = _fix(complaint, lines[line - 1][:500])
    if fix == _INDENT and (holder := _holder(lines, line)):
        fix += f" It now stands under line {holder}, so check that one too."
    return problem(line, Code.SYNTAX, f"This is not YAML: {complaint}. {fix}")


def _holder(lines: list[str], number: int) -> int:
    """The nearest line above that is indented less. A slip there is only noticed further down."""
    depth = _depth(lines[number - 1])
    above = (at for at in range(number - 1, 0, -1) if lines[at - 1].strip()[:1] not in ("", "#"))
    return next((at for at in above if _depth(lines[at - 1]) < depth), 0)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _fix(complaint: str, line: str) -> str:
    if _ODD_INDENT.match(line) or "tab character" in complaint:
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return "Remove the ``` lines, which are Markdown."
    if "mapping values" in complaint and _SECOND_COLON.search(line):
        return "Text that holds ': ' needs quotes."
    if "expected ':'" in complaint and _NO_SPACE.match(line):
        return "Put a space after the colon."
    if "expected" in complaint and _APOSTROPHE.search(line):
        return "Inside single quotes, write an apostrophe twice, as in: 'I''ll go.'"
    if "expected key" in complaint and _OPENS_ODDLY.search(line):
        return "Text that starts with a quotation mark or a bracket needs other quotes around all of it."
    return next((fix for part, fix in _FIXES.items() if part in complaint), QUOTE_IT)
