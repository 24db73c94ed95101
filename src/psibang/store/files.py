"""TinyDB files that are replaced whole or not at all.

TinyDB's own storage rewrites a file in place, so a failed write ruins it, and it reads an empty file as an
empty database. This one writes the same JSON, with one document a line, so that a file which something else
has cut short still gives up its whole lines.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec
from msgspec import Raw, Struct
from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document

from psibang.store.errors import Damaged, attempt

T = TypeVar("T")

#: Tables of documents, whose fields stay undecoded: adding a turn need not parse the 99 beside it.
Tables = dict[str, dict[str, dict[str, Raw]]]

_TABLE_LINE: Final = re.compile(rb'"(\w+)":\{')
_DOCUMENT_LINE: Final = re.compile(rb'"(\d{1,9})":(\{.*\}),?')


class _ReplacingStorage(Storage):
    def __init__(self, path: Path, fresh: bool) -> None:
        self._path = path
        self._fresh = fresh

    def read(self) -> dict[str, dict[str, Any]] | None:
        return None if self._fresh else _decoded(self._path, _bytes(self._path), Tables)

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        tables = [b'"%b":{\n%b}' % (name.encode(), _lines(table)) for name, table in data.items()]
        with attempt("write to", self._path.parent):
            _replace(self._path, b"{\n%b\n}\n" % b",\n".join(tables))


def opened(path: Path, *, fresh: bool = False) -> TinyDB:
    """A database whose changes stay in memory until it is closed. Unless `fresh`, the file must exist."""
    return TinyDB(path, fresh, storage=CachingMiddleware(_ReplacingStorage))  # type: ignore[no-untyped-call]


@contextmanager
def editing(path: Path, *, fresh: bool = False) -> Iterator[TinyDB]:
    """All the changes made in the block reach the disk together, or none do."""
    database = opened(path, fresh=fresh)
    yield database
    database.close()


def document(number: int, value: Struct) -> Document:
    return Document(msgspec.to_builtins(value), number)


def documents(path: Path, database: TinyDB, table: str, shape: type[T]) -> dict[int, T]:
    try:
        found = database.table(table).all()
    except ValueError:
        raise Damaged(path, "has a document with no number") from None
    return {one.doc_id: _decoded(path, msgspec.json.encode(dict(one)), shape) for one in found}


def only(path: Path, database: TinyDB, table: str, shape: type[T]) -> T:
    """The document of a table that holds one."""
    found = documents(path, database, table, shape)
    if 1 not in found:
        raise Damaged(path, f"has lost its {table}")
    return found[1]


def check_whole(path: Path) -> None:
    """Notice a missing, empty or cut file, at a cost that does not depend on its size."""
    with suppress(OSError), path.open("rb") as file:
        file.seek(-4, os.SEEK_END)
        if file.read().rstrip().endswith(b"\n}"):
            return
    _decoded(path, _bytes(path), Tables)


def salvaged(path: Path, table: str, shape: type[T]) -> dict[int, T]:
    """Whichever documents of a table can still be read."""
    with suppress(Damaged):
        return documents(path, opened(path), table, shape)
    found: dict[int, T] = {}
    within = False
    with suppress(Damaged):
        for line in _bytes(path).splitlines():
            if opening := _TABLE_LINE.fullmatch(line):
                within = opening[1].decode() == table
            elif within and (entry := _DOCUMENT_LINE.fullmatch(line)):
                with suppress(Damaged):
                    found[int(entry[1])] = _decoded(path, entry[2], shape)
    return found


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, on the systems that let a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _lines(table: dict[str, Any]) -> bytes:
    encode = msgspec.json.encode
    return (
        b",\n".join([b'"%b":%b' % (number.encode(), encode(one)) for number, one in table.items()]) + b"\n "
    )


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def _bytes(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        raise Damaged(path, "is missing") from None
    except OSError as error:
        raise Damaged(path, f"cannot be read ({error.strerror})") from error
    if not data.strip():
        raise Damaged(path, "is empty")
    return data


def _decoded(path: Path, data: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except msgspec.ValidationError as error:
        raise Damaged(path, f"holds something unexpected ({error})") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Damaged(path, "is cut short or garbled") from None
