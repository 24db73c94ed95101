"""Files as text."""

import json
import re
from pathlib import Path

from psibang.model.phrasing import harmless
from psibang.model.story import Source
from psibang.scenario import limits
from psibang.scenario.diagnostics import Code, ScenarioError, problem

TOO_BIG = f"A file may be {limits.FILE_MB} MB at most"
# A web page gives no-break spaces, which YAML does not take for indentation or for the gap after a key.
_PASTED_SPACES = re.compile(r"(?m)^[ \xa0]+|(?<=[:,-])\xa0+")


def read_source(path: Path) -> Source:
    label = harmless(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:  # a NUL in the name is a ValueError
        reason = getattr(error, "strerror", None) or error
        raise ScenarioError(label, [problem(0, Code.UNREADABLE, f"Cannot be read: {reason}.")]) from None
    return Source(harmless(path.stem), decoded(data, label), harmless(str(path.absolute())))


def decoded(data: bytes, label: str) -> str:
    if len(data) > limits.FILE_BYTES:
        raise ScenarioError(label, [problem(1, Code.LIMIT, f"{TOO_BIG}.")])
    try:
        return cleaned(data.decode(json.detect_encoding(data)))  # YAML and JSON share their encodings
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = "This line is not UTF-8 or UTF-16 text. Save the file again as UTF-8."
        raise ScenarioError(label, [problem(line, Code.ENCODING, message)]) from None


def cleaned(text: str) -> str:
    """With plain line feeds, which are then all that YAML counts as the end of a line."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = harmless(text).replace("\u2028", " ").replace("\u2029", " ")
    return _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text) if "\xa0" in text else text
