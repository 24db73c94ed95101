"""One session's folder: a head, the scenario, and volumes of turns that each open with a checkpoint."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

from msgspec import structs

from psibang.model.state import State
from psibang.store import files
from psibang.store.documents import Edition, Head, Stamp, Turn
from psibang.store.errors import Damaged, SaveError, attempt

VOLUME: Final = 100
HEAD: Final = "session.json"


class _Volume(NamedTuple):
    checkpoint: State  # as it stood before the volume's first turn
    turns: dict[int, Turn]


class Journal:
    """Reading needs no lock. Whoever calls `append` or `move` must hold the session's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.head = read_head(folder)
        self._volume = lru_cache(maxsize=2)(self._read_volume)
        self._editions: dict[str, Edition] = {}
        for number in range(self.head.last // VOLUME + 1):
            files.check_whole(volume_path(folder, number))
        files.check_whole(_edition_path(folder, self.head.edition))

    def check_reaches(self, turn: int) -> None:
        if not 0 <= turn <= self.head.turn:
            raise SaveError(
                f"Session '{self.folder.name}' has turns 0 to {self.head.turn}, and no turn {turn}."
            )

    def turn(self, number: int) -> Turn:
        turns = self._volume(number // VOLUME).turns
        if number not in turns:
            raise Damaged(volume_path(self.folder, number // VOLUME), f"has lost turn {number}")
        return turns[number]

    def turns(self, start: int, stop: int) -> Iterator[Turn]:
        return map(self.turn, range(max(start, 0), min(stop, self.head.turn + 1)))

    def state_at(self, turn: int) -> State:
        state = self._volume(turn // VOLUME).checkpoint.copy()
        for number in range(turn - turn % VOLUME, turn + 1):
            state = self.turn(number).applied(state)
        return state

    def edition(self, id: str) -> Edition:
        if id not in self._editions:
            self._editions[id] = read_edition(self.folder, id)
        return self._editions[id]

    def append(self, turn: Turn, edition: Edition, before: State, after: State) -> None:
        """Add the next turn. If this fails or is cut off, the session stands where it stood."""
        number = self.head.turn + 1
        if self.head.last >= number:
            self._forget_undone()
        if edition.id != self.head.edition:
            _write_edition(self.folder, edition)
        self._volume.cache_clear()
        _write_turns(self.folder, number, [turn], before)
        self._commit(Head.at(number, number, after, edition))

    def move(self, turn: int, state: State, edition: Edition) -> None:
        self._commit(Head.at(turn, self.head.last, state, edition))

    def _forget_undone(self) -> None:
        """The head lets go of them first, so that it never counts a turn that has been written over."""
        stale = range(self.head.turn // VOLUME + 1, self.head.last // VOLUME + 1)
        self._commit(structs.replace(self.head, last=self.head.turn))
        with attempt("write to", self.folder):
            for number in reversed(stale):
                volume_path(self.folder, number).unlink(missing_ok=True)

    def _commit(self, head: Head) -> None:
        _write_head(self.folder, head, fresh=False)
        self.head = head

    def _read_volume(self, number: int) -> _Volume:
        path = volume_path(self.folder, number)
        database = files.opened(path)
        checkpoint = files.only(path, database, "checkpoint", State)
        return _Volume(checkpoint, files.documents(path, database, "turns", Turn))


def write_journal(folder: Path, turns: Iterable[Turn], editions: Mapping[str, Edition]) -> None:
    """Fill an empty folder with a whole session."""
    turns, state, count = iter(turns), State(), 0
    used: list[str] = []
    while volume := list(islice(turns, VOLUME)):
        _write_turns(folder, count, volume, state)
        for turn in volume:
            state = turn.applied(state)
            used.append(turn.edition)
        count += len(volume)
    for id in dict.fromkeys(used):
        _write_edition(folder, editions[id])
    _write_head(folder, Head.at(count - 1, count - 1, state, editions[used[-1]]), fresh=True)


def holds_journal(folder: Path) -> bool:
    """Is this a session, or what is left of one?"""
    return any(next(folder.glob(pattern), None) for pattern in (HEAD, "turns-*.json", "scenario-*.json"))


def volume_path(folder: Path, number: int) -> Path:
    return folder / f"turns-{number:04}.json"


def read_head(folder: Path) -> Head:
    path = folder / HEAD
    database = files.opened(path)
    files.only(path, database, "session", Stamp).admit(f"Session '{folder.name}'")
    head = files.only(path, database, "session", Head)
    if not 0 <= head.turn <= head.last:
        raise Damaged(path, f"points at turn {head.turn} of {head.last}")
    return head


def read_edition(folder: Path, id: str) -> Edition:
    path = _edition_path(folder, id)
    return files.only(path, files.opened(path), "scenario", Edition)


def _edition_path(folder: Path, id: str) -> Path:
    if not id.isalnum():
        raise Damaged(folder / HEAD, "leads to a scenario that is not in its folder")
    return folder / f"scenario-{id}.json"


def _write_edition(folder: Path, edition: Edition) -> None:
    with files.editing(_edition_path(folder, edition.id), fresh=True) as database:
        database.table("scenario").insert(files.document(1, edition))


def _write_head(folder: Path, head: Head, *, fresh: bool) -> None:
    with files.editing(folder / HEAD, fresh=fresh) as database:
        database.table("session").truncate()
        database.table("session").insert(files.document(1, head))


def _write_turns(folder: Path, first: int, turns: list[Turn], before: State) -> None:
    """Put `turns` in their volume, in place of any from `first` on."""
    opens = first % VOLUME == 0
    with files.editing(volume_path(folder, first // VOLUME), fresh=opens) as database:
        if opens:
            database.table("checkpoint").insert(files.document(1, before))
        table = database.table("turns")
        if stale := [one.doc_id for one in table if one.doc_id >= first]:
            table.remove(doc_ids=stale)
        table.insert_multiple(files.document(number, turn) for number, turn in enumerate(turns, first))
