"""What can go wrong with a save."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psibang.model.phrasing import harmless


class SaveError(Exception):
    """Its text is for the user."""

    def __str__(self) -> str:
        return harmless(super().__str__())


class Damaged(SaveError):
    def __init__(self, path: Path, fault: str) -> None:
        name = path.parent.name
        super().__init__(
            f"Session '{name}' is damaged: {path} {fault}. "
            f"To copy what is intact into a new session, run: psibang recover {quoted(name)}"
        )


def quoted(name: str) -> str:
    """A session's name as it must be typed at a shell."""
    return name if name.replace("-", "").replace("_", "").isalnum() else f'"{name}"'


@contextmanager
def attempt(action: str, path: Path) -> Iterator[None]:
    """Turn the system's refusal into a message: "Could not write to saves/x: No space left on device"."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"Could not {action} {path}: {error.strerror or error}.") from error
