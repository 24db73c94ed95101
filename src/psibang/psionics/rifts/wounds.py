"""Hit points, and the story's three words for having lost them."""

from typing import Final

from psibang.model.words import Grade, Harm
from psibang.psionics.rifts.sheet import Sheet
from psibang.psionics.table import Table
from psibang.psionics.terms import Actor

_DAMAGE: Final = {Harm.LIGHT: "1D4", Harm.SERIOUS: "2D4", Harm.GRAVE: "3D6"}


def _brink(sheet: Sheet, harm: Harm) -> int:
    """House ruling: harm is light once a quarter of the hit points are gone, then a half, then three."""
    return sheet.hp * (3 - harm.rung) // 4


def hurt(actor: Actor[Sheet]) -> Harm | None:
    left = actor.tracks["hp"]
    return next((harm for harm in reversed(Harm) if left <= _brink(actor.sheet, harm)), None)


def lose(actor: Actor[Sheet], points: int) -> None:
    actor.tracks["hp"] = max(0, actor.tracks["hp"] - points)


def regain(actor: Actor[Sheet], points: int) -> None:
    actor.tracks["hp"] = min(actor.sheet.hp, actor.tracks["hp"] + points)


def suffer(actor: Actor[Sheet], harm: Harm, table: Table) -> None:
    """The story has said how bad it is, so the dice can only make an old wound one step worse."""
    before = hurt(actor)
    worst = before.shifted(1) if before and before.rung >= harm.rung else harm
    floor = 0 if worst is Harm.GRAVE else _brink(actor.sheet, worst.shifted(1)) + 1
    left = actor.tracks["hp"] - table.roll("damage", _DAMAGE[harm]).total
    actor.tracks["hp"] = max(floor, min(left, _brink(actor.sheet, harm)))


def strike(actor: Actor[Sheet], damage: int, soaked: int) -> None:
    """House ruling: whatever gets past armour is at least light harm."""
    if damage > soaked:
        lose(actor, max(damage - soaked, actor.tracks["hp"] - _brink(actor.sheet, Harm.LIGHT)))


def treat(actor: Actor[Sheet], grade: Grade, mends: str, table: Table) -> None:
    """A success mends at least one step of harm, and a triumph two."""
    if not grade.passed:
        return
    at_least = actor.tracks["hp"] + table.roll("healing", mends).total
    for _ in range(grade.rung - Grade.MARGINAL.rung):
        harm = hurt(actor)
        actor.tracks["hp"] = _brink(actor.sheet, harm) + 1 if harm else actor.sheet.hp
    regain(actor, max(0, at_least - actor.tracks["hp"]))
