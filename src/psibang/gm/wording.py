"""Turning an author's label or a player's words into part of the GM's sentence."""

import re
from functools import cache
from typing import Final, NamedTuple

from psibang.gm.world import World
from psibang.model import packaged
from psibang.model.spelling import folded

_SECOND_PERSON: Final = {
    "i am": "you are",
    "i was": "you were",
    "am i": "are you",
    "was i": "were you",
    "i'm": "you're",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
}
# "The mine" is a hole in the ground.
_FIRST_PERSON: Final = re.compile(
    r"\b(?:i am|i was|am i|was i|i'm|i|me|myself|my|(?<!the )(?<!a )(?<!old )mine)\b", re.IGNORECASE
)
_PREAMBLE: Final = re.compile(
    r"^(?:i(?:'ll|'d| will| would| want)?\s+)?(?:never\s+)?(?:try\s+)?(?:to\s+)?", re.IGNORECASE
)
_TIE: Final = r"[Mm]y (?P<tie>[a-z][a-z'’-]*(?: [a-z][a-z'’-]*)*)"
_INTRODUCTIONS: Final = (
    re.compile(rf"{_TIE},? (?P<name>\w[^,]*)"),
    re.compile(rf"(?P<name>\w[^,(]*?)(?:, | \(){_TIE}\)?"),
)
# In "my friend from Leeds" the last word is no name for the friend.
_UNFINISHED: Final = re.compile(r"\b(?:the|of|from|at|in|on|with|for|and|named|called)$|['’]s$")
_IES: Final = re.compile(r"(?<=..)ie[sd]$")
_ENDING: Final = re.compile(r"(?<=...)(?:ing|ed|es|(?<!s)s|e)$")
_DOUBLED: Final = re.compile(r"(?<=..)([bdgmnpt])\1$")


class Introduction(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    text: str = ""


def clause(world: World, text: str) -> str:
    """`text` with no full stop, and no capital unless it opens with a name."""
    text = text.strip().rstrip(".!")
    first = re.split(r"\W", text, maxsplit=1)[0]
    names = [world.state.name, *(world.entity(who).name for who in world.state.known)]
    if first == "I" or not first.istitle() or any(first in re.split(r"\W", name) for name in names):
        return text
    return text[0].lower() + text[1:]


def addressed(text: str) -> str:
    """The player's words about themselves, as the GM says them back."""
    return _FIRST_PERSON.sub(lambda match: _SECOND_PERSON[match[0].lower()], text)


def theirs(name: str) -> str:
    """`my flat` as the GM would call it."""
    return re.sub(r"^[Mm]y (?=[a-z])", "your ", name)


def introduced(typed: str) -> Introduction:
    """`my brother Sal` and `Sal, my brother` are both Sal, who is also known as `brother`."""
    for form in _INTRODUCTIONS:
        found = form.fullmatch(typed)
        if found and not found["name"][0].islower() and not _UNFINISHED.search(found["tie"]):
            return Introduction(found["name"], (found["tie"],), f"{found['name']} is your {found['tie']}.")
    return Introduction(theirs(typed))


def infinitive(world: World, typed: str) -> str:
    """`I grab my coat.` as what follows "to": `grab your coat`."""
    return clause(world, bare(typed))


def bare(typed: str) -> str:
    """The player's words about what they do, from the verb on."""
    return addressed(_PREAMBLE.sub("", typed.strip()) or typed).rstrip(".!")


def stems(text: str) -> set[str]:
    """The words of `text` that carry meaning, cut short enough that `signed` meets `signs`."""
    small = _cues()["small"].split()
    return {stem(word) for word in folded(text).split() if word not in small}


def stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", _IES.sub("y", word)))


@cache
def cue(name: str) -> set[str]:
    """The stems that point to one thing that a sentence may be getting at."""
    return stems(_cues().get(name, ""))


def _cues() -> dict[str, str]:
    return packaged.load("psibang.gm", "cues.yaml", dict[str, str])
