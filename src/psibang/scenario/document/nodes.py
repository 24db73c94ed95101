"""A YAML document in which every scalar is still text."""

import unicodedata
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct


class Node(Struct, gc=False):
    """A value, with the key that it stands under and that key's line. A list's items take the list's key."""

    form: Literal["text", "list", "mapping"]
    line: int
    key: str = ""
    text: str = ""
    children: list["Node"] = []
    remark: str = ""  # what follows unquoted text on its line, if YAML took that for a comment

    @property
    def empty(self) -> bool:
        """An empty key counts as absent. `{}` is an entry that takes every default."""
        return self.form != "mapping" and not self.text and not self.children

    @property
    def id(self) -> str:
        return as_id(self.key)

    def items(self) -> list["Node"]:
        """One value may stand for a list of one."""
        return [item for item in (self.children if self.form == "list" else [self]) if not item.empty]

    def entries(self) -> list["Node"]:
        return self.children if self.form == "mapping" else []

    def key_node(self) -> "Node":
        """The key, to be read as a value."""
        return Node("text", self.line, self.key, self.key)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def as_id(text: str) -> str:
    """Ids match in any letter case, however an accent was typed."""
    return unicodedata.normalize("NFC", text).lower()
