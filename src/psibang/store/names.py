"""Session names, which are folder names too, and so must be safe on every system."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

from psibang.model.spelling import folded
from psibang.store.errors import SaveError

LONGEST: Final = 60
#: The folder beside the sessions that holds the player's own scenario files.
STORIES: Final = "stories"

_MARKS: Final = " -_.,'’()+#&"
_RESERVED: Final = re.compile(rf"{STORIES}|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def checked(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if fault := _fault(name):
        raise SaveError(f"{name[:LONGEST]!r} cannot be a session's name: {fault}.")
    return name


def key(name: str) -> str:
    """Two names with one key would be one folder on some systems."""
    return unicodedata.normalize("NFC", name.strip()).casefold()


def slug(text: str) -> str:
    """A usable name made from any text, with room for a number after it."""
    words = "".join(char for char in folded(text) if char == " " or _is_letter(char)).split()
    name = "-".join(words)[: LONGEST - 15].strip("-")
    return "story" if _fault(name) else name


def unused(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, or the first of `wanted-2`, `wanted-3` and so on that is free."""
    keys = {key(name) for name in taken}
    numbered = (wanted if number == 1 else f"{wanted[: LONGEST - 6]}-{number}" for number in count(1))
    return next(name for name in numbered if key(name) not in keys)


def _is_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LNM"


def _fault(name: str) -> str:
    if not name:
        return "it is empty"
    if len(name) > LONGEST:
        return f"it is longer than {LONGEST} characters"
    if odd := [char for char in name if char not in _MARKS and not _is_letter(char)]:
        return f"it holds {odd[0]!r}; use letters, digits, spaces, hyphens and underscores"
    if name.startswith((".", "-")) or name.endswith("."):
        return "it may not start with a full stop or a hyphen, or end with a full stop"
    return "that name is reserved" if _RESERVED.fullmatch(name) else ""
