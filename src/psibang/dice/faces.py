"""Repeatable chance: the faces come from a hash of what the roll is for."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Final, TypeAlias

from psibang.dice.expression import FUDGE

#: Given how many dice and their sides, the faces that come up.
Faces: TypeAlias = Callable[[int, int], Sequence[int]]

_BLOCK_BYTES: Final = 16
_BLOCK_SPAN: Final = 1 << 8 * _BLOCK_BYTES


def chance(seed: int, purpose: str, count: int) -> int:
    """One 64-bit number."""
    key = f"{seed}:{count}:{purpose}".encode(errors="surrogatepass")
    return int.from_bytes(blake2b(key, digest_size=8).digest())


def keyed(seed: int, purpose: str, count: int) -> Faces:
    """An endless supply of fair dice, the same whenever the three arguments are."""
    # `number` is uniform below `span`. Each die takes one digit of it, so one hash serves dozens.
    number = span = blocks = 0

    def deal(dice: int, sides: int) -> list[int]:
        nonlocal number, span, blocks
        lowest, base = (-1, 3) if sides == FUDGE else (1, sides)
        faces: list[int] = []
        while len(faces) < dice:
            number, digit = divmod(number, base)
            span //= base
            if number < span:
                faces.append(lowest + digit)
            else:  # used up, or in the last, partial run of digits, which would favour the low faces
                key = f"{seed}:{count}:{blocks}:{purpose}".encode(errors="surrogatepass")
                number = int.from_bytes(blake2b(key, digest_size=_BLOCK_BYTES).digest())
                span = _BLOCK_SPAN
                blocks += 1
        return faces

    return deal
