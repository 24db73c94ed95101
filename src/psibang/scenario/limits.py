"""What a file may not exceed. Past any of these, the refusal names the limit."""

from typing import Final

FILE_MB: Final = 20
FILE_BYTES: Final = FILE_MB * 1024 * 1024
DEPTH: Final = 32
VALUES: Final = 1_000_000
CONDITION_LENGTH: Final = 2_000
DIGITS: Final = 15
CHAIN: Final = 100
PROBLEMS: Final = 1_000
