"""Something that a GM should look at before game night."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

#: Every kind, the gravest first.
KINDS: Final = (
    "unfinished",
    "dead-end",
    "unreachable-ending",
    "never-fires",
    "no-stakes",
    "false-choice",
    "dominant-response",
    "drought",
    "rare",
)


class Finding(Struct, frozen=True):
    kind: str
    subject: str  # the id of a Bang, an ending or a Kicker
    message: str
    line: int
    seed: int  # of a run that shows it


def ordered(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (KINDS.index(finding.kind), finding.line, finding.subject))


def percent(part: int, whole: int) -> str:
    """Never rounded to none or to all, since those mean something else."""
    share = 100 * part / whole if whole else 0
    return "<1%" if 0 < share < 1 else ">99%" if 99 < share < 100 else f"{share:.0f}%"
