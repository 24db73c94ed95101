"""From a command to the events of one turn, or to a refusal."""

from collections.abc import Callable
from typing import Final

from psibang.engine import (
    aftermath,
    asides,
    bench,
    choices,
    looks,
    moves,
    orders,
    powers,
    talk,
    things,
    trials,
    tries,
)
from psibang.engine.replies import Played, finish
from psibang.gm import body
from psibang.gm.prep import Prep
from psibang.gm.referee import Misread
from psibang.gm.turn import Turn
from psibang.model.commands import Command, Refusal, Verb
from psibang.model.events import Commanded, Explained, Paused, Told
from psibang.model.questions import Answer, Question, Unanswered
from psibang.model.state import Pending, State
from psibang.model.view import Voice
from psibang.model.words import YOU

_REMEMBERED_NOUNS: Final = 4
#: Doing any of these ends a power that takes full concentration.
_EFFORTS: Final = (Verb.TALK, Verb.TAKE, Verb.DROP, Verb.GIVE, Verb.FEED, Verb.INDULGE, Verb.PERFORM)
#: These can give the cue for a planted order, which then needs no roll.
_SIGNALS: Final = (Verb.TALK, Verb.TRY, Verb.ANSWER)
_HANDLERS: Final[dict[Verb, Callable[[Turn, Command], Refusal | None]]] = {
    Verb.EXAMINE: looks.examine,
    Verb.TALK: talk.talk,
    Verb.TAKE: things.take,
    Verb.DROP: things.drop,
    Verb.GIVE: things.give,
    Verb.GO: moves.go,
    Verb.NEXT: moves.leave,
    Verb.WAIT: moves.wait,
    Verb.REST: moves.rest,
    Verb.RESOLVE: moves.resolve,
    Verb.FEED: moves.feed,
    Verb.INDULGE: moves.indulge,
    Verb.PERFORM: moves.perform,
    Verb.USE: powers.use,
    Verb.TRY: tries.attempt,
    Verb.ANSWER: tries.attempt,
    Verb.ATTACK: tries.attempt,
    Verb.ASK: asides.ask,
    Verb.INSPIRE: asides.inspire,
    Verb.TENSION: asides.tension,
    Verb.ADD: asides.add,
    Verb.RELEASE: asides.release,
    Verb.ROLL: asides.roll,
    Verb.DICE: asides.choose_dice,
    Verb.GM: bench.command,
}


class Decider:
    def __init__(self, prep: Prep, tables: asides.TableReader | None) -> None:
        self._prep = prep
        self._tables = tables

    def decide(self, state: State, command: Command, line: str, echo: str) -> Played | Refusal:
        """Play a new command. A question that was open is dropped, unless this is only a note."""
        if command.verb is Verb.NOTE:
            turn = Turn(self._prep, state)
            asides.note(turn, command)
            return finish(turn, line, echo)
        return self._run(state, command, (), 0, line, echo)

    def resume(self, state: State, answer: Answer, line: str, echo: str) -> Played | Refusal:
        """Run the paused command again from the top, with one more answer."""
        pending = state.pending
        assert pending is not None
        return self._run(state, pending.command, (*pending.answers, answer), pending.told, line, echo)

    def withdraw(self, state: State, line: str) -> Played:
        """Drop a paused command of which nothing has happened yet."""
        turn = Turn(self._prep, state)
        turn.emit(Paused(None))
        turn.tell("You think better of it.", Voice.INFO)
        return finish(turn, line, line)

    def _run(
        self, state: State, command: Command, answers: tuple[Answer, ...], told: int, line: str, echo: str
    ) -> Played | Refusal:
        turn = Turn(self._prep, state, answers)
        if state.pending:
            turn.emit(Paused(None))
        try:
            refusal = self._dispatch(turn, command)
            if refusal:
                return refusal
            _follow(turn, command, state)
        except Misread as error:
            return Refusal(str(error))
        except Unanswered as stop:
            return finish(self._pause(turn, state, command, answers, stop.question, told), line, echo)
        if told:
            read = [index for index, event in enumerate(turn.events) if type(event) is Told][:told]
            turn.events = [event for index, event in enumerate(turn.events) if index not in read]
        return finish(turn, line, echo)

    def _pause(
        self,
        tried: Turn,
        state: State,
        command: Command,
        answers: tuple[Answer, ...],
        question: Question,
        told: int,
    ) -> Turn:
        """A turn that keeps only what `tried` has said so far, what `why` would, and its question."""
        said = [event for event in tried.events if type(event) is Told]
        under_way = bool(tried.faces) or any(type(event) is not Paused for event in tried.events)
        turn = Turn(self._prep, state)
        turn.events += said[told:]
        if tried.state.why != state.why:
            turn.emit(Explained(tried.state.why))
        for text in question.detail:
            turn.tell(text, Voice.INFO)
        turn.tell(question.text, Voice.QUESTION)
        turn.emit(Paused(Pending(command, answers, question, len(said), firm=under_way)))
        return turn

    def _dispatch(self, turn: Turn, command: Command) -> Refusal | None:
        verb = command.verb
        if verb is Verb.CHOOSE:
            return self._choose(turn, command)
        if verb is Verb.CLARIFY:
            meant = command.among[turn.choose(command.text, [one.label for one in command.among])]
            return self._dispatch(turn, meant)
        if verb is Verb.TABLE:
            return asides.table(turn, command, self._tables)
        if command.target:
            turn.act.mentioned = tuple(who for who in (command.target, command.other) if who not in ("", YOU))
        if verb in _SIGNALS and orders.signal(turn, command.text):
            return None
        if verb in _EFFORTS:
            body.let_go(turn)
        handler = _HANDLERS.get(verb)
        return handler(turn, command) if handler else Refusal("Say that again, with the whole name.")

    def _choose(self, turn: Turn, command: Command) -> Refusal | None:
        offers, number = choices.offers(turn), command.number or 0
        if not 1 <= number <= len(offers):
            return Refusal(
                f"Pick a number from 1 to {len(offers)}." if offers[1:] else "The only choice is 1."
            )
        offer = offers[number - 1]
        if isinstance(offer, choices.Suggestion):
            return self._dispatch(turn, offer.command)
        if offer.needs and (power := turn.power_of(offer.needs)):
            return powers.use_for(turn, command, power, offer)
        refusal = trials.refusal(turn, offer.outcome.test, command.luck)
        if refusal is None:
            body.let_go(turn)
            turn.act.luck = command.luck
            choices.take(turn, offer)
        return refusal


def _follow(turn: Turn, command: Command, before: State) -> None:
    waited = turn.act.invited and not turn.events
    if not before.ending:
        aftermath.follow(turn, lapsed=bool(before.focus and before.focus.lapsed))
    if waited and not any(type(event) is Told for event in turn.events):
        turn.narrate("scene.wait")
    mentioned = before.mentioned
    if turn.act.mentioned:
        mentioned = tuple(dict.fromkeys(turn.act.mentioned + mentioned))[:_REMEMBERED_NOUNS]
    if command != before.last or mentioned != before.mentioned:
        turn.emit(Commanded(command, mentioned))
