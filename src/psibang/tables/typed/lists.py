"""Lists with a row to a line: numbered, bulleted or bare."""

import re
from itertools import pairwise
from typing import Final, NamedTuple

from psibang.model.spelling import folded
from psibang.tables.book import COLUMNS, Problem
from psibang.tables.typed.drafts import DICE, RANGE, Draft, Entry, Span
from psibang.tables.typed.grids import is_header

BULLETS: Final = ("-", "*", "+", "•", "–")
_BULLET: Final = re.compile(f"[{re.escape(''.join(BULLETS))}] ")
_NUMBERED: Final = re.compile(
    rf"(?:{_BULLET.pattern})?[(\[]?{RANGE}"
    r"(?:(?P<mark>[.)\]]? ?[:=;]|[.,)\]](?!\d)|\.? [-–—] |[–—]) ?| |$)(?P<text>.*)",
    re.IGNORECASE,
)
_BOTCHED_RANGE: Final = re.compile(r"[\dOl]{1,4} ?[-‐-―−] ?[\dO]")
_LONGEST_TITLE: Final = 60


class Line(NamedTuple):
    number: int
    text: str


def numbered(title: str, lines: list[Line]) -> list[Draft]:
    """Nothing, if the numbers are only part of the text, as in `3 wolves`."""
    matches = [_NUMBERED.fullmatch(line.text) for line in lines]
    rows = [(line, match) for line, match in zip(lines, matches, strict=True) if match]
    if not _are_ranges([match for _, match in rows], among=len(lines)):
        return []
    if len(rows) > 1 and all(match["low"] == "1" and match["mark"] == "." for _, match in rows):
        # Markdown lets every item be numbered 1.
        return [Draft(title, entries=[Entry(line.number, None, match["text"]) for line, match in rows])]
    drafts: list[Draft] = []
    loose: list[Line] = []
    for line, match in zip(lines, matches, strict=True):
        if match is None:
            loose.append(line)
            if drafts and _BOTCHED_RANGE.match(line.text):
                drafts[-1].problems.append(Problem(line.number, "write a range such as 1-5, then a space."))
            continue
        span = Span.matched(match)
        if not drafts or (loose and span.restarts(drafts[-1].entries[0].span or span)):
            drafts.append(_opened(title, loose))
        else:
            _continue(drafts[-1], loose)
        drafts[-1].entries.append(Entry(line.number, span, match["text"]))
        loose = []
    _continue(drafts[-1], loose)
    return drafts


def bulleted(title: str, lines: list[Line]) -> list[Draft]:
    drafts: list[Draft] = []
    loose: list[Line] = []
    for line in [*lines, None]:
        if line and not _BULLET.match(line.text):
            loose.append(line)
            continue
        if drafts and not (loose and loose[-1].text.endswith(":")):
            loose = _continue(drafts[-1], loose)
        if line and (loose or not drafts):
            drafts.append(_opened(title, loose))
        if line:
            drafts[-1].entries.append(Entry(line.number, None, line.text[2:]))
        loose = []
    return drafts


def bare(title: str, lines: list[Line], default_name: str) -> Draft:
    if not title and len(lines) > 1 and _is_title(lines, default_name):
        title, lines = lines[0].text, lines[1:]
    return Draft(title, entries=[Entry(number, None, text) for number, text in lines])


def as_title(line: str, above: str) -> str:
    """The line just over a table, unless it is a sentence or a heading `above` says more."""
    named = line and len(line) <= _LONGEST_TITLE and not line.endswith(".")
    if above or not named:
        return " ".join([above, *DICE.findall(line)[:1]]).strip()
    return line


def _are_ranges(matches: list[re.Match[str]], among: int) -> bool:
    if not matches:
        return False
    lows = [int(match["low"].replace("−", "-")) for match in matches]
    marked = sum(bool(match["mark"] or match["high"]) for match in matches)
    counting = sum(after == before + 1 for before, after in pairwise(lows))
    if not any(match["text"] for match in matches):
        return False
    if len(matches) * 2 >= among:
        return marked * 2 >= len(matches) or counting * 2 >= len(matches) or (lows[0] == 1 and marked > 0)
    return len(matches) > 1 and lows[0] <= 1 and (marked == len(matches) or counting == len(matches) - 1)


def _opened(title: str, above: list[Line]) -> Draft:
    """A new table, under these lines of title, prose and column headings."""
    texts = [line.text for line in above[-3:]]
    header = texts.pop() if texts and _is_column_headings(texts[-1], alone=len(texts) == 1) else ""
    titles = [as_title(text, title) for text in texts]
    name = next((name for name in reversed(titles) if DICE.sub("", name).strip()), title)
    return Draft(name, " ".join([header, *reversed(texts)]))


def _is_column_headings(text: str, alone: bool) -> bool:
    words = re.split(f"{COLUMNS}|[ ,;]+", text)
    return is_header(words[:1]) and (not alone or is_header(words[-1:]))


def _continue(draft: Draft, loose: list[Line]) -> list[Line]:
    """Lines straight under a row are its text, wrapped. Returns the others."""
    last = draft.entries[-1]
    wrapped = [line.text for offset, line in enumerate(loose, start=1) if line.number == last.line + offset]
    if wrapped:
        draft.entries[-1] = last._replace(text=" ".join([last.text, *wrapped]).strip())
    return loose[len(wrapped) :]


def _is_title(lines: list[Line], default_name: str) -> bool:
    first = lines[0].text
    steps = [after.number - before.number for before, after in pairwise(lines[:4])]
    set_apart = len(steps) > 1 and steps[0] > 1 and max(steps[1:]) == 1
    return (
        set_apart
        or first.endswith(":")
        or folded(first) == folded(default_name)
        or re.search(rf"\({DICE.pattern}\)$", first, re.IGNORECASE) is not None
    )
