"""Other people's powers, and their fists, turned on the character."""

from typing import Final, Literal

from psibang.engine import trials
from psibang.gm import body, changes
from psibang.gm.referee import Referee
from psibang.gm.turn import Turn
from psibang.model.commands import Refusal
from psibang.model.state import SCENE_END
from psibang.model.story import Assault, Entity, Outcome, Test
from psibang.model.words import HOUR, YOU, Approach, Grade, Harm, Kind, Rank, Shock
from psibang.psionics.terms import Attempt, Effect, Power

_HOSTILE_KINDS: Final = (Kind.MIND, Kind.COMPEL, Kind.DECEIVE, Kind.STRIKE)
_PROVOKED_PERCENT: Final = 40
_UNPROVOKED_PERCENT: Final = 10  # plain violence, where no blow has been struck


def provoked(turn: Turn) -> Assault | None:
    """Someone here with a grievance takes it up, once in a scene or every turn of a fight."""
    state = turn.state
    for person in turn.company():
        who, fighting = person.id, turn.tally("fought", person.id)
        aggrieved = turn.stance(who) < 0 or turn.marked("noticed", who) or state.is_(who, "feigning")
        if not aggrieved or trials.off_balance(turn, who):
            continue
        violent = fighting or (turn.own_story and turn.stance(who) == -2)
        if not (violent or person.psychic) or (turn.tally("acted", who) and not fighting):
            continue
        if turn.happens("provoked", _PROVOKED_PERCENT if fighting or person.psychic else _UNPROVOKED_PERCENT):
            kinds = _HOSTILE_KINDS if violent else _HOSTILE_KINDS[:-1]
            return Assault(who, turn.pick("assault", kinds) if person.psychic else None)
    return None


def suffer(turn: Turn, assault: Assault) -> Outcome | None:
    """Play out an attack on the character, and return what the author has follow from it."""
    attacker = turn.entity(assault.by)
    turn.count("acted", attacker.id)
    if turn.state.is_(attacker.id, "feigning"):
        changes.cease(turn, attacker.id, "feigning")
        turn.narrate("assault.unmasked", a=attacker)
    warned = turn.rules.forewarned(turn.actor(), attacker.rank, Referee(turn))
    if warned:
        turn.narrate("assault.forewarned", a=attacker)
    if assault.kind is None:
        landed = _blow(turn, attacker, warned=warned)
    else:
        landed = _power(turn, assault, attacker, assault.kind, warned=warned)
    return assault.lands if landed else assault.resisted


def _blow(turn: Turn, attacker: Entity, *, warned: bool) -> bool:
    turn.narrate("assault.blow", a=attacker)
    if warned:
        changes.shift_edge(turn, 1)
    failed_before = turn.act.failed
    grade = trials.roll(turn, Test(Approach.FORCE, against=attacker.id), f"defend {attacker.id}", fight=True)
    turn.act.failed = failed_before
    turn.narrate("assault.blow.resisted" if grade.passed else "assault.blow.lands", a=attacker)
    if not grade.passed:
        body.wound(turn, Harm.LIGHT.shifted((grade is Grade.BACKFIRE) + (attacker.rank is Rank.FEARSOME)))
    return not grade.passed


def _power(turn: Turn, assault: Assault, attacker: Entity, kind: Kind, *, warned: bool) -> bool:
    rules, actor = turn.rules, turn.actor(attacker.id)
    drama: Literal["none", "bang"] = "bang" if turn.state.waiting or turn.act.answered else "none"
    for power in rules.powers(actor):
        if kind not in power.kinds or power.blocked or power.latent or "person" not in power.subjects:
            continue
        attempt = Attempt(
            f"{attacker.id} uses {power.id}",
            power.id,
            kind,
            "person",
            turn.actor(),
            edge=-2 * warned,
            drama=drama,
        )
        plan = rules.plan(actor, attempt)
        if not isinstance(plan, Refusal):
            asked = turn.questions_asked
            effect = rules.use(actor, attempt, plan, Referee(turn))
            if asked == turn.questions_asked and not effect.grade.passed:  # nothing has announced it yet
                turn.narrate("assault.psi")
            turn.whisper(f"{attacker.name} used {power.name} on {turn.state.name}: {effect.grade}.")
            return _feel(turn, assault, attacker, power, kind, effect)
    turn.whisper(f"{attacker.name} has no {kind} power to hand.")
    return False


def _feel(turn: Turn, assault: Assault, attacker: Entity, power: Power, kind: Kind, effect: Effect) -> bool:
    body.record(turn)
    if not effect.grade.passed:
        turn.narrate("assault.resisted", a=attacker)
        return False
    kind = kind if kind in (*_HOSTILE_KINDS, Kind.SUPPRESS) else Kind.MIND if kind.senses else Kind.STRIKE
    if effect.senseless or power.leaves.get("person") == "asleep":
        turn.narrate("assault.blackout")
        body.release(turn)
        turn.act.seconds += HOUR
        changes.advance(turn, doom=1)
        return True
    if kind is Kind.COMPEL:
        return _commanded(turn, assault, attacker, power, effect)
    if effect.noticed or kind is not Kind.MIND:
        turn.narrate(f"assault.{kind}", a=attacker)
        body.distract(turn, Shock.BLOW)
    if kind in (Kind.MIND, Kind.DECEIVE):
        changes.become(turn, YOU, "read" if kind is Kind.MIND else "deceived", SCENE_END)
        if not assault.lands and (effect.noticed or kind is Kind.DECEIVE):
            changes.shift_edge(turn, -1)
    return True


def _commanded(turn: Turn, assault: Assault, attacker: Entity, power: Power, effect: Effect) -> bool:
    turn.narrate("assault.compel", a=attacker, demand=assault.demand or turn.phrase("assault.demand"))
    if turn.rules.struggle(turn.actor(), turn.actor(attacker.id), power.id, effect.hold, Referee(turn)):
        turn.narrate("assault.compel.broken", a=attacker)
        return False
    body.release(turn)
    changes.become(turn, YOU, "compelled", SCENE_END)
    if not assault.lands:
        turn.narrate("assault.compel.obeyed", a=attacker)
        changes.advance(turn, doom=1)
        changes.shift_edge(turn, -1)
    return True
