"""The word lists of words.yaml, as tables to look phrases up in."""

from collections.abc import Mapping
from typing import Final, NamedTuple, TypeVar

from psibang.engine.parser.phrase import Words, words_of
from psibang.model import packaged
from psibang.model.commands import Command, Refusal, Verb
from psibang.model.story import Data
from psibang.model.words import Approach, Kind, Odds, Pronouns, Sort

T = TypeVar("T")


class _Habit(Data, frozen=True):
    lines: str
    reason: str
    after: str = ""
    suggestion: str = ""


class _Natural(Data, frozen=True):
    does: str
    psychic: str = ""
    plain: str = ""


class _Lists(Data, frozen=True):
    bare: dict[Verb, str]
    openings: dict[str, str]
    habits: tuple[_Habit, ...]
    violence: str
    actions: dict[Approach, str]
    plain_actions: str
    gestures: str
    natural: dict[Kind, _Natural]
    odds: dict[Odds, str]
    sorts: dict[Sort, str]
    rollers: dict[str, str]
    pronouns: dict[Pronouns, str]
    numbers: str
    ordinals: str
    preambles: str
    courtesies: str
    articles: str
    selves: str
    surroundings: str
    groups: str
    gifts: str
    pointers: dict[str, str]
    risk_words: str
    kin: tuple[str, ...]
    mind_words: str
    psi_words: str
    sensing: str
    rule_words: str
    small_talk: str
    facets: str
    negations: str
    prepositions: str
    question_words: str
    open_question_words: str
    small_words: str


class NaturalForm(NamedTuple):
    """`read X mind`: the words on either side of the target, if it takes one."""

    kind: Kind
    before: Words
    aimed: bool
    after: Words
    psychic: bool


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def _phrases(text: str) -> list[Words]:
    return [words_of(entry) for entry in _entries(text)]


def _meanings(lists: Mapping[T, str]) -> dict[Words, T]:
    return {phrase: meaning for meaning, text in lists.items() for phrase in _phrases(text)}


def _natural_forms() -> dict[str, list[NaturalForm]]:
    by_verb: dict[str, list[NaturalForm]] = {}
    for kind, natural in _LISTS.natural.items():
        for psychic, text in ((True, natural.psychic), (False, natural.plain)):
            for entry in _entries(text):
                before, slot, after = entry.partition("X")
                form = NaturalForm(kind, words_of(before), bool(slot), words_of(after), psychic)
                by_verb.setdefault(form.before[0], []).append(form)
    for forms in by_verb.values():
        forms.sort(key=lambda form: (-len(form.before + form.after), not form.aimed))
    return by_verb


_LISTS: Final = packaged.load("psibang.engine.parser", "words.yaml", _Lists)

BARE: Final = {phrase: Command(verb) for phrase, verb in _meanings(_LISTS.bare).items()}
OPENINGS: Final = {form: frozenset(_phrases(text)) for form, text in _LISTS.openings.items()}
HABITS: Final = {
    opening + line: Refusal(habit.reason, habit.suggestion)
    for habit in _LISTS.habits
    for opening in [(), *_phrases(habit.after)]
    for line in _phrases(habit.lines)
}
VIOLENCE: Final = frozenset(_phrases(_LISTS.violence))
ACTIONS: Final[dict[Words, Approach | None]] = {
    **dict.fromkeys(_phrases(_LISTS.plain_actions)),
    **dict.fromkeys(_phrases(_LISTS.violence), Approach.FORCE),
    **_meanings(_LISTS.actions),
}
GESTURES: Final = frozenset(_phrases(_LISTS.gestures))
#: By first word, the most particular form first.
NATURAL_FORMS: Final = _natural_forms()
KIND_DOES: Final = {kind: natural.does for kind, natural in _LISTS.natural.items()}
ODDS: Final = _meanings(_LISTS.odds)
SORTS: Final = _meanings(_LISTS.sorts)
ROLLERS: Final = _meanings(_LISTS.rollers)
PRONOUNS: Final = {
    word: frozenset(pronouns for pronouns, others in _LISTS.pronouns.items() if word in _entries(others))
    for text in _LISTS.pronouns.values()
    for word in _entries(text)
}
NUMBERS: Final = {word: number for number, word in enumerate(_entries(_LISTS.numbers))}
ORDINALS: Final = {word: number for number, word in enumerate(_entries(_LISTS.ordinals), 1)}
PREAMBLES: Final = frozenset(_phrases(_LISTS.preambles))
COURTESIES: Final = frozenset(_entries(_LISTS.courtesies))
ARTICLES: Final = frozenset(_entries(_LISTS.articles))
SELVES: Final = frozenset(_entries(_LISTS.selves))
SURROUNDINGS: Final = frozenset(_entries(_LISTS.surroundings))
GROUPS: Final = frozenset(_entries(_LISTS.groups))
GIFTS: Final = frozenset(_entries(_LISTS.gifts))
KIN: Final = tuple(_entries(text) for text in _LISTS.kin)
MIND_WORDS: Final = frozenset(_entries(_LISTS.mind_words))
PSI_WORDS: Final = frozenset(_entries(_LISTS.psi_words))
POINTERS: Final = _meanings(_LISTS.pointers)
RISK_WORDS: Final = frozenset(_entries(_LISTS.risk_words))
SENSING: Final = frozenset(_entries(_LISTS.sensing))
RULE_WORDS: Final = frozenset(_phrases(_LISTS.rule_words))
SMALL_TALK: Final = frozenset(_phrases(_LISTS.small_talk))
FACETS: Final = frozenset(_entries(_LISTS.facets))
PREPOSITIONS: Final = frozenset(_entries(_LISTS.prepositions))
NEGATIONS: Final = frozenset(_entries(_LISTS.negations))
OPEN_QUESTION_WORDS: Final = frozenset(_entries(_LISTS.open_question_words))
QUESTION_WORDS: Final = frozenset(_entries(_LISTS.question_words)) | OPEN_QUESTION_WORDS
SMALL_WORDS: Final = frozenset(_entries(_LISTS.small_words))
