"""A sixth rule system plays with no change to the engine."""

import pytest
from playing import Player, edited, loaded

from psibang.model.view import Meter, Section
from psibang.model.words import Grade, Harm, Kind
from psibang.psionics import registry
from psibang.psionics.checks import Check, Side, Term
from psibang.psionics.contract import Rules
from psibang.psionics.terms import Effect, Plan, Power


class Coins(Rules):
    """Roll a d6 and add your knack. Every hunch costs a coin."""

    name, title, blurb, round_seconds = "coins", "Coins", "A d6.", 6

    def read(self, raw):
        return int(raw["knack"])

    def write(self, sheet):
        return {"knack": sheet}

    def stand_in(self, rank, psychic):
        return rank.rung

    def roll_sheet(self, table):
        return table.roll("knack", "1d3").total

    create = roll_sheet

    def derived(self, sheet):
        return {}

    def describe(self, actor):
        return (Section("Knack", (("Knack", str(actor.sheet)),)),)

    def fresh(self, sheet):
        return {"coins": 9, "harm": 0}

    def meters(self, actor):
        return (Meter("Coins", actor.tracks["coins"], 9),)

    def trial(self, actor, trial):
        own = Side("1d6", (Term("knack", actor.sheet),), "player")
        against = Side("", (Term("difficulty", 4 + trial.difficulty.rung),))
        return Check(trial.purpose, "Knack", own, against, lambda margin, _: Grade.MARGINAL.shifted(margin))

    def powers(self, actor):
        broke = "" if actor.tracks["coins"] else "You have no coins."
        return (Power("hunch", "Hunch", (Kind.MIND,), "Guess a thought.", blocked=broke),)

    def plan(self, actor, attempt):
        return Plan(self.trial(actor, attempt), "a coin")

    def use(self, actor, attempt, plan, table):
        actor.tracks["coins"] -= 1
        return Effect(table.check(plan.check).grade)

    def harm(self, actor, harm, table):
        actor.tracks["harm"] = max(actor.tracks["harm"], harm.rung + 1)

    def hurt(self, actor):
        return [None, *Harm][actor.tracks["harm"]]

    def heal(self, actor, grade, table):
        actor.tracks["harm"] = 0

    def pass_time(self, actor, seconds, resting, table):
        if resting:
            actor.tracks |= self.fresh(actor.sheet)

    def advance(self, actor, review, table):
        actor.sheet += 1


@pytest.fixture
def coin_ferry():
    registry.register(Coins())
    text = loaded("last-ferry").source.text
    sheet = text[text.index("      stats:") : text.index("    kicker: brother")]
    yield edited("last-ferry", ("rules: esper", "rules: coins"), (sheet, "      knack: 3\n"))
    registry.unregister("coins")


def test_a_toy_system_plays_a_scenario_to_its_end(coin_ferry):
    player = Player(coin_ferry)
    assert "Hunch: a coin." in player.type("read pim's mind")
    assert player.game.view(player.state).meters == (Meter("Coins", 8, 9),)
    assert player.play_out().state.ending
    assert player.state.sheet == {"knack": 4}
