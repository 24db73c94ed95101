"""The one door to a story, for the TUI, plain mode and the bots alike."""

from psibang.session.library import Entry, Library
from psibang.session.replay import Moment, Replay
from psibang.session.session import Reply, Session
from psibang.store.errors import SaveError

__all__ = ["Entry", "Library", "Moment", "Replay", "Reply", "SaveError", "Session"]
