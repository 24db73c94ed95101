"""Choosing the next scene: the author's if one qualifies, and otherwise one from the diagram."""

from typing import Final

from psibang.gm import bandolier, casting
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.story import Entity, Scene

#: An own story gains places until it has this many.
ENOUGH_PLACES: Final = 5


def frame(turn: Turn, place: str = "", *, stay: bool = False) -> Scene:
    """The scene to open, at `place` if the player named one. The GM's own has no id."""
    for scene in turn.scenario.scenes.values():
        fits = not place or scene.at in ("", place)
        if fits and not turn.marked("scene", scene.id) and turn.holds(scene.when):
            return scene
    place = turn.state.place if stay else place
    return Scene("", at=place or choose_place(turn), cast=_visitors(turn))


def choose_place(turn: Turn) -> str:
    """From the centre of the diagram out, toward a Bang if one is to be had, and seldom where you are."""
    state = turn.state
    places = turn.known("place")
    if not state.place:
        everywhere = [one for one in turn.scenario.entities.values() if one.sort == "place"]
        return max(places or everywhere, key=lambda place: _pull(turn, place)).id
    if turn.own_story and len(places) < ENOUGH_PLACES and turn.happens("new place", 120 - 22 * len(places)):
        return casting.invent(turn, "place").id
    if len(places) == 1:
        return places[0].id
    places = [place for place in places if _has_bang(turn, place.id)] or places
    places = [place for place in places if place.id != state.place] or places
    weights = [1 + _pull(turn, place) + 2 * (state.scene - state.known[place.id]) for place in places]
    return turn.weighted("place", places, weights).id


def _pull(world: World, place: Entity) -> int:
    there = [world.centrality(one.id) for one in world.located(place.id)]
    return 2 * world.centrality(place.id) + 2 * max(there, default=0) + len([one for one in there if one])


def _has_bang(world: World, place: str) -> bool:
    if not world.prep.stock:
        return False
    supposed = world.state.copy()
    supposed.place = place
    return any(bang.id not in supposed.fired for bang in bandolier.qualifying(World(world.prep, supposed)))


def _visitors(turn: Turn) -> tuple[str, ...]:
    """In an own story, whoever is central and has been off stage longest comes looking for you."""
    people = turn.in_play() if turn.own_story else []
    if not people:
        return ()
    state = turn.state
    if state.scene == 1:
        return (max(people, key=lambda person: turn.centrality(person.id)).id,)
    owed = {who for deed in state.ledger if not deed.settled for who in deed.paid + deed.gained}
    weights = [
        (1 + turn.centrality(one.id) + 2 * (one.id in owed)) * (state.scene - state.known[one.id] - 1) ** 2
        + 1
        for one in people
    ]
    return (turn.weighted("visitor", people, weights).id,)
