"""Paying for a power, and the contest between its user and whoever resists."""

from typing import Final, Literal

from msgspec.structs import replace

from psibang.model.commands import Refusal
from psibang.model.phrasing import counted
from psibang.model.questions import Option
from psibang.psionics.checks import Check, Checked, Side, Term
from psibang.psionics.esper import rolls
from psibang.psionics.esper.book import BOOK, DIE, POWERS, PsionicSkill
from psibang.psionics.esper.tracks import Esper, sustained
from psibang.psionics.table import Table
from psibang.psionics.terms import Attempt, Plan

MOST_IN_DEFENCE: Final = 10


def blocked(actor: Esper, power: PsionicSkill) -> str:
    if sustained(actor, "lock"):
        return "Your mind is locked."
    if power.points > (left := actor.tracks["psi"]):
        needs = counted(power.points, "Psi Point")
        return f"{power.name} needs {needs} a level, and you have {left}. Eight hours' rest refills the pool."
    return ""


def levels_used(actor: Esper, attempt: Attempt) -> int:
    """Those asked for, or else as many as the pool can pay for after the push."""
    if attempt.level is not None:
        return attempt.level
    known, points = actor.sheet.levels[attempt.power], POWERS[attempt.power].points
    if attempt.unbidden or not points:
        return known
    return max(1, min(known, (actor.tracks["psi"] - attempt.push) // points))


def _price(attempt: Attempt, levels: int) -> int:
    return 0 if attempt.unbidden else POWERS[attempt.power].points * levels + attempt.push


def _refusal(actor: Esper, attempt: Attempt) -> Refusal | None:
    if attempt.power not in actor.sheet.levels:
        return Refusal("You do not have that power.")
    power, known = POWERS[attempt.power], actor.sheet.levels[attempt.power]
    if not attempt.unbidden and (reason := blocked(actor, power)):
        return Refusal(reason)
    levels = levels_used(actor, attempt)
    if not 1 <= levels <= known:
        return Refusal(f"You have {power.name} {known}, so you cannot use it at level {levels}.")
    if not 0 <= attempt.push <= BOOK.pushes[attempt.drama]:
        return Refusal(
            f"A push needs drama: up to {BOOK.pushes['bang']} points while a Bang waits,"
            f" and {BOOK.pushes['climax']} at the Kicker's climax."
        )
    if (price := _price(attempt, levels)) > actor.tracks["psi"]:
        return Refusal(f"That would take {price} Psi Points, and you have {actor.tracks['psi']}.")
    return rolls.luck_refusal(actor, attempt.luck)


def pushed(actor: Esper, attempt: Attempt) -> Attempt:
    """House ruling: the GM's ESPers push against the player as drama allows, with a fifth of their pool."""
    foe = resister(attempt)
    if attempt.push or attempt.level is not None or foe is None or not foe.player:
        return attempt
    return replace(attempt, push=min(BOOK.pushes[attempt.drama], actor.tracks["psi"] // 5))


def plan(actor: Esper, attempt: Attempt) -> Plan | Refusal:
    attempt = pushed(actor, attempt)
    if refusal := _refusal(actor, attempt):
        return refusal
    cost = counted(_price(attempt, levels_used(actor, attempt)), "Psi Point")
    return Plan(_check(actor, attempt), f"{cost} and {attempt.luck} Luck" if attempt.luck else cost)


def _check(actor: Esper, attempt: Attempt) -> Check:
    power, levels, foe = POWERS[attempt.power], levels_used(actor, attempt), resister(attempt)
    # The player sees their own Stat Boost, and their own defence against anything that acts on them.
    shown = power.open if actor.player else foe is not None and foe.player and not attempt.kind.senses
    terms = (
        Term("PSI", actor.sheet.stats["PSI"]),
        Term(power.name, levels),
        *([Term("push", attempt.push)] if attempt.push else []),
        *rolls.modifiers(actor, attempt.edge, attempt.luck),
    )
    own = Side(DIE, terms, _whose(actor, shown))
    name = f"{power.name} {levels}" if actor.player else f"{actor.name}'s {power.name}"
    if foe is None:
        return Check(attempt.purpose, name, own, rolls.task(attempt.difficulty), rolls.graded, not shown)
    terms = _defence(foe, power) + rolls.opposition(attempt.difficulty)
    if points := _points_staked(foe):
        terms += (Term("Psi Points", points),)
    return Check(attempt.purpose, name, own, Side(DIE, terms, _whose(foe, shown)), rolls.contested, not shown)


def _whose(actor: Esper, shown: bool) -> Literal["player", "open", "hidden"]:
    return "hidden" if not actor.player else "player" if shown else "open"


def resister(attempt: Attempt) -> Esper | None:
    return attempt.target if attempt.subject == "person" and not attempt.willing else None


def _defence(foe: Esper, power: PsionicSkill) -> tuple[Term, ...]:
    terms = rolls.stat_terms(foe, BOOK.resisted_by[power.category]) + rolls.stat_terms(foe, "EMP")
    if _can_answer(foe):
        terms += (Term("PSI", foe.sheet.stats["PSI"]),)
    if block := sustained(foe, "block"):
        terms += (Term("Psi Block", block),)
    if power.category == "force" and (screen := sustained(foe, "screen")):
        terms += (Term("energy screen", screen),)
    return terms + rolls.modifiers(foe)


def _can_answer(foe: Esper) -> bool:
    return foe.sheet.psychic and not sustained(foe, "lock")


def _points_staked(foe: Esper) -> int:
    """House ruling: the GM's ESPers defend with one point for every thirty in the pool."""
    return min(MOST_IN_DEFENCE, foe.tracks["psi"] // 30) if not foe.player and _can_answer(foe) else 0


def roll(actor: Esper, attempt: Attempt, check: Check, table: Table) -> Checked:
    """Both sides pay before the dice fall, and neither gets anything back."""
    actor.tracks["psi"] -= _price(attempt, levels_used(actor, attempt))
    actor.tracks["luck"] -= attempt.luck
    if foe := resister(attempt):
        foe.tracks["psi"] -= _points_staked(foe)
        if foe.player:
            check = replace(check, against=_braced(foe, check.against, table))
    return table.check(check)


def _braced(player: Esper, side: Side, table: Table) -> Side:
    most = min(MOST_IN_DEFENCE, player.tracks["psi"]) if _can_answer(player) else 0
    terms = _stake(player, "psi", "Psi Points", most, side.bonus, table)
    bonus = side.bonus + sum(term.value for term in terms)
    terms += _stake(player, "luck", "Luck", player.tracks["luck"], bonus, table)
    return replace(side, terms=side.terms + terms)


def _stake(player: Esper, track: str, label: str, most: int, bonus: int, table: Table) -> tuple[Term, ...]:
    if not most:
        return ()
    options = [Option("None", f"defend at {bonus:+}")]
    options += [Option(f"+{points}", f"defend at {bonus + points:+}") for points in range(1, most + 1)]
    text = f"A power is turned on you. Add {label} to your defence? You have {player.tracks[track]}."
    points = table.choose(text, options)
    player.tracks[track] -= points
    return (Term(f"{label} spent", points),) if points else ()


def struggle(victim: Esper, holder: Esper, power: str, hold: int) -> Check:
    """The contest again, at the strength that was paid for. The victim still wins ties."""
    own = Side(DIE, _defence(victim, POWERS[power]), _whose(victim, shown=True))
    grip = Side(DIE, (Term("hold", hold),), _whose(holder, shown=False))
    return Check("struggle", "Breaking free", own, grip, rolls.graded, secret=not victim.player)
