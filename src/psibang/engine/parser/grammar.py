"""Which reading of a line wins."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from psibang.engine.parser import attempts, choices, desk, handling, powers, speech
from psibang.engine.parser.naming import is_person, matches
from psibang.engine.parser.outcomes import Parsed, Reading, offered_as_try, one_of
from psibang.engine.parser.phrase import LONGEST, Phrase, Words, quoted, words_of
from psibang.engine.parser.scope import Scope
from psibang.engine.parser.vocabulary import (
    ACTIONS,
    BARE,
    COURTESIES,
    HABITS,
    OPENINGS,
    QUESTION_WORDS,
    SMALL_WORDS,
)
from psibang.model.commands import Command, Refusal, Verb
from psibang.model.phrasing import harmless
from psibang.model.spelling import nearest

LINE_LIMIT: Final = 20_000
Form = Callable[[Phrase, Scope], Reading]

_DICE: Final = re.compile(r"\d*d(?:\d|%|f\b)", re.IGNORECASE)
_WEIGHABLE: Final = (Verb.USE, Verb.TRY, Verb.ANSWER, Verb.ATTACK, Verb.CHOOSE)
#: What a player may well mean as a response when it is worded like one.
_DEEDS: Final = (Verb.TAKE, Verb.DROP, Verb.GIVE, Verb.GO, Verb.TALK, Verb.NEXT)
_BARE_LINES: Final = {
    **{" ".join(words): command for words, command in BARE.items()},
    **{f"{n}{stop}": Command(Verb.CHOOSE, number=n) for n in range(1, 100) for stop in ("", ".")},
    "?": Command(Verb.HELP),
}


def parse_bare(line: str) -> Command | None:
    """The command for a line that means the same in any scope, such as `2` or `look`."""
    return _BARE_LINES.get(line.strip().lower()) if len(line) <= LINE_LIMIT else None


def parse(line: str, scope: Scope) -> Parsed:
    if len(line) > LINE_LIMIT:
        return Refusal(f"That line has {len(line):,} characters, and the limit is {LINE_LIMIT:,}.")
    line = harmless(line).strip()
    if not line:
        return Refusal("Type the number of a choice, or say what you do. 'help' lists the commands.")
    phrase = Phrase.of(line)
    return parse_bare(line) or _read(phrase, scope) or _puzzled(phrase, scope)


def _read(whole: Phrase, scope: Scope) -> Reading:
    if reading := choices.by_number(whole, scope) or choices.by_label(whole, scope):
        return reading
    asks = speech.is_question(whole)
    # A question keeps its first words: `I hear him?` is for the oracle.
    phrase = whole if asks and whole.first != "please" else attempts.past_preamble(whole)
    if bare := _bare(whole) or _bare(phrase):
        return bare
    reading = choices.by_number(phrase, scope) or HABITS.get(phrase.words) or _command(phrase, scope, asks)
    if asks:
        return reading or speech.oracle(whole, scope)
    if _yields_to_a_choice(reading, phrase, scope):
        return choices.by_most_of_label(phrase, scope) or reading
    return reading


def _bare(phrase: Phrase) -> Command | None:
    polite = len(phrase) > 1 and phrase.words[-1] in COURTESIES
    command = BARE.get(phrase.words) or (BARE.get(phrase.words[:-1]) if polite else None)
    # `help [/]` has only one word, but asks for a page all the same.
    return None if phrase.after(len(phrase)).typed.strip(".!?…。\"'”’)]") else command


def _yields_to_a_choice(reading: Reading, phrase: Phrase, scope: Scope) -> bool:
    if not isinstance(reading, Command):
        return True
    if reading.verb in (Verb.TRY, Verb.ANSWER, Verb.ATTACK):
        return not phrase.opening(OPENINGS["try"] | OPENINGS["answer"])
    return scope.bang_waiting and reading.verb in _DEEDS


def _command(phrase: Phrase, scope: Scope, asks: bool = False) -> Reading:
    """The first reading that makes a command. Failing that, the first refusal."""
    refusal: Refusal | None = None
    for reading in _readings(phrase, scope, asks):
        if isinstance(reading, Command):
            return reading
        refusal = refusal or reading
        # A misspelt name must not run as some other move.
        if reading and "Did you mean" in reading.reason:
            return reading
    return refusal


def _readings(phrase: Phrase, scope: Scope, asks: bool) -> Iterator[Reading]:
    """Longer openings come first; among equals, commands, the system's moves, powers and free actions."""
    if _DICE.match(phrase.typed):
        yield Command(Verb.ROLL, text=phrase.typed)
    yield speech.addressed(phrase, scope)
    named = phrase.opening(powers.power_names(scope))
    moves = {words_of(name): move.id for move in scope.moves for name in (*move.aliases, move.id)}
    move, rest = phrase.opened_by(moves)
    if not named and not move and not (asks and phrase.first in QUESTION_WORDS):
        natural = powers.natural(phrase, scope)
        if natural:
            yield natural
            return
    ranked: list[tuple[int, Callable[[], Reading]]] = [
        *_forms(phrase, scope),
        (len(phrase) - len(rest), lambda: Command(Verb.PERFORM, name=move or "", text=rest.typed)),
        (named, lambda: powers.by_name(phrase, scope) if not asks else None),
        (named, lambda: powers.natural(phrase, scope) if not asks else None),
    ]
    acts = 0 if asks or (named and named >= phrase.opening(ACTIONS)) else phrase.opening(ACTIONS)
    ranked.append((acts, lambda: attempts.action(phrase, scope)))
    longest_form = max((length for length, _ in ranked[:-1]), default=0)
    for length, read in sorted(ranked, key=lambda entry: -entry[0]):
        reading = read() if length else None
        yield reading
        # `go to Narnia` is an unknown place, and no shorter opening should make something else of it.
        if isinstance(reading, Refusal) and length == longest_form and length > max(acts, named):
            return


def _forms(phrase: Phrase, scope: Scope) -> Iterator[tuple[int, Callable[[], Reading]]]:
    for form in _FORMS_BY_WORD.get(phrase.first, ()):
        length = phrase.opening(OPENINGS[form])
        yield length, partial(_FORMS[form], phrase.after(length), scope)


def _odds(rest: Phrase, scope: Scope) -> Reading:
    if rest.opening(OPENINGS["odds"]):
        return Refusal("Type 'odds' and one move, as in 'odds 1' or 'odds try climb the fence'.")
    move = parse(rest.typed, scope)
    if isinstance(move, Refusal):
        playable = move.suggestion and not move.suggestion.startswith(("add ", "powers", "look", "go"))
        return Refusal(move.reason, f"odds {move.suggestion}") if playable else move
    meanings = move.among if move.verb is Verb.CLARIFY else (move,)
    if any(meaning.verb not in _WEIGHABLE for meaning in meanings):
        hint = " 'psibang roll DICE --odds' charts dice." if move.verb is Verb.ROLL else ""
        return Refusal(f"{quoted(rest.typed)} is not a power, a try, an attack or a choice to weigh.{hint}")
    return one_of((meaning.label, Command(Verb.ODDS, among=(meaning,))) for meaning in meanings)


def _puzzled(phrase: Phrase, scope: Scope) -> Refusal:
    """Say what a line that is no command may have been meant as."""
    if not phrase:
        return Refusal(f"{quoted(phrase.typed)} is not a command. 'help' lists them.")
    if found := matches(phrase, scope):
        noun = found[0]
        verb = "talk to" if is_person(noun) and noun.here else "examine"
        verb = "go to" if noun.sort == "place" and not noun.here else verb
        return Refusal(f"{quoted(phrase.typed)} needs a verb: what do you do?", f"{verb} {noun.name}")
    if phrase.first in QUESTION_WORDS and len(phrase) > 2 and phrase.words[:2] != ("do", "not"):
        reason = f"{quoted(phrase.typed)} is not a command. End a question with '?' to ask the oracle."
        return Refusal(reason, f"{phrase.typed}?")
    return _retyped(attempts.past_preamble(phrase), scope) or offered_as_try(phrase, scope)


def _retyped(phrase: Phrase, scope: Scope) -> Refusal | None:
    """Offer the line with its first word respelt, if that makes a command of it."""
    if phrase.first in SMALL_WORDS or phrase.first.isdecimal() or len(phrase) > LONGEST:
        return None
    own = [words[0] for words in powers.power_names(scope) if words] + [move.id for move in scope.moves]
    for known in (own + _COMMAND_WORDS, _ACTION_WORDS):
        similar = [word for word in known if abs(len(word) - len(phrase.first)) <= 1 and word != phrase.first]
        swapped = [word for word in similar if sorted(word) == sorted(phrase.first)]
        likely = nearest(phrase.first, swapped) or nearest(phrase.first, similar)
        line = phrase.before(1).replaced(likely) if likely else ""
        if line and isinstance(_read(Phrase.of(line), scope), Command):
            return Refusal(f"{quoted(phrase.line)} is not a command. Did you mean {quoted(line)}?", line)
    return None


def _first_words(phrases: list[Words]) -> list[str]:
    return sorted({words[0] for words in phrases if len(words[0]) > 1} - SMALL_WORDS)


_FORMS: Final[dict[str, Form]] = {
    "choose": choices.choose,
    "examine": handling.examine,
    "identify": handling.identify,
    "take": handling.take,
    "drop": handling.drop,
    "leave": handling.leave,
    "give": handling.give,
    "go": handling.go,
    "wait": handling.wait,
    "rest": handling.rest_for,
    "talk": speech.talk,
    "tell": speech.tell,
    "say": speech.say,
    "show": speech.show,
    "ask": speech.ask,
    "oracle": speech.oracle,
    "use": powers.use,
    "try": attempts.try_,
    "answer": attempts.answer,
    "odds": _odds,
    "note": desk.note,
    "roll": desk.roll,
    "dice": desk.dice,
    "tension": desk.tension,
    "table": desk.table,
    "add": desk.add,
    "feed": desk.feed,
    "indulge": desk.indulge,
    "release": desk.release,
    "help": desk.help_,
    "gm": desk.gm,
}
_OPENERS: Final = [words for phrases in OPENINGS.values() for words in phrases]
_FORMS_BY_WORD: Final = {
    word: [form for form in _FORMS if any(words[0] == word for words in OPENINGS[form])]
    for word in {words[0] for words in _OPENERS}
}
_COMMAND_WORDS: Final = _first_words([*BARE, *_OPENERS])
_ACTION_WORDS: Final = _first_words(list(ACTIONS))
