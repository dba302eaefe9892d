"""The faces on the court cards: a marshal, a saloon queen and a road agent."""

from bot.art.ink import BLOOD, BRASS, INK, IVORY, LEATHER
from bot.art.shapes import Polygon, curve, mirrored, oval, star
from rules.cards import Rank

SUIT = "suit"
"""Stands for the colour of the card's suit."""

Layer = tuple[str, list[Polygon]]

_SKIN = "#e2b184"
_SHOULDERS = mirrored([*curve((0.15, 0.45), (0.4, 0.65), (0.95, 0.6), (0.95, 1.25))])
_HEAD = [oval(0, 0, 0.42, 0.54), mirrored([(0.17, 0.3), (0.2, 0.68), (0, 0.9)])]
_EYES = [oval(-0.17, -0.08, 0.05), oval(0.17, -0.08, 0.05)]
_CROWN = mirrored(
    curve(
        (0, -0.98),
        (0.15, -1),
        (0.2, -1.15),
        (0.33, -1.05),
        (0.42, -0.9),
        (0.45, -0.6),
        (0.47, -0.35),
    )
)
_BRIM = mirrored(
    curve(
        (0, -0.45), (0.5, -0.42), (0.8, -0.45), (0.98, -0.75), (1.05, -0.2), (0.4, -0.2), (0, -0.22)
    )
)
_BAND = [(-0.45, -0.58), (0.45, -0.58), (0.46, -0.44), (-0.46, -0.44)]
_MOUSTACHE = mirrored(
    curve((0, 0.12), (0.2, 0.02), (0.3, 0.3), (0.5, 0.16), (0.42, 0.45), (0.12, 0.34), (0, 0.22))
)
_BADGE = [(0.52 + x * 0.2, 0.97 + y * 0.2) for x, y in star(6, 0.55)]
_BANDANNA = mirrored(
    curve((0, 0.03), (0.2, 0.05), (0.35, 0.1), (0.45, 0.04), (0.45, 0.5), (0.2, 0.8), (0, 1.02))
)
_PLUME = curve(
    (0.1, -0.6),
    (0.1, -1.15),
    (0.6, -1.3),
    (0.92, -0.95),
    (0.6, -1.02),
    (0.45, -0.85),
    (0.35, -0.55),
)
_CURLS = [
    oval(side * x, y, 0.2) for side in (-1, 1) for x, y in ((0.42, -0.2), (0.5, 0.1), (0.46, 0.4))
]
_LIPS = mirrored(
    curve((0, 0.24), (0.05, 0.18), (0.1, 0.22), (0.16, 0.26), (0.1, 0.34), (0.05, 0.36), (0, 0.36))
)
_PEARLS = [oval(x, 0.88 - 2 * x * x, 0.05) for x in (-0.3, -0.21, -0.11, 0, 0.11, 0.21, 0.3)]

EYE_PATCH: Layer = (
    INK,
    [oval(0.17, -0.07, 0.13, 0.11), [(-0.3, -0.26), (0.42, 0), (0.42, -0.05), (-0.2, -0.26)]],
)

COURTS: dict[Rank, list[Layer]] = {
    Rank.KING: [
        (SUIT, [_SHOULDERS]),
        (_SKIN, _HEAD),
        (INK, _EYES),
        (LEATHER, [_MOUSTACHE]),
        (SUIT, [_CROWN, _BRIM]),
        (BRASS, [_BAND, _BADGE]),
    ],
    Rank.QUEEN: [
        (SUIT, [_SHOULDERS]),
        (LEATHER, _CURLS),
        (_SKIN, _HEAD),
        (INK, _EYES),
        (BLOOD, [_LIPS]),
        (BRASS, [_PLUME]),
        (SUIT, [oval(0, -0.42, 0.78, 0.17), oval(-0.03, -0.58, 0.4, 0.28)]),
        (IVORY, _PEARLS),
    ],
    Rank.JACK: [
        (LEATHER, [_SHOULDERS]),
        (_SKIN, _HEAD),
        (INK, _EYES),
        (SUIT, [_BANDANNA]),
        (LEATHER, [_CROWN, _BRIM]),
        (SUIT, [_BAND]),
    ],
}
