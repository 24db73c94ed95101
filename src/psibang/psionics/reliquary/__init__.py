"""Reliquary Space: Saving Rolls, Battles of Wills, and Strength as the price of power."""

from psibang.model.story import RawSheet
from psibang.psionics.contract import Rules
from psibang.psionics.reliquary import (
    body,
    boomers,
    creation,
    display,
    downtime,
    effects,
    guided,
    legality,
    planning,
    trials,
    wills,
)
from psibang.psionics.reliquary.catalogue import ROUND
from psibang.psionics.reliquary.sheet import Sheet


class Reliquary(Rules[Sheet]):
    name = "reliquary"
    title = "Reliquary Space"
    blurb = "Espers of the noble houses fight Battles of Wills, and pay for them in Strength."
    round_seconds = ROUND

    read = staticmethod(legality.read)
    stand_in = staticmethod(creation.stand_in)
    roll_sheet = staticmethod(creation.roll_sheet)
    create = staticmethod(guided.create)
    derived = staticmethod(display.derived)
    describe = staticmethod(display.describe)
    meters = staticmethod(display.meters)
    conditions = staticmethod(display.conditions)
    connections = staticmethod(display.connections)

    trial = staticmethod(trials.trial)
    test = staticmethod(trials.test)
    keeps_focus = staticmethod(trials.keeps_focus)
    forewarned = staticmethod(trials.forewarned)
    sees_blind = staticmethod(trials.sees_blind)
    stirs = staticmethod(trials.stirs)
    powers = staticmethod(planning.powers)
    plan = staticmethod(planning.plan)
    use = staticmethod(effects.use)
    struggle = staticmethod(wills.struggle)

    harm = staticmethod(body.harm)
    aftermath = staticmethod(boomers.explode)
    hurt = staticmethod(body.hurt)
    heal = staticmethod(body.heal)
    pass_time = staticmethod(body.pass_time)

    advance = staticmethod(downtime.advance)
    moves = staticmethod(downtime.moves)
    perform = staticmethod(downtime.perform)

    def write(self, sheet: Sheet) -> RawSheet:
        return sheet.written()

    def fresh(self, sheet: Sheet) -> dict[str, int]:
        return {"fatigue": 0, "damage": 0}


RULES = Reliquary()
