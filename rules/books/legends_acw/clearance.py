"""A quick guess, for every node at once, at the figures and low things in the way of a shot."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from rules.books.legends_acw.shot import Hurdle, chance_of
from rules.books.legends_acw.trooper import Trooper
from rules.ground.survey import Survey
from rules.maps.caching import remembered
from rules.maps.field import Field
from rules.maps.layout import Floats, Nodes
from rules.maps.terrain import LOW

_HALF_A_SQUARE = 0.5
_AT_THE_ELBOW = 1.5
"""A shooter fires past whatever is this near, and to a target it counts as cover already."""


def clearance(survey: Survey, enemy: Trooper, upright: list[int]) -> Floats:
    """For each node, the share of shots at an enemy that get past figures on `upright`."""
    field, there = survey.field, survey.node(enemy)
    behind = np.concatenate([np.empty(0, int), *(_behind(field, there, node) for node in upright)])
    figures = np.bincount(behind, minlength=len(field.squares))

    def passing(thing: Hurdle) -> float:
        return chance_of(survey.tables.number(f"in-the-way.{thing}"))

    low = np.where(_over_something_low(field, there), passing(Hurdle.WALL), 1)
    return np.asarray((passing(Hurdle.FIGURE) ** np.arange(len(upright) + 1))[figures] * low)


def friends_blocked(survey: Survey, figure: Trooper, posse: list[Trooper], nodes: Nodes) -> Floats:
    """For each node, how many of a posse who have moved would have the figure in their way."""
    field, blocked = survey.field, np.zeros(len(nodes))
    eyes = [survey.node(enemy) for enemy in survey.position.enemies(figure)]
    for friend in posse:
        if friend.halted and not friend.fired:
            here = survey.node(friend)
            seen = (eye for eye in eyes if survey.sees(here, eye))
            if (there := min(seen, key=partial(field.apart, here), default=None)) is not None:
                blocked += _in_the_way(field, there, nodes, ends=[here])[:, 0]
    return blocked


@remembered
def _behind(field: Field, there: int, node: int) -> Nodes:
    """The nodes that have a figure on `node` between them and `there`."""
    return np.flatnonzero(_in_the_way(field, there, [node]))


@remembered
def _over_something_low(field: Field, there: int) -> NDArray[np.bool_]:
    low = [node for node, piece in enumerate(field.pieces) if piece in LOW]
    return np.asarray(_in_the_way(field, there, low, clear_of_it=_AT_THE_ELBOW).any(axis=0))


def _in_the_way(
    field: Field,
    there: int,
    things: list[int] | Nodes,
    ends: list[int] | None = None,
    clear_of_it: float = 0,
) -> NDArray[np.bool_]:
    """Whether each of some nodes lies on the line from `there` to each of `ends`, or all nodes."""
    lines = _lines_from(field, there)
    dx, dy, lengths = lines[:, ends] if ends else lines
    x, y = (field.centres[things] - field.centres[there]).T[:, :, None]
    along, aside = x * dx + y * dy, np.abs(x * dy - y * dx)
    between = (along > clear_of_it) & (along < lengths - _AT_THE_ELBOW)
    return np.asarray(between & (aside < _HALF_A_SQUARE))


@remembered
def _lines_from(field: Field, there: int) -> Floats:
    """Three rows: the direction of each node as two parts, and the inches to it."""
    offsets = (field.centres - field.centres[there]).T
    lengths = np.maximum(np.hypot(*offsets), _HALF_A_SQUARE)
    return np.array([*(offsets / lengths), lengths])
