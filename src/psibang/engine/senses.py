"""What a sensing power shows: a secret by its tier, or else what there is to be found."""

from psibang.engine.aiming import Use
from psibang.gm import changes, ledger, secrets, wording
from psibang.gm.turn import Turn
from psibang.model.phrasing import counted, fill, listed
from psibang.model.story import Entity
from psibang.model.view import Voice
from psibang.model.words import NOWHERE, YOU, Grade, Kind
from psibang.psionics.terms import Effect


def perceive(turn: Turn, aimed: Use, effect: Effect) -> None:
    if effect.explained:
        return
    kind, grade = aimed.attempt.kind, effect.grade
    target = turn.entity(turn.state.place if aimed.target == YOU else aimed.target)
    own_line = signature(turn, aimed) if grade.rung >= Grade.SUCCESS.rung else ""
    turn.tell(own_line or turn.phrase(f"power.{kind}.{grade}"))
    if not grade.passed:
        if effect.astray:
            _stray(turn, target)
        return
    turn.tell(effect.extent, Voice.RULES)
    secret = secrets.reached(turn, target.id, aimed.power.kinds)
    learned = secret and not secrets.guarded(turn, secret)
    learned = secret and learned and secrets.learn(turn, secret, secrets.earned(turn, secret, grade))
    if not learned:
        _surface(turn, target, kind, grade)
    if kind in (Kind.FAR, Kind.MIND) and not turn.within_reach(target.id):
        turn.count("seen", turn.state.place_of(target.id))
    if effect.questions:
        for _ in range(effect.questions):
            turn.count("questions")
        turn.tell(
            f"You may `ask` {counted(effect.questions, 'question')} in this scene, and be told.", Voice.HINT
        )


def signature(turn: Turn, aimed: Use) -> str:
    """One of the power's own lines for this sort of target, until they have all been heard."""
    lines = aimed.power.lines.get(aimed.attempt.subject, ())
    purpose = f"lines of {aimed.power.id} on {aimed.attempt.subject}"
    if turn.drawn(purpose) >= len(lines):
        return ""
    return fill(
        turn.deal(purpose, lines), {"target": "you" if aimed.target == YOU else turn.entity(aimed.target)}
    )


def _stray(turn: Turn, meant: Entity) -> None:
    elsewhere = [place for place in turn.known("place") if place.id not in (meant.id, turn.state.place)]
    if elsewhere:
        place = turn.pick("astray", elsewhere)
        turn.narrate("sense.astray", place=place)
        _survey(turn, place)


def _surface(turn: Turn, target: Entity, kind: Kind, grade: Grade) -> None:
    """No secret is reached, so the reading gives what the author wrote for it, or what the state holds."""
    authored = turn.prose(target.readings.get(kind, ()))
    if authored and not turn.marked("read", target.id, authored):
        turn.mark("read", target.id, authored)
        turn.tell(authored)
    elif kind is Kind.FAR:
        _find(turn, target)
    elif kind is Kind.FUTURE:
        turn.narrate("sense.future", target=target)
        changes.shift_edge(turn, 1)
    elif kind is Kind.PAST:
        _recall(turn, target)
    elif target.sort == "person" and not turn.state.is_(target.id, "dead"):
        _sound(turn, target, kind, grade)
    else:
        turn.narrate("sense.blank", target=target)


def _sound(turn: Turn, person: Entity, kind: Kind, grade: Grade) -> None:
    if kind is Kind.AURA and person.psychic and not turn.marked("gifted", person.id):
        turn.mark("gifted", person.id)
        turn.narrate("sense.psychic", target=person)
    elif grade is Grade.MARGINAL or not learn_wants(turn, person, "sense.wants"):
        turn.narrate(f"sense.{turn.attitude(person.id)}", target=person)
    if grade is not Grade.MARGINAL and turn.within_reach(person.id):
        changes.shift_edge(turn, 1)


def learn_wants(turn: Turn, person: Entity, key: str) -> bool:
    """Tell what someone wants, if that is news."""
    if not person.wants or turn.wants_known(person):
        return False
    turn.mark("wants", person.id)
    turn.narrate(key, Voice.SECRET, target=person, wants=wording.clause(turn, turn.named(person.wants)))
    return True


def _find(turn: Turn, target: Entity) -> None:
    place = turn.state.place_of(target.id)
    if place == NOWHERE:
        turn.narrate("sense.nowhere", target=target)
        return
    if place != target.id:
        turn.narrate("sense.found", target=target, place=turn.entity(place))
    _survey(turn, turn.entity(place))


def _survey(turn: Turn, place: Entity) -> None:
    there = turn.located(place.id)
    changes.meet(turn, [place.id, *(one.id for one in there)])
    if there:
        turn.narrate("sense.survey", place=place, names=listed([one.name for one in there]))
    else:
        turn.narrate("sense.empty", place=place)


def _recall(turn: Turn, target: Entity) -> None:
    deeds = [turn.state.ledger[entry] for entry in ledger.costliest(turn)]
    echo = next((deed for deed in deeds if target.id in (deed.place, *deed.paid, *deed.gained)), None)
    if echo:
        turn.narrate("sense.echo", target=target, deed=ledger.as_recalled_by(echo, target))
    else:
        turn.narrate("sense.quiet", target=target)
