"""What the player sees of a Rifts character."""

from psibang.model.view import Meter, Section
from psibang.psionics.rifts import feedback, influences
from psibang.psionics.rifts.downtime import EXPERIENCE_A_LEVEL
from psibang.psionics.rifts.pools import POOLS
from psibang.psionics.rifts.rolls import RITUAL_SAVE, SPELL_SAVE
from psibang.psionics.rifts.sheet import LIST_OF, STATS, Sheet
from psibang.psionics.terms import Actor


def meters(actor: Actor[Sheet]) -> tuple[Meter, ...]:
    shown = ("isp", "ppe", "hp") if actor.sheet.isp else ("ppe", "hp")
    return tuple(Meter(POOLS[pool], actor.tracks[pool], actor.sheet.full(pool)) for pool in shown)


def conditions(actor: Actor[Sheet]) -> tuple[str, ...]:
    stacks = feedback.stacks(actor)
    pain = [f"feedback -{stacks}, -{5 * stacks}%"] if stacks else []
    return (*pain, *(influence.label for influence in influences.active(actor)))


def describe(actor: Actor[Sheet]) -> tuple[Section, ...]:
    sheet = actor.sheet
    sections = [
        Section("Attributes", tuple((name, str(sheet.stats[name])) for name in STATS)),
        Section("Talent", _talent(actor)),
        Section("Saves", _saves(sheet)),
    ]
    if sheet.gift.art and sheet.abilities:
        rows = tuple((each.name, f"{each.price}. {each.text}") for each in sheet.abilities.values())
        sections.append(Section(LIST_OF[sheet.gift.art].capitalize(), rows))
    return tuple(sections)


def _talent(actor: Actor[Sheet]) -> tuple[tuple[str, str], ...]:
    sheet = actor.sheet
    items = [("Items", "Can use magic and techno-wizard items")] if sheet.gift.art == "magic" else []
    return (
        ("Talent", sheet.gift.name),
        ("Level", f"{sheet.level} ({sheet.experience} of {EXPERIENCE_A_LEVEL} experience to the next)"),
        *((meter.label, f"{meter.value} of {meter.most}") for meter in meters(actor)),
        *items,
    )


def _saves(sheet: Sheet) -> tuple[tuple[str, str], ...]:
    against_magic = f"d20{sheet.save_bonus('PE') + sheet.gift.bonus_vs_magic:+}"
    return (
        ("Psionics", f"{sheet.gift.save_vs_psionics} or more on d20{sheet.save_bonus('ME'):+}"),
        ("Spells", f"{SPELL_SAVE} or more on {against_magic}"),
        ("Rituals", f"{RITUAL_SAVE} or more on {against_magic}"),
    )
