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
    "mapping values are not allowed": f"Text that holds ': ' needs quotes. {_INDENT}",
    "could not find expected ':'": _INDENT,
    "unexpected end of stream": "A quotation mark is opened here and never closed.",
    "expected ',' or": "A bracket is not closed, or text inside it needs quotes.",
    "unknown escape": "Inside double quotes, write a backslash twice.",
    "expected key": _INDENT,
    "expected '-'": _INDENT,
}
_ODD_INDENT: Final = re.compile(r" *\t")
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
    return problem(
        line, Code.SYNTAX, f"This is not YAML: {complaint}. {_fix(complaint, lines[line - 1][:500])}"
    )


def _fix(complaint: str, line: str) -> str:
    if _ODD_INDENT.match(line) or "tab character" in complaint:
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return "Remove the ``` lines, which are Markdown."
    if "expected key" in complaint and _OPENS_ODDLY.search(line):
        return "Text that starts with a quotation mark or a bracket needs other quotes around all of it."
    return next((fix for part, fix in _FIXES.items() if part in complaint), QUOTE_IT)
