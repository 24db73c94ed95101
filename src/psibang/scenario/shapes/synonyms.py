"""Keys that writers bring from other tools, which no spelling match would mend."""

from collections.abc import Collection
from typing import Final

_SYNONYMS: Final = {
    "text": ("description", "desc", "prose", "result"),
    "label": ("name", "title", "choice"),
    "title": ("name",),
    "name": ("title", "label"),
    "at": ("location", "place", "where"),
    "with": ("cast", "people", "npcs"),
    "when": ("condition", "conditions", "requires", "trigger", "if"),
    "responses": ("choices", "options", "answers"),
    "otherwise": ("default", "else"),
    "then": ("next", "goto"),
    "test": ("roll", "check"),
    "rules": ("system",),
    "vars": ("variables", "flags"),
    "people": ("npcs", "cast"),
    "places": ("locations", "rooms"),
    "things": ("items", "objects"),
}


def synonym(word: str, keys: Collection[str]) -> str | None:
    """The one of `keys` that `word` is another name for."""
    return next((key for key, others in _SYNONYMS.items() if key in keys and word in others), None)
