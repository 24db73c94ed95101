"""`try` and `answer`: the player's own words as a real move, with an aim and a cost."""

from collections.abc import Sequence

from msgspec.structs import replace

from psibang.engine import bangs, choices, senses, trials
from psibang.gm import body, changes, humanity, reading, secrets, wording
from psibang.gm.reading import Reading
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.commands import Command, Refusal, Verb
from psibang.model.events import FactStored
from psibang.model.story import Action, Response, Test
from psibang.model.view import Voice
from psibang.model.words import SENSING, YOU, Difficulty, Grade, Harm, Rank


def attempt(turn: Turn, command: Command) -> Refusal | None:
    if command.verb is Verb.ANSWER and not turn.state.waiting:
        return Refusal("No Bang is waiting for an answer.", f"try {command.text}")
    if command.verb is Verb.ATTACK and not turn.within_reach(command.target):
        return Refusal(f"You cannot reach {turn.entity(command.target).name} from here.")
    listed = authored(turn)
    offered = reading.read(turn, command, listed)
    refusal = trials.refusal(turn, test_for(turn, offered), command.luck)
    if refusal:
        return refusal
    mid_fight = offered.aim == "harm" and turn.tally("fought", offered.target)
    agreed = offered if mid_fight else reading.agree(turn, offered, listed)
    if agreed is None:
        turn.tell("You think better of it.", Voice.INFO)
    elif agreed.as_listed and not isinstance(agreed.aim, str):
        body.let_go(turn)
        if agreed.crosses:
            humanity.risk(turn)
        choices.take(turn, agreed.aim)
    else:
        turn.act.luck = command.luck
        _play(turn, agreed, verb_first=command.approach is not None or command.verb is Verb.ATTACK)
    return None


def authored(world: World) -> Sequence[Response | Action]:
    """The listed choices that own words may aim at. One that needs a power takes the power."""
    bang = world.bang
    listed = bangs.open_responses(world, bang) if bang else choices.open_actions(world)
    return [one for one in listed if not one.needs]


def test_for(world: World, read: Reading) -> Test:
    """The author's test if the aim has one. Otherwise it is fair, and harder as a scene is worked over."""
    if not isinstance(read.aim, str) and read.aim.outcome.test:
        return replace(read.aim.outcome.test, approach=read.approach)
    person = world.exists(read.target) and world.entity(read.target).sort == "person"
    against = read.target if person and read.aim != "mend" else ""
    worn = 0 if read.aim == "harm" else world.tally("tries") // 2
    return Test(read.approach, Difficulty.FAIR.shifted(worn), against)


def _play(turn: Turn, read: Reading, *, verb_first: bool) -> None:
    act, aim = turn.act, read.aim
    body.let_go(turn)
    purpose = f"try {aim if isinstance(aim, str) else aim.id} {read.target}"
    grade = trials.roll(turn, test_for(turn, read), purpose, read.words, fight=aim == "harm")
    turn.count("tries")
    act.seconds, act.backfired = turn.rules.round_seconds, grade is Grade.BACKFIRE
    doing = wording.infinitive(turn, read.words) if verb_first else ""
    turn.narrate(f"try.{read.approach}.{grade}")
    if read.crosses:
        humanity.risk(turn)
    if turn.state.waiting or read.crosses or (grade.passed and aim in ("harm", "take", "mend")):
        said = f"you answered “{read.words.rstrip('.')}”"
        act.deed = f"you {'chose' if grade.passed else 'tried'} to {doing}" if doing else said
        act.words = read.words
    authors_test = not isinstance(aim, str) and aim.outcome.test is not None  # its branches name the cost
    if isinstance(aim, str):
        _own_aim(turn, read, grade, doing)
    elif grade.passed or authors_test:
        choices.take(turn, aim, grade)
    if grade.rung <= Grade.MARGINAL.rung and not authors_test:
        _pay(turn, read, grade)
    if turn.state.waiting and not act.answered:
        bangs.own_way(turn)
    if grade is Grade.TRIUMPH:
        changes.shift_edge(turn, 1)


def _own_aim(turn: Turn, read: Reading, grade: Grade, doing: str) -> None:
    if read.aim == "harm":
        _fight(turn, read.target, grade)
    if not grade.passed:
        return
    if doing:
        turn.emit(FactStored(f"Did you {doing}?", "Yes."))
    if read.aim == "learn":
        _learn(turn, read.target or turn.state.place, grade)
    elif read.aim == "sway":
        turn.narrate("aim.sway", a=turn.entity(read.target))
        if turn.count("swayed", read.target) == 1:
            changes.shift_stance(turn, read.target, 1)
        turn.act.gained += (read.target,)
    elif read.aim == "take":
        holder = turn.state.where[read.target]
        turn.act.paid += (holder,)
        changes.move(turn, read.target, YOU)
        turn.tell(f"You now have {turn.entity(read.target).name}.", Voice.RULES)
    elif read.aim == "mend":
        _mend(turn, read.target, grade)
    elif read.aim == "advance":
        _get_ahead(turn, doing)


def _get_ahead(turn: Turn, doing: str) -> None:
    if doing:
        turn.narrate("aim.done", doing=doing)
    elif not turn.state.waiting or turn.state.waiting.improvised:  # else the author says how it turns out
        turn.narrate("aim.advance")
    if turn.state.waiting:
        return
    if turn.count("gains") == 1:
        changes.advance(turn, progress=1)
    else:
        changes.shift_edge(turn, 1)


def _fight(turn: Turn, who: str, grade: Grade) -> None:
    turn.count("fought", who)
    turn.act.paid += (who,)
    if grade.passed:
        turn.narrate("aim.harm", a=turn.entity(who))
        body.hurt(turn, who, Harm.LIGHT.shifted(grade.rung - Grade.MARGINAL.rung))
    changes.shift_stance(turn, who, -2)


def _mend(turn: Turn, who: str, grade: Grade) -> None:
    if turn.count("mended", who) > 1 or not turn.state.is_(who, "hurt"):
        turn.narrate("aim.mend.nothing")
        return
    body.heal(turn, who, grade)
    turn.narrate("aim.mend")
    if who != YOU:
        changes.cease(turn, who, "unconscious")
        changes.shift_stance(turn, who, 1)
        turn.act.gained += (who,)


def _learn(turn: Turn, about: str, grade: Grade) -> None:
    """Legwork can turn up the GM's own hidden truths. An author's secrets come only by the ways they give."""
    subjects = [about, *(one.id for one in turn.company())] if about == turn.state.place else [about]
    for subject in subjects:
        secret = secrets.reached(turn, subject, SENSING)
        if (
            secret
            and secret.id in turn.state.seeded
            and secrets.earned(turn, secret, grade) > secrets.tier(turn, secret)
        ):
            turn.narrate("aim.learn")
            secrets.learn(turn, secret, secrets.earned(turn, secret, grade))
            return
    if not senses.learn_wants(turn, turn.entity(about), "aim.wants"):
        turn.narrate("aim.learn.nothing")
        changes.shift_edge(turn, 1)


def _pay(turn: Turn, read: Reading, grade: Grade) -> None:
    company = turn.company()
    if read.risk == "harm":
        turn.narrate("cost.harm")
        fearsome = read.aim == "harm" and turn.entity(read.target).rank is Rank.FEARSOME
        body.wound(turn, Harm.LIGHT.shifted((grade is Grade.BACKFIRE) + (fearsome and not grade.passed)))
    elif read.risk == "standing" and company:
        # Someone just won over is not the one who takes it badly.
        sore = [one for one in company if (one.id == read.target) != (grade.passed and read.aim == "sway")]
        if not sore and grade.passed:
            _make_trouble(turn)
            return
        person = (sore or company)[0]
        turn.narrate("cost.standing", a=person)
        changes.shift_stance(turn, person.id, -1)
        turn.act.paid += (person.id,)
    else:
        _make_trouble(turn)


def _make_trouble(turn: Turn) -> None:
    turn.narrate("cost.trouble")
    changes.advance(turn, doom=1)
    if not turn.tracked:
        changes.shift_edge(turn, -1)
