"""What a portrait has on its head: hats and hair."""

from dataclasses import dataclass

from shapely import affinity, box, union_all
from shapely.geometry.base import BaseGeometry as Shape

from bot.art.looks import Looks
from bot.art.woodcut import Tone, Woodcut, disc, gouge, outline, paired, symmetric


@dataclass(frozen=True, slots=True)
class _Hat:
    crown: Shape
    brim: Shape
    creases: tuple[str, ...] = ()
    underside: Shape | None = None
    """The back of the brim, which shows behind the head."""


_STETSON = _Hat(
    symmetric("0,-86 12,-90 26,-95 37,-80 45,-36 45,-36 0,-36"),
    symmetric("0,-40 40,-42 72,-50 92,-68 92,-68 90,-46 66,-29 30,-25 0,-23"),
    ("0,-86 -2,-72 1,-58", "-24,-86 -27,-72 -22,-60"),
    symmetric("0,-40 88,-48 88,-48 74,-20 40,-6 0,-4"),
)
_PLAINSMAN = _Hat(
    symmetric("0,-80 38,-77 38,-77 45,-36 45,-36 0,-36"),
    symmetric("0,-41 55,-39 97,-28 97,-28 55,-29 0,-28"),
    ("-34,-74 0,-70 34,-74",),
    symmetric("0,-36 96,-28 96,-28 72,-12 0,-3"),
)
_SOMBRERO = _Hat(
    symmetric("0,-103 14,-99 28,-74 42,-40 42,-40 0,-40"),
    symmetric("0,-52 50,-51 90,-45 106,-32 106,-32 84,-34 45,-35 0,-34"),
    ("-8,-96 -16,-80 -19,-66",),
    symmetric("0,-44 105,-33 105,-33 92,-8 50,8 0,12"),
)
_BOWLER = _Hat(
    symmetric("0,-88 26,-82 42,-62 45,-34 45,-34 0,-34"),
    symmetric("0,-35 40,-37 56,-42 63,-45 63,-45 60,-31 36,-26 0,-24"),
    ("-14,-81 -28,-72 -34,-58",),
)
_STOVEPIPE = _Hat(
    symmetric("0,-103 45,-100 45,-100 41,-68 42,-34 42,-34 0,-34"),
    symmetric("0,-36 42,-37 68,-43 68,-43 62,-30 36,-26 0,-25"),
    ("-30,-96 -28,-76 -29,-54",),
)
_SLOUCH = _Hat(
    outline("-45,-34 -45,-34 -38,-72 -22,-88 2,-82 24,-86 39,-68 46,-34 46,-34"),
    outline(
        "-88,-10 -88,-10 -58,-37 0,-43 52,-44 86,-56 86,-56 74,-33 30,-24 -20,-25 -56,-20 -88,-10"
    ),
    ("2,-81 -6,-70 -4,-58", "-26,-78 -29,-66 -24,-57"),
    outline("-86,-11 -86,-11 0,-40 76,-36 76,-36 60,-12 0,-2 -86,-11"),
)
_KEPI = _Hat(
    outline("-46,-28 -46,-28 -44,-52 -34,-72 -4,-82 26,-79 36,-66 42,-50 46,-28 46,-28"),
    symmetric("0,-36 28,-35 53,-28 53,-28 38,-21 0,-19"),
    ("-34,-70 -4,-64 32,-72", "-13,-60 13,-49", "13,-60 -13,-49"),
)
_CAMPAIGN = _Hat(
    symmetric("0,-98 12,-92 33,-70 45,-36 45,-36 0,-36"),
    symmetric("0,-42 48,-40 76,-30 90,-16 90,-16 62,-23 30,-27 0,-27"),
    ("-5,-92 -17,-76 -17,-60", "6,-92 14,-76 13,-60"),
    symmetric("0,-36 88,-17 88,-17 56,-4 0,0"),
)
_HATS = (
    _STETSON, _STETSON, _PLAINSMAN, _SOMBRERO, _BOWLER, _STOVEPIPE, _SLOUCH, _KEPI, _CAMPAIGN
)  # fmt: skip

_Hair = tuple[Shape, tuple[str, ...]]
"""The right half of what hangs beside the face, and the strands in it."""

_CROPPED = (outline("30,-36 46,-34 48,-14 43,2 30,0"), ())
_CURLS = ((46, -22), (53, -8), (55, 8), (54, 24), (48, 39))
_LOOSE_HAIR: tuple[_Hair, ...] = (
    _CROPPED,
    _CROPPED,
    (
        outline("20,-36 46,-34 54,0 56,40 64,76 64,76 54,72 54,72 50,84 50,84 20,66"),
        ("48,-16 50,20 51,48 57,70", "44,26 42,52 47,74", "36,48 35,60 38,72"),
    ),
    (
        outline("20,-36 46,-34 53,-4 63,22 55,20 55,20 61,44 50,38 50,38 48,55 20,44"),
        ("47,-18 51,4 57,18", "48,20 50,29 56,39", "41,32 43,42 46,50"),
    ),
    (
        union_all([disc(x, y, 11) for x, y in _CURLS]) | box(20, -30, 48, 44),
        tuple(f"{x - 2},{y - 6} {x + 6},{y - 1} {x + 1},{y + 7}" for x, y in _CURLS),
    ),
    (
        outline("20,-36 46,-34 54,-4 57,26 50,44 20,46"),
        ("48,-18 53,10 50,34", "47,22 45,33 40,42"),
    ),
)
_FRINGES = (
    paired(outline("44,-38 44,-38 45,-10 40,6 40,6 36,-16 28,-38 28,-38")),
    paired(outline("0,-38 0,-38 44,-38 44,-38 45,-10 41,10 41,10 33,-14 14,-24 0,-38")),
    outline("30,-38 30,-38 -44,-38 -44,-38 -46,-10 -41,12 -41,12 -33,-12 -4,-21 30,-38"),
)
_FEATHER = "36,-46 52,-72 58,-102"


def carve_brim_behind(cut: Woodcut, looks: Looks) -> None:
    if underside := looks.pick("hat", _HATS).underside:
        cut.solid(underside, Tone.DARK)


def carve_hair(cut: Woodcut, looks: Looks) -> None:
    tone = _hair_tone(looks)
    if looks.has("braids", 0.14):
        _braids(cut, tone)
        return
    hair, strands = looks.pick("hair", _LOOSE_HAIR)
    cut.solid(paired(hair), tone)
    for strand in strands:
        cut.fill(paired(gouge(strand, 1.7)), tone.opposite)


def carve_fringe(cut: Woodcut, looks: Looks) -> None:
    cut.solid(looks.pick("fringe", _FRINGES), _hair_tone(looks))


def carve_hat(cut: Woodcut, looks: Looks) -> None:
    hat = looks.pick("hat", _HATS)
    felt = looks.pick("felt", (Tone.PAPER, Tone.PALE, Tone.GREY, Tone.DARK, Tone.DARK))
    cut.solid(hat.crown, felt, depth=20)
    for crease in hat.creases:
        cut.fill(gouge(crease, 3), felt.opposite)
    _band(cut, looks, hat, felt.opposite)
    if hat is not _KEPI and looks.has("feather", 0.2):
        cut.solid(gouge(_FEATHER, 14), Tone.PAPER, depth=6)
        cut.fill(gouge(_FEATHER, 1.6))
    cut.solid(hat.brim, felt, depth=8)


def _band(cut: Woodcut, looks: Looks, hat: _Hat, tone: Tone) -> None:
    top = (hat.brim & box(-1, -99, 1, 0)).bounds[1] - 10
    cut.solid(hat.crown & box(-60, top, 60, top + 14), tone)
    if looks.has("conchos", 0.4):
        for x in range(-28, 29, 14):
            cut.fill(disc(x, top + 4.5, 2.6), tone.opposite)


def _braids(cut: Woodcut, tone: Tone) -> None:
    cut.solid(paired(outline("20,-36 46,-34 52,-4 50,24 20,30")), tone)
    cut.solid(paired(outline("42,92 42,92 38,114 38,114 54,114 54,114 49,92 49,92")), tone)
    for link in reversed(range(8)):
        y, lean = 24 + link * 10, (-1) ** link
        plait = affinity.rotate(disc(45 + lean * 2, y, 5.5, 9), lean * 35)
        cut.solid(paired(plait), tone)
        cut.fill(paired(gouge(f"{45 + lean * 5},{y - 5} {45 - lean},{y + 4}", 1.6)), tone.opposite)


def _hair_tone(looks: Looks) -> Tone:
    return looks.pick("hair colour", (Tone.PALE, Tone.BLACK, Tone.BLACK))
