from saving import NIGHT_SHIFT, psibang, saved

from psibang.session import Library


def home(folder, *lines):
    result = psibang(folder, typed="\n".join(lines))
    assert result.exit_code == 0
    return result


def test_the_tutorial_comes_first_until_something_has_been_played(tmp_path):
    assert home(tmp_path).stdout.splitlines()[1].startswith("1. Learn to play")
    assert "SCENE 1: " in home(tmp_path, "1").stdout
    assert home(tmp_path).stdout.splitlines()[1].startswith("1. Continue ")


def test_a_file_can_be_played_and_a_wrong_path_returns_to_the_menu(tmp_path):
    result = home(
        tmp_path, "start", "a scenario file", "nowhere.yaml", "start", "a scenario file", str(NIGHT_SHIFT)
    )
    assert "nowhere.yaml" in result.stderr
    assert "KICKER: Line nine" in result.stdout


def test_sessions_can_be_renamed_deleted_and_restored(tmp_path):
    saved(Library(tmp_path), 2)
    home(tmp_path, "saved", "1", "rename", "day", "saved", "1", "delete")
    assert Library(tmp_path).entries() == []
    home(tmp_path, "restore", "1")
    assert [entry.name for entry in Library(tmp_path).entries()] == ["day"]


def test_a_session_can_be_taken_over_compared_and_exported(tmp_path):
    saved(Library(tmp_path), 4)
    branching = ["saved", "night", "take over", "1", "note my way", "quit"]
    exporting = ["saved", "night", "export", "markdown", "fiction", str(tmp_path / "out.md")]
    printed = home(tmp_path, *branching, "saved", "night", "compare", "1", *exporting).stdout
    assert "night and night-from-1 part at turn 2" in printed
    assert (tmp_path / "out.md").read_text(encoding="utf-8").startswith("# Night Shift")


def test_a_damaged_session_is_offered_recovery(tmp_path):
    saved(Library(tmp_path), 2)
    (tmp_path / "night" / "session.json").unlink()
    assert "Recovered as 'night-recovered'" in home(tmp_path, "saved", "1", "1").stdout
