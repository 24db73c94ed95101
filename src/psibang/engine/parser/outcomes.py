"""What reading a line can come to, and the replies that many forms share."""

from collections.abc import Iterable

from msgspec.structs import replace

from psibang.engine.parser.phrase import Phrase, quoted
from psibang.engine.parser.scope import Scope
from psibang.model.commands import Command, Refusal, Verb
from psibang.model.phrasing import listed

Parsed = Command | Refusal
#: None says that the line is not of this form after all, so another may have it.
Reading = Parsed | None


def one_of(meanings: Iterable[tuple[str, Parsed]]) -> Parsed:
    """The only meaning, or a question that offers each by its label."""
    offered = list(meanings)
    among = [
        replace(command, label=f"{label}: {command.label}" if command is not meaning else label)
        for label, meaning in offered
        if isinstance(meaning, Command)
        for command in (meaning.among if meaning.verb is Verb.CLARIFY else (meaning,))
    ]
    if len(offered) == 1 or not among:
        return offered[0][1]
    question = f"Which do you mean: {listed([command.label for command in among], 'or')}?"
    return Command(Verb.CLARIFY, text=question, among=tuple(among))


def offered_as_try(phrase: Phrase, scope: Scope) -> Refusal:
    verb = own_verb(scope)
    other = "pick a number" if scope.bang_waiting else "type 'help'"
    return Refusal(
        f"{quoted(phrase.typed)} is not a command. Put '{verb}' before it to play it, or {other}.",
        f"{verb} {phrase.typed}",
    )


def only_scenery(name: Phrase, scope: Scope) -> Refusal:
    verb = own_verb(scope)
    return Refusal(
        f"{quoted(name.typed)} is only part of the scene. If something hangs on it, put '{verb}' first.",
        f"{verb} {name.line}",
    )


def own_verb(scope: Scope) -> Verb:
    """What plays a line as the player's own words."""
    return Verb.ANSWER if scope.bang_waiting else Verb.TRY
