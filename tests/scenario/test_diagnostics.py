import re
from pathlib import Path

import pytest

from psibang.scenario import ScenarioError, load, problems
from psibang.scenario.diagnostics import Code

MANUAL = (Path(__file__).parents[2] / "docs/diagnostics.md").read_text("utf-8")
EXAMPLES = {
    section.split()[0]: found.groups()
    for section in MANUAL.split("\n### ")[1:]
    if (found := re.search(r"(?s)```yaml\n(.*?)```\n\n> Line (\d+): (.*?)\n", section))
}


def test_every_code_is_in_the_manual():
    assert re.findall(r"(?m)^### (\S+)", MANUAL) == list(Code)
    assert set(Code) - set(EXAMPLES) == {"unreadable", "encoding"}


@pytest.mark.parametrize("code", EXAMPLES)
def test_each_example_gives_its_diagnostic_and_no_other(desk, code):
    part, line, message = EXAMPLES[code]
    (problem,) = desk.problems(part)
    severity = "warning" if MANUAL.index(f"### {code}\n") > MANUAL.index("## Warnings") else "error"
    assert (problem.line, problem.severity, problem.code, problem.message) == (
        int(line),
        severity,
        code,
        message,
    )


def test_the_smallest_scenario_and_the_example_are_clean(desk):
    assert desk.problems("") == problems("last-ferry") == []


SLIPS = [
    ("people:", "peple:", "unknown-key", "people"),
    ("telepathy: 5", "telepathy: 55", "illegal-sheet", ""),
    ("rank: weak", "rank: week", "unknown-word", "weak"),
    ("by: [mind, aura]", "by: [mind, aurra]", "unknown-word", "aura"),
    ("knows(the-graft) or", "knows(the-grafft) or", "unknown-id", "the-graft"),
    ("label: Take the five", "lable: Take the five", "unknown-key", "label"),
    ("move: {okafor: gate}", "move: {okafor: gait}", "unknown-id", "gate"),
    ("set: {promised: true}", "set: {promsed: true}", "unknown-id", "promised"),
    ("priority: 2", "priority: high", "bad-value", ""),
    ("set: {pim_aboard: true}", "set: {pim_aboard: 1}", "wrong-type", ""),
]


def test_every_error_shows_at_once_with_no_echoes(desk, ferry):
    expected = sorted((ferry[: ferry.index(old)].count("\n") + 1, code, fix) for old, _, code, fix in SLIPS)
    for old, new, _, _ in SLIPS:
        ferry = ferry.replace(old, new)
    desk.path.write_text(ferry, encoding="utf-8")
    found = problems(desk.path)
    assert [(problem.line, problem.code) for problem in found] == [(line, code) for line, code, _ in expected]
    assert all(fix in problem.message for problem, (_, _, fix) in zip(found, expected, strict=True))
    with pytest.raises(ScenarioError) as refusal:
        load(desk.path)
    assert str(refusal.value).splitlines() == [f"{desk.path}:{one.line}: {one.message}" for one in found]


def test_an_error_does_not_hide_an_unrelated_warning(desk):
    assert desk.codes("vars: {idle: 0}\npeople: {ren: {rank: huge}}") == [
        (1, "never-set"),
        (1, "never-read"),
        (2, "unknown-word"),
    ]


def test_a_broken_entry_is_still_a_name_and_its_effects_still_count(desk):
    part = """
        vars: {heat: 0}
        bangs:
          first: {responses: {go: {label: Go, add: {heat: 1}}}}
          second: {when: "chose(first, go) and heat > 0", text: Now., responses: {go: {label: Go}}}
    """
    assert desk.codes(part) == [(3, "missing-key")]


@pytest.mark.parametrize(
    ("when", "message"),
    [
        ("chose(knock, opne)", "not a response of 'knock'. Did you mean 'open'?"),
        ("scen > 1", "Did you mean 'scene'?"),
        ("scene", "Compare it"),
        ("at(flat) == 1", "compares a number"),
        ("fired", "Write fired(bang)"),
        ("knows(flat)", "is a place, but this needs a secret"),
    ],
)
def test_a_condition_is_checked_against_the_file(desk, when, message):
    (problem,) = desk.problems(
        f"bangs:\n  knock: {{when: '{when}', text: x, responses: {{open: {{label: x}}}}}}"
    )
    assert message in problem.message


def in_a_response(keys):
    return f"bangs:\n  knock:\n    text: x\n    responses:\n      open: {{label: x, {keys}}}"


@pytest.mark.parametrize(
    ("part", "advice"),
    [
        ("places: {flat: {description: Cold.}}", "Did you mean 'text'?"),
        ("bangs: {knock: {text: x, choices: {open: {label: x}}}}", "Did you mean 'responses'?"),
        (in_a_response("next: knock") + "\n      wait: {label: x}\n    repeat: true", "Did you mean 'then'?"),
        (in_a_response("end: dawn"), "under a Kicker's 'endings'"),
        (in_a_response("heat: +2") + "\nvars: {heat: 0}", "write: add: {heat: 1}"),
        (in_a_response("lied: true") + "\nvars: {lied: false}", "write: set: {lied: true}"),
        (in_a_response("needs: telepathy"), "Name the kind and not the power"),
        (in_a_response("when: knock"), "Write fired(knock)."),
        (in_a_response("when: “scene > 1”"), "curly quotation marks"),
        (in_a_response("paid: 'flat, flat'"), "in brackets"),
        (in_a_response("") + "\n      otherwise: {text: x}", "line it up with 'responses'"),
        ("premise: 'It's late.'", "apostrophe twice"),
        ("premise: x\nimprovise:false", "a space after the colon"),
        ("premise: It is\nlate.", "Text that runs on"),
        ("scenes:\n  late:\n  title: x\n    text: x", "stands under line 3"),
        ("narration: {talk.friend: '{b} nods.'}", "no slot '{b}'. Use {a} or {name}."),
        ("narration: {talk.friend: '{a.he} nods.'}", "no slot '{a.he}'"),
        ("narration: {greeting: Hello.}", "'psibang narration' lists the keys"),
    ],
)
def test_a_newcomers_slip_is_one_problem_that_says_what_to_write(desk, part, advice):
    (problem,) = desk.problems(part)
    assert advice in problem.message


def test_the_characters_name_is_a_slot_everywhere(desk):
    assert desk.problems("premise: You are {name}.\nnarration: {talk.friend: '{a} hugs {name}.'}") == []
