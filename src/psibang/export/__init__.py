"""Sessions and scenarios, written out for people to read."""

from pathlib import Path
from typing import Final

#: Each format of `psibang export`, and how its files' names end.
FORMATS: Final = {"markdown": ".md", "html": ".html", "lonelog": ".lonelog.md", "json": ".json"}


def format_of(path: Path | None) -> str:
    """The format that a file's name suggests."""
    fitting = [name for name, ending in FORMATS.items() if path and path.name.lower().endswith(ending)]
    return fitting[-1] if fitting else "markdown"
