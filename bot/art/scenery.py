"""How each kind of terrain looks from above."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from PIL import ImageDraw

from rules.maps.shapes import Point
from rules.maps.squares import Block
from rules.maps.terrain import Piece

_TIMBER, _DARK_TIMBER, _PALE_TIMBER = "#9a6a3a", "#4a2f1a", "#c79a5f"
_STONE, _DARK_STONE, _PALE_STONE = "#9b948a", "#55504a", "#c4beb3"
SHADOW = (40, 24, 10, 70)

Box = tuple[float, float, float, float]
Colour = str | tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Brush:
    """Draws in inches. Its whims are seeded, so that a map always looks the same."""

    draw: ImageDraw.ImageDraw
    scale: int
    whims: random.Random

    def _pixels(self, points: Box) -> list[float]:
        return [value * self.scale for value in points]

    def box(self, box: Box, fill: Colour, edge: Colour | None = None, corner: float = 0) -> None:
        width = round(self.scale * 0.05)
        self.draw.rounded_rectangle(self._pixels(box), corner * self.scale, fill, edge, width)

    def disc(
        self, x: float, y: float, radius: float, fill: Colour, edge: Colour | None = None
    ) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        self.draw.ellipse(self._pixels(box), fill, edge, round(self.scale * 0.05))

    def line(self, ends: Box, colour: Colour, width: float) -> None:
        self.draw.line(self._pixels(ends), colour, max(round(width * self.scale), 1))

    def polygon(self, corners: Iterable[Point], fill: Colour, edge: Colour | None = None) -> None:
        pixels = [(x * self.scale, y * self.scale) for x, y in corners]
        self.draw.polygon(pixels, fill, edge, round(self.scale * 0.05))

    def lump(self, x: float, y: float, radius: float, fill: Colour, edge: Colour | None) -> None:
        angles = [math.tau * (n + self.whims.uniform(-0.3, 0.3)) / 7 for n in range(7)]
        corners = [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]
        self.polygon(corners, fill, edge)

    def scatter(self, block: Block, each: float) -> Iterator[tuple[float, float]]:
        """Points at random over a block, about so many to the square."""
        left, top, right, bottom = block.bounds
        for _ in range(math.ceil((right - left) * (bottom - top) * each)):
            yield (
                self.whims.uniform(left + 0.2, right - 0.2),
                self.whims.uniform(top + 0.2, bottom - 0.2),
            )


def inset(box: Box, by: float, shifted: float = 0) -> Box:
    left, top, right, bottom = box
    return left + by + shifted, top + by + shifted, right - by + shifted, bottom - by + shifted


def centres(block: Block) -> list[tuple[float, float]]:
    return [(x + 0.5, y + 0.5) for x, y in block.squares()]


def _lengthways(block: Block) -> bool:
    left, top, right, bottom = block.bounds
    return right - left >= bottom - top


def _fence(brush: Brush, block: Block) -> None:
    dx, dy = (0.5, 0.0) if _lengthways(block) else (0.0, 0.5)
    for x, y in centres(block):
        for rail in (-0.2, 0.2):
            a, b = x + rail * dy, y + rail * dx
            brush.line((a - dx, b - dy, a + dx, b + dy), _DARK_TIMBER, 0.09)
        brush.box((x - 0.17, y - 0.17, x + 0.17, y + 0.17), _TIMBER, _DARK_TIMBER)


def _wall(brush: Brush, block: Block) -> None:
    brush.box(inset(block.bounds, 0.12, 0.1), SHADOW, corner=0.2)
    brush.box(inset(block.bounds, 0.12), _DARK_STONE, corner=0.2)
    for x, y in centres(block):
        for dx, dy in ((-0.19, -0.19), (0.19, -0.19), (-0.19, 0.19), (0.19, 0.19)):
            brush.lump(x + dx, y + dy, 0.23, brush.whims.choice((_STONE, _PALE_STONE)), _DARK_STONE)


def _bar(brush: Brush, block: Block) -> None:
    brush.box(inset(block.bounds, 0.12), "#6e3320", _DARK_TIMBER, 0.15)
    for x, y in brush.scatter(block, 1):
        brush.disc(
            x, y * 0.5 + (int(y) + 0.5) * 0.5, 0.1, brush.whims.choice(("#e8c15a", "#7fb58a"))
        )


def _trough(brush: Brush, block: Block) -> None:
    brush.box(inset(block.bounds, 0.12, 0.1), SHADOW)
    brush.box(inset(block.bounds, 0.12), _TIMBER, _DARK_TIMBER)
    brush.box(inset(block.bounds, 0.26), "#5fa8c9")


def _table(brush: Brush, block: Block) -> None:
    for x, y in centres(block):
        brush.disc(x, y, 0.46, _DARK_TIMBER)
        brush.disc(x, y, 0.36, "#2f7a4f")
        brush.box((x - 0.16, y - 0.12, x, y + 0.1), "#fbf4e2")
        brush.disc(x + 0.15, y + 0.05, 0.07, "#d9a441")


def _barrel(brush: Brush, block: Block) -> None:
    for x, y in centres(block):
        brush.disc(x + 0.1, y + 0.1, 0.42, SHADOW)
        brush.disc(x, y, 0.42, _TIMBER, _DARK_TIMBER)
        brush.disc(x, y, 0.28, _PALE_TIMBER, _DARK_TIMBER)
        brush.line((x - 0.26, y, x + 0.26, y), _DARK_TIMBER, 0.03)


def _crate(brush: Brush, block: Block) -> None:
    for x, y in centres(block):
        left, top, right, bottom = box = (x - 0.4, y - 0.4, x + 0.4, y + 0.4)
        brush.box(inset(box, 0, 0.1), SHADOW)
        brush.box(box, _PALE_TIMBER, _DARK_TIMBER)
        brush.line(box, _DARK_TIMBER, 0.06)
        brush.line((left, bottom, right, top), _DARK_TIMBER, 0.06)


def _boulder(brush: Brush, block: Block) -> None:
    for x, y in centres(block):
        brush.disc(x + 0.12, y + 0.12, 0.48, SHADOW)
        brush.lump(x, y, 0.54, _STONE, _DARK_STONE)
        brush.lump(x - 0.1, y - 0.1, 0.26, _PALE_STONE, None)


def _wagon(brush: Brush, block: Block) -> None:
    left, top, right, bottom = block.bounds

    def along(start: float, end: float, near: float, far: float) -> Box:
        """A box by its shares of the wagon's length and width."""
        x0, x1, y0, y1 = (start, end, near, far) if _lengthways(block) else (near, far, start, end)
        wide, high = right - left, bottom - top
        return left + x0 * wide, top + y0 * high, left + x1 * wide, top + y1 * high

    brush.box(inset(block.bounds, 0.1, 0.12), SHADOW, corner=0.2)
    for start in (0.08, 0.62):
        brush.box(along(start, start + 0.3, 0, 1), "#2b1c10", corner=0.05)
    brush.box(along(0, 1, 0.12, 0.88), _TIMBER, _DARK_TIMBER)
    brush.box(along(0.05, 0.8, 0.14, 0.86), "#f4ecd6", "#a89a78", 0.2)
    for hoop in (0.24, 0.43, 0.62):
        brush.line(along(hoop, hoop, 0.15, 0.85), "#b9ab88", 0.05)


def rock(brush: Brush, block: Block) -> None:
    brush.box(inset(block.bounds, 0, 0.16), SHADOW)
    brush.box(block.bounds, "#5e3222")
    for x, y in centres(block):
        brush.lump(x, y, 0.6, brush.whims.choice(("#7d4630", "#8a5138", "#74402b")), "#5e3222")


def _crop(soil: str, leaf: str, ear: str) -> "Painter":
    def paint(brush: Brush, block: Block) -> None:
        brush.box(block.bounds, soil, corner=0.15)
        for x, y in centres(block):
            for dx, dy in ((-0.25, -0.22), (0.25, -0.22), (-0.25, 0.28), (0.25, 0.28)):
                a, b = x + dx + brush.whims.uniform(-0.04, 0.04), y + dy
                for lean in (-0.16, 0.16):
                    brush.line((a, b + 0.16, a + lean, b - 0.08), leaf, 0.06)
                brush.line((a, b + 0.12, a, b - 0.18), ear, 0.08)

    return paint


def _woods(brush: Brush, block: Block) -> None:
    brush.box(block.bounds, "#5f7f43", corner=0.5)
    for x, y in brush.scatter(block, 0.9):
        brush.disc(x + 0.1, y + 0.12, 0.55, SHADOW)
        brush.lump(x, y, 0.6, brush.whims.choice(("#35603a", "#41703c")), "#274a2b")
        brush.lump(x - 0.12, y - 0.12, 0.28, "#5d8c4a", None)


def _marsh(brush: Brush, block: Block) -> None:
    brush.box(block.bounds, "#78977c", corner=0.4)
    for x, y in brush.scatter(block, 1):
        brush.disc(x, y, 0.2, "#7db0bb")
    for x, y in brush.scatter(block, 2):
        for lean in (-0.12, 0, 0.12):
            brush.line((x, y + 0.12, x + lean, y - 0.18), "#37552f", 0.04)


def _water(brush: Brush, block: Block) -> None:
    brush.box(block.bounds, "#68abc9", corner=0.25)
    for x, y in brush.scatter(block, 1.5):
        brush.line((x - 0.15, y, x + 0.15, y), "#cfe9f3", 0.04)


def _ploughed(brush: Brush, block: Block) -> None:
    left, top, right, bottom = block.bounds
    brush.box(block.bounds, "#8b6543", corner=0.15)
    for furrow in range((bottom - top) * 3):
        y = top + (furrow + 0.5) / 3
        brush.line((left + 0.1, y, right - 0.1, y), "#63452b", 0.1)


def _road(brush: Brush, block: Block) -> None:
    brush.box(block.bounds, "#e6d0a3")
    dx, dy = (0.7, 0.0) if _lengthways(block) else (0.0, 0.7)
    for x, y in brush.scatter(block, 0.3):
        brush.line((x - dx, y - dy, x + dx, y + dy), (150, 115, 65, 60), 0.06)


Painter = Callable[[Brush, Block], None]

PAINTERS: dict[Piece, Painter] = {
    Piece.FENCE: _fence,
    Piece.WALL: _wall,
    Piece.BAR: _bar,
    Piece.TROUGH: _trough,
    Piece.TABLE: _table,
    Piece.BARREL: _barrel,
    Piece.CRATE: _crate,
    Piece.BOULDER: _boulder,
    Piece.WAGON: _wagon,
    Piece.CLIFF: rock,
    Piece.CORN: _crop("#a9a552", "#3f7030", "#f0d24f"),
    Piece.WHEAT: _crop("#dcc069", "#b08d33", "#f7e7a3"),
    Piece.WOODS: _woods,
    Piece.MARSH: _marsh,
    Piece.WATER: _water,
    Piece.PLOUGHED: _ploughed,
    Piece.ROAD: _road,
}
