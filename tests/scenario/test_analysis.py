import pytest


def bang(name, when="", effects="", more=""):
    return f"  {name}: {{when: '{when}', text: x, {more} responses: {{go: {{label: Go, {effects}}}}}}}\n"


def bangs(*each):
    return "bangs:\n" + "".join(each)


def codes(desk, part):
    return [code for _, code in desk.codes(part)]


@pytest.mark.parametrize(
    ("never", "sound"),
    [
        ("scene > 3 and scene < 2", "scene > 3 or scene < 2"),
        ("scene == 0", "scene == 1"),
        ("humanity > 10", "humanity > 9"),
        ("here(flat) and not here(flat)", "here(flat) and not here(roof)"),
        ("at(flat) and at(roof)", "at(flat) and not at(roof)"),
        ("fired(knock)", "not fired(knock)"),
        ("since(knock) >= 2", "since(knock) < 2"),
        ("not (scene >= 2 or scene < 2)", "not (scene >= 3 or scene < 2)"),
        ("false", "true"),
    ],
)
def test_a_condition_that_cannot_hold_is_found_and_its_twin_is_not(desk, never, sound):
    places = "places: {flat: {}, roof: {}}\n"
    assert desk.codes(places + bangs(bang("knock", never))) == [(3, "never-holds")]
    assert desk.codes(places + bangs(bang("knock", sound))) == []


def test_a_variable_set_only_by_what_needs_it_never_moves(desk):
    part = "vars: {open: no}\n" + bangs(bang("door", "open", "set: {open: yes}"))
    assert codes(desk, part) == ["never-holds"]


@pytest.mark.parametrize(("more", "found"), [("", ["never-holds"]), ("repeat: true,", [])])
def test_only_what_repeats_can_add_without_bound(desk, more, found):
    part = "vars: {heat: 0}\n" + bangs(bang("hot", "heat >= 3"), bang("stoke", "", "add: {heat: 2}", more))
    assert codes(desk, part) == found


@pytest.mark.parametrize(("when", "found"), [("tide == 4", []), ("tide > 4", ["never-holds"])])
def test_a_clock_runs_to_its_size(desk, when, found):
    assert codes(desk, "clocks: {tide: {size: 4, per_scene: 1}}\n" + bangs(bang("flood", when))) == found


def test_then_fires_a_bang_whatever_its_condition(desk):
    assert codes(desk, bangs(bang("late", "false"), bang("early", "", "then: late"))) == []


def test_an_act_can_rule_out_a_bang_that_is_sound_alone(desk):
    part = "acts: {one: {until: scene >= 3}}\n" + bangs(bang("late", "scene > 5", more="act: one,"))
    assert codes(desk, part) == ["unreachable"]


def test_a_condition_with_very_many_ways_is_given_the_benefit_of_the_doubt(desk):
    when = " and ".join(f"(scene != {n} or humanity != {n})" for n in range(50))
    assert codes(desk, bangs(bang("knock", when))) == []


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("", "no 'about'"), ("about: ghost,", "never comes across"), ("about: flat, by: compel,", "senses")],
)
def test_a_secret_needs_a_reading_or_a_reveal(desk, keys, reason):
    part = f"people: {{ghost: {{}}}}\nsecrets: {{who: {{{keys} hazy: a, clear: b, vivid: c}}}}\n"
    (problem,) = desk.problems(part)
    assert reason in problem.message
    assert desk.problems(part + bangs(bang("told", "", "reveal: who"))) == []


def test_a_secret_revealed_only_hazily_is_never_known(desk):
    part = "secrets: {who: {hazy: a, clear: b, vivid: c}}\n"
    assert codes(desk, part + bangs(bang("a", "", "reveal: {who: hazy}"), bang("b", "knows(who)"))) == [
        "never-holds"
    ]


@pytest.mark.parametrize(
    ("back", "found"),
    [
        ("then: a", ["endless-loop"]),
        ("test: {approach: luck, success: {then: a}, failure: {then: a}}", ["endless-loop"]),
        ("test: {approach: luck, failure: {then: a}}", ["then-loop"]),
        ("if: {when: scene < 3, then: a}", ["then-loop"]),
        ("", []),
    ],
)
def test_a_loop_is_an_error_only_with_no_way_out(desk, back, found):
    assert (
        codes(desk, bangs(bang("start", "", "then: a"), bang("a", "", "then: b"), bang("b", "", back)))
        == found
    )


def test_a_loop_of_repeating_bangs_with_a_way_out_is_meant(desk):
    assert (
        codes(desk, bangs(bang("haggle", "", "if: {when: scene < 3, then: haggle}", "repeat: true,"))) == []
    )


@pytest.mark.parametrize(("length", "found"), [(100, []), (101, ["limit"]), (1500, ["limit"])])
def test_a_chain_may_have_a_hundred_bangs(desk, length, found):
    links = [bang(f"b{n}", "", f"then: b{n + 1}") for n in range(1, length)]
    assert codes(desk, bangs(*links, bang(f"b{length}"))) == found


@pytest.mark.parametrize(
    ("first", "found"),
    [("", ["shadowed"]), ("scene > 9 or humanity < 2", ["shadowed"]), ("scene > 9 and humanity < 2", [])],
)
def test_an_ending_behind_a_wider_one_is_shadowed(desk, first, found):
    endings = f"{{a: {{when: '{first}', text: x}}, b: {{when: scene > 9, text: y}}}}"
    assert codes(desk, f"kickers: {{knock: {{text: x, endings: {endings}}}}}") == found


def test_prose_after_a_variant_with_no_condition_is_shadowed(desk):
    assert codes(desk, "places: {flat: {text: [Two rooms, both cold]}}") == ["shadowed"]


def test_a_state_of_the_authors_own_is_no_misspelling(desk):
    assert codes(desk, bangs(bang("a", "is(you, deaf) or is(flat, haunted)", "become: {you: deaf}"))) == []
