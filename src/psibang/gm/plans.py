"""What other people get on with between scenes."""

from typing import Final

from psibang.gm.turn import Turn
from psibang.model.story import Entity, Outcome, Variant

STEPS: Final = 3


def advance_one(turn: Turn) -> Outcome | None:
    """Move one person's plan a step, and return that step to be played."""
    planners = [person for person in turn.scenario.entities.values() if person.plan]
    ready = [person for person in planners if _step_ready(turn, person)]
    if not ready and (turn.own_story or not planners) and turn.scenario.improvise:
        ready = [
            person
            for person in turn.known("person")
            if (person.wants or turn.own_story) and not person.plan and person.id != turn.state.demon
            if turn.marked("plan", person.id) < STEPS and not turn.gone(person.id)
            if not (person.away or turn.state.senseless(person.id))
        ]
    if not ready:
        return None
    person = turn.weighted("plan", ready, [1 + turn.centrality(one.id) for one in ready])
    step = turn.marked("plan", person.id)
    turn.mark("plan", person.id)
    return person.plan[step].outcome if person.plan else _improvised_step(turn, person, step + 1)


def _step_ready(turn: Turn, person: Entity) -> bool:
    step = turn.marked("plan", person.id)
    return (
        step < len(person.plan) and not turn.state.senseless(person.id) and turn.holds(person.plan[step].when)
    )


def _improvised_step(turn: Turn, person: Entity, step: int) -> Outcome:
    """First they stir, then they are seen at it, then it lands: for you if they like you, else against."""
    attitude = turn.attitude(person.id)
    text = (Variant(turn.phrase(f"plan.{step}.{attitude}", a=person)),)
    if step == 1:
        return Outcome(text)
    if attitude == "friend":
        return Outcome(text, progress=1) if step == STEPS else Outcome(text, edge=1)
    if attitude == "foe":
        return Outcome(text, doom=1) if step == STEPS else Outcome(text, edge=-1)
    return Outcome(text, edge=-(step == STEPS))
