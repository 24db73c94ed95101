"""A sorcerer and their demon, and the rules that a written sheet must keep."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Final, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from psibang.model.packaged import load
from psibang.model.phrasing import harmless, listed
from psibang.model.spelling import did_you_mean, folded
from psibang.model.story import RawSheet
from psibang.model.words import DemonType, Desire
from psibang.psionics.sheets import Fault, IllegalSheet, SheetPart, respelled, validated
from psibang.psionics.sorcerer.catalogue import ABILITIES, DESCRIPTORS, PRICES, SITUATIONS, Situation

BOUGHT: Final = ("Stamina", "Will", "Lore")
SCORES: Final = (*BOUGHT, "Cover")
POINTS: Final = 10
#: Not a rule of the game: it keeps the exact odds of any roll quick to work out.
MOST_DICE: Final = 15

_Words = Annotated[str, AfterValidator(harmless)]
_Dice = Annotated[int, Field(ge=1, le=MOST_DICE)]
_ABILITY_NAMED: Final = {
    folded(name): ability.id for ability in ABILITIES.values() for name in (ability.id, *ability.aliases)
}


def _tidied(raw: Any, part: type[SheetPart], keywords: tuple[str, ...]) -> Any:
    """A mapping with its keys and keywords in any letter case, and no key that `part` lacks."""
    if not isinstance(raw, Mapping):
        return raw
    tidy = respelled(raw, part.model_fields)
    for key in tidy:
        if key not in part.model_fields:
            raise ValueError(f"there is no '{key}' here, only {listed(list(part.model_fields))}")
    return {
        key: respelled(word, keywords) if key in ("type", "desire", "when") else word
        for key, word in tidy.items()
    }


class Price(SheetPart):
    name: _Words
    when: Situation = "nerve"

    @model_validator(mode="before")
    @classmethod
    def _from_stock(cls, raw: Any) -> Any:
        raw = _tidied({"name": raw} if isinstance(raw, str) else raw, cls, tuple(SITUATIONS))
        stock = PRICES.get(folded(str(raw.get("name")))) if isinstance(raw, Mapping) else None
        return {"when": stock.when, **raw} if stock else raw


class BoundDemon(SheetPart):
    """The defaults make a playable demon, so a file may give as little of one as it likes."""

    name: _Words = "Murmur"
    type: DemonType = "inconspicuous"
    need: _Words = "a secret told aloud"
    desire: Desire = "knowledge"
    telltale: _Words = "a second breath, just after yours"
    power: _Dice = 4
    will: _Dice = 4
    abilities: tuple[str, ...] = ("pry", "perception", "confuse", "psychic-force")

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, raw: Any) -> Any:
        return _tidied(
            {"name": raw} if isinstance(raw, str) else raw, cls, get_args(DemonType) + get_args(Desire)
        )

    @field_validator("abilities", mode="before")
    @classmethod
    def _spell(cls, raw: Any) -> Any:
        if isinstance(raw, Mapping):
            raise ValueError("these have no levels, so write a list, such as [pry, hold]")
        names = [raw] if isinstance(raw, str) else raw
        return (
            [_ABILITY_NAMED.get(folded(str(n)), n) for n in names] if isinstance(names, list | tuple) else raw
        )


class Sheet(SheetPart):
    stats: dict[str, _Dice]
    descriptors: dict[str, _Words] = Field(default_factory=dict)
    price: Price | None = None
    demon: BoundDemon | None = Field(default_factory=BoundDemon)
    advances: Annotated[int, Field(ge=0)] = 0  # points gained since the first ten

    @field_validator("stats", "descriptors", mode="before")
    @classmethod
    def _spell_scores(cls, raw: Any) -> Any:
        return respelled(raw, SCORES)

    @field_validator("demon", "price", mode="before")
    @classmethod
    def _allow_none(cls, raw: Any) -> Any:
        return None if isinstance(raw, str) and folded(raw) == "none" else raw

    @property
    def humanity(self) -> int:
        return max(self.stats["Stamina"], self.stats["Will"])

    def connections(self) -> Iterator[tuple[str, str]]:
        for score, words in self.descriptors.items():
            if stock := DESCRIPTORS[score].get(respelled(words, DESCRIPTORS[score])):
                yield from (("person", stock.person), ("place", stock.place))
        if self.price and folded(self.price.name) in PRICES:
            yield "person", PRICES[folded(self.price.name)].person


DEMONS: Final = tuple(map(BoundDemon.model_validate, load(__package__, "demons.yaml", list[RawSheet])))


def read(raw: RawSheet) -> Sheet:
    sheet = validated(Sheet, _powers_to_demon(raw))
    faults = list(_naming_faults(sheet)) or list(_score_faults(sheet))
    faults += _ability_faults(sheet.demon.abilities if sheet.demon else ())
    if faults:
        raise IllegalSheet(faults)
    return sheet.model_copy(
        update={"stats": {**sheet.stats, "Cover": sheet.stats.get("Cover", sheet.humanity)}}
    )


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
    written = {key: value for key, value in sheet.model_dump(mode="json").items() if value}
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
