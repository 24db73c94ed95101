"""Yes-or-no answers, twists and prompts."""

from typing import Final

from psibang.gm import casting, changes, evidence, secrets, wording
from psibang.gm.referee import Referee
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.events import FactStored
from psibang.model.phrasing import sentence
from psibang.model.state import Gauge
from psibang.model.story import Secret
from psibang.model.view import Voice
from psibang.model.words import YOU, Odds, Tier

#: The chance of a yes, in a hundred.
CHANCES: Final[dict[Odds, int]] = {
    "very unlikely": 10,
    "unlikely": 30,
    "even": 50,
    "likely": 70,
    "very likely": 90,
}
_PRYING: Final = wording.stems(
    "hide hiding hidden secret lie lying betray guilty really truth honest trust behind responsible"
)


def reading(roll: int, chance: int) -> tuple[bool, str]:
    """Yes or no for a d100. The fifth of each side farthest from the line adds "and", the nearest "but"."""
    yes = roll <= chance
    depth, room = (chance - roll, chance) if yes else (roll - chance - 1, 100 - chance)
    fifth = room // 5
    return yes, "but" if depth < fifth else "and" if depth >= room - fifth else ""


def ask(turn: Turn, question: str, odds: Odds, subject: str) -> None:
    """Answer from the scenario, the state or an earlier answer, and only failing those from the dice."""
    secret = _touched(turn, question, subject)
    settled = evidence.settled(turn, question, subject)
    if settled:
        turn.tell(settled, Voice.ORACLE)
    elif secret:
        _pry(turn, secret)
    else:
        _consult(turn, question, odds)


def _touched(world: World, question: str, subject: str) -> Secret | None:
    """A secret that the oracle's dice might contradict."""
    asked = wording.stems(question)
    name = wording.stems(world.entity(subject).name) if subject else set()
    for secret in sorted(world.secrets(), key=lambda secret: secrets.tier(world, secret)):
        shared = (asked & wording.stems(f"{secret.clear} {secret.vivid}")) - name
        if len(shared) >= 2 or (subject in secret.about and (shared or asked & _PRYING)):
            return secret
    return None


def _pry(turn: Turn, secret: Secret) -> None:
    """Only a question that a power has earned is answered from a secret."""
    known = secrets.tier(turn, secret)
    earned = turn.tally("questions") > turn.tally("questions asked")
    if known == Tier.VIVID:
        turn.tell(f"You know how that stands: {turn.named(secret.vivid)}", Voice.ORACLE)
    elif earned and turn.holds(secret.when) and not secrets.guarded(turn, secret):
        turn.count("questions asked")
        secrets.learn(turn, secret, known + 1)
    else:
        turn.tell(evidence.UNTOLD, Voice.ORACLE)


def _consult(turn: Turn, question: str, odds: Odds) -> None:
    roll = Referee(turn).roll("oracle", "d%", players=True).total
    yes, rider = reading(roll, CHANCES[odds])
    word = "yes" if yes else "no"
    answer = (
        f"{word.title()}, {rider} {turn.phrase(f'oracle.{word}.{rider}')}" if rider else f"{word.title()}."
    )
    turn.tell(f"The oracle, at {odds} odds: {roll} against {CHANCES[odds]}.", Voice.ROLL)
    turn.tell(answer, Voice.ORACLE)
    turn.emit(FactStored(question, answer))
    if roll % 11 == 0 and roll // 11 <= turn.state.gauge(Gauge.TENSION):
        twist(turn)


def twist(turn: Turn) -> None:
    """Something unlooked-for, which changes the state. It lets some tension out."""
    people = turn.in_play()
    ways = ["omen", "break"] + ["cools", "warms"] * bool(people)
    if turn.own_story:
        ways += ["find"] + ["stranger"] * (len(people) < casting.FULL_CAST)
    way = turn.pick("twist", ways)
    if way in ("cools", "warms"):
        person = turn.pick("twist who", people)
        turn.narrate(f"twist.{way}", Voice.ORACLE, a=person)
        changes.shift_stance(turn, person.id, 1 if way == "warms" else -1)
    elif way == "stranger":
        turn.narrate("twist.stranger", Voice.ORACLE, a=casting.invent(turn, "person", at=turn.state.place))
    elif way == "find":
        turn.narrate("twist.find", Voice.ORACLE, thing=casting.invent(turn, "thing", at=YOU))
    else:
        turn.narrate(f"twist.{way}", Voice.ORACLE)
        changes.advance(turn, progress=int(way == "break"), doom=int(way == "omen"))
    changes.shift_tension(turn, -2)


def interrupts(turn: Turn) -> bool:
    """Is a scene of the GM's own framing broken in on? Five in a hundred for each step of tension over 3."""
    return turn.happens("interruption", 5 * (turn.state.gauge(Gauge.TENSION) - 3))


def inspire(turn: Turn) -> None:
    turn.tell(sentence(f"{turn.phrase('inspire.verb')} {turn.phrase('inspire.noun')}"), Voice.ORACLE)
