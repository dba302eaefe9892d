"""How the things of a ranch or a camp look from above."""

import math

import shapely

from bot.art.brush import FAINT_INK, Brush, centres, disc, rounded
from bot.art.ink import INK, IVORY
from bot.art.plot import DARK_TIMBER, PALE_TIMBER, TIMBER, Plot
from rules.maps.shapes import Shape


def well(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    x, y, radius = plot.length / 2, plot.breadth / 2, plot.breadth * 0.46
    brush.stand(plot.placed(disc(x, y, radius)), "#5c5446")
    for stone in range(11):
        angle, far = stone * math.tau / 11, radius * 0.78
        lump = brush.lump(x + far * math.cos(angle), y + far * math.sin(angle), radius * 0.24, 6)
        brush.inked(plot.placed(lump), "#c9c0ac")
    brush.inked(plot.placed(disc(x, y, radius * 0.54)), "#5f97a0")
    brush.solid(plot.box(x - radius, y - 0.06, x + radius, y + 0.06), TIMBER)
    brush.inked(plot.placed(disc(x, y, radius * 0.2)), PALE_TIMBER)


def hay(brush: Brush, shape: Shape) -> None:
    for x, y in centres(shape):
        bale = rounded(shapely.box(x - 0.43, y - 0.38, x + 0.43, y + 0.38), 0.14)
        brush.stand(bale, "#e6bf4e", 0.1)
        for u, v in brush.scatter(bale.buffer(-0.1), 40):
            brush.line([(u - 0.08, v), (u + 0.08, v + brush.rng.uniform(-0.04, 0.04))], "#a87a22")
        for cord in (-0.18, 0.18):
            brush.line([(x + cord, y - 0.38), (x + cord, y + 0.38)], DARK_TIMBER, 0.045)


def logs(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    count = round(plot.breadth * 3)
    for number in range(count):
        near, far = (0.1 + (plot.breadth - 0.2) * (number + n) / count for n in (0, 1))
        start, end = brush.rng.uniform(0.05, 0.25), plot.length - brush.rng.uniform(0.05, 0.25)
        brush.stand(rounded(plot.box(start, near, end, far), 0.08), "#8a5a30", 0.07)
        brush.inked(plot.placed(disc(end - 0.1, (near + far) / 2, 0.1)), PALE_TIMBER)


def tent(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    for along in (0.1, 0.5, 0.9):
        guy = [(along * plot.length, 0), (along * plot.length, plot.breadth)]
        brush.stroke(plot.placed(shapely.LineString(guy)), INK)
    brush.stand(plot.part(0.04, 0.14, 0.96, 0.86), IVORY)
    brush.inked(slope := plot.part(0.04, 0.5, 0.96, 0.86), "#d9cba6")
    brush.hatch(slope, FAINT_INK)


def cactus(brush: Brush, shape: Shape) -> None:
    """A cactus, drawn from the side so that it can be recognised."""
    for x, y in centres(shape):
        way = brush.rng.choice((-1, 1))
        limbs = [
            [(x, y + 0.38), (x, y - 0.38)],
            [(x, y + 0.16), (x - way * 0.29, y + 0.12), (x - way * 0.29, y - 0.14)],
            [(x, y + 0.02), (x + way * 0.29, y - 0.02), (x + way * 0.29, y - 0.27)],
        ]
        brush.stand(shapely.MultiLineString(limbs).buffer(0.095, 3), "#5f9150")
        brush.line(limbs[0], "#3f5526")


def campfire(brush: Brush, shape: Shape) -> None:
    for x, y in centres(shape):
        brush.fill(disc(x, y, 0.36), "#3a281a")
        for stone in range(8):
            angle = stone * math.tau / 8
            brush.inked(
                disc(x + 0.36 * math.cos(angle), y + 0.36 * math.sin(angle), 0.09), "#b3aa98"
            )
        brush.fill(brush.lump(x, y, 0.2, 5), "#d9662a")
        brush.fill(brush.lump(x, y, 0.1, 5), "#f3d554")
