"""Commands that only ask. They change nothing, so they are not turns and work at any moment."""

from collections.abc import Callable
from typing import Final

from psibang.engine import bench, looks, odds, views
from psibang.engine.help import help_on
from psibang.engine.replies import Reply, listing
from psibang.gm.world import World
from psibang.model.commands import Command, Verb
from psibang.model.phrasing import listed
from psibang.model.view import Line, Section, Voice


def answer(world: World, command: Command, *, gm: bool) -> Reply | None:
    """The reply to `command`, or none if it is a move."""
    verb, state = command.verb, world.state
    if verb in _QUERIES:
        return _QUERIES[verb](world)
    if verb is Verb.HELP:
        return listing(help_on(command.text, views.scope(world, gm=gm)), "" if command.text else "help")
    if verb is Verb.ODDS:
        return listing(odds.weigh(world, next(iter(command.among), None)))
    if verb is Verb.GO and not command.target:
        return _info(
            f"You can go to {listed([one.name for one in world.known('place')], 'or')}, or type `next`."
        )
    if verb is Verb.EXAMINE and not command.target:
        return Reply(looks.scenery(world, command))
    if verb is Verb.EXAMINE and (state.pending or state.ending):
        return Reply(tuple(looks.describe(world, command.target)))
    if verb is Verb.GM and command.name in ("", "bangs", "vars", "notes"):
        return listing(bench.sections(world, command.name), "bench")
    return None


def _info(*texts: str) -> Reply:
    return Reply(tuple(Line(Voice.INFO, text) for text in texts))


def _inventory(world: World) -> Reply:
    return _info(f"You have {listed(views.carrying(world)) or 'nothing of note'}.")


def _powers(world: World) -> Reply:
    rows = [
        (one.name, f"{one.text} ({'; '.join(filter(None, (', '.join(one.kinds), one.cost, one.blocked)))})")
        for one in views.powers(world)
    ]
    return listing((Section("Powers", tuple(rows) or (("", "You have none."),)),))


def _diagram(world: World) -> Reply:
    diagram = views.diagram(world)
    parts = [("Centre", diagram.centre), *((one.title(), names) for one, names in diagram.quadrants.items())]
    rows = tuple((label, ", ".join(names) or "nothing yet") for label, names in parts)
    return listing((Section("Your diagram", rows),), "diagram")


_QUERIES: Final[dict[Verb, Callable[[World], Reply]]] = {
    Verb.LOOK: lambda world: Reply(tuple(looks.look(world))),
    Verb.INVENTORY: _inventory,
    Verb.SHEET: lambda world: listing(views.sheet(world), "sheet"),
    Verb.POWERS: _powers,
    Verb.DIAGRAM: _diagram,
    Verb.SECRETS: lambda world: listing(views.secrets(world), "secrets"),
    Verb.JOURNAL: lambda world: listing(views.journal(world), "journal"),
    Verb.WHY: lambda world: _info(*world.state.why or ("Nothing has been rolled yet.",)),
}
