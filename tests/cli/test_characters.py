import json

import pytest
from saving import NIGHT_SHIFT, psibang

from psibang.psionics import registry
from psibang.scenario import load_character


@pytest.mark.parametrize("rules", registry.names())
def test_a_rolled_character_reads_back_the_same_and_can_play(tmp_path, rules):
    path = tmp_path / "rolled.yaml"
    rolling = psibang(tmp_path, "character", "roll", "--rules", rules, "--seed", 4, "-o", path, "--json")
    (rolled,) = json.loads(rolling.stdout)
    assert rolled["derived"]
    assert json.loads(psibang(tmp_path, "character", "show", path, "--json").stdout) == rolled
    assert psibang(tmp_path, "character", "show", path).stdout.startswith(rolled["name"])
    assert "SCENE 1: " in psibang(tmp_path, "play", NIGHT_SHIFT, "--sheet", path).stdout


def test_several_characters_get_numbered_files_and_follow_the_seed(tmp_path):
    psibang(
        tmp_path,
        "character",
        "roll",
        "--rules",
        "ESPer",
        "--seed",
        1,
        "--count",
        2,
        "-o",
        tmp_path / "a.yaml",
    )
    second = psibang(tmp_path, "character", "roll", "--rules", "esper", "--seed", 2).stdout
    assert (tmp_path / "a-2.yaml").read_text(encoding="utf-8") == second
    assert (tmp_path / "a-1.yaml").read_text(encoding="utf-8") != second


def test_guided_creation_writes_a_legal_file(tmp_path):
    psibang(tmp_path, "character", "new", "--rules", "esper", "-o", tmp_path / "new.yaml", typed="1\n" * 200)
    assert load_character(tmp_path / "new.yaml").rules == "esper"


def test_unknown_rules_get_the_likely_name(tmp_path):
    result = psibang(tmp_path, "character", "roll", "--rules", "rift")
    assert result.exit_code == 1
    assert "Did you mean 'rifts'?" in result.stderr


def test_rolling_over_a_file_keeps_the_old_one(tmp_path):
    path = tmp_path / "mine.yaml"
    for kept in ("mine.yaml.old", "mine.yaml.old1"):
        path.write_text(f"name: {kept}")
        assert kept in psibang(tmp_path, "character", "roll", "--rules", "esper", "-o", path).stderr
        assert (tmp_path / kept).read_text() == f"name: {kept}"
