"""Going back through a saved session."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Final

from textual.app import ComposeResult
from textual.timer import Timer

from psibang.model.phrasing import counted
from psibang.model.view import Line, Prompt, Voice
from psibang.session import Replay
from psibang.tui import keys
from psibang.tui.desk import Desk
from psibang.tui.errands import places
from psibang.tui.paging import passages
from psibang.tui.screens.page import Leaves
from psibang.tui.screens.reading import ReadingPage
from psibang.tui.screens.reference import story_leaves
from psibang.tui.typeset.story import Passage
from psibang.tui.widgets.key_bar import KeyBar
from psibang.tui.widgets.timeline import Timeline

_SPOILERS: Final = (
    "Behind the screen are the secret rolls, the ruses, and what each vision really was. "
    "If you mean to play this story again, it will be spoiled."
)


class ReplayScreen(ReadingPage):
    ABOUT = (
        "Step through the story, or click on the timeline, where ◆ is a Bang and ┼ a new scene. The side "
        "panel, sheet and diagram show things as they stood at that turn. Nothing here changes the session."
    )
    BINDINGS = keys.bindings("replay", "scroll") + keys.bindings("story", footer=False)
    AUTO_FOCUS = ""

    def __init__(self, desk: Desk, replay: Replay) -> None:
        super().__init__(desk)
        self._replay = replay
        self._turn = 0
        self._prompt = Prompt()
        self._lifted = self._warned = desk.gm
        self._sought = ""
        self._matches: list[int] = []
        self._autoplay: Timer | None = None
        self._timeline = Timeline(replay.timeline(), replay.pool)

    def compose(self) -> ComposeResult:
        yield from self.frame()
        yield self._timeline
        yield KeyBar()

    def on_mount(self) -> None:
        self._seek(0)

    def on_screen_suspend(self) -> None:
        self._stop()

    def on_timeline_sought(self, event: Timeline.Sought) -> None:
        self._seek(event.turn)

    def leaves(self) -> Leaves:
        return story_leaves(self._replay.game_at(self._turn), self._replay.state_at(self._turn))

    def action_step(self, unit: str, direction: int) -> None:
        last = self._replay.turns
        stops: dict[str, Sequence[int]] = {
            "turn": range(last + 1),
            "scene": self._timeline.scenes,
            "bang": self._timeline.bangs,
            "match": self._matches,
            "end": (0, last),
        }
        turn = _neighbour(stops[unit], self._turn, direction)
        if turn is not None:
            self.app.clear_notifications()  # old news would cover the turn's number
            self._seek(turn, to_match=unit == "match")
        elif unit not in ("turn", "end"):
            self.desk.tell(f"No {'later' if direction > 0 else 'earlier'} {unit.replace('bang', 'Bang')}.")

    def action_autoplay(self) -> None:
        if self._autoplay:
            self._stop()
        else:
            self._autoplay = self.set_interval(self.desk.settings.autoplay_seconds, self._play_on)
            self._seek(self._turn if self._turn < self._replay.turns else 0)

    def action_search(self) -> None:
        self.desk.run(self._search)

    def action_lift(self) -> None:
        self.desk.run(self._lift)

    def action_take_over(self) -> None:
        self.desk.run(places.take_over, self._replay.name, self._turn)

    async def _search(self, desk: Desk) -> None:
        if text := await desk.type_in("Find", "Which words are you looking for?", self._sought):
            self._sought, self._matches = text, self._replay.search(text, gm=self._lifted)
            if not self._matches:
                desk.tell(f"Nothing in the story matches '{text}'.")
            turn = _neighbour(self._matches, self._turn, 1) or next(iter(self._matches), self._turn)
            self._seek(turn, to_match=True)

    async def _lift(self, desk: Desk) -> None:
        if self._warned or await desk.pick("Spoilers", _SPOILERS, ["Leave it down", "Lift the screen"]) == 1:
            self._warned, self._lifted = True, not self._lifted
            self._matches = self._replay.search(self._sought, gm=self._lifted) if self._sought else []
            self._seek(self._turn)

    def _play_on(self) -> None:
        if self.transcript.more_below:
            self.action_page(1)
        elif self._turn < self._replay.turns:
            self._seek(self._turn + 1)
        else:
            self._stop()

    def _stop(self) -> None:
        if self._autoplay:
            self._autoplay.stop()
            self._autoplay = None
            self._seek(self._turn)

    def _seek(self, turn: int, *, to_match: bool = False) -> None:
        self._turn = turn
        view = self._replay.game_at(turn).view(self._replay.state_at(turn))
        self._prompt = view.prompt
        self.transcript.sought = self._sought
        self.transcript.open(self._pages, range(turn + 1))
        self._timeline.point_at(turn)
        onward = self.desk.settings.key("replay.next_match")
        remarks = [
            f"Turn {turn} of {self._replay.turns}",
            "▶ playing" if self._autoplay else "",
            "GM's screen lifted" if self._lifted else "",
            f"found in {counted(len(self._matches), 'turn')}, next: {onward}" if self._matches else "",
            f"Scene {view.scene}",
        ]
        self.show_view(view, *remarks)
        if to_match:
            self.call_after_refresh(self.transcript.reveal_sought)

    def _pages(self, start: int, stop: int) -> list[Passage]:
        """The turn at hand also shows the choices that a Bang offered."""
        found = passages(self._replay, start, stop, gm=self._lifted)
        if stop == self._turn + 1 and self._prompt.bang:
            offered = (
                Line(Voice.INFO, f"{at}. {choice.label}") for at, choice in enumerate(self._prompt.choices, 1)
            )
            found[-1] = found[-1]._replace(lines=(*found[-1].lines, *offered))
        return found


def _neighbour(stops: Sequence[int], turn: int, direction: int) -> int | None:
    at = bisect_right(stops, turn) if direction > 0 else bisect_left(stops, turn) - 1
    return stops[at] if 0 <= at < len(stops) else None
