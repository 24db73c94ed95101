"""From a typed line to a command, knowing only what the player can name."""

from psibang.engine.parser.completion import complete
from psibang.engine.parser.grammar import parse, parse_bare
from psibang.engine.parser.scope import Noun, Scope

__all__ = ["Noun", "Scope", "complete", "parse", "parse_bare"]
