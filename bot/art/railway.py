"""How a railway looks from above: its track, a locomotive, a car's trucks and a water tank."""

import math

import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art.brush import FAINT_INK, Brush, disc, rounded
from bot.art.ink import BLOOD, BRASS, INK
from bot.art.plot import DARK_TIMBER, PALE_TIMBER, TIMBER, Plot
from rules.maps.shapes import Shape

_IRON, _STEEL, _SOOT = "#4b4f55", "#aab0b5", "#2f2c2b"


def track(brush: Brush, shape: Shape) -> None:
    """Ballast, ties, and two rails."""
    plot = Plot(shape)
    brush.fill(plot.part(0, 0.06, 1, 0.94), "#cdbf9f")
    for x, y in brush.scatter(plot.part(0, 0.06, 1, 0.94), 14):
        brush.fill(disc(x, y, 0.03), "#6b5d4a77")
    for tie in range(round(plot.length * 2)):
        near, far = 0.14 * plot.breadth, 0.86 * plot.breadth
        brush.inked(plot.box(tie / 2 + 0.16, near, tie / 2 + 0.34, far), "#9a7348")
    for rail in (0.28 * plot.breadth, 0.72 * plot.breadth):
        brush.inked(plot.box(0, rail - 0.04, plot.length, rail + 0.04), _STEEL)


def trucks(brush: Brush, shape: Shape) -> None:
    """The wheels and the couplings that show from under a car."""
    plot = Plot(shape)
    middle = plot.breadth / 2
    coupling = shapely.box(-0.5, middle - 0.1, plot.length + 0.5, middle + 0.1)
    brush.inked(plot.overhanging(coupling), _IRON)
    for axle in (0.6, 1.5, plot.length - 1.5, plot.length - 0.6):
        wheels = shapely.box(axle - 0.36, -0.27, axle + 0.36, plot.breadth + 0.27)
        brush.inked(plot.overhanging(rounded(wheels, 0.08)), _IRON)


def locomotive(brush: Brush, shape: Shape) -> None:
    """A tender, a cab, a boiler and a cowcatcher, in that order."""
    plot = Plot(shape)
    brush.shadow(plot.part(0.02, 0.08, 0.88, 0.92), 0.3)
    for axle, radius in ((0.07, 0.035), (0.17, 0.035), (0.5, 0.05), (0.62, 0.05), (0.79, 0.035)):
        brush.solid(plot.part(axle - radius, 0.04, axle + radius, 0.96), BLOOD)
    brush.solid(plot.part(0, 0.14, 0.88, 0.86), _SOOT)
    _tender(brush, plot)
    _cowcatcher(brush, plot)
    brush.solid(rounded(plot.part(0.42, 0.26, 0.87, 0.74), 0.12), _IRON, 0.3)
    brush.fill(plot.part(0.44, 0.34, 0.85, 0.39), "#ffffff50")
    for band in (0.48, 0.6, 0.71):
        brush.inked(plot.part(band - 0.005, 0.26, band + 0.005, 0.74), BRASS)
    brush.solid(rounded(plot.part(0.26, 0.06, 0.45, 0.94), 0.1), "#8f2f22", 0.16)
    brush.stroke(plot.part(0.285, 0.13, 0.425, 0.87), BRASS)
    rounds = ((0.54, 0.1, BRASS), (0.655, 0.08, BRASS), (0.79, 0.19, _STEEL), (0.79, 0.13, INK))
    for along, radius, colour in rounds:
        top = disc(along * plot.length, plot.breadth / 2, radius * plot.breadth)
        brush.solid(plot.placed(top), colour, 0.06)


def tank(brush: Brush, shape: Shape) -> None:
    """An open tub of staves, on a trestle."""
    plot = Plot(shape)
    x, y, radius = plot.length / 2, plot.breadth / 2, plot.breadth * 0.46
    brush.shadow(tub := plot.placed(disc(x, y, radius)), 0.4)
    brush.shadow(plot.inset(0.14))
    brush.solid(plot.inset(0.14), DARK_TIMBER)
    brush.inked(plot.inset(0.14 + plot.breadth * 0.07), TIMBER, 0.1)
    brush.solid(tub, PALE_TIMBER, 0.12)
    for stave in range(24):
        angle = stave * math.tau / 24
        seam = [(x, y), (x + radius * math.cos(angle), y + radius * math.sin(angle))]
        brush.stroke(plot.placed(shapely.LineString(seam)), FAINT_INK)
    brush.inked(plot.placed(disc(x, y, radius * 0.78)), "#8fbcc0")
    for ripple in (0.25, 0.5):
        brush.stroke(plot.placed(disc(x, y, radius * ripple)), "#fbf4e2aa")


def cart(brush: Brush, shape: Shape) -> None:
    """An iron tub, full of ore."""
    plot = Plot(shape)
    brush.stand(rounded(plot.inset(0.1), 0.08), _IRON, 0.08)
    brush.inked(load := plot.inset(0.22), _SOOT)
    for x, y in brush.scatter(load, 40):
        brush.inked(brush.lump(x, y, 0.11, 5) & load, brush.rng.choice((BRASS, _STEEL)))


def _tender(brush: Brush, plot: Plot) -> None:
    brush.solid(rounded(plot.part(0.01, 0.1, 0.24, 0.9), 0.1), "#3f5d4a", 0.1)
    brush.inked(bunker := plot.part(0.04, 0.19, 0.21, 0.81), _SOOT)
    for x, y in brush.scatter(bunker, 22):
        brush.inked(brush.lump(x, y, 0.12, 5) & bunker, brush.rng.choice((_IRON, "#6a6d70")))


def _cowcatcher(brush: Brush, plot: Plot) -> None:
    def at(along: float, across: float) -> tuple[float, float]:
        return along * plot.length, across * plot.breadth

    wedge: Geometry = shapely.Polygon([at(0.87, 0.06), at(1, 0.5), at(0.87, 0.94)])
    brush.solid(plot.placed(wedge), BLOOD)
    for slat in range(1, 10):
        bar = shapely.LineString([at(0.87, slat / 10), at(1, slat / 10)])
        brush.stroke(plot.placed(bar & wedge), INK, 0.05)
