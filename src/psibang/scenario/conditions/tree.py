"""A parsed condition. `str()` of any part is source that parses back to it."""

import operator
from collections.abc import Callable, Iterator
from typing import Final

from psibang.model.story import Data, Value

COMPARISONS: Final[dict[str, Callable[[int, int], bool]]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OPPOSITE: Final = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MIRRORED: Final = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Constant(Data, frozen=True):
    value: Value

    def __str__(self) -> str:
        return str(self.value).lower()


class Variable(Data, frozen=True):
    name: str

    def __str__(self) -> str:
        return self.name


class Call(Data, frozen=True):
    name: str
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.arguments)})"


Term = Constant | Variable | Call


class Comparison(Data, frozen=True):
    left: Term
    sign: str
    right: Term

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"

    def opposite(self) -> "Comparison":
        return Comparison(self.left, _OPPOSITE[self.sign], self.right)

    def subject_first(self) -> "Comparison":
        """`heat > 3` for `3 < heat`."""
        if isinstance(self.left, Constant):
            return Comparison(self.right, _MIRRORED[self.sign], self.left)
        return self


class Not(Data, frozen=True):
    part: "Expression"

    def __str__(self) -> str:
        return f"not ({self.part})" if isinstance(self.part, And | Or) else f"not {self.part}"


class And(Data, frozen=True):
    parts: tuple["Expression", ...]

    def __str__(self) -> str:
        return " and ".join(f"({part})" if isinstance(part, And | Or) else str(part) for part in self.parts)


class Or(Data, frozen=True):
    parts: tuple["Expression", ...]

    def __str__(self) -> str:
        return " or ".join(f"({part})" if isinstance(part, Or) else str(part) for part in self.parts)


Expression = Term | Comparison | Not | And | Or


def leaves(expression: Expression) -> Iterator[Term | Comparison]:
    """The parts that `and`, `or` and `not` join."""
    if isinstance(expression, And | Or):
        for part in expression.parts:
            yield from leaves(part)
    elif isinstance(expression, Not):
        yield from leaves(expression.part)
    else:
        yield expression


def terms(expression: Expression) -> Iterator[Term]:
    for leaf in leaves(expression):
        yield from (leaf.left, leaf.right) if isinstance(leaf, Comparison) else (leaf,)


def negated(expression: Expression) -> Expression:
    """The opposite, with `not` pushed one level in."""
    match expression:
        case Not(part):
            return part
        case And(parts):
            return Or(tuple(map(Not, parts)))
        case Or(parts):
            return And(tuple(map(Not, parts)))
        case Comparison():
            return expression.opposite()
        case Constant(value):
            return Constant(not value)
    return Not(expression)
