"""A sorcerer and their demon, and the rules that a written sheet must keep."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Final, get_args

from psibang.model.packaged import load
from psibang.model.phrasing import harmless, listed
from psibang.model.spelling import did_you_mean, folded
from psibang.model.story import RawSheet
from psibang.model.words import DemonType, Desire
from psibang.psionics.sheets import Fault, IllegalSheet, SheetPart, between, respelled, spelled_as, validated
from psibang.psionics.sorcerer.catalogue import ABILITIES, DESCRIPTORS, PRICES, SITUATIONS, Situation

BOUGHT: Final = ("Stamina", "Will", "Lore")
SCORES: Final = (*BOUGHT, "Cover")
POINTS: Final = 10
#: Not a rule of the game: it keeps the exact odds of any roll quick to work out.
MOST_DICE: Final = 15

_ABILITY_NAMED: Final = {
    folded(name): ability.id for ability in ABILITIES.values() for name in (ability.id, *ability.aliases)
}


def _harmless(raw: Any) -> Any:
    return harmless(raw) if isinstance(raw, str) else raw


def _abilities(raw: Any) -> Any:
    if isinstance(raw, Mapping):
        raise ValueError("these have no levels, so write a list, such as [pry, hold]")
    names = [raw] if isinstance(raw, str) else raw
    return [_ABILITY_NAMED.get(folded(str(n)), n) for n in names] if isinstance(names, list | tuple) else raw


_Words = Annotated[str, _harmless]
_Dice = Annotated[int, between(1, MOST_DICE)]


class Price(SheetPart, frozen=True):
    name: _Words
    when: Annotated[Situation, spelled_as(SITUATIONS)] = "nerve"


class BoundDemon(SheetPart, frozen=True):
    """The defaults make a playable demon, so a file may give as little of one as it likes."""

    name: _Words = "Murmur"
    type: Annotated[DemonType, spelled_as(get_args(DemonType))] = "inconspicuous"
    need: _Words = "a secret told aloud"
    desire: Annotated[Desire, spelled_as(get_args(Desire))] = "knowledge"
    telltale: _Words = "a second breath, just after yours"
    power: _Dice = 4
    will: _Dice = 4
    abilities: Annotated[tuple[str, ...], _abilities] = ("pry", "perception", "confuse", "psychic-force")


def _tidied(raw: Any, keys: tuple[str, ...]) -> Any:
    """A price or a demon is `none`, a bare name, or a mapping of these keys in any letter case."""
    if isinstance(raw, str):
        return None if folded(raw) == "none" else {"name": raw}
    tidy = respelled(raw, keys)
    for key in tidy if isinstance(tidy, Mapping) else ():
        if key not in keys:
            raise ValueError(f"there is no '{key}' here, only {listed(keys)}")
    return tidy


def _price(raw: Any) -> Any:
    tidy = _tidied(raw, Price.__struct_fields__)
    stock = PRICES.get(folded(str(tidy.get("name")))) if isinstance(tidy, Mapping) else None
    return {"when": stock.when, **tidy} if stock else tidy


def _demon(raw: Any) -> Any:
    return _tidied(raw, BoundDemon.__struct_fields__)


class Sheet(SheetPart, frozen=True):
    stats: Annotated[dict[str, _Dice], spelled_as(SCORES)]
    descriptors: Annotated[dict[str, _Words], spelled_as(SCORES)] = {}
    price: Annotated[Price | None, _price] = None
    demon: Annotated[BoundDemon | None, _demon] = BoundDemon()
    advances: Annotated[int, between(0)] = 0  # points gained since the first ten

    @property
    def humanity(self) -> int:
        return max(self.stats["Stamina"], self.stats["Will"])

    def connections(self) -> Iterator[tuple[str, str]]:
        for score, words in self.descriptors.items():
            if stock := DESCRIPTORS[score].get(respelled(words, DESCRIPTORS[score])):
                yield from (("person", stock.person), ("place", stock.place))
        if self.price and folded(self.price.name) in PRICES:
            yield "person", PRICES[folded(self.price.name)].person


DEMONS: Final = tuple(validated(BoundDemon, raw) for raw in load(__package__, "demons.yaml", list[RawSheet]))


def read(raw: RawSheet) -> Sheet:
    sheet = validated(Sheet, _powers_to_demon(raw))
    faults = list(_naming_faults(sheet)) or list(_score_faults(sheet))
    faults += _ability_faults(sheet.demon.abilities if sheet.demon else ())
    if faults:
        raise IllegalSheet(faults)
    return sheet.changed(stats={**sheet.stats, "Cover": sheet.stats.get("Cover", sheet.humanity)})


def _powers_to_demon(raw: RawSheet) -> RawSheet:
    """Every other system lists `powers` on the sheet. Here they are the demon's abilities."""
    if not isinstance(raw, Mapping):
        return raw
    tidy: RawSheet = respelled(raw, ("powers", "demon"))
    demon = tidy.get("demon", {})
    if "powers" not in tidy:
        return tidy
    if not isinstance(demon, Mapping) or "abilities" in respelled(demon, ("abilities",)):
        raise IllegalSheet([Fault(("powers",), "A sorcerer's powers go under the demon's 'abilities'.")])
    powers = tidy.pop("powers")
    return {**tidy, "demon": {**demon, "abilities": powers}}


def write(sheet: Sheet) -> RawSheet:
    written = {key: value for key, value in sheet.written().items() if value}
    return written if sheet.demon else {**written, "demon": "none"}


def _naming_faults(sheet: Sheet) -> Iterator[Fault]:
    for key, names in (("stats", sheet.stats), ("descriptors", sheet.descriptors)):
        for name in names:
            if name not in SCORES:
                hint = did_you_mean(name, SCORES) or f" The scores are {listed(SCORES)}."
                yield Fault((key, name), f"Sorcerer has no score '{name}'.{hint}")
    if missing := [name for name in BOUGHT if name not in sheet.stats]:
        yield Fault(("stats",), f"The sheet needs a score for {listed(missing)}.")


def _score_faults(sheet: Sheet) -> Iterator[Fault]:
    """Fewer than ten points are allowed, since not everyone in a story is a sorcerer."""
    spent, allowed = sum(sheet.stats[name] for name in BOUGHT), POINTS + sheet.advances
    if spent > allowed:
        yield Fault(
            ("stats",),
            f"Stamina, Will and Lore share {allowed} points, but these come to {spent}. "
            "Points earned in earlier stories go under 'advances'.",
        )
    cover, stamina, will = (
        sheet.stats.get("Cover", sheet.humanity),
        sheet.stats["Stamina"],
        sheet.stats["Will"],
    )
    if not any(score - sheet.advances <= cover <= score for score in (stamina, will)):
        yield Fault(
            ("stats", "Cover"), f"Cover is {cover}, but it must equal Stamina ({stamina}) or Will ({will})."
        )


def _ability_faults(abilities: tuple[str, ...]) -> Iterator[Fault]:
    for index, name in enumerate(abilities):
        path = ("demon", "abilities", index)
        if name not in ABILITIES:
            hint = did_you_mean(name, ABILITIES) or f" They are {listed(list(ABILITIES))}."
            yield Fault(path, f"'{name}' is not among the demon abilities.{hint}")
        elif name in abilities[:index]:
            yield Fault(path, f"The demon has {ABILITIES[name].name} twice.")
