"""Sessions stored by a release open whole in every later one. Never remake these fixtures: add to them."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from psibang.session import Library
from psibang.store.documents import FORMAT

SAVES = Path(__file__).parents[1] / "fixtures" / "saves"
SAMPLE = Path(__file__).parents[2] / "saves" / "sample"
STORED = [(folder.parent.name, folder.name) for folder in sorted(SAVES.glob("format-*/*"))]


def test_every_format_so_far_has_its_fixtures():
    assert {version for version, _ in STORED} == {f"format-{number}" for number in range(1, FORMAT + 1)}


@pytest.mark.parametrize(("version", "name"), STORED)
def test_it_tells_the_same_story_has_the_same_state_and_plays_on(version, name, tmp_path):
    expected = json.loads((SAVES / f"{version}.json").read_text(encoding="utf-8"))[name]
    shutil.copytree(SAVES / version / name, tmp_path / name)
    with Library(tmp_path).resume(name) as session:
        records = session.records(0, session.turn + 1)
        assert [line.text for record in records for line in record.lines(gm=True)] == expected["told"]
        state = json.loads(msgspec.json.encode(session.state))
        assert {key: state[key] for key in expected["state"]} == expected["state"]
        assert session.game.sheet(session.state)
        assert session.submit("undo").undone
        assert session.submit("1").record


def test_the_sample_is_a_finished_story_that_a_newcomer_can_replay(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "sample")
    library = Library(tmp_path)
    (entry,) = library.entries()
    replay = library.replay("sample")
    assert entry.ended
    assert replay.records(replay.turns, replay.turns + 1)[0].lines()[-1].text == "THE END"


def test_the_sample_names_no_folder_of_the_machine_that_played_it():
    assert json.loads((SAMPLE / "session.json").read_text(encoding="utf-8"))["session"]["1"]["origin"] == ""
