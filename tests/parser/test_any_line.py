"""Whatever is typed, the parser answers, and with nothing but what its scope holds."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from parser_scope import GATE

from psibang.engine.help import help_on
from psibang.engine.parser.completion import complete
from psibang.engine.parser.grammar import parse
from psibang.engine.parser.phrase import Phrase
from psibang.engine.parser.scope import Noun, Scope
from psibang.engine.parser.vocabulary import NATURAL_FORMS, OPENINGS
from psibang.model.commands import Refusal, Verb
from psibang.model.phrasing import harmless

OPENERS = sorted({" ".join(words) for phrases in OPENINGS.values() for words in phrases} | {*NATURAL_FORMS})
NAMES = "pim pim's sayle key locket office her it me tele telepathy jaunt lockt"
GLUE = "my the to on about with and mind level push luck likely odds please punch train"
NOISE = '2 -1 1.5 ² ٣ 99999999999 ? , : " [/] \x1b ﷺ …'
PIECES = f"{NAMES} {GLUE} {NOISE}".split()
ODD_NAMES = Scope(name="?", nouns=(Noun("a", "person", "!!", ("",), here=True), Noun("b", "thing", "the")))
SCOPES = (GATE, replace(GATE, bang_waiting=True, gm=True), Scope(), replace(ODD_NAMES, choices=("", "...")))


def check(line, scope):
    parsed = parse(line, scope)
    if isinstance(parsed, Refusal):
        assert (
            parsed.reason and harmless(parsed.reason + parsed.suggestion) == parsed.reason + parsed.suggestion
        )
    else:
        for command in (parsed, *parsed.among):
            assert {command.target, command.other} <= {"", "you", *(noun.id for noun in scope.nouns)}
            assert command.verb is not Verb.USE or command.name in {power.id for power in scope.powers}
    assert all(isinstance(whole, str) for whole in complete(line, scope))
    assert help_on(line, scope)


@pytest.mark.parametrize("scope", SCOPES)
def test_jumbled_commands_name_only_what_is_in_scope(scope):
    chance = random.Random(1)
    for _ in range(1500):
        words = [chance.choice(OPENERS + PIECES), *chance.choices(PIECES, k=chance.randrange(6))]
        check(" ".join(words), scope)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(["", *OPENERS]), st.text())
def test_any_text_gets_an_answer(opener, text):
    check(f"{opener} {text}", GATE)


def test_an_id_is_no_name_so_it_gives_nothing_away():
    scope = Scope(nouns=(Noun("murderer", "person", "the stranger", here=True),))
    assert "stranger" not in parse("x murderer", scope).reason
    assert complete("x mur", scope) == []


@pytest.mark.parametrize("opener", ["", "x", "use telepathy", "give", "ask pim", "read", "try", "say"])
@pytest.mark.parametrize("filler", ["pim ", "luck 1 ", "odds please ", "to "])
def test_a_longer_line_is_cut_up_no_more_often(opener, filler, monkeypatch):
    """Each cut is linear in the line, so a bounded count of them makes the whole parse linear."""
    parse(f"{opener} {filler * 50}", GATE)  # word lists are cut up once, on first use
    cuts = []
    monkeypatch.setattr(Phrase, "__init__", counting(Phrase.__init__, cuts))
    parse(f"{opener} {filler * 100}", GATE)
    short = len(cuts)
    parse(f"{opener} {filler * 1500}", GATE)
    assert len(cuts) == 2 * short


def counting(function, calls):
    def counted(*arguments):
        calls.append(None)
        return function(*arguments)

    return counted
