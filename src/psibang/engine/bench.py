"""Behind the screen, by hand: the bandolier live, and the GM's own commands."""

from psibang.engine import bangs
from psibang.gm import bandolier, changes
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.commands import Command, Refusal
from psibang.model.events import BangAnswered, BangRated, HumanityChanged
from psibang.model.spelling import did_you_mean
from psibang.model.state import BINDING, Gauge
from psibang.model.story import Bang
from psibang.model.view import Bench, Section, Stocked, Voice
from psibang.scenario.conditions import unmet

_GAUGES = (Gauge.TENSION, Gauge.PROGRESS, Gauge.DOOM, Gauge.EDGE)
_USAGE = (
    "gm bangs, gm vars, gm fire ID, gm set NAME VALUE, gm rate ID 1-5 [REMARK], gm note ID REMARK, gm reload"
)


def bench(world: World) -> Bench:
    state = world.state
    ready = {bang.id for bang in bandolier.qualifying(world)}
    values = [
        ("scene", state.scene),
        ("humanity", state.humanity),
        *state.vars.items(),
        *((gauge.value, state.gauge(gauge)) for gauge in (*_GAUGES, Gauge.HELPED, Gauge.HINDERED)),
        *([("binding", world.actor().tracks.get(BINDING, 0))] if state.demon else []),
        *((f"stance({who})", stance) for who, stance in state.stance.items()),
    ]
    return Bench(
        tuple(_stocked(world, bang, bang.id in ready) for bang in world.scenario.bangs.values()),
        tuple((name, str(value).lower()) for name, value in values),
    )


def _stocked(world: World, bang: Bang, ready: bool) -> Stocked:
    state, rating = world.state, world.marked("rated", bang.id)
    if state.waiting and state.waiting.id == bang.id:
        return Stocked(bang.id, "waiting", rating=rating)
    if ready:
        return Stocked(bang.id, "ready", rating=rating)
    if bang.id in state.fired and (not bang.repeat or state.fired[bang.id] == state.scene):
        return Stocked(bang.id, "fired", f"in scene {state.fired[bang.id]}", rating)
    if bang.chained:
        return Stocked(bang.id, "held", "fires only through `then`", rating)
    parts = [one.text + (f" (now {one.has})" if one.name else "") for one in unmet(bang.when, state)]
    return Stocked(bang.id, "held", f"needs {'; '.join(parts)}", rating)


def sections(world: World, which: str) -> tuple[Section, ...]:
    shown = bench(world)
    if which == "vars":
        return (Section("Values", shown.values),)
    rows = [
        (one.id, " ".join(filter(None, (one.status, one.why and f"({one.why})", "*" * one.rating))))
        for one in shown.bandolier
    ]
    return (Section("The bandolier", tuple(rows) or (("", "This story has no prepared Bangs."),)),)


def command(turn: Turn, typed: Command) -> Refusal | None:
    name, _, rest = typed.text.strip().partition(" ")
    name = name.casefold()
    if typed.name == "set":
        return _set(turn, name, rest.strip().casefold())
    if typed.name not in ("fire", "rate", "note"):
        return Refusal(f"The bench has: {_USAGE}.")
    if name not in turn.scenario.bangs:
        return Refusal(f"There is no Bang '{name}'.{did_you_mean(name, turn.scenario.bangs)}")
    if typed.name == "fire":
        return _fire(turn, turn.scenario.bangs[name])
    stars, _, remark = rest.strip().partition(" ") if typed.name == "rate" else ("0", "", rest.strip())
    if stars not in list("12345") and (typed.name == "rate" or not remark):
        return Refusal("Type `gm rate ID 1-5 [REMARK]` or `gm note ID REMARK`.")
    turn.emit(BangRated(name, int(stars), remark))
    turn.whisper(f"On {name}: {' '.join(filter(None, ('*' * int(stars), remark)))}")
    turn.tell("Noted behind the screen.", Voice.INFO)
    return None


def _fire(turn: Turn, bang: Bang) -> Refusal | None:
    if turn.state.ending:
        return Refusal("The story is over. Undo its last turn first.")
    if turn.state.waiting:
        turn.emit(BangAnswered(turn.state.waiting.id, ""))
    bangs.fire(turn, bang)
    return None


def _set(turn: Turn, name: str, typed: str) -> Refusal | None:
    state = turn.state
    settable = [*state.vars, "humanity", *_GAUGES]
    if name not in settable:
        return Refusal(f"There is no value '{name}'.{did_you_mean(name, settable)}")
    if isinstance(state.vars.get(name), bool):
        if typed not in ("true", "false"):
            return Refusal(f"{name} is true or false.")
        changes.set_var(turn, name, typed == "true")
    elif not (typed.removeprefix("-").isdecimal() and len(typed) < 10):
        return Refusal(f"{name} is a whole number.")
    elif name in state.vars:
        changes.set_var(turn, name, int(typed))
    elif name == "humanity":
        turn.emit(HumanityChanged(max(0, min(10, int(typed)))))
    else:
        turn.set_gauge(Gauge(name), max(-9, min(99, int(typed))))
    turn.whisper(f"{name} set to {typed}.")
    turn.tell("Set behind the screen.", Voice.INFO)
    return None
