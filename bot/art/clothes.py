"""What a portrait wears below the hat."""

import shapely
from shapely.geometry.base import BaseGeometry as Shape

from bot.art.looks import Looks
from bot.art.shapes import star
from bot.art.woodcut import Tone, Woodcut, disc, gouge, outline, paired, symmetric

_SHOULDERS = symmetric("0,64 26,66 56,80 88,92 101,112 105,130 105,130 0,130")
_NECK = symmetric("0,30 22,30 22,30 23,70 14,86 0,94")
_COLLAR = paired(outline("24,62 24,62 33,72 33,72 22,97 22,97 1,84 1,84 16,76 24,62"))


def carve_body(cut: Woodcut, looks: Looks) -> None:
    cloth = looks.pick("cloth", (Tone.PALE, Tone.GREY, Tone.DARK, Tone.DARK))
    cut.fill(_SHOULDERS.buffer(5), Tone.PAPER)
    cut.solid(_SHOULDERS, cloth, depth=26)
    looks.pick("coat", (_frock_coat, _waistcoat, _serape, _tunic, _duster))(cut, cloth)
    cut.solid(_NECK, Tone.PAPER, depth=12)
    cut.fill(_NECK & disc(8, 50, 30, 25), Tone.GREY)
    looks.pick("neckwear", (_neckerchief, _neckerchief, _string_tie, _open_collar))(cut, looks)


def carve_mask(cut: Woodcut, looks: Looks) -> None:
    """A bandanna pulled up over the nose."""
    mask = symmetric("0,12 16,16 44,15 44,15 42,42 26,74 0,102")
    tone = _bandanna(cut, looks, mask)
    for fold in ("-38,24 -16,36 10,37", "38,28 20,50 -8,56", "-30,52 -12,72 8,78"):
        cut.fill(gouge(fold, 2.2), tone.opposite)


def carve_badge(cut: Woodcut) -> None:
    x, y = 68, 102
    points = [(x + across * 15, y + down * 15) for across, down in star(6, 0.55)]
    tips = [disc(*point, 2) for point in points[::2]]
    badge = shapely.union_all([shapely.Polygon(points), *tips])
    cut.fill(badge.buffer(2.6))
    cut.fill(badge, Tone.PAPER)
    cut.solid(disc(x, y, 3), Tone.PAPER)


def _frock_coat(cut: Woodcut, cloth: Tone) -> None:
    cut.solid(symmetric("0,66 28,66 28,66 14,130 14,130 0,130"), Tone.PAPER)
    lapel = outline("28,66 28,66 50,86 50,86 42,94 42,94 52,100 52,100 26,130 26,130 12,130 12,130")
    cut.fill(paired(lapel).buffer(2.4) & _SHOULDERS, cloth.opposite)
    cut.solid(paired(lapel), Tone.BLACK if cloth is Tone.DARK else cloth)


def _waistcoat(cut: Woodcut, cloth: Tone) -> None:
    cut.solid(_SHOULDERS, Tone.PAPER, depth=22)
    front = outline("32,68 32,68 62,81 62,81 64,106 74,130 74,130 6,130 6,130 24,100 32,68")
    cut.solid(paired(front), max(cloth, Tone.GREY))
    cut.fill(paired(gouge("84,98 80,110 83,124", 2)))


def _serape(cut: Woodcut, cloth: Tone) -> None:
    for reach, tone in ((92, cloth.opposite), (84, cloth), (72, Tone.BLACK), (50, Tone.PAPER)):
        cut.solid(_SHOULDERS & disc(0, 60, reach, reach * 0.9), tone)
    diamonds = [(x, 60 + (61**2 - x * x) ** 0.5 * 0.9) for x in (-53, -45, -33, -17, 0)]
    for x, y in diamonds:
        diamond = shapely.Point(x, y).buffer(5.5, 1)
        cut.fill(paired(diamond), Tone.PAPER)


def _tunic(cut: Woodcut, cloth: Tone) -> None:
    cut.solid(symmetric("0,88 44,88 44,88 36,130 36,130 0,130"), cloth)
    for x, y in ((37, 96), (34, 112)):
        cut.solid(paired(disc(x, y, 3.2)), Tone.PAPER)
    cut.solid(paired(shapely.LineString([(58, 82), (84, 92)]).buffer(3.5)), Tone.PAPER)


def _duster(cut: Woodcut, cloth: Tone) -> None:
    cut.solid(symmetric("0,66 28,66 28,66 14,130 14,130 0,130"), Tone.BLACK)
    collar = outline("24,46 24,46 52,48 52,48 50,70 62,88 62,88 18,122 18,122 27,84 24,46")
    cut.solid(paired(collar), cloth, depth=7)
    cut.fill(paired(gouge("44,56 40,82 27,108", 1.8)), cloth.opposite)


def _neckerchief(cut: Woodcut, looks: Looks) -> None:
    if looks.has("knotted", 0.5):
        tone = _bandanna(cut, looks, symmetric("0,73 25,60 25,60 30,72 18,84 0,89"))
        for tail in ("8,86 -2,100 -8,120", "10,86 22,98 26,116"):
            cut.solid(gouge(tail, 12), tone, depth=4)
        cut.solid(disc(9, 86, 6), tone, depth=4)
    else:
        tone = _bandanna(cut, looks, symmetric("0,73 26,59 26,59 35,74 22,98 0,117"))
        for fold in ("-28,70 -8,84 18,80", "26,80 10,96 -12,95"):
            cut.fill(gouge(fold, 2.2), tone.opposite)


def _string_tie(cut: Woodcut, _: Looks) -> None:
    cut.solid(_COLLAR, Tone.PAPER)
    bow = outline("0,87 0,87 17,82 19,92 0,87 0,87") | gouge("0,86 7,102 9,120", 5)
    cut.fill(paired(bow).buffer(1.6), Tone.PAPER)
    cut.fill(paired(bow) | disc(0, 87, 4))


def _open_collar(cut: Woodcut, _: Looks) -> None:
    wing = outline("24,62 24,62 42,88 42,88 24,88 24,88 2,104 2,104 16,82 24,62")
    cut.solid(paired(wing), Tone.PAPER, depth=3)


def _bandanna(cut: Woodcut, looks: Looks, shape: Shape) -> Tone:
    tone = looks.pick("bandanna", (Tone.BLACK, Tone.BLACK, Tone.GREY, Tone.PAPER))
    cut.fill(shape.buffer(3.2) & _SHOULDERS, Tone.PAPER)
    cut.solid(shape, tone, depth=12)
    if tone is Tone.PAPER or (tone is Tone.BLACK and looks.has("spotted", 0.6)):
        grid = [(x + y % 20 / 2, y) for x in range(-42, 45, 10) for y in range(10, 120, 10)]
        spots = shapely.MultiPoint(grid) & shape.buffer(-2.5)
        cut.fill(spots.buffer(1.8, 3), tone.opposite)
    return tone
