"""Picking a listed choice, by its number or by its words."""

from psibang.engine.parser import amounts
from psibang.engine.parser.outcomes import Reading, one_of
from psibang.engine.parser.phrase import Phrase, Words, words_of
from psibang.engine.parser.scope import Scope
from psibang.engine.parser.vocabulary import COURTESIES, NEGATIONS, ORDINALS, SMALL_WORDS
from psibang.model.commands import Command, Verb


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
        if _is_most_of(phrase.words, words_of(label))
    ]
    return amounts.spending(one_of(close), spent) if close else None


def choose(rest: Phrase, scope: Scope) -> Reading:
    return by_number(rest, scope) or by_label(rest, scope) or by_most_of_label(rest.past("to"), scope)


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
        and NEGATIONS.isdisjoint(typed) == NEGATIONS.isdisjoint(label)
    )
