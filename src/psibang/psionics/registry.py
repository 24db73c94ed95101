"""The rule systems, by name. Each is imported when it is first wanted."""

from importlib import import_module
from typing import Any

from psibang.psionics.contract import Rules

_BUNDLED = ("esper", "reliquary", "psipunk", "rifts", "sorcerer")
_loaded: dict[str, Rules[Any]] = {}


def names() -> tuple[str, ...]:
    return tuple(dict.fromkeys([*_BUNDLED, *_loaded]))


def system(name: str) -> Rules[Any]:
    """Raises `KeyError` for a name that is not among `names()`."""
    if name in _BUNDLED and name not in _loaded:
        register(import_module(f"psibang.psionics.{name}").RULES)
    return _loaded[name]


def register(rules: Rules[Any]) -> None:
    _loaded[rules.name] = rules


def unregister(name: str) -> None:
    del _loaded[name]
