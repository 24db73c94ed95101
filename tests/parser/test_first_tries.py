"""Lines written without sight of the parser do what was meant, or lead there in one step."""

import copy
from functools import cache
from pathlib import Path

import pytest
from playing import Player

from psibang.engine import views
from psibang.engine.parser import choices
from psibang.engine.parser.grammar import parse
from psibang.model.commands import Refusal, Verb

MISSED = pytest.mark.xfail(reason="not understood yet", strict=False)
ROUTE = ("1", "1", "next", "1", "wait", "next", "2", "next", "3", "wait", "next")


def rows():
    for row in Path(__file__).with_name("first_tries.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("["):
            story, moment = row.strip("[]").split()
        elif row and not row.startswith("#"):
            line, _, wanted = row.split(" | ")
            marks = [MISSED] if wanted.startswith("!") else []
            yield pytest.param(story, moment, line, wanted.lstrip("!"), marks=marks, id=f"{story}: {line}")


@cache
def arrived(story, moment):
    player = Player(story, seed=1)
    if moment == "bang":
        player.type("wait")
        assert player.waiting
    elif moment != "opening":
        route = iter(ROUTE)
        while player.waiting != moment and not player.world.marked("scene", moment):
            player.type(next(route))
    return player


def meanings(player, line, *, follow=True):
    """What the line does, and what a suggestion or a question would let the player do next."""
    parsed = parse(line, views.scope(player.world, gm=False))
    if isinstance(parsed, Refusal):
        led = meanings(player, parsed.suggestion, follow=False) if follow and parsed.suggestion else set()
        return {f"told {word.strip('.,:')}" for word in parsed.reason.split()} | led
    commands = parsed.among if parsed.verb is Verb.CLARIFY else (parsed,)
    if (
        choices.as_typed(parsed) is not parsed
    ):  # every response is on offer, so only the first shows understanding
        commands = (commands[0], choices.as_typed(parsed))
    return {meaning for command in commands for meaning in named(player, line, command)}


def named(player, line, command):
    """By ids, which outlast a change of prose or of numbering."""
    yield command.verb.value
    yield " ".join(filter(None, (command.verb, command.name, command.target)))
    if command.verb in (Verb.CHOOSE, Verb.EXAMINE) and command.number:
        yield f"choose {player.game.prompt(player.state).choices[command.number - 1].key}"
    if command.verb in (Verb.CHOOSE, Verb.TALK, Verb.TRY, Verb.ANSWER):
        yield from played(player, str(command.number or line))


def played(player, line):
    """The topics that the line raises, the people talked to, and the choice that the GM takes it for."""
    after = copy.copy(player)
    after.records, after.heard = [], []
    offered = player.game.prompt(player.state).choices
    told = after.type(line).casefold()
    yield from (f"choose {one.key}" for one in offered if f"aim: {one.label.casefold()}" in told)
    yield from (mark for mark in after.state.marks if mark.startswith("asked "))
    yield from (f"talk {key.split()[1]}" for key in after.state.this_scene if key.startswith("talked "))


@pytest.mark.parametrize(("story", "moment", "line", "wanted"), list(rows()))
def test_a_first_try_does_what_was_meant(story, moment, line, wanted):
    assert wanted in meanings(arrived(story, moment), line)
