"""Talking to people."""

import re
from collections import Counter
from functools import lru_cache
from typing import Final

from psibang.engine import bangs, outcomes, senses
from psibang.engine.parser.typos import respelling
from psibang.gm import demons, ledger, likeness, secrets, wording
from psibang.gm.turn import Turn
from psibang.gm.world import World
from psibang.model.commands import Command, Refusal
from psibang.model.phrasing import capitalised, listed
from psibang.model.spelling import folded
from psibang.model.story import Entity, Outcome, Topic
from psibang.model.view import Voice
from psibang.model.words import MINUTE, SENSING, YOU, Tier

#: A word no longer than this that is a letter away from a topic is more likely another word.
_SHORT: Final = 6


def talk(turn: Turn, command: Command) -> Refusal | None:
    if command.target == YOU or turn.entity(command.target).sort != "person":
        return Refusal("You get no answer. Only people can be talked to.")
    person = turn.entity(command.target)
    if not turn.within_reach(person.id):
        return Refusal(
            f"{capitalised(person.name)} is not here.", "" if turn.state.waiting else f"go to {person.name}"
        )
    if turn.state.senseless(person.id):
        return Refusal(f"{capitalised(person.name)} is in no state to talk.")
    turn.act.seconds = 2 * MINUTE
    if command.text or command.other:
        _ask_about(turn, person, command)
    else:
        _greet(turn, person)
    turn.count("talked", person.id)
    bangs.stall(turn)
    return None


def open_topics(world: World, person: Entity) -> list[Topic]:
    return [topic for topic in person.topics if world.holds(topic.when)]


def topic_name(world: World, topic: Topic) -> str:
    """A topic's key as the prose would spell it: `tomas` is Tomas if the Kicker says so."""
    if topic.id in world.state.known:
        return world.entity(topic.id).name
    name = topic.id.replace("-", " ")
    prose = " ".join([world.kicker_text, world.scenario.premise, *(one.text for one in topic.outcome.text)])
    return name.title() if re.search(rf"[a-z,] {re.escape(name.title())}\b", prose) else name


def _greet(turn: Turn, person: Entity) -> None:
    greeting = turn.prose(person.talk)
    if greeting and not turn.marked("said", person.id, greeting):
        turn.mark("said", person.id, greeting)
        turn.tell(greeting)
    elif person.id == turn.state.demon and person.demon:
        mood = "hungry" if demons.neglect(turn) else "content"
        turn.narrate(f"demon.talk.{mood}", demon=person, need=wording.clause(turn, person.demon.need))
    elif turn.tally("talked", person.id):
        turn.narrate("talk.again", a=person)
    else:
        _improvise(turn, person)
    _point_to_topics(turn, person)


def _point_to_topics(turn: Turn, person: Entity) -> None:
    unlisted = [one for one in open_topics(turn, person) if not one.label]
    fresh = [one for one in unlisted if not turn.marked("asked", person.id, one.id)]
    if fresh:
        names = [_as_written(topic_name(turn, one), turn.scenario.source.text) for one in fresh]
        turn.tell(f"You could ask about {listed(names, 'or')}.", Voice.HINT)


@lru_cache(maxsize=256)
def _as_written(name: str, text: str) -> str:
    """A bare key as the author's prose has it: `the violin`, `Monday`, `the Landlady`."""
    if not name.islower():
        return name
    spellings = Counter(re.findall(rf"[a-z] ((?i:{re.escape(name)}))\b", text) or [name])
    name = spellings.most_common(1)[0][0]
    return f"the {name}" if re.search(rf"\b[Tt]he {re.escape(name)}\b(?!['’-])", text) else name


def _improvise(turn: Turn, person: Entity) -> None:
    """They bring up what you did to them, or else show their stance. A friend may let something slip."""
    found = ledger.concerning(turn, person.id)
    if found and not turn.marked("raised", person.id, found[0].text) and found[0].scene < turn.state.scene:
        deed, part = found
        turn.mark("raised", person.id, deed.text)
        turn.narrate(f"talk.{part}", a=person, deed=ledger.as_recalled_by(deed, person))
    else:
        turn.narrate(f"talk.{turn.attitude(person.id)}", a=person)
    if turn.stance(person.id) > 0 and not senses.learn_wants(turn, person, "talk.wants"):
        others = [one.id for one in turn.known("person") if one is not person]
        any(_gossip(turn, person, who) for who in others)


def _gossip(turn: Turn, person: Entity, about: str) -> bool:
    """Talk gives a hint of the GM's own hidden truths, and never of an author's."""
    secret = secrets.reached(turn, about, SENSING)
    if secret is None or secret.id not in turn.state.seeded or secrets.tier(turn, secret):
        return False
    turn.narrate("talk.gossip", a=person, b=turn.entity(about))
    return secrets.learn(turn, secret, Tier.HAZY)


def _ask_about(turn: Turn, person: Entity, command: Command) -> None:
    topic = _topic(turn, person, command)
    if turn.stance(person.id) == -2 and not (topic and topic.label):
        turn.narrate("talk.stonewall", a=person)
    elif topic:
        first = not turn.marked("asked", person.id, topic.id)
        outcome = topic.outcome if first else Outcome(topic.outcome.text)
        if outcome.text or first:
            outcomes.play(turn, outcome, f"topic {person.id} {topic.id}", topic.label)
        else:
            turn.narrate("talk.again", a=person)
        turn.mark("asked", person.id, topic.id)
    elif command.other in ("", YOU, person.id):
        turn.narrate(f"talk.shrug.{turn.attitude(person.id)}", a=person)
        _point_to_topics(turn, person)
    elif turn.stance(person.id) < 0 or not _gossip(turn, person, command.other):
        subject = turn.entity(command.other)
        turn.narrate(
            "talk.about.person" if subject.sort == "person" else "talk.about.thing", a=person, b=subject
        )


def _topic(world: World, person: Entity, command: Command) -> Topic | None:
    """The topic whose name is what was typed, or is the thing that it names, or is worded most like it."""
    typed = wording.stems(command.text)

    def fit(topic: Topic) -> tuple[bool, bool, int, float, bool]:
        names = (topic.id, *topic.aliases)
        exact = any(folded(name) == folded(command.text) for name in names)
        shared = max(len(typed & wording.stems(name)) for name in names)
        (alike,) = likeness.measure(command.text, [(topic.label, likeness.Gloss(topic.id))], [person.name])
        misspelt = any(respelling(word, names) for word in folded(command.text).split() if len(word) > _SHORT)
        return exact, command.other in names, shared, alike.weight * alike.will_do(), misspelt

    best = max(open_topics(world, person), key=fit, default=None)
    return best if best and any(fit(best)) else None
