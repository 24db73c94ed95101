"""The language of `when`: a closed set of tests on the state. Nothing in it is evaluated as Python."""

from psibang.scenario.conditions.evaluation import compiled, holds
from psibang.scenario.conditions.explanation import Unmet, unmet
from psibang.scenario.conditions.rewriting import all_of, mentions, renamed
from psibang.scenario.conditions.syntax import ConditionError

__all__ = ["ConditionError", "Unmet", "all_of", "compiled", "holds", "mentions", "renamed", "unmet"]
