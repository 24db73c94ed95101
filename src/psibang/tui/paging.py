"""Fetching turns from disk for a transcript."""

from psibang.model.view import Line, Voice
from psibang.session import Replay, SaveError, Session
from psibang.tui.typeset.story import Passage


def passages(story: Session | Replay, start: int, stop: int, *, gm: bool) -> list[Passage]:
    """Damage to old turns may come to light only when they are scrolled to. It is told in their place."""
    try:
        records = story.records(start, stop)
    except SaveError as error:
        return [Passage(start, "", [Line(Voice.REFUSAL, str(error))]), Passage(stop - 1, "", [])]
    return [Passage(turn, record.echo, record.lines(gm=gm)) for turn, record in enumerate(records, start)]
