"""Standing the sides on a map."""

import math
from collections.abc import Sequence
from functools import lru_cache

from rules.engine.position import Fighter, Posture
from rules.errors import IllegalActionError
from rules.ground.placement import Placement
from rules.maps.compiled import Landmark
from rules.maps.field import Field
from rules.maps.sight import HIDDEN

_COVER_IS_WORTH = 3
"""How many inches farther from its landmark a figure will start, to be wholly hidden."""


def deploy(
    placed: Placement, figures: Sequence[Fighter], anchor: int, foe: int, indoors: bool
) -> None:
    """Gather figures round a node, facing another: in cover from it, and apart if there is room."""
    field = placed.field
    walk, outlook = field.paths.distances(anchor), field.sight.outlook(foe)

    def badness(node: int) -> float:
        hidden = outlook.hidden[node] / HIDDEN
        astray = (field.buildings[node] is not None) != indoors
        return float(walk[node] - _COVER_IS_WORTH * hidden * (len(figures) > 1) + 100 * astray)

    taken = {field.nodes[stand.square] for stand in placed.stands.values()}
    spots = sorted((n for n in field.standable if math.isfinite(walk[n])), key=badness)
    for figure in figures:
        free = [node for node in spots if node not in taken]
        if not free:
            raise IllegalActionError("That map has no room for so many figures. Pick a larger one.")
        roomy = (n for n in free[:40] if taken.isdisjoint(field.paths.neighbours[n]))
        node = next((n for n in roomy if badness(n) < badness(free[0]) + 4), free[0])
        taken.add(node)
        placed.put(figure, node, placed.heading(node, foe) or (1, 0))
        if field.buildings[node] and figure.mounted:
            figure.posture = Posture.UPRIGHT


def round_the_edge(field: Field, sides: int) -> list[int]:
    """A starting node for each side: the map's two landmarks, or a ring if there are more sides."""
    if sides <= 2:
        return [field.landmark(Landmark.WEST), field.landmark(Landmark.EAST)]
    across, down = field.compiled.width / 2, field.compiled.height / 2
    angles = (math.tau * side / sides for side in range(sides))
    return [
        nearest_open(field, across - (across - 1) * math.cos(a), down - (down - 1) * math.sin(a))
        for a in angles
    ]


def nearest_open(field: Field, x: float, y: float, indoors: bool = False) -> int:
    """The node nearest to a point, of those on the ground that can be walked to."""
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    nodes = [n for n in sorted(field.standable) if math.isfinite(walk[n]) and not field.on_roof(n)]
    return min(
        nodes,
        key=lambda n: (bool(field.buildings[n]) != indoors, math.dist(field.centres[n], (x, y))),
    )


@lru_cache(maxsize=32)
def face_off(field: Field, inches: int) -> list[int]:
    """Two nodes near the middle with nothing between them, as nearly that far apart as can be."""
    middle = (field.compiled.width / 2, field.compiled.height / 2)
    ground = sorted(node for node in field.standable if not field.on_roof(node))
    wanted = (middle[0] - inches / 2, middle[1])
    starts = sorted(ground, key=lambda node: math.dist(field.centres[node], wanted))

    def flaw(pair: tuple[int, int]) -> tuple[float, float]:
        one, other = pair
        outlook = field.sight.outlook(one)
        hidden = int(outlook.hidden[other]) + int(outlook.own_cover[other])
        mismatch = abs(field.apart(one, other) - inches) + hidden
        return mismatch, math.dist((field.centres[one] + field.centres[other]) / 2, middle)

    return list(min(((a, b) for a in starts[:8] for b in ground if a != b), key=flaw))
