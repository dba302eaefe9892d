"""A county, drawn as an old survey map."""

import itertools
import math
import random
from typing import Literal

import shapely
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.art.illustrations import Illustration
from bot.art.ink import BLOOD, DRAWING, INK, Face, capitals, face_for
from bot.art.landmarks import COMPASS, SIGNS
from bot.art.paper import Sheet
from bot.art.shapes import corner_for, oval
from bot.art.tokens import Token, face, side_colour
from bot.art.typeset import display, flourish, lettering, ornament, stack
from rules.model import Value
from rules.names import counted
from rules.narration.text import listed

WIDTH = 1080
_MARGIN = 44
_WIDEST_SPACING = 270
_ROW_SPACING = 276
"""In pixels to a unit of the lattice, which leaves room for a name in two lines under each sign."""
_LEGEND_ROW = 66
_PAPER, _WATER = "#f1e5c6", "#6f9bb0"


class Claimant(Value):
    name: str
    token: Token
    holdings: int


class Site(Value):
    """`holder` and `threat` are places in the list of claimants, and `trails` in that of sites."""

    name: str
    kind: str
    at: tuple[float, float]
    trails: tuple[int, ...]
    holder: int | None
    threat: int | None


class SurveyMap(Illustration):
    kind: Literal["county"] = "county"
    title: str
    caption: str
    seed: int
    claimants: tuple[Claimant, ...]
    sites: tuple[Site, ...]

    def draw(self) -> bytes:
        with DRAWING:
            return _Survey(self).drawn()

    def describe(self) -> str:
        held = (f"{c.name} with {counted(c.holdings, 'holding')}" for c in self.claimants)
        return f"A map of {self.title}: {listed(list(held))}. /county map has it in words."


class _Survey:
    def __init__(self, county: SurveyMap) -> None:
        self.county, self.rng = county, random.Random(county.seed)
        title = display(capitals(county.title), Face.POSTER, WIDTH - 200, (40, 68), lines=1)
        caption = display(f"From actual survey · {county.caption}", Face.TEXT, WIDTH, (32, 32))
        self.heading = stack([title, flourish(460), caption], 12)
        self.top = 2 * _MARGIN + self.heading.height
        xs, ys = zip(*(site.at for site in county.sites), strict=True)
        self.spacing = min((WIDTH - 2 * _MARGIN) / (max(xs) - min(xs) + 1), _WIDEST_SPACING)
        self.spots = [
            complex(WIDTH / 2, self.top + self.spacing * 0.45)
            + complex(self.spacing * (x - (min(xs) + max(xs)) / 2), _ROW_SPACING * (y - min(ys)))
            + self.wobble(self.spacing * 0.05)
            for x, y in (site.at for site in county.sites)
        ]
        self.bottom = round(max(spot.imag for spot in self.spots) + self.spacing * 0.3 + 90)
        legend = (len(county.claimants) + 1) // 2 * _LEGEND_ROW
        self.size = WIDTH, self.bottom + legend + _MARGIN + 34
        self.sheet = Sheet(self.size, _PAPER, age=0.6, seed=str(county.seed))

    def drawn(self) -> bytes:
        self.wash_the_claims()
        self.draw_the_land()
        self.draw_the_trails()
        for site, spot in zip(self.county.sites, self.spots, strict=True):
            self.draw_site(site, spot)
        self.draw_the_margins()
        self.draw_the_legend()
        return self.sheet.jpeg()

    def wobble(self, most: float) -> complex:
        return complex(self.rng.uniform(-most, most), self.rng.uniform(-most, most))

    def wash_the_claims(self) -> None:
        """Each posse's ground is tinted in its colour, with a stronger line round the edge."""
        points = shapely.MultiPoint([(spot.real, spot.imag + 18) for spot in self.spots])
        frame = shapely.box(_MARGIN + 8, self.top - 10, WIDTH - _MARGIN - 8, self.bottom - 8)
        cells = shapely.voronoi_polygons(points, extend_to=frame).geoms
        pen = ImageDraw.Draw(self.sheet.image, "RGBA")
        for place, claimant in enumerate(self.county.claimants):
            plots = [
                cell & point.buffer(_ROW_SPACING * 0.56) & frame
                for site, point in zip(self.county.sites, points.geoms, strict=True)
                for cell in cells
                if site.holder == place and cell.contains(point)
            ]
            ground = shapely.union_all(plots).buffer(2).buffer(-30).buffer(23)
            colour = side_colour(claimant.token.side)
            for part in shapely.get_parts(ground):
                if part.area:
                    outline = list(part.exterior.coords)
                    pen.polygon(outline, colour + "30")
                    pen.line(outline, colour + "a0", 5, "curve")

    def draw_the_land(self) -> None:
        """The township lines, a river, and hills wherever there is room."""
        pen = ImageDraw.Draw(self.sheet.image, "RGBA")
        for x in range(_MARGIN + 124, WIDTH - _MARGIN - 9, 124):
            pen.line((x, self.top - 18, x, self.bottom), INK + "1c", 2)
        for y in range(self.top - 18, self.bottom, 124):
            pen.line((_MARGIN, y, WIDTH - _MARGIN, y), INK + "1c", 2)
        self.draw_the_river(pen)
        taken = [spot + 25j for spot in self.spots]
        for _ in range(400):
            across = self.rng.uniform(_MARGIN + 45, WIDTH - _MARGIN - 45)
            hill = complex(across, self.rng.uniform(self.top + 20, self.bottom - 20))
            if min(abs(hill - other) for other in taken) > _ROW_SPACING * 0.55:
                taken.append(hill + self.wobble(self.spacing * 0.3))
                self.draw_hills(pen, hill)

    def draw_the_river(self, pen: ImageDraw.ImageDraw) -> None:
        """Draw a river from north to south, through the ferry if there is one."""
        kinds = [site.kind for site in self.county.sites]
        ford = self.spots[kinds.index("ferry")] if "ferry" in kinds else self.spots[0] + 120
        lean, sway = self.rng.uniform(-0.25, 0.25), self.rng.uniform(60, 90)
        course = (
            (ford.real + lean * (y - ford.imag) + 24 * math.sin((y - ford.imag) / sway), y)
            for y in range(self.top - 18, self.bottom, 6)
        )
        river = [(x, y) for x, y in course if _MARGIN < x < WIDTH - _MARGIN]
        pen.line(river, _WATER + "b0", 9, "curve")

    def draw_hills(self, pen: ImageDraw.ImageDraw, at: complex) -> None:
        for foot in (at - 16, at + 16 + 12j):
            high = self.rng.uniform(20, 32)
            slopes = (foot - 24, foot - high * 1j, foot + 24)
            pen.line([(p.real, p.imag) for p in slopes], INK + "80", 3, "curve")
            for share in (0.2, 0.45, 0.7):
                top = foot + complex(24 * share, high * (share - 1))
                pen.line((top.real, top.imag, top.real - 7, foot.imag), INK + "58", 2)

    def draw_the_trails(self) -> None:
        pen = ImageDraw.Draw(self.sheet.image, "RGBA")
        for site, start in zip(self.county.sites, self.spots, strict=True):
            for end in (self.spots[trail] for trail in site.trails):
                bend = (start + end) / 2 + self.wobble(20)
                steps = max(round(abs(end - start) / 10), 1)
                way = [
                    (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t * t * end
                    for t in (step / steps for step in range(steps + 1))
                ]
                for one, other in itertools.islice(itertools.pairwise(way), 0, None, 2):
                    pen.line((one.real, one.imag, other.real, other.imag), INK + "d0", 4)

    def draw_site(self, site: Site, spot: complex) -> None:
        is_hideout, claimants = site.kind == "hideout", self.county.claimants
        radius, ring = 34 if is_hideout else 46, INK if site.threat is None else BLOOD
        self.print(_disc(radius), spot, _PAPER if is_hideout else ring)
        self.print(_disc(radius - (3 if site.threat is None else 9)), spot, _PAPER)
        self.print(ornament(SIGNS[site.kind], 58), spot, INK)
        name = display(site.name, Face.TEXT, round(self.spacing) - 6, (32, 40), lines=2)
        below = spot + (radius + 6 + name.height / 2) * 1j
        self.print(_halo(name), below, _PAPER)
        self.print(name, below, INK)
        if site.holder is not None:
            self.pin(claimants[site.holder].token, spot + complex(radius + 8, -radius * 0.6), 60)
        if site.threat is not None:
            beside = spot + complex(-radius - 8, -radius * 0.6)
            self.pin(claimants[site.threat].token, beside, 44)
            self.print(lettering("!", Face.PLAIN, 48, 40), beside - 34, BLOOD)

    def draw_the_margins(self) -> None:
        pen, (_, height) = ImageDraw.Draw(self.sheet.image), self.size
        for inset, weight in ((_MARGIN - 12, 5), (_MARGIN - 2, 2)):
            pen.rectangle((inset, inset, WIDTH - inset, height - inset), None, INK, weight)
        for y in (self.top - 18, self.bottom):
            pen.line((_MARGIN, y, WIDTH - _MARGIN, y), INK, 2)
        self.print(self.heading, complex(WIDTH / 2, (_MARGIN + self.top - 18) / 2), INK)
        rose = complex(WIDTH - _MARGIN - 56, self.top - 66)
        self.print(ornament(COMPASS, 76), rose, INK)
        self.print(lettering("N", Face.TEXT, 26, 30), rose - 54j, INK)

    def draw_the_legend(self) -> None:
        first = complex(_MARGIN + 44, self.bottom + 50)
        for place, claimant in enumerate(self.county.claimants):
            row, column = divmod(place, 2)
            at = first + complex(column * (WIDTH / 2 - _MARGIN), row * _LEGEND_ROW)
            self.pin(claimant.token, at, 54)
            words = f"{claimant.name}: {claimant.holdings}"
            line = lettering(words, face_for(words, Face.TEXT), 38, WIDTH // 2 - _MARGIN - 90)
            self.print(line, at + 38 + line.width / 2, INK)

    def print(self, mask: Image.Image, at: complex, colour: str) -> None:
        self.sheet.image.paste(colour, corner_for(mask, (at.real, at.imag)), mask)

    def pin(self, token: Token, at: complex, size: int) -> None:
        sprite = face(token, size)
        self.sheet.image.paste(sprite, corner_for(sprite, (at.real, at.imag)), sprite)


def _disc(radius: int) -> Image.Image:
    return ornament([oval(0, 0, 1)], 2 * radius)


def _halo(letters: Image.Image) -> Image.Image:
    """A margin of paper round some letters, so that no trail runs through them."""
    spread = ImageOps.expand(letters, 8).filter(ImageFilter.BoxBlur(4))
    return spread.point(lambda ink: min(ink * 6, 225))
