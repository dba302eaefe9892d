"""The five lines from one base to each of many others, and what is in their way.

Shapely would take longer just to make so many lines than this takes to test them.
"""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from rules.maps.layout import Floats, Nodes

OFFSETS = np.array([-0.37, -0.19, 0, 0.19, 0.37])
"""Where the five lines lie across a figure's base."""
_BESIDE = 1.4
"""How far along a line something still counts as right beside the figure at its end."""
_ROUNDING = 1e-9
_WIDEST = OFFSETS.max() + _ROUNDING


class Screen:
    """Some shapes, each with the share of a figure that it hides, among the bases on `centres`."""

    def __init__(self, things: Sequence[tuple[shapely.Geometry, float]], centres: Floats) -> None:
        self.shapes = shapely.STRtree([shape for shape, _ in things])
        self.shares = np.array([share for _, share in things], dtype=float)
        parts, owners = shapely.get_parts(self.shapes.geometries, return_index=True)
        rings, part = shapely.get_rings(parts, return_index=True)
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        (joined,) = np.nonzero(ring[:-1] == ring[1:])
        self.ends = np.stack([corners[joined], corners[joined + 1]])
        """The two ends of each edge."""
        self.edges = np.asarray(shapely.linestrings(self.ends.swapaxes(0, 1)))
        self.edge_shares = self.shares[owners[part[ring[joined]]]]
        bases = np.asarray(shapely.points(centres))
        self.over = self.hides(bases)
        """The most that is hidden by a shape over each centre."""
        cut, _ = shapely.STRtree(self.edges).query(bases, "dwithin", _WIDEST)
        self.cuts = np.isin(range(len(centres)), cut)
        """Whether an edge cuts into each base."""

    def hides(self, geometries: NDArray[np.object_]) -> Floats:
        """For each of some points or lines, the most that any shape which it meets hides."""
        shares = np.zeros(geometries.size)
        met, shapes = self.shapes.query(geometries.ravel(), "intersects")
        np.maximum.at(shares, met, self.shares[shapes])
        return shares.reshape(geometries.shape)


class Fan:
    """Each line is tied to the centres of its bases, so that it cannot start beyond a wall."""

    def __init__(self, centres: Floats, eye: int, others: Nodes) -> None:
        self._centres, self._eye, self._others = centres, eye, others
        offsets = centres[others] - centres[eye]
        self._lengths = np.hypot(*offsets.T)
        self._along = offsets / self._lengths[:, None]
        self._across = self._along[:, ::-1] * (1, -1)

    def hidden_by(self, screen: Screen) -> Floats:
        """The most that each line has in its way: anywhere, beside the eye, and beside the other.

        Each of the three has a row of five for each of the other bases.
        """
        at_eye = self._on_ties(screen, np.full_like(self._others, self._eye))
        at_other = self._on_ties(screen, self._others)
        shares = np.array([np.maximum(at_eye, at_other), at_eye, at_other])
        rows, columns, edges, inches = self._crossings(screen)
        lines, lengths = rows * len(OFFSETS) + columns, self._lengths[rows]
        beside = np.minimum(_BESIDE, lengths / 2 + 0.2) + _ROUNDING
        stretches = (True, inches <= beside, lengths - inches <= beside)
        hidden = screen.edge_shares[edges]
        for most, within in zip(shares, stretches, strict=True):
            np.maximum.at(most.ravel(), lines, hidden * within)
        return shares

    def lines(self) -> NDArray[np.object_]:
        """The lines as Shapely's, without their ties."""
        aside = self._across[:, None] * OFFSETS[:, None]
        ends = self._centres[self._eye] + aside, self._centres[self._others, None] + aside
        return np.asarray(shapely.linestrings(np.stack(ends, -2)))

    def _crossings(self, screen: Screen) -> tuple[Nodes, Nodes, Nodes, Floats]:
        """Wherever a line crosses an edge: its row and column, the edge, and the inches to it."""
        rows, edges = self._facing(screen)
        (dx, dy), ends = self._along.T.take(rows, axis=1), screen.ends - self._centres[self._eye]
        start, end = (x.take(edges) * dy - y.take(edges) * dx for x, y in ends.swapaxes(1, 2))
        spans = np.minimum(start, end) <= OFFSETS[:, None] + _ROUNDING
        spans &= np.maximum(start, end) >= OFFSETS[:, None] - _ROUNDING
        # A line that runs along an edge crosses the two that join it.
        columns, pairs = np.nonzero(spans & (np.abs(end - start) > _ROUNDING))
        near, far = (x.take(edges) * dx + y.take(edges) * dy for x, y in ends.swapaxes(1, 2))
        share = (OFFSETS[columns] - start[pairs]) / (end - start)[pairs]
        inches, rows = near[pairs] + (far - near)[pairs] * share, rows[pairs]
        between = (inches >= -_ROUNDING) & (inches <= self._lengths[rows] + _ROUNDING)
        return rows[between], columns[between], edges[pairs[between]], inches[between]

    def _facing(self, screen: Screen) -> tuple[Nodes, Nodes]:
        """Each row with each edge that lies in its direction, and is not beyond its end."""
        eye = self._centres[self._eye]
        gaps = np.asarray(shapely.distance(shapely.Point(eye), screen.edges))
        one, other = _bearings(screen.ends - eye)
        turn = (other - one + math.pi) % math.tau - math.pi
        spread = np.abs(turn) / 2 + np.arcsin(_WIDEST / np.maximum(gaps, _WIDEST))
        order = np.argsort(bearings := _bearings(self._along))
        thrice = np.concatenate([bearings[order] + turns * math.tau for turns in (-1, 0, 1)])
        first, last = (thrice.searchsorted(one + turn / 2 + way * spread) for way in (-1, 1))
        counts = last - first
        edges = np.repeat(np.arange(len(counts)), counts)
        rows = np.tile(order, 3)[np.arange(len(edges)) + (last - counts.cumsum())[edges]]
        reached = gaps[edges] <= self._lengths[rows] + _WIDEST
        return rows[reached], edges[reached]

    def _on_ties(self, screen: Screen, nodes: Nodes) -> Floats:
        """The most that is hidden between the centre of a base and the end of each of its lines."""
        shares = np.repeat(screen.over[nodes, None], len(OFFSETS), axis=1)
        if (cut := screen.cuts[nodes]).any():
            centres = self._centres[nodes[cut], None]
            ends = centres + self._across[cut, None] * OFFSETS[:, None]
            ties = shapely.linestrings(np.stack(np.broadcast_arrays(centres, ends), -2))
            shares[cut] = np.maximum(shares[cut], screen.hides(np.asarray(ties)))
        return shares


def inches_in_boxes(eye: Floats, ends: Floats, boxes: Sequence[tuple[int, ...]]) -> Floats:
    """For each box, given by its bounds, how much of the line to each of some ends lies in it."""
    offsets, corners = ends - eye, np.reshape(boxes, (-1, 2, 2, 1)) - eye[:, None]
    with np.errstate(divide="ignore"):  # A line that runs along an axis never meets two sides.
        near, far = corners[:, 0] / offsets.T, corners[:, 1] / offsets.T
    enters = np.minimum(near, far).max(axis=1).clip(min=0)
    leaves = np.maximum(near, far).min(axis=1).clip(max=1)
    return np.asarray((leaves - enters).clip(min=0) * np.hypot(*offsets.T))


def _bearings(vectors: Floats) -> Floats:
    return np.asarray(np.arctan2(vectors[..., 1], vectors[..., 0]))
