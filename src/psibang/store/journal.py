"""One session's folder: a head, the scenario, volumes of turns, and a checkpoint before each later volume."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Final

from msgspec import structs

from psibang.model.state import State
from psibang.store import files
from psibang.store.documents import Edition, Head, Stamp, Turn
from psibang.store.errors import Damaged, SaveError, attempt

VOLUME: Final = 100
HEAD: Final = "session.json"
_TURNS: Final = "turns-{:04}.json".format
_STATE: Final = "state-{:04}.json".format


class Journal:
    """Reading needs no lock. Whoever calls `append` or `move` must hold the session's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.head = read_head(folder)
        self._volume = lru_cache(maxsize=2)(self._read_volume)
        self._checkpoint = lru_cache(maxsize=2)(self._read_checkpoint)
        self.edition = lru_cache(maxsize=8)(self._read_edition)
        volumes = range(self.head.last // VOLUME + 1)
        scenario = edition_path(folder, self.head.edition).name
        files.check_whole(folder, chain([scenario], map(_TURNS, volumes), map(_STATE, volumes[1:])))

    def check_reaches(self, turn: int) -> None:
        if not 0 <= turn <= self.head.turn:
            name, last = self.folder.name, self.head.turn
            raise SaveError(f"Session '{name}' has turns 0 to {last}, and no turn {turn}.")

    def turn(self, number: int) -> Turn:
        turns = self._volume(number // VOLUME)
        if number not in turns:
            raise Damaged(volume_path(self.folder, number // VOLUME), f"has lost turn {number}")
        return turns[number]

    def turns(self, start: int, stop: int) -> Iterator[Turn]:
        return map(self.turn, range(max(start, 0), min(stop, self.head.turn + 1)))

    def state_at(self, turn: int) -> State:
        state = self._checkpoint(turn // VOLUME).copy()
        for number in range(turn - turn % VOLUME, turn + 1):
            state = self.turn(number).applied(state)
        return state

    def append(self, turn: Turn, edition: Edition, before: State, after: State) -> None:
        """Add the next turn. If this fails or is cut off, the session stands where it stood."""
        number = self.head.turn + 1
        if self.head.last >= number:
            self._forget_undone()
        if edition.id != self.head.edition:
            files.write_single(edition_path(self.folder, edition.id), "scenario", edition)
        self._volume.cache_clear()
        _write_turns(self.folder, number, [turn], before)
        self._commit(Head.at(number, number, after, edition))

    def move(self, turn: int, state: State) -> None:
        self._commit(Head.at(turn, self.head.last, state, self.edition(self.turn(turn).edition)))

    def _forget_undone(self) -> None:
        """The head lets go of them first, so that it never counts a turn that has been written over."""
        stale = range(self.head.turn // VOLUME + 1, self.head.last // VOLUME + 1)
        self._commit(structs.replace(self.head, last=self.head.turn))
        self._checkpoint.cache_clear()
        with attempt("write to", self.folder):
            for number in reversed(stale):
                volume_path(self.folder, number).unlink(missing_ok=True)
                checkpoint_path(self.folder, number).unlink(missing_ok=True)

    def _commit(self, head: Head) -> None:
        files.check_whole(self.folder, [HEAD])
        files.write_single(self.folder / HEAD, "session", head)
        self.head = head

    def _read_volume(self, number: int) -> dict[int, Turn]:
        return files.read_table(volume_path(self.folder, number), "turns", Turn)

    def _read_checkpoint(self, number: int) -> State:
        return files.read_single(checkpoint_path(self.folder, number), "state", State) if number else State()

    def _read_edition(self, id: str) -> Edition:
        return files.read_single(edition_path(self.folder, id), "scenario", Edition)


def write_journal(folder: Path, turns: Iterable[Turn], editions: Mapping[str, Edition]) -> None:
    """Fill an empty folder with a whole session."""
    turns, state = iter(turns), State()
    used: list[str] = []
    while volume := list(islice(turns, VOLUME)):
        _write_turns(folder, len(used), volume, state)
        for turn in volume:
            state = turn.applied(state)
            used.append(turn.edition)
    for id in dict.fromkeys(used):
        files.write_single(edition_path(folder, id), "scenario", editions[id])
    last = len(used) - 1
    files.write_single(folder / HEAD, "session", Head.at(last, last, state, editions[used[last]]))


def holds_journal(folder: Path) -> bool:
    """Is this a session, or what is left of one?"""
    return any(next(folder.glob(pattern), None) for pattern in (HEAD, "turns-*.json", "scenario-*.json"))


def volume_path(folder: Path, number: int) -> Path:
    return folder / _TURNS(number)


def checkpoint_path(folder: Path, number: int) -> Path:
    """The state before a volume's first turn. It has a file of its own since it grows with the story."""
    return folder / _STATE(number)


def edition_path(folder: Path, id: str) -> Path:
    if not id.isalnum():
        raise Damaged(folder / HEAD, "leads to a scenario that is not in its folder")
    return folder / f"scenario-{id}.json"


def read_head(folder: Path) -> Head:
    path = folder / HEAD
    files.read_single(path, "session", Stamp).admit(f"Session '{folder.name}'")
    head = files.read_single(path, "session", Head)
    if not 0 <= head.turn <= head.last:
        raise Damaged(path, f"points at turn {head.turn} of {head.last}")
    return head


def _write_turns(folder: Path, first: int, turns: list[Turn], before: State) -> None:
    """Put `turns` in their volume, in place of any from `first` on."""
    number, place = divmod(first, VOLUME)
    if number and not place:
        files.write_single(checkpoint_path(folder, number), "state", before)
    with files.editing(volume_path(folder, number), fresh=not place) as database:
        table = database.table("turns")
        if stale := [one.doc_id for one in table if one.doc_id >= first]:
            table.remove(doc_ids=stale)
        table.insert_multiple(files.document(number, turn) for number, turn in enumerate(turns, first))
