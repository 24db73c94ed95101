"""Build Points earned by a story, and spent on skills. Gifts are taken at creation only."""

from typing import Final

from psibang.model.commands import Refusal
from psibang.model.phrasing import counted
from psibang.model.spelling import did_you_mean, folded
from psibang.model.words import DAY
from psibang.psionics.psipunk import ladder
from psibang.psionics.psipunk.book import ATTRIBUTES, BOOK, GIFTS
from psibang.psionics.psipunk.sheet import Sheet, skill_cost, title
from psibang.psionics.psipunk.wounds import Punk
from psibang.psionics.table import Table
from psibang.psionics.terms import Move, Performed, Review

TRAIN: Final = Move(
    "train", "train SKILL", "Spend Build Points and a day to raise a skill.", ("practise",), downtime=True
)


def advance(actor: Punk, review: Review, table: Table) -> None:
    points = 2 + min(review.scenes // 5, 2) + 2 * review.resolved  # house ruling
    actor.sheet = actor.sheet.changed(build_points=actor.sheet.build_points + points)
    if actor.player:
        table.say(f"You earn {points} Build Points, and have {actor.sheet.unspent} to spend.")


def unaffordable(sheet: Sheet, skill: str, level: int) -> str:
    cost = skill_cost(level) - skill_cost(sheet.skill(skill))
    if cost <= sheet.unspent:
        return ""
    price = counted(cost, "Build Point")
    return f"{ladder.word(level)} {title(skill)} costs {price}, and you have {sheet.unspent}."


def with_skill(sheet: Sheet, skill: str, level: int) -> Sheet:
    return sheet.changed(skills={**sheet.skills, skill: level})


def train(actor: Punk, text: str, table: Table) -> Performed | Refusal:
    sheet = actor.sheet
    if folded(text) in map(folded, (*GIFTS, *ATTRIBUTES)):
        return Refusal("Gifts and attributes are fixed at creation. Only skills can be trained.")
    known = [*sheet.skills, *BOOK.skills]
    if (skill := next((name for name in known if folded(name) == folded(text)), None)) is None:
        return Refusal(f"Name a skill to train.{did_you_mean(text, known)}")
    level = sheet.skill(skill) + 1
    if level > ladder.PHENOMENAL:
        return Refusal(f"No trait goes above {ladder.named(ladder.PHENOMENAL)}.")
    if reason := unaffordable(sheet, skill, level):
        return Refusal(reason)
    actor.sheet = with_skill(sheet, skill, level)
    table.say(f"{title(skill)} is now {ladder.named(level)}. Build Points left: {actor.sheet.unspent}.")
    return Performed(f"You lie low for a day with a pirated course in {title(skill)}.", DAY)
