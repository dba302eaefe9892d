"""What Faro knows of an imported map, drawn over its own picture."""

from functools import cache

import shapely
from PIL import Image, ImageDraw

from bot.art.brush import Brush
from bot.art.ink import INK
from bot.art.mount import SWATCH, Entry
from rules.maps.compiled import CompiledMap
from rules.maps.terrain import DIFFICULT, DROWNING, LOW, Piece

_WALL, _DOOR, _WINDOW = "#ff4438", "#ffe14a", "#5fdcff"
_COVER, _ROUGH, _WATER = "#ffffff", "#7dff6a", "#4f9dff"


def draw(brush: Brush, compiled: CompiledMap, bold: bool) -> None:
    """Outline the walls and the pieces: faintly in a fight, and in `bold` for checking them."""
    width = 0.1 if bold else 0.04
    if bold:
        width *= max(1, max(compiled.width, compiled.height) / 24) ** 0.5
    for piece, shape in compiled.placed():
        if colour := _colour_of(piece):
            outline = shape.polygon
            brush.fill(outline, colour + ("50" if bold else "28"))
            if piece not in LOW:
                brush.hatch(outline, colour + "cc", 0.25)
            brush.stroke(outline, INK, width + 0.04)
            brush.stroke(outline, colour, width * 0.6)
            if piece in LOW or piece is Piece.CLIFF:
                brush.keep_on_top(outline)
    walls = compiled.walls
    for segments, colour, weight in (
        (walls.segments, _WALL if bold else "#f3e4bc", 1),
        (walls.doors, _DOOR, 2),
        (walls.windows, _WINDOW, 2),
    ):
        for ink, inches in ((INK, width * weight + 0.06), (colour, width * weight)):
            for segment in segments:
                brush.line(segment, ink, inches)
    for segment in walls.segments:
        brush.keep_on_top(shapely.Polygon(segment.strip(0.08)))


def _colour_of(piece: Piece) -> str | None:
    kinds = ((LOW, _COVER), (DROWNING, _WATER), (DIFFICULT, _ROUGH), ({Piece.CLIFF}, _WALL))
    return next((colour for pieces, colour in kinds if piece in pieces), None)


@cache
def legend() -> list[Entry]:
    return [
        (_sample(_WALL, 8), "wall"),
        (_sample(_DOOR, 16), "door"),
        (_sample(_WINDOW, 16), "window"),
        (_sample(_COVER, 30), "cover"),
        (_sample(_ROUGH, 30), "rough"),
    ]


def _sample(colour: str, thickness: int) -> Image.Image:
    sample = Image.new("RGBA", (30, SWATCH))
    top = (SWATCH - thickness) // 2
    ImageDraw.Draw(sample).rectangle((0, top, 29, top + thickness), colour, INK, 2)
    return sample
