"""Looking at things, carrying them and going places."""

from collections.abc import Callable

from psibang.engine.parser import amounts
from psibang.engine.parser.attempts import whole_line
from psibang.engine.parser.naming import (
    each,
    implied_person,
    is_person,
    leading_name,
    matches,
    named,
    unknown,
)
from psibang.engine.parser.outcomes import Parsed, Reading
from psibang.engine.parser.phrase import Phrase
from psibang.engine.parser.scope import Noun, Scope
from psibang.engine.parser.vocabulary import BARE
from psibang.model.commands import Command, Refusal, Verb

_HOURS = ("h", "hr", "hrs", "hour", "hours")


def examine(rest: Phrase, scope: Scope) -> Reading:
    if not rest.typed:
        return Refusal("Examine what? 'look' shows what is here.", "look")
    if not matches(rest, scope) and (page := _page(rest)):
        return page
    return named(rest, scope, _on(Verb.EXAMINE), "thing")


def identify(rest: Phrase, scope: Scope) -> Reading:
    """`who is Pim`. Of anything but a known name, it is a question for the oracle."""
    found = matches(rest, scope)
    return each(found, _on(Verb.EXAMINE)) if found else _page(rest)


def take(rest: Phrase, scope: Scope) -> Reading:
    if not rest.typed:
        return Refusal("Take what? 'look' shows what is here.", "look")
    thing = rest if matches(rest, scope) else rest.split("from", "off", "up")[0]
    found = matches(thing, scope, _is_loose)
    if found and is_person(found[0]):
        return whole_line(rest, scope)
    return named(thing or rest, scope, _on(Verb.TAKE), "thing", _is_loose)


def drop(rest: Phrase, scope: Scope) -> Reading:
    if not rest.typed:
        return Refusal("Drop what? 'inventory' shows what you carry.", "inventory")
    thing = rest.less(1) if len(rest) > 1 and rest.words[-1] in ("down", "here") else rest
    return named(thing, scope, _on(Verb.DROP), "thing", _is_carried)


def leave(rest: Phrase, scope: Scope) -> Reading:
    found = matches(rest, scope)
    if found and found[0].sort == "place":
        return Command(Verb.NEXT)
    return drop(rest, scope) if found and found[0].carried else whole_line(rest, scope)


def give(rest: Phrase, scope: Scope) -> Reading:
    return offering(rest, scope, "give", lambda thing, person: Command(Verb.GIVE, thing.id, person.id))


def offering(rest: Phrase, scope: Scope, verb: str, build: Callable[[Noun, Noun], Parsed]) -> Parsed:
    """`X to Y`, `Y X` or only `X`: a thing, and someone who is to have or see it."""
    thing, person = rest.split("to")
    if person:
        people = matches(person, scope, is_person)
        if not people:
            return unknown(person, scope, "person")
    elif matches(thing, scope) and not is_person(matches(thing, scope)[0]) and thing.first != "her":
        people = implied_person(scope)
    else:
        people, thing = _recipient_first(thing, scope)
    if not people or not thing:
        return Refusal(f"Say what and to whom: '{verb} THING to PERSON'.")
    return named(thing, scope, lambda it: each(people, lambda who: build(it, who)), "thing", _is_carried)


def go(rest: Phrase, scope: Scope) -> Reading:
    if not rest.typed:
        return Command(Verb.GO)
    return named(rest, scope, _on(Verb.GO), "place", lambda noun: noun.sort == "place" and not noun.here)


def wait(rest: Phrase, _scope: Scope) -> Reading:
    return (
        Command(Verb.WAIT) if rest.first in ("for", "a", "until") or amounts.is_number(rest.first) else None
    )


def rest_for(rest: Phrase, _scope: Scope) -> Reading:
    hours = [word for word in rest.past("for").words if word not in _HOURS]
    if hours == ["an"]:
        return Command(Verb.REST, number=1)
    if len(hours) == 1 and amounts.is_number(number := hours[0].removesuffix("h")):
        return amounts.numbered(Verb.REST, number)
    if any(amounts.is_number(word) for word in hours):
        return Refusal("Give a rest in whole hours, as in 'rest 8'.")
    return Command(Verb.REST) if rest.first in ("for", "until", "a", "here", "up") else None


def _recipient_first(phrase: Phrase, scope: Scope) -> tuple[list[Noun], Phrase]:
    people, thing = leading_name(phrase.less(1), scope, is_person)
    if people and is_person(people[0]):
        return people, phrase.after(len(phrase) - 1 - len(thing))
    return implied_person(scope), phrase.before(0) if matches(phrase, scope) else phrase


def _page(rest: Phrase) -> Command | None:
    """`check my sheet`, `look at the diagram`."""
    command = BARE.get(rest.past("my", "the").words)
    pages = (Verb.SHEET, Verb.POWERS, Verb.DIAGRAM, Verb.SECRETS, Verb.JOURNAL, Verb.INVENTORY, Verb.GO)
    return command if command and command.verb in pages else None


def _on(verb: Verb) -> Callable[[Noun], Command]:
    return lambda noun: Command(verb, noun.id)


def _is_loose(noun: Noun) -> bool:
    return noun.sort == "thing" and noun.here and not noun.carried


def _is_carried(noun: Noun) -> bool:
    return noun.carried
