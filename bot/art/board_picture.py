"""Draws a Board in layers: the ground, all that lies on it, cover, and then tokens and pins."""

import io
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import shapely
from PIL import Image, ImageDraw

from bot.art import markers, overlay, tokens
from bot.art.board import Board, Shot, Trail
from bot.art.ink import BLOOD, DRAWING, INK, IVORY, LEATHER
from bot.art.markers import Exposure
from bot.art.mount import SWATCH, Entry, mounted, scale_for
from bot.art.shapes import Point, corner_for
from bot.art.terrain import Scenery, terrain
from rules.maps.reading import read_map
from rules.maps.squares import Block, Square, sides_of
from rules.skirmish.scenarios.schema import Light

MOST_BYTES = 200_000
_QUALITIES = (68, 55, 40, 25, 10)
_SMALLEST_TOKEN = 24
"""In pixels. On the whole of a large map, a token is wider than its square."""
_EXPOSURES = tuple(Exposure)
_TINTS = {
    Light.DUSK: (0.74, 0.04, 0, 4, 0, 0.71, 0, 6, 0.1, 0, 0.62, 22),
    Light.NIGHT: (0.46, 0.16, 0, 2, 0.1, 0.56, 0, 8, 0.16, 0.2, 0.42, 26),
}
"""Colour matrices for the terrain. All that lies or stands on it keeps its own colours."""


def draw_board(board: Board, backdrop: bytes | None = None) -> bytes:
    """A JPEG, which for a map is many times quicker to write than a PNG.

    A crowded one loses quality to stay small.
    """
    image = picture(board, backdrop)
    for quality in _QUALITIES:
        encoded = io.BytesIO()
        image.save(encoded, "JPEG", quality=quality)
        if encoded.tell() < MOST_BYTES:
            break
    return encoded.getvalue()


def picture(board: Board, backdrop: bytes | None = None) -> Image.Image:
    """The board as an image. With no `backdrop`, even an imported map is painted by Faro."""
    field = read_map(board.map)
    window = board.window or field.compiled.whole
    with DRAWING:
        canvas = _Canvas(Scenery(field, backdrop, board.surveyed), window, board.light)
        canvas.shade(board.shading)
        for trail in board.trails:
            canvas.lay_trail(trail)
        _lay_markers(canvas, board)
        for shot in sorted(board.shots, key=lambda shot: shot.hit):
            canvas.trace(shot)
        canvas.restore_cover()
        _stand_pieces(canvas, board)
        title = field.compiled.name + f", at {board.light}" * (board.light is not Light.DAY)
        legend = overlay.legend() if board.surveyed and backdrop else _legend(board)
        return mounted(canvas.image, window, title, legend)


class _Canvas:
    """A window on a map, to draw on."""

    def __init__(self, scenery: Scenery, window: Block, light: Light) -> None:
        self.field, self._window = scenery.field, window
        self.scale = scale_for(window)
        self._bare, self._cover = terrain(scenery, window, self.scale)
        if tint := _TINTS.get(light):
            self._bare = self._bare.convert("RGB", tint)
        self.image = self._bare.copy()
        self._draw = ImageDraw.Draw(self.image)

    def square(self, name: str) -> Square:
        return self.field.squares[self.field.nodes[name]]

    def centre(self, name: str) -> Point:
        return self._pixel(*self.square(name))

    def _pixel(self, x: float, y: float) -> Point:
        first = self._window.first
        return (x - first.x + 0.5) * self.scale, (y - first.y + 0.5) * self.scale

    def put(self, sprite: Image.Image, at: Point) -> None:
        _paste(self.image, sprite, at)

    def shade(self, shading: dict[Exposure, tuple[str, ...]]) -> None:
        """Tile some squares, and draw a line round them all."""
        shaded = {self.square(n): exposure for exposure, names in shading.items() for n in names}
        shown = {square: shaded[square] for square in filter(self._window.holds, shaded)}
        self._tile(shown)
        for square in shown:
            for other in sides_of(square):
                if other not in shaded and self._is_clear(other):
                    x, y = (square.x + other.x) / 2, (square.y + other.y) / 2
                    dx, dy = (other.y - square.y) / 2, (other.x - square.x) / 2
                    edge = self._pixel(x - dx, y - dy), self._pixel(x + dx, y + dy)
                    self._draw.line(edge, LEATHER, 2)

    def _tile(self, shown: dict[Square, Exposure]) -> None:
        """Lay all the tiles in one paste, as each paste waits its turn among the busy threads."""
        if not shown:
            return
        scale, first = self.scale, self._window.first
        places = np.array(list(shown))
        corner, (across, down) = places.min(axis=0), np.ptp(places, axis=0) + 1
        tiles = [np.asarray(markers.shading(each, scale)) for each in _EXPOSURES]
        kinds = np.zeros((down, across), int)
        kinds[tuple((places - corner).T[::-1])] = [_EXPOSURES.index(e) + 1 for e in shown.values()]
        sheet = np.stack([np.zeros_like(tiles[0]), *tiles])[kinds].swapaxes(1, 2)
        tiled = Image.fromarray(sheet.reshape(down * scale, across * scale, 4))
        self.image.paste(tiled, tuple((corner - first) * scale), tiled)

    def _is_clear(self, square: Square) -> bool:
        return self._window.holds(square) and self.field.under(square) in self.field.standable

    def lay_trail(self, trail: Trail) -> None:
        way = shapely.LineString(map(self.centre, trail.squares))
        steps = np.arange(0, way.length, self.scale * 0.42)
        for n, (x, y) in enumerate(shapely.get_coordinates(way.interpolate(steps))):
            self.put(markers.footprint(trail.side, self.scale, first=n == 0), (x, y))

    def trace(self, shot: Shot) -> None:
        """A line that stops short of the target. It keeps right, clear of any shot back."""
        start, end = complex(*self.centre(shot.start)), complex(*self.centre(shot.end))
        if start != end:
            ahead = (end - start) / abs(end - start) * self.scale
            aside = ahead * 0.12j
            _streak(self.image, start + aside, end + aside - ahead * 0.62, shot.hit, self.scale)

    def restore_cover(self) -> None:
        self.image.paste(self._bare, mask=self._cover)

    def spots(self, names: Sequence[str]) -> Iterator[tuple[Point, int]]:
        """A centre and a scale for a piece on each square. Pieces that share one are shrunk."""
        crowds, placed = Counter(map(self.square, names)), Counter[Square]()
        size = max(self.scale, _SMALLEST_TOKEN)
        for square in map(self.square, names):
            crowd, n = crowds[square], placed[square]
            placed[square] += 1
            across = math.ceil(math.sqrt(crowd))
            row, column = (n, n) if crowd == 2 else divmod(n, across)
            x, y = ((place + 0.5) / across - 0.5 for place in (column, row))
            share = 0.62 if crowd == 2 else 1 / across
            yield self._pixel(square.x + x, square.y + y), max(int(size * share), 8)


def _lay_markers(canvas: _Canvas, board: Board) -> None:
    scale = canvas.scale
    laid = [
        *((markers.prize(scale), square) for square in board.objectives),
        *((markers.grave(side, scale), square) for side, square in board.fallen),
        *((markers.thing(look, scale), square) for look, square in board.things),
        *((markers.dynamite(scale), square) for square in board.dangers),
        *((markers.sunburst(scale), each.square) for each in board.figures if each.active),
        *((markers.brackets(scale), each.square) for each in board.figures if each.targeted),
        *((markers.sights(side, scale), square) for side, square in board.aims),
    ]
    for sprite, square in laid:
        canvas.put(sprite, canvas.centre(square))


def _stand_pieces(canvas: _Canvas, board: Board) -> None:
    """Draw the tokens and the pins. The pointers go down first, so as to cover neither."""
    spots = list(canvas.spots([*(each.square for each in board.figures), *board.pins]))
    standing = list(zip(board.figures, spots, strict=False))
    for each, (at, scale) in standing:
        degrees = round(math.degrees(math.atan2(each.facing[1], each.facing[0])) / 15) * 15
        canvas.put(tokens.pointer(each.token.side, each.token.posture, degrees, scale), at)
    for each, (at, scale) in standing:
        canvas.put(tokens.face(each.token, scale), at)
    pinned = zip(board.pins, spots[len(standing) :], strict=True)
    for number, (name, (at, scale)) in enumerate(pinned, start=1):
        canvas.put(markers.pin(number, canvas.field.on_roof(canvas.field.nodes[name]), scale), at)


def _streak(image: Image.Image, start: complex, end: complex, hit: bool, scale: int) -> None:
    """A hit is a red line that ends in a burst, and a miss is a dashed one with an arrowhead."""
    draw, weight = ImageDraw.Draw(image), max(scale // 14, 3)
    if hit:
        for colour, width in ((IVORY, weight + 6), (BLOOD, weight + 2)):
            draw.line([_point(start), _point(end)], colour, width)
        _paste(image, markers.impact(scale), _point(end))
        return
    dashes = max(round(abs(end - start) / scale * 2), 1)
    step = (end - start) / dashes
    for dash in range(dashes):
        line = [_point(start + step * (dash + part)) for part in (0, 0.6)]
        draw.line(line, IVORY, weight + 2)
        draw.line(line, INK, weight)
    back = -step / abs(step) * scale * 0.36
    draw.polygon([_point(end + back * barb) for barb in (0, 1 + 0.45j, 1 - 0.45j)], INK, IVORY)


def _legend(board: Board) -> list[Entry]:
    exposures = Exposure if board.shading else ()
    hits = sorted({shot.hit for shot in board.shots}, reverse=True)
    return [
        *((_swatch(exposure), exposure.value) for exposure in exposures),
        *((_sample_shot(hit), "hit" if hit else "miss") for hit in hits),
    ]


@cache
def _swatch(exposure: Exposure) -> Image.Image:
    swatch = markers.shading(exposure, SWATCH).copy()
    ImageDraw.Draw(swatch).rectangle((0, 0, SWATCH - 1, SWATCH - 1), outline=INK, width=2)
    return swatch


@cache
def _sample_shot(hit: bool) -> Image.Image:
    sample, level = Image.new("RGBA", (SWATCH * 2, SWATCH)), SWATCH / 2
    end = sample.width - (level if hit else 1)
    _streak(sample, complex(0, level), complex(end, level), hit, SWATCH)
    return sample


def _paste(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    image.paste(sprite, corner_for(sprite, centre), sprite)


def _point(number: complex) -> Point:
    return number.real, number.imag
