"""From the text of a condition to its tree.

either     = both { "or" both }
both       = factor { "and" factor }
factor     = "not" factor | "(" either ")" | term [ sign term ]
term       = number | "true" | "false" | name [ "(" argument { "," argument } ")" ]
"""

import re
from functools import lru_cache
from typing import Final, NoReturn

from psibang.model.phrasing import listed
from psibang.model.spelling import did_you_mean
from psibang.scenario import limits
from psibang.scenario.conditions.tree import (
    COMPARISONS,
    And,
    Call,
    Comparison,
    Constant,
    Expression,
    Not,
    Or,
    Term,
    Variable,
)
from psibang.scenario.conditions.vocabulary import BUILT_IN, FORMS, KEYWORDS, arguments_of, usage

# Anything outside ASCII may be a letter, or a mark that belongs to one, except spaces and punctuation.
_LETTER: Final = r"[^\x00-/:-@\[-^`{-\xbf\s\u2000-\u2bff]"
#: What an id looks like.
NAME: Final = re.compile(rf"{_LETTER}(?:{_LETTER}++|-)*+")
NUMBER: Final = re.compile(r"-?[0-9]+")
RESERVED: Final = ("and", "or", "not", "true", "false", *BUILT_IN)

_TOKEN: Final = re.compile(rf"-?{NAME.pattern}|[=!<>]=|=[<>]|<>|&&|\|\||\S")
_HABITS: Final = {
    "=": "==", "=>": ">=", "=<": "<=", "<>": "!=", "≥": ">=", "≤": "<=", "≠": "!=", "is": "==",
    "&&": "and", "&": "and", ",": "and", "||": "or", "|": "or", "!": "not",
}  # fmt: skip
# Folding an act into a condition wraps what the author wrote in `not (...)`.
_FOLDED_DEPTH: Final = limits.DEPTH + 2


class ConditionError(ValueError):
    """`str()` says what is wrong and how to mend it."""


class ConditionTooBig(ConditionError):
    pass


@lru_cache(maxsize=32_768)
def parse(source: str) -> Expression:
    return _Parser(source, _FOLDED_DEPTH).whole()


def parse_written(source: str) -> Expression:
    """A condition as an author wrote it, held to the limits."""
    if len(source) > limits.CONDITION_LENGTH:
        raise ConditionTooBig(f"A condition may be {limits.CONDITION_LENGTH:,} characters long at most.")
    return _Parser(source, limits.DEPTH).whole()


class _Parser:
    def __init__(self, source: str, deepest: int) -> None:
        self._ahead: list[str] = ["", *reversed(_TOKEN.findall(source.lower()))]
        self._deepest = deepest
        self._last = ""

    def whole(self) -> Expression:
        if not self._next:
            return Constant(True)
        expression = self._either(0)
        if self._next:
            self._refuse("'and' or 'or'")
        return expression

    @property
    def _next(self) -> str:
        return self._ahead[-1]

    def _take(self) -> str:
        self._last = self._ahead.pop()
        return self._last

    def _skip(self, token: str) -> bool:
        return self._next == token and bool(self._take())

    def _either(self, depth: int) -> Expression:
        parts = [self._both(depth)]
        while self._skip("or"):
            parts.append(self._both(depth))
        return Or(tuple(parts)) if len(parts) > 1 else parts[0]

    def _both(self, depth: int) -> Expression:
        parts = [self._factor(depth)]
        while self._skip("and"):
            parts.append(self._factor(depth))
        return And(tuple(parts)) if len(parts) > 1 else parts[0]

    def _factor(self, depth: int) -> Expression:
        if depth > self._deepest:
            raise ConditionTooBig(f"A condition may be nested {limits.DEPTH} deep at most.")
        if self._skip("not"):
            return Not(self._factor(depth + 1))
        if self._skip("("):
            inner = self._either(depth + 1)
            self._close()
            return inner
        left = self._term()
        return Comparison(left, self._take(), self._term()) if self._next in COMPARISONS else left

    def _term(self) -> Term:
        if NUMBER.fullmatch(self._next):
            if len(self._next.lstrip("-")) > limits.DIGITS:
                raise ConditionTooBig(f"A number may have {limits.DIGITS} digits at most.")
            return Constant(int(self._take()))
        if self._next in ("and", "or", "not") or not NAME.fullmatch(self._next):
            self._refuse("a variable, a number or a test")
        name = self._take()
        if name in ("true", "false"):
            return Constant(name == "true")
        return self._call(name) if self._skip("(") else Variable(name)

    def _call(self, name: str) -> Call:
        if name not in FORMS:
            hint = did_you_mean(name, FORMS) or f" The tests are {listed(list(FORMS))}."
            raise ConditionError(f"There is no test called '{name}'.{hint}")
        arguments = [self._argument()]
        while self._skip(","):
            arguments.append(self._argument())
        self._close()
        return _checked(Call(name, tuple(arguments)))

    def _argument(self) -> str:
        words: list[str] = []
        while NAME.fullmatch(self._next) and not (words and self._next in ("and", "or")):
            words.append(self._take())
        if not words:
            self._refuse("an id")
        return " ".join(words)

    def _close(self) -> None:
        if not self._skip(")"):
            self._refuse("')'")

    def _refuse(self, wanted: str) -> NoReturn:
        after = f" after '{self._last}'" if self._last else ""
        found = f"'{self._next}'" if self._next else "the end"
        raise ConditionError(f"Expected {wanted}{after}, but found {found}.{_advice(self._next)}")


def _checked(call: Call) -> Call:
    if all(len(form.takes) != len(call.arguments) for form in FORMS[call.name]):
        raise ConditionError(f"'{call}' has the wrong number of ids. Write {usage(call.name)}.")
    for word, sorts in arguments_of(call):
        words = KEYWORDS.get(sorts[0])
        if words and word not in words:
            hint = did_you_mean(word, words) or f" Use {listed(words, 'or')}."
            raise ConditionError(f"'{word}' is not a {sorts[0]}.{hint}")
    return call


def _advice(token: str) -> str:
    if token in _HABITS:
        return f" Write '{_HABITS[token]}'."
    if token in COMPARISONS:
        return " Compare two things at a time, and join comparisons with 'and'."
    if token in ("“", "”", "‘", "’"):
        return " Make the curly quotation marks straight, or remove them."
    if token in ("'", '"'):
        return " Ids take no quotation marks."
    return " A condition has no arithmetic." if token[:1] in ("+", "-", "*", "/") else ""
