"""The small changes that everything else is made of, each told to the player where they would see it."""

from collections.abc import Iterable
from typing import Final

from psibang.gm.turn import Turn
from psibang.gm.world import TRACK_LENGTH, World
from psibang.model.events import (
    Arrived,
    Became,
    Ceased,
    Charted,
    EntityAdded,
    Met,
    Moved,
    StanceChanged,
    VarSet,
)
from psibang.model.phrasing import capitalised
from psibang.model.state import FOREVER, Gauge
from psibang.model.story import Entity, Value
from psibang.model.view import Voice
from psibang.model.words import HERE, YOU, Quadrant

STANCES: Final = {-2: "hostile", -1: "wary", 0: "undecided", 1: "warm", 2: "devoted"}
MOST_EDGE: Final = 2
MOST_TENSION: Final = 9


def meet(turn: Turn, who: Iterable[str]) -> None:
    known, scene = turn.state.known, turn.state.scene
    news = tuple([one for one in who if known.get(one) != scene])
    if news:
        turn.emit(Met(news))


def move(turn: Turn, who: str, to: str) -> None:
    to = turn.state.place if to == HERE else to
    if turn.state.where.get(who) != to:
        turn.emit(Moved(who, to))
    if to == YOU or (to == turn.state.place and not turn.entity(who).hidden):
        meet(turn, [who])


def become(turn: Turn, who: str, state: str, until: int = FOREVER) -> None:
    if turn.state.states.get(who, {}).get(state) != until:
        turn.emit(Became(who, state, until))


def cease(turn: Turn, who: str, *states: str) -> None:
    for state in states:
        if turn.state.is_(who, state):
            turn.emit(Ceased(who, state))


def set_var(turn: Turn, name: str, value: Value) -> None:
    clock = turn.scenario.clocks.get(name)
    if clock:
        value = max(0, min(clock.size, value))
    if turn.state.vars.get(name) != value:
        turn.emit(VarSet(name, value))
        if clock and turn.holds(clock.when):
            turn.tell(f"{capitalised(clock.label)}: {value} of {clock.size}.", Voice.RULES)


def shift_stance(turn: Turn, who: str, by: int) -> None:
    stance = max(-2, min(2, turn.stance(who) + by))
    if stance != turn.stance(who):
        turn.emit(StanceChanged(who, stance))
        if who in turn.state.known:
            turn.tell(f"{capitalised(turn.entity(who).name)}: now {STANCES[stance]}.", Voice.RULES)


def shift_edge(turn: Turn, by: int) -> None:
    before = turn.state.gauge(Gauge.EDGE)
    edge = max(-MOST_EDGE, min(MOST_EDGE, before + by))
    if edge != before:
        turn.set_gauge(Gauge.EDGE, edge)
        turn.tell(f"Edge on your next roll: {f'{edge:+}' if edge else 'back to 0'}.", Voice.RULES)


def shift_tension(turn: Turn, by: int) -> None:
    turn.set_gauge(Gauge.TENSION, max(1, min(MOST_TENSION, turn.state.gauge(Gauge.TENSION) + by)))


def advance(turn: Turn, progress: int = 0, doom: int = 0) -> None:
    """Move Progress and Doom. A story without them gets edge and tension in their place."""
    turn.act.progress += progress
    turn.act.doom += doom
    if doom:
        shift_tension(turn, 1 if doom > 0 else -1)
    if not turn.tracked:
        if progress:
            shift_edge(turn, 1 if progress > 0 else -1)
    elif not (turn.act.answered and turn.act.answered.climax and turn.marked("climax")):
        for gauge, by in ((Gauge.PROGRESS, progress), (Gauge.DOOM, doom)):
            value = max(0, min(TRACK_LENGTH, turn.state.gauge(gauge) + by))
            if value != turn.state.gauge(gauge):
                turn.set_gauge(gauge, value)
                turn.tell(f"{gauge.title()}: {value} of {TRACK_LENGTH}.", Voice.RULES)


def chart(turn: Turn, who: str, quadrant: Quadrant) -> None:
    if quadrant not in turn.state.diagram.get(who, ()):
        turn.emit(Charted(who, quadrant))


def add(turn: Turn, entity: Entity, quadrant: Quadrant) -> Entity:
    """Bring someone or something new into the story, and onto the diagram."""
    turn.emit(EntityAdded(entity))
    if entity.sort != "place":
        turn.emit(Moved(entity.id, entity.at))
    meet(turn, [entity.id])
    chart(turn, entity.id, quadrant)
    return entity


def fresh_id(world: World) -> str:
    """An id for something new, of a form that an author is unlikely to use."""
    number = len(world.state.added) + 1
    while world.exists(f"added--{number}"):
        number += 1
    return f"added--{number}"


def settle_in(turn: Turn, place: str, title: str) -> None:
    """Put the character at `place`, along with anyone who follows them."""
    followers = [who for who, states in turn.state.states.items() if "following" in states]
    followers = [who for who in followers if who != YOU and turn.state.here(who)]
    turn.emit(Arrived(place, title))
    for who in followers:
        move(turn, who, place)
    if not turn.marked("visited", place):
        turn.mark("visited", place)
    meet(turn, [place, *(one.id for one in turn.located(place))])


def bring(turn: Turn, cast: Iterable[str]) -> None:
    """Bring people into the scene, and round if they are out cold. The dead stay where they are."""
    for who in cast:
        if not turn.state.is_(who, "dead") and turn.state.where.get(who) != YOU:
            cease(turn, who, "asleep", "unconscious")
            move(turn, who, HERE)
            meet(turn, [who])
