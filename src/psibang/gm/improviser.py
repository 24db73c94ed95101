"""Improvised Bangs: choosing a template that fits the state, and casting it."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from psibang.gm import casting, ledger, secrets, wording
from psibang.gm.stencil import Stencil, outcomes_of, slots_of
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.events import DeedSettled
from psibang.model.phrasing import capitalised
from psibang.model.state import NEGLECT
from psibang.model.story import Bang, Entity, Outcome, Response, Template, Variant
from psibang.model.words import HERE, SENSELESS, YOU, Harm, Sort, Tier

#: From scene 3, the share of improvised Bangs that look first for a deed to call in.
CALLBACK_PERCENT: Final = 65
_SORTS: Final[dict[str, Sort]] = {"person": "person", "place": "place", "thing": "thing"}


class Improvised(NamedTuple):
    bang: Bang
    calls_back: bool


class _Casting(NamedTuple):
    template: Template
    cast: dict[str, Entity]  # all but the roles that are to be invented
    entry: int | None  # the deed that it calls in


def improvise(turn: Turn, use: str = "any") -> Improvised | None:
    """A Bang that this story has not seen, or none if no template fits."""
    troupe = casting.Troupe(turn)
    for wanted, calls_back in _preferences(turn, use):
        templates = [
            template
            for name, template in turn.prep.templates.items()
            if template.use == wanted and bool(template.callback) == calls_back
            if f"({name})" not in turn.state.fired
        ]
        # Only as many are cast as it takes to find one that fits.
        while templates:
            template = turn.weighted("template", templates, [_weight(turn, one) for one in templates])
            templates.remove(template)
            found = _cast(turn, troupe, template) if _allowed(turn, template) else None
            if found:
                return Improvised(_make(turn, found), calls_back)
    return None


def _preferences(turn: Turn, use: str) -> list[tuple[str, bool]]:
    """The sorts of template to look among, in order, as (use, calls back)."""
    if use == "climax":
        recalls = turn.happens("callback", CALLBACK_PERCENT)
        return [(use, recalls), (use, not recalls)]
    order = [("any", False), ("any", True)]
    if turn.state.scene >= 3 and turn.happens("callback", CALLBACK_PERCENT):
        order.reverse()
    if turn.own_story and not turn.state.fired:
        use = "opening"
    elif use == "any" and turn.state.demon:
        neglect = turn.actor().tracks.get(NEGLECT, 0)
        use = "demon" if turn.happens("demon bang", 10 + 25 * neglect) else use
    return order if use == "any" else [(use, True), (use, False), *order]


def _weight(world: World, template: Template) -> int:
    """A scenario's own templates, and those that need more of the state, make the better Bangs."""
    demands = sum(len(role) - 1 for role in template.roles.values() if "new" not in role)
    filters = {word for role in template.roles.values() for word in role[1:]}
    if template.use == "climax" and "new" not in filters:
        demands += 100  # a story should not end on a stranger while it has people of its own
    if "distant" in filters:
        demands *= 4  # no scene can bring such a person on, so only Bangs keep them in the story
    return (1 + demands) * (4 if template.bang.id in world.scenario.templates else 1)


def _allowed(world: World, template: Template) -> bool:
    """Among an author's Bangs, the GM's own never remove anyone, or say where a missing person has got to."""
    if world.own_story or template.bang.id in world.scenario.templates:
        return True
    if any("distant" in role for role in template.roles.values()):
        return False
    return template.use == "climax" or not any(
        outcome.move
        or Harm.GRAVE in (outcome.harm, *outcome.hurt.values())
        or outcome.demon == "free"
        or any(word in (*SENSELESS, "gone") for states in outcome.become.values() for word in states)
        for outcome in outcomes_of(template.bang)
    )


def _cast(turn: Turn, troupe: casting.Troupe, template: Template) -> _Casting | None:
    cast: dict[str, Entity] = {}
    entry = None
    if template.callback:
        called = _call_in(turn, troupe, template)
        if called is None:
            return None
        entry, cast["a"] = called
    for name, role in template.roles.items():
        if "new" in role:
            if not (troupe.has_room(role) or template.use == "climax"):
                return None
        elif name not in cast:
            free = [one for one in troupe.fitting(role) if one not in cast.values()]
            if not free:
                return None
            if entry is not None:  # someone whom the deed names would be introduced twice
                deed = turn.state.ledger[entry]
                free = [one for one in free if one.id not in deed.gained + deed.paid] or free
            cast[name] = turn.weighted("role", free, [_draw(turn, one) for one in free])
    found = _Casting(template, cast, entry)
    sayable = slots_of(template.bang) <= {*_fillers(turn, found), *template.roles}
    ids = {name: one.id for name, one in cast.items()}
    return found if sayable and turn.holds(Stencil(ids, {}).condition(template.bang.when)) else None


def _draw(world: World, entity: Entity) -> int:
    """How strongly the GM reaches for someone: those in the scene first, then from the centre out."""
    return (1 + world.centrality(entity.id)) * (12 if world.state.here(entity.id) else 1)


def _call_in(world: World, troupe: casting.Troupe, template: Template) -> tuple[int, Entity] | None:
    """The heaviest unsettled deed of an earlier scene in which someone fit for role `a` had their part."""
    state, climax = world.state, template.use == "climax"
    fit = {person.id: person for person in troupe.fitting(template.roles["a"])}
    found = [
        (entry, fit[who])
        for entry in ledger.costliest(world)
        if climax or not (state.ledger[entry].settled or state.ledger[entry].scene >= state.scene - 1 > 2)
        if climax or state.ledger[entry].scene < state.scene
        for who in ledger.parties(state.ledger[entry], template.callback or "")
        if who in fit
    ]
    present = [one for one in found if state.here(one[1].id)]
    return next(iter(found if climax else present or found), None)


def _fillers(world: World, found: _Casting) -> dict[str, Entity | str]:
    """What the template's slots can be filled with. A slot with nothing to say is left out."""
    state, character = world.state, world.character
    words = {
        "name": state.name,
        "want": wording.clause(world, wording.addressed(character.wants).removeprefix("you want ")),
        "never": wording.infinitive(world, character.never) if character.never else "",
        "question": capitalised(wording.addressed(world.question)),
    }
    for name, entity in found.cast.items():
        if world.wants_known(entity):
            words[f"wants_{name}"] = wording.clause(world, wording.addressed(entity.wants))
    if state.demon and (demon := world.entity(state.demon).demon):
        words |= {"need": wording.clause(world, demon.need), "desire": demon.desire}
    fillers: dict[str, Entity | str] = {slot: text for slot, text in words.items() if text}
    if found.entry is not None:
        deed = state.ledger[found.entry]
        fillers["deed"] = ledger.as_recalled_by(deed, found.cast["a"])
        if world.exists(deed.place):
            fillers["there"] = world.entity(deed.place)
    return fillers | found.cast | {HERE: world.entity(state.place)}


def _make(turn: Turn, found: _Casting) -> Bang:
    template, cast = found.template, found.cast
    for name, role in template.roles.items():
        if "new" in role:
            at = YOU if "carried" in role else turn.state.place
            cast[name] = casting.invent(turn, _SORTS[role[0]], psychic="psychic" in role, at=at)
    bang = Stencil({name: one.id for name, one in cast.items()}, _fillers(turn, found)).bang(template.bang)
    if found.entry is not None:
        turn.emit(DeedSettled(found.entry))
    on_stage = [
        cast[name]
        for name, role in template.roles.items()
        if role[0] == "person" and not casting.is_offstage(role)
    ]
    climax = template.use == "climax"
    return replace(
        bang,
        id=f"({bang.id})",
        about=tuple(one.id for one in cast.values()),
        cast=tuple(person.id for person in on_stage),
        responses=bang.responses + _leverage(turn, on_stage, climax=climax),
        climax=climax,
    )


def _leverage(turn: Turn, people: list[Entity], *, climax: bool) -> tuple[Response, ...]:
    """Knowing someone's secret opens one more response, until it is spent."""
    for person in people:
        known = any(secrets.tier(turn, one) >= Tier.CLEAR for one in secrets.about(turn, person.id))
        if known and not turn.state.is_(person.id, "confronted"):
            outcome = Outcome(
                text=(Variant(turn.phrase("leverage.text", a=person)),),
                progress=2,
                doom=int(climax),
                stance={person.id: -2},
                become={person.id: ("confronted",)},
                deed=turn.phrase("leverage.deed", a=person),
            )
            return (Response("leverage", turn.phrase("leverage.label", a=person), outcome),)
    return ()
