"""How sides are told apart: by colour, and also by the shape of their tokens."""

from typing import NamedTuple


class Livery(NamedTuple):
    badge: str
    colour: int
    corners: int
    """Of its tokens, which are round if it is 0."""


_LIVERIES = (
    Livery("🔵", 0x2563EB, 0),
    Livery("🟥", 0xDC2626, 4),
    Livery("🟢", 0x15803D, 6),
    Livery("🟨", 0xB88A04, 4),
    Livery("🟣", 0x9333EA, 5),
    Livery("🟧", 0xEA580C, 4),
    Livery("🟤", 0x92400E, 0),
    Livery("⬜", 0x8B919B, 4),
    Livery("⚫", 0x27272A, 8),
    Livery("🔷", 0x0891B2, 5),
)
_NOBODYS = Livery("🔘", 0x57534E, 3)


def livery(side: int) -> Livery:
    return _LIVERIES[side - 1] if side else _NOBODYS


def badge(side: int) -> str:
    return livery(side).badge
