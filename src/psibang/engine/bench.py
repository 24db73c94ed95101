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
from psibang.scenario.names import TRUTHS

_GAUGES = (Gauge.TENSION, Gauge.PROGRESS, Gauge.DOOM, Gauge.EDGE)
_USAGE = {
    "bangs": "gm bangs",
    "vars": "gm vars",
    "fire": "gm fire ID",
    "set": "gm set NAME VALUE",
    "rate": "gm rate ID 1-5 [REMARK]",
    "note": "gm note ID REMARK",
    "notes": "gm notes",
    "reload": "gm reload",
}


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
    if which == "notes":
        return (_notes(world),)
    shown = bench(world)
    if which == "vars":
        return (Section("Values", shown.values),)
    rows = [
        (one.id, " ".join(filter(None, (one.status, one.why and f"({one.why})", _rated(one.rating)))))
        for one in shown.bandolier
    ]
    return (Section("The bandolier", tuple(rows) or (("", "This story has no prepared Bangs."),)),)


def _notes(world: World) -> Section:
    rows = [
        (bang, text)
        for bang, remarks in world.state.remarks.items()
        for text in filter(None, (_rated(world.marked("rated", bang)), *remarks))
    ]
    return Section("Your ratings and remarks", tuple(rows) or (("", f"None yet. Type `{_USAGE['rate']}`."),))


def _rated(rating: int) -> str:
    return f"rated {rating} of 5" if rating else ""


def command(turn: Turn, typed: Command) -> Refusal | None:
    if typed.name not in _USAGE:
        return Refusal(f"The bench has: {', '.join(_USAGE.values())}.")
    usage = f"Type `{_USAGE[typed.name]}`."
    name, _, rest = typed.text.strip().partition(" ")
    name, rest = name.lower(), rest.strip()
    if not name:
        return Refusal(usage)
    if typed.name == "set":
        name, _, value = " ".join(typed.text.lower().replace("=", " ").split()).partition(" ")
        return _set(turn, name, value.removeprefix("to "))
    if name not in turn.scenario.bangs:
        advice = did_you_mean(name, turn.scenario.bangs) or f" {usage} `gm bangs` lists the ids."
        return Refusal(f"There is no Bang '{name}'.{advice}")
    if typed.name == "fire":
        return _fire(turn, turn.scenario.bangs[name])
    rating, _, remark = rest.partition(" ") if typed.name == "rate" else ("0", "", rest)
    if rating not in list("12345") and (typed.name == "rate" or not remark):
        return Refusal(usage)
    _rate(turn, name, int(rating), remark.strip())
    return None


def _rate(turn: Turn, bang: str, rating: int, remark: str) -> None:
    turn.emit(BangRated(bang, rating, remark))
    turn.whisper(f"On {bang}: {'; '.join(filter(None, (_rated(rating), remark)))}")
    turn.tell("Noted behind the screen. `gm notes` lists them all.", Voice.INFO)


def _fire(turn: Turn, bang: Bang) -> Refusal | None:
    if turn.state.ending:
        return Refusal("The story is over. Undo its last turn first.")
    if turn.state.waiting:
        turn.emit(BangAnswered(turn.state.waiting.id, ""))
    turn.whisper(f"{bang.id} fired by hand.")
    bangs.fire(turn, bang)
    return None


def _set(turn: Turn, name: str, typed: str) -> Refusal | None:
    state = turn.state
    settable = [*state.vars, "humanity", *_GAUGES]
    if name not in settable:
        return Refusal(f"There is no value '{name}'.{did_you_mean(name, settable)}")
    if isinstance(state.vars.get(name), bool):
        if typed not in TRUTHS:
            return Refusal(f"{name} is true or false.")
        changes.set_var(turn, name, TRUTHS[typed])
    elif not (typed.removeprefix("-").isdecimal() and len(typed) < 10):
        return Refusal(f"{name} is a whole number.")
    elif name in state.vars:
        changes.set_var(turn, name, int(typed))
    elif name == "humanity":
        turn.emit(HumanityChanged(max(0, min(10, int(typed)))))
    else:
        turn.set_gauge(Gauge(name), max(-9, min(99, int(typed))))
    turn.whisper(f"{name} set to {dict(reversed(bench(turn).values))[name]}.")
    turn.tell("Set behind the screen.", Voice.INFO)
    return None
