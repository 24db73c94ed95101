"""Firing a Bang, and the ways in which one is answered."""

from typing import Final

from psibang.engine import outcomes
from psibang.gm import bandolier, body, changes, wording
from psibang.gm.improviser import Improvised
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.events import BangAnswered, BangFired, BangsOpened, BangStalled
from psibang.model.state import Gauge, Waiting
from psibang.model.story import Bang, Outcome, Response
from psibang.model.view import Voice
from psibang.model.words import MINUTE, Grade, Shock

LONGEST_CHAIN: Final = 100


def fire(turn: Turn, bang: Bang, improvised: Improvised | None = None) -> None:
    if bang.at:
        outcomes.arrive(turn, bang.at)
    changes.bring(turn, bang.cast)
    text = turn.prose(bang.text)
    turn.emit(
        BangFired(Waiting(bang.id, text, improvised and bang), bool(improvised and improvised.calls_back))
    )
    turn.tell(text, Voice.BANG)
    turn.count("bangs")
    if not improvised:
        turn.set_gauge(Gauge.DRY_SCENES, -1)  # the cut that ends this scene makes it 0
    turn.act.mentioned += tuple([who for who in bang.about if who in turn.state.known])
    outcomes.play(turn, bang.effects, f"bang {bang.id}")
    body.distract(turn, Shock.NOISE)


def fire_next(turn: Turn) -> None:
    """Fire what `then` has called for. One called for while another waits is kept until that is answered."""
    called, turn.act.then = turn.act.then, ()
    for name in called:
        if turn.state.waiting:
            turn.count("then", name)
        elif turn.count("chained") > LONGEST_CHAIN:
            turn.tell(f"A chain of Bangs stops at {LONGEST_CHAIN}, so this one ends here.", Voice.INFO)
        else:
            fire(turn, turn.scenario.bangs[name])
    if turn.act.then:
        fire_next(turn)


def open_responses(world: World, bang: Bang) -> list[Response]:
    return [
        response
        for response in bang.responses
        if world.holds(response.when) and (not response.needs or world.power_of(response.needs))
    ]


def answer(
    turn: Turn, response: Response | None, outcome: Outcome | None, grade: Grade | None = None
) -> None:
    """Close the waiting Bang by playing `outcome`, and record `response` as the one chosen."""
    bang, act = turn.bang, turn.act
    assert bang is not None
    could_fire = {one.id for one in bandolier.qualifying(turn)}
    turn.emit(BangAnswered(bang.id, response.id if response else ""))
    act.answered, act.seconds = bang, act.seconds or MINUTE
    label = turn.named(response.label) if response else ""
    act.deed = act.deed or f"you chose to {wording.clause(turn, label)}"
    outcomes.play(turn, outcome, f"bang {bang.id} {response.id if response else ''}", label, grade)
    if turn.tracked and bang.id in turn.scenario.bangs and not (act.progress or act.doom):
        # The author wrote this Bang for another Kicker, so the GM says what it means for this one.
        changes.advance(turn, 0 if act.failed else 1 + (act.humanity == "risk"), 2 * act.failed)
    opened = tuple([one.id for one in bandolier.qualifying(turn) if one.id not in could_fire])
    if opened != turn.state.opened:
        turn.emit(BangsOpened(opened))
    _call_deferred(turn)


def _call_deferred(turn: Turn) -> None:
    for key, calls in list(turn.state.this_scene.items()):
        if key.startswith("then ") and calls > turn.tally("fired", key):
            turn.count("fired", key)
            turn.act.then += (key.removeprefix("then "),)


def own_way(turn: Turn) -> None:
    """The player has answered with something that the author did not list."""
    bang = turn.bang
    assert bang is not None
    if bang.id in turn.scenario.bangs:
        answer(turn, None, bang.otherwise)
    else:
        answer(turn, None, bang.otherwise if turn.act.failed else Outcome(progress=1))


def lapse(turn: Turn) -> None:
    """The player has let the moment pass, so the world acts."""
    bang = turn.bang
    assert bang is not None
    turn.act.failed, turn.act.deed = True, turn.phrase("bang.lapsed.deed")
    if not (bang.otherwise and bang.otherwise.text):
        turn.narrate("bang.lapsed")
    answer(turn, None, bang.otherwise or (None if bang.id in turn.scenario.bangs else Outcome(doom=1)))


def stall(turn: Turn, *, probe: bool = False) -> None:
    """A waiting Bang allows one probe with a sensing power, and before that one small act."""
    waiting = turn.state.waiting
    if waiting is None:
        return
    if waiting.probed or (waiting.stalls and not probe):
        lapse(turn)
    else:
        turn.emit(BangStalled(probe, waiting.stalls + 1))
        turn.tell("The moment will not wait again: answer it, or it is settled without you.", Voice.HINT)
