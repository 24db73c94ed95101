"""Gathering what is intact of a damaged session. Nothing here writes."""

from collections.abc import Iterator
from pathlib import Path

from psibang.model.events import Told
from psibang.model.record import Record
from psibang.model.state import State
from psibang.model.view import Voice
from psibang.store import files
from psibang.store.documents import Edition, Head, Turn
from psibang.store.errors import Damaged
from psibang.store.journal import VOLUME, checkpoint_path, edition_path, read_head, volume_path


def surviving_head(folder: Path) -> Head | None:
    try:
        return read_head(folder)
    except Damaged:
        return None


def surviving_edition(folder: Path, id: str) -> Edition | None:
    return files.salvaged(edition_path(folder, id), "scenario", Edition).get(1)


def surviving_turns(folder: Path) -> Iterator[Turn]:
    """Every turn that can be reached from a checkpoint, with one turn standing for each lost stretch.

    Without the head there is no telling which turns had been undone, so those come back too.
    """
    head = surviving_head(folder)
    expected = 0
    for number in _volume_numbers(folder):
        first = number * VOLUME
        turns = files.salvaged(volume_path(folder, number), "turns", Turn)
        if first not in turns or (head and first > head.turn):
            continue
        if first > expected:
            checkpoint = files.salvaged(checkpoint_path(folder, number), "state", State).get(1)
            if checkpoint is None:
                continue
            yield _bridge(expected, first - 1, turns[first].edition, checkpoint)
        expected = first
        while expected in turns and not (head and expected > head.turn):
            yield turns[expected]
            expected += 1


def _volume_numbers(folder: Path) -> list[int]:
    numbers = (path.stem.removeprefix("turns-") for path in folder.glob("turns-*.json"))
    return sorted(int(number) for number in numbers if number.isdecimal())


def _bridge(first: int, last: int, edition: str, state: State) -> Turn:
    told = Told(Voice.INFO, f"The words of turns {first} to {last} were lost. All that they changed stands.")
    return Turn(Record("", "", (told,)), edition, resumes=state)
