"""A shot on its silhouette: the target, the clock laid over it, the card and the hole."""

import math
from typing import Literal

import shapely
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from bot.art import cards
from bot.art.illustrations import Illustration, illustrate
from bot.art.ink import BLOOD, BRASS, DRAWING, GOLD, INK, IVORY, LEATHER, PARCHMENT, Face, font
from bot.art.paper import Sheet
from bot.art.shapes import PIPS, Point, oval, smoothed, stamp, star
from rules.books.aces_and_eights.events import Clocked
from rules.books.aces_and_eights.shot_clock import QUADRANTS, SPOKES, Hole
from rules.books.aces_and_eights.silhouettes import BODY, Part, silhouette
from rules.engine.position import Posture
from rules.names import counted

WIDTH = 900

_PAPER = "#f0dcae"
_WOOD = "#a9763f"
_FILLS = {Part.HAT: LEATHER, Part.HORSE: "#94683c"}
_WIDE = "#1268c9"
_FLESH = (*BODY, Part.HORSE)
_SIGHT = 62
"""The radius of the ring round a miss, in the scene's pixels."""
_FINE = 2
_SCENE = (630, 760)
_MARGIN, _HEADING = 36, 140
_COLUMN = 774
"""The middle of the column that holds the card."""
_RIM = 1.24
"""How far the clock's rim reaches, as a share of its last ring."""
_POSES = {
    Posture.UPRIGHT: "standing figure",
    Posture.CROUCHING: "kneeling figure",
    Posture.PRONE: "prone figure",
    Posture.MOUNTED: "rider",
}
_ASTRAY = {
    Part.AIR: "Just wide",
    Part.COVER: "Into the cover",
    Part.HAT: "Through the hat",
    Part.HORSE: "It hits the horse",
}


class ShotClock(Illustration):
    kind: Literal["shot-clock"] = "shot-clock"
    hole: Hole
    total: int
    points: int

    @property
    def verdict(self) -> str:
        part = self.hole.part
        return _ASTRAY.get(part) or f"{'Grazed' if self.hole.graze else 'Hit in'} the {part.noun}"

    def describe(self) -> str:
        hole, lay = self.hole, self.hole.lay
        placed = f"The {hole.card.name} puts the shot {hole.inches} inches off" if hole.card else ""
        return (
            f"The Shot Clock, laid on the {lay.spot.noun} of a {_POSES[lay.posture]}"
            f"{' behind cover' * bool(lay.masked)}. {placed or 'The shot is dead on'}. "
            f"{self.verdict}{f', for {self._damage}' * bool(self.points)}."
        )

    def draw(self) -> bytes:
        scene = _Scene(self.hole).draw()
        size = (WIDTH, _HEADING + scene.height + _MARGIN)
        sheet = Sheet(size, _PAPER, age=0.6, seed=self.describe())
        sheet.image.paste(scene, (_MARGIN, _HEADING), scene)
        with DRAWING:
            self._letter(sheet.image)
        return sheet.jpeg()

    @property
    def _damage(self) -> str:
        return counted(self.points, "point")

    def _letter(self, image: Image.Image) -> None:
        draw, hole = ImageDraw.Draw(image), self.hole
        colour = BLOOD if hole.part in BODY else INK
        draw.text((WIDTH / 2, 72), self.verdict, colour, font(Face.POSTER, 68), "mm")
        draw.line((_MARGIN + 14, 124, WIDTH - _MARGIN - 14, 124), INK, 4)
        top = _HEADING + 14
        if hole.card:
            card, left = cards.draw_card(hole.card), _COLUMN - cards.WIDTH // 2
            edge = (left - 3, top - 3, left + cards.WIDTH + 2, top + cards.HEIGHT + 2)
            draw.rounded_rectangle(edge, 19, INK)
            image.paste(card, (left, top), card)
        else:
            for size, fill in zip(range(92, 0, -20), (BLOOD, IVORY) * 3, strict=False):
                stamp(draw, [oval(0, 0, 1)], (_COLUMN, top + 130), size, fill)
            draw.text((_COLUMN, top + 262), "Bullseye", INK, font(Face.TEXT, 44), "mm")
        figures = [(self.total, "to hit", INK)]
        if hole.card:
            figures.append((hole.inches, "inches off", INK))
        if self.points:
            figures.append((self.points, "damage", BLOOD))
        for place, (number, caption, ink) in enumerate(figures):
            level = top + cards.HEIGHT + 70 + 140 * place
            draw.text((_COLUMN, level), str(number), ink, font(Face.POSTER, 78), "mm")
            draw.text((_COLUMN, level + 58), caption, ink, font(Face.TEXT, 38), "mm")


class _Scene:
    """The rules' own geometry, scaled so that the figure and the clock both fit."""

    def __init__(self, hole: Hole) -> None:
        self._hole, self._lay = hole, hole.lay
        self._target = silhouette(hole.lay.posture)
        self._radius = max(hole.rings, 1) * hole.gap
        clock = shapely.Point(hole.lay.centre).buffer(self._radius * _RIM)
        shown = [clock, self._target.gun, *self._target.parts.values()]
        left, bottom, right, top = shapely.total_bounds(shown).tolist()
        width, height = (side * _FINE for side in _SCENE)
        self._scale: float = min(width / (right - left + 3), height / (top - bottom + 4))
        self._middle: Point = ((left + right) / 2, (top + bottom) / 2)
        self._image = Image.new("RGBA", (width, height))
        self._draw = ImageDraw.Draw(self._image)

    def draw(self) -> Image.Image:
        stamp(self._draw, [oval(0, 0, 1)], self._at(self._lay.centre), self._px(_RIM), IVORY)
        self._figure()
        self._cover()
        self._clock()
        self._shot()
        return smoothed(self._image, _FINE)

    def _at(self, point: Point) -> Point:
        (x, y), (across, up) = point, self._middle
        return (
            self._image.width / 2 + (x - across) * self._scale,
            self._image.height / 2 - (y - up) * self._scale,
        )

    def _px(self, share: float) -> float:
        """A share of the clock's radius, in pixels."""
        return share * self._radius * self._scale

    def _fill(self, shape: BaseGeometry, colour: str) -> None:
        mask = Image.new("1", self._image.size)
        for polygon in shapely.get_parts(shape):
            for ring, inside in ((polygon.exterior, 1), *((r, 0) for r in polygon.interiors)):
                ImageDraw.Draw(mask).polygon([self._at(point) for point in ring.coords], inside)
        self._image.paste(colour, mask=mask)

    def _figure(self) -> None:
        _, ground = self._at((0, 0))
        self._draw.line((0, ground + 3, self._image.width, ground + 3), LEATHER, 8)
        self._fill(self._target.gun, "#5d5a57")
        for part, shape in reversed(self._target.parts.items()):
            self._fill(shape.buffer(0.18), PARCHMENT)
            struck = part is self._hole.part and part in BODY
            self._fill(shape, "#7c1a14" if struck else _FILLS.get(part, INK))

    def _cover(self) -> None:
        """A plank wall, through which the figure still shows faintly."""
        if not self._lay.masked:
            return
        (_, top), (_, ground) = (
            self._at((0, y)) for y in (self._target.cover_line(self._lay.masked), 0)
        )
        wall = Image.new("RGBA", self._image.size)
        planks, width = 9, self._image.width
        for plank in range(planks):
            edges = (plank * width / planks, top, (plank + 1) * width / planks, ground)
            ImageDraw.Draw(wall).rectangle(edges, _WOOD + "d8", LEATHER, 4)
        self._image.alpha_composite(wall)

    def _clock(self) -> None:
        draw, lay, centre = self._draw, self._lay, self._at(self._lay.centre)
        glass = Image.new("RGBA", self._image.size)
        etch = ImageDraw.Draw(glass)
        etch.circle(centre, self._px(_RIM), None, IVORY + "70", round(self._px(_RIM - 1)))
        for ring in range(1, self._hole.rings):
            etch.circle(centre, self._px(ring / self._hole.rings), None, BRASS + "88", 3)
        self._image.alpha_composite(glass)
        for share in (1, _RIM):
            draw.circle(centre, self._px(share), None, INK, 6)
        for card in SPOKES:
            ends = [self._at(lay.point(card, self._radius * share)) for share in (0.98, 1.05)]
            draw.line(ends, cards.suit_colour(card.suit), 4)
        for quarter, suit in enumerate(QUADRANTS):
            edge, middle = quarter * math.tau / 4, (quarter + 0.5) * math.tau / 4
            draw.line([centre, _toward(centre, edge, self._px(_RIM))], BRASS, 5)
            at = _toward(centre, middle, self._px(1.14))
            draw.circle(at, self._px(0.16), IVORY, INK, 5)
            stamp(draw, PIPS[suit], at, self._px(0.105), cards.suit_colour(suit))

    def _shot(self) -> None:
        """Mark a hit with a star, and a miss with a dot in a ring, so that the gap shows."""
        draw, hole, centre = self._draw, self._hole, self._at(self._lay.centre)
        at, struck = self._at(self._lay.point(hole.card, hole.inches)), hole.part in _FLESH
        if hole.card:
            stop = hole.inches if struck else max(hole.inches - _SIGHT / self._scale, 0)
            spoke = [centre, self._at(self._lay.point(hole.card, stop))]
            draw.line(spoke, IVORY, 16)
            draw.line(spoke, BLOOD if struck else _WIDE, 9)
            draw.circle(centre, 13, BRASS, IVORY, 4)
        if struck:
            stamp(draw, [star(9, 0.58)], at, 38, INK)
            stamp(draw, [star(9, 0.58)], at, 31, GOLD)
            draw.circle(at, 9, INK)
        else:
            draw.circle(at, _SIGHT + 4, None, IVORY, 17)
            draw.circle(at, _SIGHT, None, _WIDE, 9)
            draw.circle(at, 10, _WIDE)


def _toward(centre: Point, bearing: float, pixels: float) -> Point:
    return centre[0] + pixels * math.sin(bearing), centre[1] - pixels * math.cos(bearing)


@illustrate.register
def _(event: Clocked) -> Illustration:
    result = event.result
    assert result.hole is not None
    return ShotClock(hole=result.hole, total=result.throw.total, points=result.points)
