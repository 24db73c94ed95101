"""Taking, dropping and giving."""

from psibang.engine import bangs
from psibang.gm import changes
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.commands import Command, Refusal
from psibang.model.phrasing import capitalised, fill
from psibang.model.view import Voice
from psibang.model.words import HERE, MINUTE, YOU


def take(turn: Turn, command: Command) -> Refusal | None:
    if command.target == YOU or turn.entity(command.target).sort != "thing":
        return Refusal("Only things can be taken.")
    thing, state = turn.entity(command.target), turn.state
    holder = state.where[thing.id]
    if holder == YOU:
        return Refusal(f"You already have {thing.name}.")
    if not turn.within_reach(thing.id):
        return Refusal(fill("{a} {a#is/are} not here.", {"a": thing}))
    if not thing.portable:
        return Refusal(f"You cannot carry {thing.name}.")
    if holder != state.place and turn.entity(holder).sort == "person":
        if not (state.senseless(holder) or state.is_(holder, "compelled")):
            owner = capitalised(turn.entity(holder).name)
            return Refusal(f"{owner} has {thing.name}, so that would take a roll.", f"try take {thing.name}")
        turn.act.deed, turn.act.paid = f"you took {thing.name} from {turn.entity(holder).name}", (holder,)
    _hand(turn, thing.id, YOU, f"You take {thing.name}.")
    return None


def drop(turn: Turn, command: Command) -> Refusal | None:
    refusal = _not_carried(turn, command.target)
    if refusal is None:
        _hand(turn, command.target, HERE, f"You put down {turn.entity(command.target).name}.")
    return refusal


def give(turn: Turn, command: Command) -> Refusal | None:
    refusal = _not_carried(turn, command.target)
    if refusal:
        return refusal
    if command.other == YOU or turn.entity(command.other).sort != "person":
        return Refusal("Only a person can be given something.")
    thing, person = turn.entity(command.target), turn.entity(command.other)
    if not turn.state.here(person.id):
        return Refusal(f"{capitalised(person.name)} is not here to take it.")
    first = not turn.marked("gave", thing.id)
    turn.mark("gave", thing.id)
    if first:
        turn.act.deed, turn.act.gained = f"you gave {thing.name} to {person.name}", (person.id,)
    turn.narrate("talk.gift", a=person, thing=thing)
    if first and not turn.marked("gifted", person.id):  # emptying your pockets buys no devotion
        turn.mark("gifted", person.id)
        changes.shift_stance(turn, person.id, 1)
    _hand(turn, thing.id, person.id, "")
    return None


def _not_carried(world: World, who: str) -> Refusal | None:
    if who == YOU or world.entity(who).sort != "thing":
        return Refusal("That is not a thing that you carry.")
    return None if world.state.where[who] == YOU else Refusal(f"You do not have {world.entity(who).name}.")


def _hand(turn: Turn, thing: str, to: str, said: str) -> None:
    changes.move(turn, thing, to)
    turn.tell(said, Voice.INFO)
    turn.act.seconds = MINUTE
    bangs.stall(turn)
