"""The GM's reading of what a player types in their own words, offered for them to accept or amend."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec.structs import replace

from psibang.gm import likeness, wording
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.commands import Command, Verb
from psibang.model.story import Action, Data, Response
from psibang.model.words import YOU, Approach

Gist = Literal["advance", "learn", "sway", "harm", "take", "mend"]
Risk = Literal["harm", "standing", "trouble"]

_GISTS: Final[dict[Gist, str]] = {
    "advance": "get ahead",
    "learn": "find something out",
    "sway": "win {target} over",
    "harm": "hurt {target}",
    "take": "get hold of {target}",
    "mend": "patch up {target}",
}
_RISKS: Final[dict[Risk, str]] = {"harm": "getting hurt", "standing": "goodwill", "trouble": "more trouble"}
_RISK_OF: Final[dict[Approach, Risk]] = {Approach.FORCE: "harm", Approach.CHARM: "standing"}
_APPROACH_OF: Final[dict[Gist, Approach]] = {
    "learn": Approach.WITS,
    "sway": Approach.CHARM,
    "harm": Approach.FORCE,
    "take": Approach.FINESSE,
    "mend": Approach.WITS,
}
_AS_LISTED: Final = "Take it as listed, with no roll"

#: An aim is something that the author wrote, or one of the GM's own.
Aim = Response | Action | Gist


class Reading(Data, frozen=True):
    words: str
    aim: Aim
    target: str
    approach: Approach
    risk: Risk
    crosses: bool  # it calls for a Humanity check
    as_listed: bool = False  # the aim is a choice that has no test, and is taken without one


def read(world: World, command: Command, authored: Sequence[Response | Action]) -> Reading:
    stems = wording.stems(command.text)
    target = command.target if command.target == YOU or world.within_reach(command.target) else ""
    gists = _gists(world, target)
    aim: Aim = next((gist for gist in gists if stems & wording.cue(gist)), "advance")
    if command.verb is Verb.ATTACK and "harm" in gists:
        aim = "harm"
    aim = _best_match(world, command, authored) or _same_approach(world, command.approach, authored) or aim
    approach = command.approach or (_APPROACH_OF.get(aim) if isinstance(aim, str) else None) or Approach.NERVE
    never = wording.stems(world.character.never)
    heinous = bool(stems & wording.cue("heinous") and _is_person(world, target))
    crosses = heinous or (bool(never) and 2 * len(stems & never) > len(never))
    risk = _RISK_OF.get(approach, "trouble")
    return _aimed(
        Reading(command.text, aim, target, approach, risk if risk in _risks(world) else "trouble", crosses),
        aim,
    )


def _is_person(world: World, target: str) -> bool:
    return world.exists(target) and world.entity(target).sort == "person"


def _gists(world: World, target: str) -> list[Gist]:
    """The GM's own aims that make sense for this target, the most particular first."""
    if target == YOU:
        return ["mend", "advance"]
    if _is_person(world, target):
        return ["harm", "mend", "learn", "sway", "advance"]
    if target and world.entity(target).portable and world.state.where[target] != YOU:
        return ["take", "learn", "advance"]
    return ["learn", "advance"]


def _risks(world: World) -> list[Risk]:
    return [risk for risk in _RISKS if risk != "standing" or world.company()]


def likenesses(world: World, words: str, authored: Sequence[Response | Action]) -> list[likeness.Likeness]:
    names = [world.entity(who).name for who in world.state.known]
    return likeness.measure(words, [(one.label, likeness.gloss(one)) for one in authored], names)


def _best_match(world: World, command: Command, authored: Sequence[Response | Action]) -> Aim | None:
    found = likenesses(world, command.text, authored)
    alike = [
        (how, one)
        for how, one in zip(found, authored, strict=True)
        if how.will_do(expected=bool(world.state.waiting) or _goes_by(one, command.approach))
    ]
    return max(alike, key=lambda pair: pair[0])[1] if alike else None


def _goes_by(choice: Response | Action, approach: Approach | None) -> bool:
    return choice.outcome.test is not None and choice.outcome.test.approach is approach


def _same_approach(
    world: World, approach: Approach | None, authored: Sequence[Response | Action]
) -> Aim | None:
    """Failing any shared word, a Bang's one response that goes about it in the same way."""
    alike = [one for one in authored if _goes_by(one, approach)]
    return alike[0] if world.state.waiting and len(alike) == 1 else None


def _aimed(reading: Reading, aim: Aim) -> Reading:
    """An author's own test says how their response is gone about."""
    test = None if isinstance(aim, str) else aim.outcome.test
    if test is None:
        return replace(reading, aim=aim)
    return replace(reading, aim=aim, approach=test.approach, target=test.against or reading.target)


def _name(world: World, target: str) -> str:
    return "yourself" if target == YOU else world.entity(target).name if target else "nobody in particular"


def _aim_label(world: World, aim: Aim, target: str) -> str:
    if not isinstance(aim, str):
        return wording.clause(world, world.named(aim.label))
    if aim == "advance" and world.state.waiting:
        return "settle this your own way"
    return _GISTS[aim].replace("{target}", _name(world, target))


def summary(world: World, reading: Reading) -> str:
    authored = not isinstance(reading.aim, str) and reading.aim.outcome.humanity == "risk"
    humanity = "It crosses" if reading.crosses or authored else "It does not cross"
    return (
        f"Aim: {_aim_label(world, reading.aim, reading.target)}. Target: {_name(world, reading.target)}. "
        f"Approach: {reading.approach}. Risk: {_RISKS[reading.risk]}. {humanity} your Humanity."
    )


def agree(turn: Turn, reading: Reading, authored: Sequence[Response | Action]) -> Reading | None:
    """Offer the reading until the player accepts it, or thinks better of the whole thing."""
    while True:
        humanity = "It does not cross my Humanity" if reading.crosses else "It crosses my Humanity"
        changes = ["Change the aim", "Change the target", "Change the approach", "Change the risk", humanity]
        untested = not isinstance(reading.aim, str) and reading.aim.outcome.test is None
        options = ["Go ahead", *changes, *[_AS_LISTED] * untested, "Never mind"]
        picked = turn.choose(summary(turn, reading), options)
        if picked == 0:
            return reading
        if picked > len(changes):
            return replace(reading, as_listed=True) if options[picked] == _AS_LISTED else None
        reading = _amend(turn, reading, picked, authored)


def _amend(turn: Turn, reading: Reading, part: int, authored: Sequence[Response | Action]) -> Reading:
    if part == 1:
        aims: list[Aim] = [*authored, *_gists(turn, reading.target)]
        labels = [_aim_label(turn, aim, reading.target) for aim in aims]
        return _aimed(reading, aims[turn.choose("What are you after?", labels)])
    if part == 2:
        targets = [*(one.id for one in turn.located(turn.state.place)), YOU, ""]
        target = targets[turn.choose("At whom, or what?", [_name(turn, one) for one in targets])]
        stays = not isinstance(reading.aim, str) or reading.aim in _gists(turn, target)
        return replace(reading, target=target, aim=reading.aim if stays else "advance")
    if part == 3:
        return replace(
            reading, approach=list(Approach)[turn.choose("How do you go about it?", list(Approach))]
        )
    if part == 4:
        risks = _risks(turn)
        return replace(reading, risk=risks[turn.choose("What do you risk?", [_RISKS[one] for one in risks])])
    return replace(reading, crosses=not reading.crosses)
