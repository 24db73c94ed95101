"""Several commands on one line. Each may change what the next would mean, so only the first is offered."""

import re
from typing import Final

from psibang.engine.parser.guesses import Reader
from psibang.engine.parser.outcomes import Reading
from psibang.engine.parser.phrase import Phrase, quoted
from psibang.engine.parser.scope import Scope
from psibang.model.commands import Command, Refusal, Verb

_JOINT: Final = re.compile(r"(?:[,.;]| and)? then |[.;] |,? and |, ", re.IGNORECASE)
_LONGEST_CHAIN: Final = 200
#: With one of these in it, the line is one deed, as in `take the key and run`.
_OWN_WORDS: Final = (Verb.TRY, Verb.ANSWER, Verb.ATTACK)


def one_at_a_time(phrase: Phrase, scope: Scope, read: Reader) -> Refusal | None:
    line = phrase.typed
    for joint in _JOINT.finditer(line if len(line) <= _LONGEST_CHAIN else ""):
        first, rest = line[: joint.start()], line[joint.end() :]
        second = _JOINT.split(rest, maxsplit=1)[0]
        opening = read(Phrase.of(first), scope)
        if _is_whole(opening) and (
            "then" in joint[0].lower()
            or any(_is_whole(read(Phrase.of(one), scope)) for one in (rest, second))
        ):
            return Refusal(f"One thing at a time: {quoted(first)} first, and then {quoted(rest)}.", first)
    return None


def _is_whole(reading: Reading) -> bool:
    return isinstance(reading, Command) and reading.verb not in _OWN_WORDS
