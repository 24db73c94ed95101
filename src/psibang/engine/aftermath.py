"""Everything that follows the player's act, up to the end of the turn."""

from psibang.engine import bangs, clock, endings, pacing, scenes
from psibang.gm import body, demons, humanity, ledger
from psibang.gm.turn import Turn
from psibang.model.view import Voice


def follow(turn: Turn, *, lapsed: bool = False) -> None:
    """`lapsed` says that concentration was already broken when the turn began."""
    act, state = turn.act, turn.state
    if _settle(turn):
        return
    if act.cut and not (act.then or state.waiting):
        slept_through = act.resting and not turn.tally("bangs")
        scenes.cut(turn)
        if slept_through and not (act.then or state.waiting):
            pacing.press(turn)  # a rest is never refused, so the Bang that it put off is there on waking
    elif act.seconds:
        act.cut = act.resting = False
        clock.elapse(turn)
        body.keep_focus(turn, lapsed=lapsed)
        if not (act.then or state.waiting):
            pacing.beat(turn)
    if act.then:
        bangs.fire_next(turn)
    if act.seconds:  # what happened next took time of its own
        act.cut = act.resting = False
        clock.elapse(turn)
    if not _settle(turn) and not state.waiting and not turn.marked("head") and scenes.climax_due(turn):
        turn.mark("head")
        turn.tell("It is coming to a head. The next scene is the last.", Voice.HINT)


def _settle(turn: Turn) -> bool:
    """Write up the deed and make its Humanity check. Is the story then over?"""
    act = turn.act
    if act.deed:
        ledger.record(turn, act.deed, gained=act.gained, paid=act.paid, words=act.words)
        act.deed = ""
    act.gained = act.paid = ()
    humanity.settle(turn)
    for hint in act.hints:
        turn.tell(hint, Voice.HINT)
    act.hints = ()
    if turn.actors:
        demons.follow_sheet(turn)
        body.record(turn)
    return endings.check(turn)
