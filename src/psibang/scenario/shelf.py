"""The bundled scenarios, and finding a scenario by name."""

from os import PathLike
from os.path import exists, isdir
from pathlib import Path
from typing import Final, NamedTuple

import yaml

from psibang.model.phrasing import harmless, listed
from psibang.model.spelling import did_you_mean, folded
from psibang.scenario.diagnostics import Code, ScenarioError, problem

_HEADING: Final = ("title", "rules", "premise", "content_notes")


class Listing(NamedTuple):
    name: str
    title: str
    rules: str
    path: str
    premise: str
    content_notes: tuple[str, ...] = ()


def bundled() -> list[Listing]:
    """Reads only the top of each file."""
    return [_listing(path) for path in _files()]


def locate(name_or_path: str | PathLike[str]) -> Path:
    """A file of that name comes before a bundled scenario."""
    name = str(name_or_path)
    for path in (name, f"{name}.yaml"):
        if exists(path) and not isdir(path):  # noqa: PTH110, PTH112 - Path's own raise on too long a name
            return Path(path)
    shelf = {path.stem: path for path in _files()}
    for stem, file in shelf.items():
        if folded(stem) == folded(name) and Path(name).name == name:
            return file
    hint = did_you_mean(name, shelf) or f" The bundled ones are {listed(list(shelf))}."
    message = f"There is no such file or bundled scenario.{hint}"
    if isdir(name):  # noqa: PTH112
        message = "This is a folder, not a scenario file."
    raise ScenarioError(harmless(name), [problem(0, Code.UNREADABLE, message)])


def _files() -> list[Path]:
    """They are inside the package in a wheel, and at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    folder = package / "scenarios"
    return sorted((folder if folder.is_dir() else package.parents[1] / "scenarios").glob("*.yaml"))


def _listing(path: Path) -> Listing:
    try:
        heading = _heading(path)
    except (OSError, yaml.YAMLError):  # still listed: opening it says what is wrong
        heading = {}
    title, rules, premise, notes = (harmless(heading.get(key, "")).strip() for key in _HEADING)
    return Listing(
        path.stem, title or path.stem, rules.lower(), str(path), premise, tuple(notes.splitlines())
    )


def _heading(path: Path) -> dict[str, str]:
    heading: dict[str, str] = {}
    depth, key, listing = 0, None, None
    with path.open("rb") as file:
        for event in yaml.parse(file, yaml.CBaseLoader):
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                text = getattr(event, "value", "")
                if key and key in _HEADING:
                    heading[key] = text
                key, listing = text.lower() if key is None else None, key
            elif depth == 2 and listing == "content_notes" and isinstance(event, yaml.ScalarEvent):
                heading[listing] += event.value.strip() + "\n"
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth == 1 and len(heading) == len(_HEADING):
                break
    return heading
