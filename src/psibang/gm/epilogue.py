"""What is told once a story has ended."""

from typing import Final

from psibang.gm import ledger
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.phrasing import counted
from psibang.model.story import Entity
from psibang.model.view import Voice

_LOSSES: Final = ("(lost)", "(humanity)", "(death)")


def tell_fates(turn: Turn) -> None:
    """The author's epilogues that hold, then the GM's word on each central person whom they leave out."""
    covered: list[str] = []
    for epilogue in turn.scenario.epilogues.values():
        if turn.holds(epilogue.when) and (text := turn.prose(epilogue.text)):
            turn.tell(text, Voice.ENDING)
            covered += epilogue.about
    for person in turn.known("person"):
        if turn.centrality(person.id) and person.id not in covered and (fate := _fate(turn, person)):
            turn.tell(fate, Voice.ENDING)


def still_away(world: World, person: Entity) -> bool:
    """To win an own story is to reach whoever was out of reach in it."""
    return person.away and (not world.own_story or world.state.ending in _LOSSES)


def _fate(turn: Turn, person: Entity) -> str:
    state = turn.state
    if person.demon:
        return turn.phrase("fate.demon.bound" if person.id == state.demon else "fate.demon.free", a=person)
    if state.is_(person.id, "dead"):
        return turn.phrase("fate.dead", a=person)
    last = turn.act.answered
    if person.away and turn.own_story and not (last and last.climax and person.id in last.about):
        return turn.phrase("fate.away.lost" if still_away(turn, person) else "fate.away.found", a=person)
    if turn.own_story and state.is_(person.id, "gone"):
        return turn.phrase("fate.gone", a=person)
    # What becomes of an author's people is for the author's ending to say.
    keys = [f"fate.{turn.attitude(person.id)}"] if turn.own_story else []
    found = ledger.concerning(turn, person.id)
    if found is None:
        return turn.phrase(*keys or ["fate.untouched"], a=person)
    deed, part = found
    return turn.phrase(*keys, f"fate.{part}", a=person, deed=ledger.as_recalled_by(deed, person))


def tell_unseen(turn: Turn) -> None:
    state = turn.state
    bangs = sum(name not in state.fired for name in turn.scenario.bangs)
    secrets = sum(secret.id not in state.tiers for secret in turn.secrets())
    unseen = counted(secrets, "secret")
    if turn.scenario.bangs:
        unseen = f"{counted(bangs, 'Bang')} and {unseen}"
    turn.tell(f"Unseen in this telling: {unseen if bangs or secrets else 'nothing'}.", Voice.INFO)
