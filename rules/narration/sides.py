"""How sides are told apart: by colour, and also by the shape of their tokens."""

from typing import NamedTuple


class SideStyle(NamedTuple):
    badge: str
    colour: int
    corners: int
    """Of its tokens, which are round if it is 0."""


_STYLES = (
    SideStyle("🔵", 0x2563EB, 0),
    SideStyle("🟥", 0xDC2626, 4),
    SideStyle("🟢", 0x15803D, 6),
    SideStyle("🟨", 0xB88A04, 4),
    SideStyle("🟣", 0x9333EA, 5),
    SideStyle("🟧", 0xEA580C, 4),
    SideStyle("🟤", 0x92400E, 0),
    SideStyle("⬜", 0x8B919B, 4),
    SideStyle("⚫", 0x27272A, 8),
    SideStyle("🔷", 0x0891B2, 5),
)
_NOBODYS = SideStyle("🔘", 0x57534E, 3)


def side_style(side: int) -> SideStyle:
    return _STYLES[side - 1] if side else _NOBODYS


def badge(side: int) -> str:
    return side_style(side).badge
