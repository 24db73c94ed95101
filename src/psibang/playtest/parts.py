"""Which characters a Bang is written for."""

from psibang.model.story import Scenario
from psibang.scenario.analysis import outcomes
from psibang.scenario.conditions.syntax import parse
from psibang.scenario.conditions.tree import And, Call, Expression, Not, Or


def callers(scenario: Scenario) -> dict[str, list[str]]:
    """For each Bang, the Bangs whose `then` calls it."""
    found: dict[str, list[str]] = {name: [] for name in scenario.bangs}
    for bang in scenario.bangs.values():
        for name in dict.fromkeys(one.then for one in outcomes.flattened(outcomes.of_bang(bang)) if one.then):
            found[name].append(bang.id)
    return found


def owners(scenario: Scenario) -> dict[str, tuple[str, ...]]:
    """A Bang is another's if `playing` says so, or if it only follows from another's Bangs."""
    barred = {who: _barred(scenario, who) for who in scenario.characters}
    everyone = tuple(scenario.characters)
    return {
        name: tuple(who for who in everyone if name not in barred[who]) or everyone for name in scenario.bangs
    }


def _barred(scenario: Scenario, who: str) -> set[str]:
    barred: set[str] = set()
    called_by = callers(scenario)
    while more := {
        bang.id
        for bang in scenario.bangs.values()
        if bang.id not in barred
        if _settled(parse(bang.when), who, barred) is False
        or (bang.chained and called_by[bang.id] and barred.issuperset(called_by[bang.id]))
    }:
        barred |= more
    return barred


def _settled(expression: Expression, who: str, barred: set[str]) -> bool | None:
    """The condition's value, where who is playing is enough to decide it."""
    match expression:
        case Call("playing", (character,)):
            return character == who
        case Call("fired" | "chose", (bang, *_)) if bang in barred:
            return False
        case Not(part):
            value = _settled(part, who, barred)
            return None if value is None else not value
        case And(parts) | Or(parts):
            values, decisive = [_settled(part, who, barred) for part in parts], isinstance(expression, Or)
            return decisive if decisive in values else None if None in values else not decisive
    return None
