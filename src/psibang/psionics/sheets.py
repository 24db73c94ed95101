"""Reading a sheet as people type it, for every rule system."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from psibang.model.spelling import did_you_mean, folded
from psibang.model.story import RawSheet

M = TypeVar("M", bound="SheetPart")
Path = tuple[str | int, ...]


class Fault(NamedTuple):
    path: Path  # keys from the top of the sheet down to what is wrong
    message: str  # names the rule that is broken


class IllegalSheet(ValueError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(fault.message for fault in self.faults))


class SheetPart(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def respelled(raw: Any, names: Iterable[str]) -> Any:
    """`raw` with each key, item or word that is one of `names`, bar case and hyphens, spelled as it."""
    spelling = {folded(name): name for name in names}

    def respell(word: Any) -> Any:
        return spelling.get(folded(word), word) if isinstance(word, str) else word

    if isinstance(raw, Mapping):
        return {respell(key): value for key, value in raw.items() if value not in (None, "")}
    return [respell(word) for word in raw] if isinstance(raw, list | tuple) else respell(raw)


def validated(model: type[M], raw: RawSheet) -> M:
    """Check the shape of a sheet. The rules of the game are for the caller to check."""
    try:
        return model.model_validate(respelled(raw, model.model_fields))
    except ValidationError as error:
        raise IllegalSheet(_fault(model, found) for found in error.errors()) from None


def _fault(model: type[SheetPart], found: Mapping[str, Any]) -> Fault:
    path = tuple(found["loc"])
    name = ".".join(str(key) for key in path) or "sheet"
    if found["type"] == "extra_forbidden":
        return Fault(path, f"A sheet has no '{name}'.{did_you_mean(str(path[-1]), model.model_fields)}")
    if found["type"] == "missing":
        return Fault(path, f"The sheet needs '{name}'.")
    return Fault(path, f"{name}: {found['msg'].removeprefix('Value error, ')}.")
