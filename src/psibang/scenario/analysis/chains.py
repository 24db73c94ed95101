"""Bangs that `then` strings together: loops, and chains past the limit."""

from collections.abc import Iterable, Iterator

from psibang.model.phrasing import listed
from psibang.model.story import Bang, Outcome, Scenario
from psibang.model.words import Grade
from psibang.scenario import limits
from psibang.scenario.analysis import outcomes
from psibang.scenario.conditions import mentions
from psibang.scenario.diagnostics import Code, Problem, problem

#: For each Bang, those that it leads to.
Links = dict[str, list[str]]
_NAMED = 6


def faults(scenario: Scenario, doubted: set[str]) -> Iterator[Problem]:
    bangs = scenario.bangs
    onward = {name: [one for one in _targets(bang) if one in bangs] for name, bang in bangs.items()}
    back = _reversed(onward)
    watched = {
        name for kicker in scenario.kickers.values() for one in kicker.endings for name in mentions(one.when)
    }
    exits = [name for name, bang in bangs.items() if name in doubted or _has_a_way_out(bang, watched)]
    free = set(_finishing_order(exits, back, set()))
    length: dict[str, int] = {}
    for group in reversed(_groups(onward, back)):
        longest = len(group) + max((length.get(to, 0) for name in group for to in onward[name]), default=0)
        length |= dict.fromkeys(group, longest)
        members = sorted((bangs[name] for name in group), key=lambda bang: bang.line)
        if len(group) > 1 or group[0] in onward[group[0]]:
            yield from _loop(members, escapes=group[0] in free)
        elif longest > limits.CHAIN and not back[group[0]]:
            message = (
                f"'{group[0]}' starts a chain of {longest} Bangs. A chain may have {limits.CHAIN} at most."
            )
            yield problem(members[0].line, Code.LIMIT, message)


def _loop(members: list[Bang], *, escapes: bool) -> Iterator[Problem]:
    names = [f"'{bang.id}'" for bang in members[:_NAMED]] + ["others"] * (len(members) > _NAMED)
    loop = f"'then' makes a loop through {listed(names)}"
    if not escapes:
        message = f"{loop}, and no response leads out of it. Remove a 'then', or add a response without one."
        yield problem(members[0].line, Code.ENDLESS_LOOP, message)
    elif once := next((bang for bang in members if not bang.repeat), None):
        message = f"{loop}, so '{once.id}' can fire again. If that is meant, give each 'repeat: true'."
        yield problem(once.line, Code.THEN_LOOP, message)


def _targets(bang: Bang) -> list[str]:
    return list(dict.fromkeys(outcome.then for outcome in outcomes.flattened(outcomes.of_bang(bang))))


def _has_a_way_out(bang: Bang, watched: set[str]) -> bool:
    """Some answer chains to nothing, or changes something that an ending reads."""
    if any(watched & {*one.set, *one.add} for one in outcomes.flattened(outcomes.of_bang(bang))):
        return True
    if _always_chains(bang.effects):
        return False
    answers = [response.outcome for response in bang.responses] + [bang.otherwise] * bool(bang.otherwise)
    return all(response.when for response in bang.responses) or not all(map(_always_chains, answers))


def _always_chains(outcome: Outcome | None) -> bool:
    if outcome is None or outcome.then:
        return outcome is not None
    forks: list[list[Outcome | None]] = []
    if outcome.test:
        forks.append([outcome.test.branch(grade) for grade in Grade])
    if outcome.assault:
        forks.append([outcome.assault.lands, outcome.assault.resisted])
    if not all(case.when for case in outcome.cases):
        forks.append([case.outcome for case in outcome.cases])
    return any(all(map(_always_chains, fork)) for fork in forks)


def _reversed(links: Links) -> Links:
    back: Links = {name: [] for name in links}
    for name, targets in links.items():
        for target in targets:
            back[target].append(name)
    return back


def _groups(onward: Links, back: Links) -> list[list[str]]:
    """Bangs that can all reach each other (Kosaraju), each group before those that it leads to."""
    seen: set[str] = set()
    order = _finishing_order(onward, onward, set())
    return [_finishing_order([name], back, seen) for name in reversed(order) if name not in seen]


def _finishing_order(starts: Iterable[str], links: Links, seen: set[str]) -> list[str]:
    """Depth first, with a stack of its own, since a chain can be deeper than Python's."""
    order = []
    stack = [("", iter(starts))]
    while stack:
        name = next((one for one in stack[-1][1] if one not in seen), None)
        if name is None:
            order.append(stack.pop()[0])
        else:
            seen.add(name)
            stack.append((name, iter(links[name])))
    return order[:-1]
