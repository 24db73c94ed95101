import json

import pytest
from click.testing import CliRunner

from psibang.cli import main


def run(*words):
    return CliRunner().invoke(main, ["roll", *words])


def test_a_seed_repeats_the_roll_however_the_words_are_split():
    whole, split = run("20d6-1", "--seed", "4", "--json"), run("20d6", "-1", "--seed", "4", "--json")
    report = json.loads(whole.stdout)
    assert report["total"] == sum(report["faces"]) - 1 == json.loads(split.stdout)["total"]


def test_odds_as_json_map_each_total_to_its_chance():
    assert json.loads(run("2d2", "--odds", "--json").stdout)["distribution"] == {
        "2": 0.25,
        "3": 0.5,
        "4": 0.25,
    }


def test_odds_are_charted():
    assert "16.67%" in run("2d6", "--odds").stdout


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["2d"], 1, "^"),
        (["1000d1000", "--odds"], 1, "limited"),
        (["2d6", "--od"], 2, "--od"),
        ([], 2, "DICE"),
    ],
)
def test_a_mistake_goes_to_standard_error(words, code, message):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr
