"""Playing an outcome: its text, then its effects, then its test."""

from psibang.engine import assaults, trials
from psibang.gm import body, changes, demons, secrets
from psibang.gm.turn import Turn
from psibang.model.phrasing import capitalised
from psibang.model.story import Outcome, Test
from psibang.model.view import Voice
from psibang.model.words import HERE, HOUR, YOU, Grade


def play(
    turn: Turn, outcome: Outcome | None, purpose: str, label: str = "", grade: Grade | None = None
) -> None:
    """`purpose` keys the dice. A `grade` stands in for the first test, which has been rolled already."""
    if outcome is None:
        return
    turn.tell((turn.act.by_power and turn.prose(outcome.psi_text)) or turn.prose(outcome.text))
    _change_the_world(turn, outcome)
    _change_the_character(turn, outcome)
    _owe(turn, outcome)
    for case in outcome.cases:
        if turn.holds(case.when):
            play(turn, case.outcome, purpose, label)
            break
    if outcome.assault:
        play(turn, assaults.suffer(turn, outcome.assault), purpose, label)
    if outcome.test and not turn.act.fatal:
        _test(turn, outcome.test, purpose, label, grade)
    if outcome.then:
        turn.act.then += (outcome.then,)
    if outcome.hint:
        turn.act.hints += (outcome.hint,)


def _test(turn: Turn, test: Test, purpose: str, label: str, grade: Grade | None) -> None:
    rolled = grade or trials.roll(turn, test, purpose, label)
    if grade is None and rolled not in test.branches:
        turn.embellish(f"try.{test.approach}.{rolled}")
    play(turn, test.branch(rolled), purpose, label)


def _change_the_world(turn: Turn, outcome: Outcome) -> None:
    for name, value in outcome.set.items():
        changes.set_var(turn, name, value)
    for name, amount in outcome.add.items():
        changes.set_var(turn, name, turn.state.vars.get(name, 0) + amount)
    for who, to in outcome.move.items():
        _move(turn, who, to)
    if outcome.introduce:
        changes.meet(turn, outcome.introduce)
    for name, tier in outcome.reveal.items():
        _reveal(turn, name, tier)
    for act in outcome.close:
        turn.mark("closed", act)
    _change_people(turn, outcome)


def _change_people(turn: Turn, outcome: Outcome) -> None:
    for who, states in outcome.become.items():
        for state in states:
            changes.become(turn, who, state)
    for who, states in outcome.cease.items():
        changes.cease(turn, who, *states)
    for who, harm in outcome.hurt.items():
        body.hurt(turn, who, harm)
    for who, by in outcome.stance.items():
        changes.shift_stance(turn, who, by)


def _change_the_character(turn: Turn, outcome: Outcome) -> None:
    if outcome.harm:
        body.wound(turn, outcome.harm)
    if outcome.heal:
        body.heal(turn, YOU, Grade.SUCCESS)
    if outcome.startle:
        body.distract(turn, outcome.startle)
    if outcome.edge:
        changes.shift_edge(turn, outcome.edge)
    if outcome.progress or outcome.doom:
        changes.advance(turn, outcome.progress, outcome.doom)
    if outcome.demon:
        demons.treat(turn, outcome.demon)


def _owe(turn: Turn, outcome: Outcome) -> None:
    """Leave for the end of the turn its Humanity check, its entry in the ledger and the time it took."""
    act = turn.act
    act.humanity = act.humanity or outcome.humanity
    act.deed = turn.named(outcome.deed) or act.deed
    act.seconds += outcome.hours * HOUR
    if outcome.gained or outcome.paid:
        act.gained += outcome.gained
        act.paid += outcome.paid
    elif outcome.stance or outcome.hurt:
        act.gained += tuple(who for who, by in outcome.stance.items() if by > 0)
        act.paid += (*outcome.hurt, *(who for who, by in outcome.stance.items() if by < 0))


def _move(turn: Turn, who: str, to: str) -> None:
    if who == YOU:
        if to != HERE:
            arrive(turn, turn.state.place_of(to))
        return
    had = turn.state.where.get(who) == YOU
    changes.move(turn, who, to)
    if had != (to == YOU) and turn.entity(who).sort == "thing":
        turn.tell(f"You {'no longer' if had else 'now'} have {turn.entity(who).name}.", Voice.RULES)


def arrive(turn: Turn, place: str) -> None:
    """Change place without changing scene."""
    if place != turn.state.place and turn.exists(place):
        entity, first_visit = turn.entity(place), not turn.marked("visited", place)
        changes.settle_in(turn, place, capitalised(entity.name))
        turn.tell(f"Later, at {entity.name}.", Voice.INFO)
        turn.tell(turn.prose(entity.text) if first_visit else "")


def _reveal(turn: Turn, name: str, tier: int) -> None:
    """`name` is a secret or, in an improvised Bang, someone who may have one."""
    secret = turn.scenario.secrets.get(name)
    if secret is None:
        open_secrets = [one for one in secrets.about(turn, name) if not secrets.guarded(turn, one)]
        secret = min(open_secrets, key=lambda one: secrets.tier(turn, one), default=None)
    if secret:
        secrets.learn(turn, secret, tier)
