"""Picking a listed choice, by its number or by its words."""

import re
from typing import Final

from msgspec.structs import replace

from psibang.engine.parser import amounts
from psibang.engine.parser.outcomes import Reading, one_of
from psibang.engine.parser.phrase import LONGEST, Phrase, Words, quoted, words_of
from psibang.engine.parser.scope import Scope
from psibang.engine.parser.vocabulary import COURTESIES, NEGATIONS, ORDINALS, SMALL_WORDS, SYNONYMS
from psibang.gm.wording import stems
from psibang.model.commands import Command, Refusal, Verb

_CLAUSE_END: Final = re.compile(r"[,;:]")
_OWN_WORDS: Final = "Something else, in my own words"


def by_number(phrase: Phrase, _scope: Scope) -> Reading:
    """`2`, `2.`, `the second one`, `2 luck 1`."""
    phrase, spent = amounts.trailing(phrase, amounts.LUCK)
    words = [word for word in phrase.past("the").past("option", "number").words if word not in COURTESIES]
    if words and words[0] in ORDINALS and words[1:] in ([], ["one"], ["option"], ["choice"]):
        return amounts.spending(Command(Verb.CHOOSE, number=ORDINALS[words[0]]), spent)
    if len(words) == 1 and amounts.is_number(words[0]):
        return amounts.spending(amounts.numbered(Verb.CHOOSE, words[0]), spent)
    return None


def by_label(phrase: Phrase, scope: Scope) -> Reading:
    """A whole label, with or without its number."""
    phrase, spent = amounts.trailing(phrase, amounts.LUCK)
    for number, label in enumerate(scope.choices, 1):
        if phrase and phrase.words in (words_of(label), (str(number), *words_of(label))):
            return amounts.spending(Command(Verb.CHOOSE, number=number), spent)
    return None


def by_most_of_label(phrase: Phrase, scope: Scope) -> Reading:
    phrase, spent = amounts.trailing(phrase, amounts.LUCK)
    close = [
        (label, Command(Verb.CHOOSE, number=number))
        for number, label in enumerate(scope.choices, 1)
        if any(_is_most_of(phrase.words, words_of(part)) for part in (label, _CLAUSE_END.split(label)[0]))
    ]
    return amounts.spending(one_of(close), spent) if close else None


def choose(rest: Phrase, scope: Scope) -> Reading:
    return by_number(rest, scope) or by_label(rest, scope) or by_most_of_label(rest.past("to"), scope)


def suggested(phrase: Phrase, scope: Scope, least: float = 0.5) -> Refusal | None:
    """Offer the choice that has most of these words. A choice is weighty, so a guess never takes it."""
    number = _likeliest(phrase, scope, least)
    if number is None:
        return None
    return Refusal(f"Did you mean choice {number}, {quoted(scope.choices[number - 1])}?", str(number))


def or_own_words(deed: Command, phrase: Phrase, scope: Scope) -> Reading:
    """Ask whether a deed that says no more than one of the choices does is that choice."""
    number = _likeliest(amounts.trailing(phrase, amounts.LUCK)[0], scope, least=1)
    if number is None:
        return deed
    label = scope.choices[number - 1]
    listed = Command(Verb.CHOOSE, number=number, luck=deed.luck, label=label)
    return Command(Verb.CLARIFY, text="Which do you mean?", among=(listed, replace(deed, label=_OWN_WORDS)))


def _likeliest(phrase: Phrase, scope: Scope, least: float) -> int | None:
    """The one choice that has the largest share of the telling words. Names alone tell nothing."""
    if len(phrase) > LONGEST:
        return None
    names = stems(" ".join(noun.name for noun in scope.nouns))
    said = [word for word in phrase.words if word not in SMALL_WORDS | COURTESIES and stems(word) - names]
    shares = {
        number: sum(_echo(word, label) for word in said)
        for number, label in enumerate(scope.choices, 1)
        if said and _negates(phrase.words) == _negates(words_of(label))
    }
    best = [number for number, share in shares.items() if share == max(shares.values())]
    return best[0] if len(best) == 1 and shares[best[0]] >= least * len(said) else None


def _echo(word: str, label: str) -> bool:
    alike = [other for group in SYNONYMS if word in group for other in group]
    return bool(stems(" ".join([word, *alike])) & stems(label))


def _negates(words: Words) -> bool:
    return not NEGATIONS.isdisjoint(words)


def _is_most_of(typed: Words, label: Words) -> bool:
    """The typed words add nothing to the label, keep its verb and its sense, and give half of it or more."""
    if typed in (("yes",), ("no",), ("y",), ("n",)):
        return label[:1] in (("yes",), ("no",)) and label[0].startswith(typed[0])
    said = set(typed) - SMALL_WORDS - COURTESIES
    telling = [word for word in label if word not in SMALL_WORDS]
    return (
        bool(telling)
        and telling[0] in said
        and said.issubset(telling)
        and 2 * len(said) >= len(set(telling))
        and _negates(typed) == _negates(label)
    )
