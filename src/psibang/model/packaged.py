"""Reading the data files that ship inside the package."""

from importlib.resources import files
from typing import TypeVar

import msgspec
import yaml

T = TypeVar("T")


def load(package: str, name: str, shape: type[T]) -> T:
    """The YAML file `name` in `package`, checked against `shape`."""
    return msgspec.convert(yaml.load(files(package).joinpath(name).read_bytes(), yaml.CSafeLoader), shape)
