"""Reading the data files that ship inside the package."""

from functools import cache
from importlib.resources import files
from typing import Any, TypeVar, cast

import msgspec
import yaml

T = TypeVar("T")


def load(package: str, name: str, shape: type[T]) -> T:
    """The YAML file `name` in `package`, checked against `shape`. It is read once, so do not change it."""
    return cast(T, _read(package, name, cast(Any, shape)))


@cache
def _read(package: str, name: str, shape: Any) -> object:
    return msgspec.convert(yaml.load(files(package).joinpath(name).read_bytes(), yaml.CSafeLoader), shape)
