"""The surveyor's signs for a county's places, as outlines about two units across."""

from bot.art.shapes import Polygon, arc, mirrored, oval, star


def _box(left: float, top: float, right: float, bottom: float) -> Polygon:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _bar(start: complex, end: complex, width: float) -> Polygon:
    aside = (end - start) / abs(end - start) * 0.5j * width
    return [(p.real, p.imag) for p in (start - aside, end - aside, end + aside, start + aside)]


SIGNS: dict[str, list[Polygon]] = {
    "bank": [
        [(-1, -0.35), (0, -0.9), (1, -0.35)],
        *(_box(x - 0.12, -0.25, x + 0.12, 0.55) for x in (-0.68, -0.23, 0.23, 0.68)),
        _box(-1, 0.62, 1, 0.85),
    ],
    "mine": [
        _bar(-0.75 + 0.85j, 0.45 - 0.5j, 0.18),
        _bar(0.75 + 0.85j, -0.45 - 0.5j, 0.18),
        [(-0.1, -0.92), (0.6, -0.66), (0.98, -0.02), (0.45, -0.42)],
        _bar(-0.85 - 0.25j, -0.2 - 0.85j, 0.36),
    ],
    "saloon": [
        [
            (x - 0.35, y)
            for x, y in mirrored([(0.13, -0.95), (0.13, -0.45), (0.38, -0.15), (0.38, 0.9)])
        ],
        [(0.25, 0.15), (0.9, 0.15), (0.8, 0.9), (0.35, 0.9)],
    ],
    "doctor": [_box(-0.27, -0.85, 0.27, 0.85), _box(-0.85, -0.27, 0.85, 0.27)],
    "gunsmith": [
        _box(-0.3, -0.45, 1, -0.22),
        _box(-0.55, -0.5, 0.1, 0),
        [(-0.55, -0.4), (-0.25, 0), (-0.55, 0.7), (-1, 0.6), (-0.85, -0.1)],
        _bar(-0.5 - 0.4j, -0.78 - 0.66j, 0.12),
        _bar(-0.15 - 0.05j, -0.08 + 0.28j, 0.1),
    ],
    "ranch": [
        arc(0, -0.75, 1, 0.62, 0, 180) + arc(0, -0.75, 0.92, 0.36, 180, 0),
        mirrored([(0.38, -0.3), (0.34, 0.2), (0.2, 0.9)]),
        oval(0, -0.02, 0.66, 0.11),
    ],
    "jail": [
        *(_box(x - 0.08, -0.8, x + 0.08, 0.8) for x in (-0.75, -0.37, 0, 0.37, 0.75)),
        *(_box(-0.85, y - 0.1, 0.85, y + 0.1) for y in (-0.75, 0.75)),
    ],
    "halt": [
        _box(-0.85, -0.2, 0.4, 0.35),
        _box(0.3, -0.6, 0.92, 0.35),
        [(-0.8, -0.8), (-0.28, -0.8), (-0.44, -0.2), (-0.64, -0.2)],
        oval(0.55, 0.52, 0.32),
        *(oval(x, 0.62, 0.22) for x in (-0.6, -0.1)),
    ],
    "ferry": [
        [(-1, 0.1), (1, 0.1), (0.7, 0.5), (-0.7, 0.5)],
        _box(-0.5, -0.35, 0.15, 0.05),
        _bar(0.45 + 0.1j, 0.75 - 0.85j, 0.1),
        *(_box(x - 0.25, 0.68, x + 0.25, 0.78) for x in (-0.65, 0, 0.65)),
    ],
    "telegraph": [
        _box(-0.1, -0.95, 0.1, 0.9),
        *(_box(-reach, y, reach, y + 0.14) for reach, y in ((0.75, -0.6), (0.55, -0.15))),
        *(
            oval(x, y, 0.12)
            for x, y in ((-0.65, -0.72), (0.65, -0.72), (-0.45, -0.27), (0.45, -0.27))
        ),
    ],
    "hideout": [
        [(-0.95, 0.7), (0, -0.75), (0, 0.05), (-0.3, 0.7)],
        [(0.95, 0.7), (0, -0.75), (0, 0.05), (0.3, 0.7)],
    ],
}
COMPASS = [star(4, 0.2)]
