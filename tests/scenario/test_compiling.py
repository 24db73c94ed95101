import pickle
from pathlib import Path

import pytest
import yaml

from psibang.model.story import Clock, Deed, Demon, Shift, Source, Variant
from psibang.model.words import SENSING, Grade, Tier
from psibang.scenario import (
    ScenarioError,
    bundled,
    compile_source,
    dump,
    load,
    load_character,
    problems,
    read_templates,
)

BELLA = Path(__file__).parents[1] / "fixtures/bella.yaml"


def test_the_example_compiles_as_written():
    ferry = load("last-ferry")
    offer = ferry.bangs["the-offer"]
    accept, _, bluff = offer.responses
    keys = [ferry.source.text.splitlines()[one.line - 1].strip() for one in (offer, accept)]
    assert (keys, accept.outcome.then) == (["the-offer:", f"{accept.id}:"], "last-call")
    assert bluff.outcome.test.branch(Grade.TRIUMPH).reveal == {"the-graft": Tier.VIVID}
    assert [ending.id for ending in ferry.kickers["brother"].endings] == ["let-go", "owed", "sailed", "kept"]
    assert ferry.characters["ines"].sheet["stats"]["EMP"] == 8
    assert ferry.vars["pim_aboard"] is False
    assert compile_source(ferry.source) == ferry == pickle.loads(pickle.dumps(ferry))


def test_a_file_with_every_key_is_clean(every_key):
    assert problems(every_key) == []


def test_acts_and_characters_are_folded_into_conditions(every_key):
    assert load(every_key).bangs["oath"].when == (
        "playing(ada) and (scene >= 2 or sworn) and not (flood >= 6) and not closed(night)"
        " and (here(old-ren) or has(key))"
    )


def test_entities_get_defaults_from_their_sort(every_key):
    scenario = load(every_key)
    ren, yard, imp = (scenario.entities[name] for name in ("old-ren", "yard", "imp"))
    assert [(one.name, one.pronouns) for one in (ren, yard, imp)] == [
        ("Old Ren", "he"),
        ("the yard", "it"),
        ("Imp", "they"),
    ]
    assert [topic.id for topic in ren.topics] == ["the mill's wheel", "debt"]
    assert [step.when for step in ren.plan] == ["", "heat >= 1"]
    assert ren.talk == (Variant("He nods.", "sworn"), Variant("He spits."))
    assert imp.demon == Demon("a lie", "mischief", "parasite", "Soot.", 5, 6)
    assert scenario.secrets["match"].by == SENSING


def test_outcomes_fill_their_fields(every_key):
    scenario = load(every_key)
    dig, oath = scenario.actions["dig"].outcome, scenario.bangs["oath"]
    swear, refuse = (response.outcome for response in oath.responses)
    assert (dig.reveal, dig.introduce, dig.become) == ({"match": 1}, ("key",), {"you": ("wet", "cold")})
    assert (oath.effects.hint, oath.effects.add) == ("Choose.", {"heat": 1})
    assert (swear.set, swear.cases[0].outcome.then) == ({"sworn": True}, "reckoning")
    assert refuse.assault.resisted.text == (Variant("He blinks."),)
    assert refuse.test.shifts == (Shift("sworn", -1),)


def test_the_top_of_the_file_fills_its_fields(every_key):
    scenario = load(every_key)
    assert scenario.vars == {"heat": 0, "sworn": False, "flood": 1}
    assert scenario.clocks == {"flood": Clock("flood", "The river", 6, "heat >= 1", 1, line=10)}
    assert (scenario.facts, scenario.tables) == ({"Is it raining?": True}, {"weather": ("Rain", "12:30")})
    assert scenario.humanity_lost == (Variant("Nothing is left."),)
    assert scenario.characters["ada"].past == (
        Deed("you left Ren", ("imp",), ("old-ren",), ("imp",), "I ran"),
    )


def test_a_template_reveals_a_secret_about_a_role(every_key):
    template = load(every_key).templates["debt"]
    assert template.roles == {"a": ("person", "foe"), "thing": ("thing",)}
    assert template.bang.responses[0].outcome.reveal == {"a": Tier.VIVID}


@pytest.mark.parametrize("text", ["{b}", "{deed}", "{need}", "{a.thye}", "{A}", "{a", "{wants_place}"])
def test_a_template_may_use_only_the_slots_that_will_be_filled(text):
    data = f"x:\n  roles: {{a: person, place: place}}\n  text: ok\n  responses: {{go: {{label: '{text}'}}}}"
    with pytest.raises(ScenarioError, match=r"^mine.yaml:4: .*slot"):
        read_templates(data.encode(), "mine.yaml")


def test_a_character_file_loads_and_checks():
    bella = load_character(BELLA)
    assert (bella.name, bella.rules, bella.sheet["stats"]["IQ"]) == ("Bella Jesurit", "reliquary", 17)
    assert problems(BELLA) == []


def test_a_newer_character_file_is_refused_by_name(tmp_path):
    (tmp_path / "new.yaml").write_text("psibang: 7\nsoul: yes\n")
    with pytest.raises(
        ScenarioError, match=r"new.yaml:1: This file is in format 7, from a newer version[^\n]*$"
    ):
        load_character(tmp_path / "new.yaml")


def test_one_kind_of_file_is_not_taken_for_the_other(desk):
    with pytest.raises(ScenarioError, match="a character file, not a scenario"):
        load(BELLA)
    with pytest.raises(ScenarioError, match="a scenario, not a character file"):
        load_character(desk.write())


def test_the_shelf_lists_what_loading_finds():
    listing = next(one for one in bundled() if one.name == "last-ferry")
    ferry = load("Last Ferry")
    assert listing == (
        "last-ferry",
        ferry.title,
        "esper",
        ferry.source.path,
        ferry.premise,
        ferry.content_notes,
    )


@pytest.mark.parametrize(
    "words",
    [
        "no",
        "null",
        "~",
        "010",
        "a: b #c",
        "'\"",
        "[north]",
        "*x",
        "!y",
        "Zoë 😀",
        "one\ntwo",
        "so, " * 60 + "x",
    ],
)
def test_dumped_text_reads_back_the_same(ferry, words):
    mapping = yaml.safe_load(ferry) | {"title": words, "content_notes": (words, words)}
    scenario = compile_source(Source("dumped", dump(mapping)))
    assert (scenario.title, scenario.content_notes) == (words, (words, words))
