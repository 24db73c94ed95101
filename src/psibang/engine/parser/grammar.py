"""Which reading of a line wins."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Final, NamedTuple

from psibang.engine.parser import attempts, chains, choices, desk, handling, powers, questions, speech
from psibang.engine.parser.guesses import Reader, guess
from psibang.engine.parser.outcomes import Parsed, Reading, one_of
from psibang.engine.parser.phrase import Phrase, Words, quoted, words_of
from psibang.engine.parser.scope import Scope
from psibang.engine.parser.typos import Misspelt
from psibang.engine.parser.vocabulary import (
    ACTIONS,
    BARE,
    COURTESIES,
    HABITS,
    OPEN_QUESTION_WORDS,
    OPENINGS,
    QUESTION_WORDS,
)
from psibang.model.commands import Command, Refusal, Verb
from psibang.model.phrasing import harmless

LINE_LIMIT: Final = 20_000

_DICE: Final = re.compile(r"\d*d(?:\d|%|f\b)", re.IGNORECASE)
_WEIGHABLE: Final = (Verb.USE, Verb.TRY, Verb.ANSWER, Verb.ATTACK, Verb.CHOOSE)
_HANDINGS: Final = (Verb.TAKE, Verb.DROP, Verb.GIVE)
#: What a player may well mean as a response when it is worded like one.
_DEEDS: Final = (*_HANDINGS, Verb.GO, Verb.TALK, Verb.NEXT)
#: `walk away`, `do nothing` and `why?` may be responses. Typed as its own name, each is taken at its word.
_ALSO_RESPONSES: Final = (Verb.NEXT, Verb.WAIT, Verb.WHY)
_YES_OR_NO: Final = HABITS["yes",]
#: These work at any moment, whatever a choice is called.
_ALWAYS: Final = (Verb.LOOK, Verb.SHEET, Verb.UNDO, Verb.REDO, Verb.HELP, Verb.QUIT)
_BARE_LINES: Final = {
    **{" ".join(words): command for words, command in BARE.items() if command.verb not in _ALSO_RESPONSES},
    **{verb.value: Command(verb) for verb in _ALSO_RESPONSES},
    **{f"{n}{stop}": Command(Verb.CHOOSE, number=n) for n in range(1, 100) for stop in ("", ".")},
    "?": Command(Verb.HELP),
}


class _Opening(NamedTuple):
    length: int
    read: Callable[[], Reading]
    second_chance: bool = False  # it may take a line that an earlier reading refused


def parse_bare(line: str, labels: Callable[[], Iterable[str]]) -> Command | None:
    """The command for a line that needs no scope, such as `2` or `wait`, unless a choice is called that."""
    typed = line.strip().lower() if len(line) <= LINE_LIMIT else ""
    command = _BARE_LINES.get(typed)
    if command is None or command.verb is Verb.CHOOSE or typed in (*_ALWAYS, "?"):
        return command
    return None if words_of(typed) in map(words_of, labels()) else command


def parse(line: str, scope: Scope) -> Parsed:
    if len(line) > LINE_LIMIT:
        return Refusal(f"That line is past the limit of {LINE_LIMIT:,} characters.")
    line = harmless(line).strip()
    if not line:
        return Refusal("Type the number of a choice, or say what you do. 'help' lists the commands.")
    phrase = Phrase.of(line)
    reading = parse_bare(line, lambda: scope.choices) or _read(phrase, scope)
    if _may_be_a_chain(reading, phrase) and (first := chains.one_at_a_time(phrase, scope, _read)):
        return first
    return reading or guess(phrase, scope, _read)


def _may_be_a_chain(reading: Reading, phrase: Phrase) -> bool:
    """A topic takes in whatever follows a name, so `talk to Pim then leave` has a reading of sorts."""
    if not isinstance(reading, Command):
        return True
    return reading.verb is Verb.TALK and "then" in phrase.words and phrase.opening(OPENINGS["talk"]) > 0


def _read(whole: Phrase, scope: Scope) -> Reading:
    if reading := choices.by_number(whole, scope) or choices.by_label(whole, scope):
        return reading
    asks = speech.is_question(whole)
    # A question keeps its first words: `I hear him?` is for the oracle.
    phrase = whole if asks and whole.first != "please" else attempts.past_preamble(whole)
    if bare := _bare(whole) or _bare(phrase):
        doubtful = scope.bang_waiting and bare.verb in _ALSO_RESPONSES and whole.typed.lower() != bare.verb
        return (doubtful and choices.suggested(phrase, scope)) or bare
    habit = None if "[" in phrase.typed else HABITS.get(phrase.words)
    reading = choices.by_number(phrase, scope) or habit or _command(phrase, scope, asks)
    if asks:
        reading = reading or questions.redirected(whole, scope, _read) or speech.oracle(whole, scope)
        return _unless_a_choice(reading, phrase, scope) if _is_said_in_a_bang(reading, scope) else reading
    if habit and habit is not _YES_OR_NO:
        return choices.by_most_of_label(phrase, scope) or habit
    if _yields_to_a_choice(reading, phrase, scope):
        return choices.by_most_of_label(phrase, scope) or _unless_a_choice(reading, phrase, scope)
    return reading


def _unless_a_choice(reading: Reading, phrase: Phrase, scope: Scope) -> Reading:
    """A line that is not worded like a choice may still mean one."""
    if isinstance(reading, Misspelt):
        return reading
    if reading is None:
        asked = phrase.first in OPEN_QUESTION_WORDS
        return questions.redirected(phrase, scope, _read) if asked else choices.suggested(phrase, scope)
    if isinstance(reading, Refusal):
        return choices.suggested(phrase, scope) or reading
    unasked = reading.verb is Verb.TALK and not choices.likeliest(phrase, choices.questions_only(scope))
    if unasked or reading.verb in (Verb.EXAMINE, Verb.CLARIFY):
        return reading
    return choices.or_own_words(reading, phrase, scope)


def _is_said_in_a_bang(reading: Reading, scope: Scope) -> bool:
    return scope.bang_waiting and isinstance(reading, Command) and reading.verb is Verb.TALK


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
    unnamed = reading.verb is Verb.EXAMINE and not reading.target
    whom = reading.verb is Verb.CLARIFY and reading.among[0].verb is Verb.TALK
    return (
        unnamed
        or whom
        or (reading.verb in _DEEDS and (scope.bang_waiting or _is_listed(reading, phrase, scope)))
    )


def _is_listed(deed: Command, phrase: Phrase, scope: Scope) -> bool:
    """Has the author written this very handing of a thing as a choice?"""
    number = choices.likeliest(phrase, scope) if deed.verb in _HANDINGS else None
    return number is not None and scope.choices[number - 1].lower().startswith(f"{deed.verb} ")


def _command(phrase: Phrase, scope: Scope, asks: bool) -> Reading:
    if _DICE.match(phrase.typed):
        return Command(Verb.ROLL, text=phrase.typed)
    if said := speech.addressed(phrase, scope):
        return said
    own = phrase.opening(powers.power_names(scope)) or phrase.opening(_move_names(scope))
    a_question = phrase.first in (QUESTION_WORDS if asks else OPEN_QUESTION_WORDS)
    if not own and not a_question and (natural := powers.natural(phrase, scope)):
        return natural
    if not own and not asks and (plain := powers.by_means(phrase, scope) or attempts.gesture(phrase, scope)):
        return plain
    refusal: Refusal | None = None
    for opening in _openings(phrase, scope, asks):
        # `go to Narnia` names an unknown place, and plain `go` should make nothing else of it.
        if refusal and not opening.second_chance:
            continue
        reading = opening.read()
        if isinstance(reading, Command | Misspelt):
            return reading
        refusal = refusal or reading
    return refusal


def _openings(phrase: Phrase, scope: Scope, asks: bool) -> list[_Opening]:
    """The ways to read a line, the longest opening first, and among equals in the order found here."""
    found = []
    for form in _FORMS_BY_WORD.get(phrase.first, ()):
        length = phrase.opening(OPENINGS[form])
        found.append(_Opening(length, partial(_FORMS[form], phrase.after(length), scope)))
    move, rest = phrase.opened_by(_move_names(scope))
    if move:
        perform = Command(Verb.PERFORM, name=move, text=rest.typed)
        found.append(_Opening(len(phrase) - len(rest), lambda: perform, second_chance=True))
    named = 0 if asks else phrase.opening(powers.power_names(scope))
    found.append(_Opening(named, partial(powers.by_name, phrase, scope), second_chance=True))
    acts = 0 if asks else phrase.opening(ACTIONS)
    longest = max(opening.length for opening in found)
    found.append(_Opening(acts, partial(attempts.action, phrase, scope), acts >= longest and acts > named))
    return sorted((opening for opening in found if opening.length), key=lambda opening: -opening.length)


def _move_names(scope: Scope) -> dict[Words, str]:
    return {words_of(name): move.id for move in scope.moves for name in (*move.aliases, move.id)}


def _odds(rest: Phrase, scope: Scope) -> Reading:
    if attempts.past_preamble(rest).opening(OPENINGS["odds"]):
        return Refusal("Type 'odds' and one move, as in 'odds 1' or 'odds try climb the fence'.")
    move = parse(rest.typed.rstrip("?"), scope)
    if isinstance(move, Refusal):
        weighable = move.suggestion and _is_weighable(_read(Phrase.of(move.suggestion), scope))
        return Refusal(move.reason, f"odds {move.suggestion}") if weighable else move
    move = choices.as_typed(move)
    if not _is_weighable(move):
        hint = " 'psibang roll DICE --odds' charts dice." if move.verb is Verb.ROLL else ""
        return Refusal(f"{quoted(rest.typed)} is not a power, a try, an attack or a choice to weigh.{hint}")
    return one_of((meaning.label, Command(Verb.ODDS, among=(meaning,))) for meaning in move.among or (move,))


def _is_weighable(reading: Reading) -> bool:
    if isinstance(reading, Command) and reading.verb is Verb.CLARIFY:
        return all(map(_is_weighable, reading.among))
    return isinstance(reading, Command) and reading.verb in _WEIGHABLE


_FORMS: Final[dict[str, Reader]] = {
    "choose": choices.choose,
    "examine": handling.examine,
    "peer": handling.peer,
    "identify": handling.identify,
    "define": desk.define,
    "show_page": handling.page,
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
_FORMS_BY_WORD: Final = {
    word: [form for form in _FORMS if any(words[0] == word for words in OPENINGS[form])]
    for word in {words[0] for phrases in OPENINGS.values() for words in phrases}
}
