from pathlib import Path

import pytest

from psibang.scenario import load

TOLL = Path(__file__).with_name("toll.yaml")


@pytest.fixture
def edited(tmp_path):
    """The path of the sound scenario, with each old text replaced by the new one that follows it."""

    def edited(*swaps, name="toll.yaml"):
        text = TOLL.read_text("utf-8")
        for old, new in zip(swaps[::2], swaps[1::2], strict=True):
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return edited


@pytest.fixture(scope="session")
def toll():
    return load(str(TOLL))
