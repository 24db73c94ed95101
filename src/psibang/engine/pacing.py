"""When the GM presses: a Bang by the third beat of a scene, and one or two in all."""

from typing import Final

from psibang.engine import assaults, bangs, scenes
from psibang.gm import bandolier, improviser
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.events import Tallied
from psibang.model.state import Gauge

_MOST_IN_A_SCENE: Final = 2


def beat(turn: Turn) -> None:
    """A turn that took time has gone by with no Bang waiting."""
    act = turn.act
    if act.answered and not act.backfired:
        if turn.tally("beats"):
            turn.emit(Tallied("beats", 0))
        return
    beats, so_far = turn.count("beats"), unchained(turn)
    early = beats == 2 and not so_far and turn.happens("early bang", 50)
    due = (act.invited or early or beats >= 3) and so_far < _MOST_IN_A_SCENE
    if not ((due or act.backfired) and press(turn)) and (assault := assaults.provoked(turn)):
        assaults.suffer(turn, assault)


def unchained(world: World) -> int:
    return world.tally("bangs") - min(world.tally("chained"), bangs.LONGEST_CHAIN)


def press(turn: Turn) -> bool:
    """Fire the author's best Bang, or failing that an improvised one. Was there one to fire?"""
    if scenes.climax_due(turn):
        return False
    bang = bandolier.choose(turn)
    if bang:
        bangs.fire(turn, bang)
        return True
    found = _may_improvise(turn) and improviser.improvise(turn, "backfire" if turn.act.backfired else "any")
    if found:
        bangs.fire(turn, found.bang, found)
    return bool(found)


def _may_improvise(turn: Turn) -> bool:
    if not turn.scenario.improvise:
        return False
    if turn.own_story:
        return not turn.tally("bangs") or turn.act.invited or turn.act.backfired
    return turn.state.gauge(Gauge.DRY_SCENES) > 0 and not turn.tally("bangs")
