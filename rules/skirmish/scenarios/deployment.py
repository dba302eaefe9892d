"""Standing the sides on a map."""

import math
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from rules.content.catalogue import SkillId
from rules.engine.position import NO_SIDE, Fighter, Posture
from rules.errors import IllegalActionError
from rules.ground.placement import Placement
from rules.maps.caching import remembered
from rules.maps.compiled import Landmark
from rules.maps.field import Field
from rules.maps.layout import Floats
from rules.maps.sight import HIDDEN
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.library import as_overridden
from rules.skirmish.scenarios.places import Place, locate, nearest_open
from rules.tables import RuleTables

_COVER_IS_WORTH, _BEING_UNSEEN = 3, 4
"""The extra inches that a figure will go for full cover, and to be out of sight."""
_FOR_ANY_COVER = 9
"""The same, rather than have none at all from some enemy."""
_STRAGGLING = 0.4
"""What each inch from the first figure of its posse counts for."""
_MOST_EYES = 8
_OUT_OF_BOUNDS = 100


def deploy(position: AnySkirmishPosition, tables: RuleTables, figures: Sequence[Fighter]) -> None:
    """Stand each posse together at its side's start, in cover and unseen where the map allows."""
    placed, script = position.ground, position.objective.script
    assert isinstance(placed, Placement)
    field = placed.field
    starts = {side: start_of(position, tables, side) for side in position.sides}
    drawn_up = []
    for side, start in starts.items():
        others = [node for other, node in starts.items() if other != side] or [start]
        foe = max(others, key=lambda node: field.apart(start, node))
        enemies = [
            f
            for f in position.standing()
            if f.id in placed.stands and position.side_of(f) not in (side, NO_SIDE)
        ]
        eyes = sorted(
            {*others, *map(placed.node, enemies)}, key=lambda n: (field.apart(start, n), n)
        )
        danger = (
            np.zeros(len(field.names)) if script.duel else _danger(field, foe, eyes, script.peace)
        )
        badness = (
            field.paths.distances(start) + danger + _bounds(field, _place_of(position, side), start)
        )
        own = [figure for figure in figures if position.side_of(figure) == side]
        for _, posse in groupby(own, key=lambda figure: (figure.seat, figure.figure.band)):
            _gather(placed, list(posse), badness, foe)
        for figure in own if not (script.duel or script.peace) else ():
            if figure.figure.has(SkillId.SCOUT):
                ahead = _send_ahead(placed, figure, tables.number("skills.scout"), danger, foe)
                drawn_up.append((figure, ahead, foe))
            drawn_up.append((figure, badness, foe))
    for figure, badness, foe in drawn_up:
        _out_of_the_open(position, placed, figure, badness, foe)


def start_of(position: AnySkirmishPosition, tables: RuleTables, side: int) -> int:
    """The node round which a side starts. Bystanders start in the middle."""
    placed, objective = position.ground, position.objective
    assert isinstance(placed, Placement)
    field, script = placed.field, objective.script
    sides = sorted(
        {seat.side for seat in position.seats if not seat.guest} | {*objective.sides.values()}
    )
    if side not in sides:
        return locate(field, {}, "north" if side else "middle").middle
    if script.duel:
        apart = as_overridden(tables, objective.scenario, "apart", script.apart)
        return face_off(field, apart)[sides.index(side) % 2]
    if (place := _place_of(position, side)) is None:
        return round_the_edge(field, len(sides))[sides.index(side)]
    name = script.start_named(objective.name_of(side))
    sharing = [each.name for each in script.sides if each.deploy == name]
    if len(sharing) == 1:
        return place.middle
    xs, ys = field.centres[list(place.nodes)].T
    along = 1 / 8 + 3 / 4 * sharing.index(objective.name_of(side)) / (len(sharing) - 1)
    x = xs.min() - 0.5 + along * (xs.max() - xs.min() + 1)
    return nearest_open(field, x, (ys.min() + ys.max()) / 2, bool(field.buildings[place.middle]))


def _place_of(position: AnySkirmishPosition, side: int) -> Place | None:
    objective, placed = position.objective, position.ground
    assert isinstance(placed, Placement)
    name = objective.script.start_named(objective.name_of(side))
    return locate(placed.field, objective.script.places, name) if name else None


def _danger(field: Field, foe: int, eyes: Sequence[int], at_peace: bool) -> Floats:
    """For each node, what its lack of cover counts for, in inches."""
    danger = -_COVER_IS_WORTH * (field.sight.outlook(foe).hidden / HIDDEN)
    if not at_peace:
        seen = np.mean([field.sight.outlook(eye).seen for eye in eyes[:_MOST_EYES]], axis=0)
        danger += _BEING_UNSEEN * ((seen > 0) + seen) / 2
    return np.asarray(danger)


def _bounds(field: Field, place: Place | None, start: int) -> Floats:
    """A side that starts in a building or a block keeps to it, and any other stays outdoors."""
    if place and len(place.nodes) > 1:
        astray = ~np.isin(np.arange(len(field.names)), list(place.nodes))
    else:
        astray = np.array([building is not field.buildings[start] for building in field.buildings])
    return np.asarray(_OUT_OF_BOUNDS * astray, dtype=float)


def _gather(placed: Placement, posse: Sequence[Fighter], badness: Floats, foe: int) -> None:
    """Each takes the best free square, with elbow room if that costs little."""
    field, taken = placed.field, _taken(placed)
    for figure in posse:
        ranked = np.argsort(badness, kind="stable")[: np.isfinite(badness).sum()].tolist()
        if not (free := [n for n in ranked if n in field.standable and n not in taken]):
            raise IllegalActionError("That map has no room for so many figures. Pick a larger one.")
        roomy = (n for n in free[:40] if taken.isdisjoint(field.paths.neighbours[n]))
        node = next((n for n in roomy if badness[n] < badness[free[0]] + 2), free[0])
        taken.add(node)
        stand(placed, figure, node, foe)
        if figure is posse[0]:
            badness = badness + _STRAGGLING * field.ranges_from(node)


def _out_of_the_open(
    position: AnySkirmishPosition, placed: Placement, figure: Fighter, badness: Floats, foe: int
) -> None:
    """Move a figure that a later side has outflanked, to where it outflanks nobody in turn."""
    field, here = placed.field, placed.node(figure)
    eyes = sorted(map(placed.node, position.enemies(figure)), key=lambda n: field.apart(foe, n))
    outlooks = [field.sight.outlook(eye) for eye in eyes[:_MOST_EYES]]
    if all(outlook.hidden[here] for outlook in outlooks):
        return
    is_safe = np.all([(outlook.hidden > 0) & (outlook.own_cover > 0) for outlook in outlooks], 0)
    taken = _taken(placed)
    near = np.flatnonzero(is_safe & (badness < badness[here] + _FOR_ANY_COVER)).tolist()
    if free := [node for node in near if node in field.standable and node not in taken]:
        stand(placed, figure, min(free, key=lambda node: badness[node]), foe)


def _send_ahead(placed: Placement, scout: Fighter, inches: int, danger: Floats, foe: int) -> Floats:
    """Move a Scout toward the enemy, and say how bad each node would be for it."""
    field, taken = placed.field, _taken(placed)
    to_go = field.paths.distances(foe) + danger
    near = field.paths.reach(placed.node(scout), inches).costs
    ends = [
        n for n in near if n in field.standable and n not in taken and field.apart(n, foe) >= inches
    ]
    ends = [placed.node(scout), *ends]
    stand(placed, scout, min(ends, key=lambda node: to_go[node]), foe)
    return np.where(np.isin(np.arange(len(to_go)), ends), to_go, np.inf)


def _taken(placed: Placement) -> set[int]:
    return {placed.field.nodes[each.square] for each in placed.stands.values()}


def stand(placed: Placement, figure: Fighter, node: int, toward: int) -> None:
    """Put a figure on a node, facing another. A horse stays outside."""
    placed.put(figure, node, placed.heading(node, toward) or (1, 0))
    if placed.field.buildings[node] and figure.mounted:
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


@remembered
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
