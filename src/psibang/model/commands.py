"""What the parser makes of a typed line."""

from enum import StrEnum

from psibang.model.story import Data
from psibang.model.words import Approach, Odds, Sort


class Verb(StrEnum):
    """Each comment names the fields of `Command` that the verb uses."""

    LOOK = "look"
    EXAMINE = "examine"  # target, which may be `you`; of scenery, text: its mentions, and number: a choice
    TALK = "talk"  # target; text: the topic as typed; other: the entity that the topic names, if any
    TAKE = "take"  # target
    DROP = "drop"  # target
    GIVE = "give"  # target, to other
    INVENTORY = "inventory"
    GO = "go"  # target: a place or a person; none lists the known places
    NEXT = "next"
    WAIT = "wait"
    REST = "rest"  # number: hours
    USE = "use"  # name: the power; target; text: what for; level, push, luck
    TRY = "try"  # text; target, if it names one; approach, if its verb implies one; luck
    ATTACK = "attack"  # target; text; luck
    CHOOSE = "choose"  # number; luck
    ANSWER = "answer"  # as TRY
    ASK = "ask"  # text; odds; target: an entity that it names
    INSPIRE = "inspire"
    TENSION = "tension"  # number, or none to show it
    TABLE = "table"  # name: a file or a scenario's table; text: the table within a file
    ADD = "add"  # sort; name; text: a description
    FEED = "feed"  # meet the demon's Need
    INDULGE = "indulge"  # serve its Desire
    PERFORM = "perform"  # name: one of the rule system's own moves; text: the rest of the line
    RELEASE = "release"  # stop concentrating
    RESOLVE = "resolve"
    NOTE = "note"  # text
    ROLL = "roll"  # text: the dice
    DICE = "dice"  # name: `mine` or `gm`; none to show who rolls
    SHEET = "sheet"
    POWERS = "powers"
    DIAGRAM = "diagram"
    SECRETS = "secrets"
    JOURNAL = "journal"  # the Kicker, the ledger and the oracle's facts
    ODDS = "odds"  # among: the one USE, TRY, ATTACK or CHOOSE to weigh; none weighs the listed choices
    WHY = "why"
    HELP = "help"  # text: the topic
    AGAIN = "again"
    CLARIFY = "clarify"  # text: the question; among: a command for each meaning, named by its `label`
    UNDO = "undo"
    REDO = "redo"
    QUIT = "quit"
    GM = "gm"  # name: the bench command; text: the rest of the line


class Command(Data, frozen=True):
    verb: Verb
    target: str = ""
    other: str = ""
    name: str = ""
    text: str = ""
    number: int | None = None
    level: int | None = None
    push: int = 0
    luck: int = 0
    approach: Approach | None = None
    odds: Odds | None = None
    sort: Sort | None = None
    label: str = ""
    among: tuple["Command", ...] = ()


class Refusal(Data, frozen=True):
    """Why a line was not played. It costs no story time and no dice."""

    reason: str
    suggestion: str = ""  # a whole line to type instead; it never runs by itself
