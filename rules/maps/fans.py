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
_BATCHES = 300 * 3 ** np.arange(6)
"""Where a list of edges is cut, to be tried a part at a time."""


class Screen:
    """Some shapes, each with the share of a figure that it hides, among the bases on `centres`."""

    def __init__(self, things: Sequence[tuple[shapely.Geometry, float]], centres: Floats) -> None:
        shapes = np.array([shape for shape, _ in things], dtype=object)
        shares = np.array([share for _, share in things], dtype=float)
        parts, owners = shapely.get_parts(shapes, return_index=True)
        rings, part = shapely.get_rings(parts, return_index=True)
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        (joined,) = np.nonzero(ring[:-1] == ring[1:])
        self.ends = np.stack([corners[joined], corners[joined + 1]])
        """The two ends of each edge."""
        self.edge_shares = shares[owners[part[ring[joined]]]]
        bases = shapely.STRtree(np.asarray(shapely.points(centres)))
        self.over = np.zeros(len(centres))
        """The most that is hidden by a shape over each centre."""
        covering, covered = bases.query(parts, "intersects")
        np.maximum.at(self.over, covered, shares[owners[covering]])
        cutting, cut = bases.query(
            shapely.linestrings(self.ends.swapaxes(0, 1)), "dwithin", _WIDEST
        )
        self._cutting = cutting[np.argsort(cut)]
        self._cuts_before = np.sort(cut).searchsorted(np.arange(len(centres) + 1))

    def cuts(self, nodes: Nodes) -> tuple[Nodes, Nodes]:
        """The place of each of some nodes in its list, with each edge that cuts into its base."""
        rows, cuts = _runs(self._cuts_before[nodes], self._cuts_before[nodes + 1])
        return rows, self._cutting[cuts]


class Fan:
    """Five lines from the base at `eye` to each of some others.

    Each line is tied to the centres of its bases, so that it cannot start beyond a wall.
    """

    def __init__(self, centres: Floats, eye: int, others: Nodes) -> None:
        self._centres, self._eye, self._others = centres, eye, others
        offsets = centres[others] - centres[eye]
        self._lengths = np.hypot(*offsets.T)
        self._along = offsets / self._lengths[:, None]
        self._across = self._along[:, ::-1] * (1, -1)

    def hidden_by(self, screen: Screen, enough: float = math.inf) -> Floats:
        """The most that each line has in its way: anywhere, beside the eye, and beside the other.

        Each of the three has a row of five for each of the other bases. The nearest edges are
        tried first, and a base with `enough` in the way of every line is not looked at again.
        """
        at_eye = self._on_ties(screen, np.full_like(self._others, self._eye))
        at_other = self._on_ties(screen, self._others)
        shares = np.array([np.maximum(at_eye, at_other), at_eye, at_other])
        ends = screen.ends - self._centres[self._eye]
        gaps = _gaps(ends)
        for batch in np.split(np.argsort(gaps), _BATCHES[: _BATCHES.searchsorted(len(gaps))]):
            showing = np.flatnonzero(shares[0].min(axis=1) < enough)
            facing = self._facing(showing, ends[:, batch], gaps[batch])
            rows, columns, edges, inches = self._crossings(*facing, ends[:, batch])
            lines, lengths = rows * len(OFFSETS) + columns, self._lengths[rows]
            beside = np.minimum(_BESIDE, lengths / 2 + 0.2) + _ROUNDING
            stretches = (True, inches <= beside, lengths - inches <= beside)
            hidden = screen.edge_shares[batch[edges]]
            for most, within in zip(shares, stretches, strict=True):
                np.maximum.at(most.ravel(), lines, hidden * within)
        return shares

    def lines(self) -> NDArray[np.object_]:
        """The lines as Shapely's, without their ties."""
        aside = self._across[:, None] * OFFSETS[:, None]
        ends = self._centres[self._eye] + aside, self._centres[self._others, None] + aside
        return np.asarray(shapely.linestrings(np.stack(ends, -2)))

    def _crossings(
        self, rows: Nodes, edges: Nodes, ends: Floats
    ) -> tuple[Nodes, Nodes, Nodes, Floats]:
        """Wherever a line crosses an edge: its row and column, the edge, and the inches to it."""
        dx, dy = self._along.T.take(rows, axis=1)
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

    def _facing(self, rows: Nodes, ends: Floats, gaps: Floats) -> tuple[Nodes, Nodes]:
        """Each of some rows with each edge that lies in its direction, short of its end."""
        one, other = _bearings(ends)
        turn = (other - one + math.pi) % math.tau - math.pi
        spread = np.abs(turn) / 2 + np.arcsin(_WIDEST / np.maximum(gaps, _WIDEST))
        order = np.argsort(bearings := _bearings(self._along[rows]))
        thrice = np.concatenate([bearings[order] + turns * math.tau for turns in (-1, 0, 1)])
        first, last = (thrice.searchsorted(one + turn / 2 + way * spread) for way in (-1, 1))
        edges, places = _runs(first, last)
        rows = np.tile(rows[order], 3)[places]
        reached = gaps[edges] <= self._lengths[rows] + _WIDEST
        return rows[reached], edges[reached]

    def _on_ties(self, screen: Screen, nodes: Nodes) -> Floats:
        """The most that is hidden between the centre of a base and the end of each of its lines."""
        shares = np.repeat(screen.over[nodes, None], len(OFFSETS), axis=1)
        rows, edges = screen.cuts(nodes)
        ends = screen.ends[:, edges] - self._centres[nodes[rows]]
        start, end = (ends * self._along[rows]).sum(axis=-1)
        spans = (np.minimum(start, end) <= _ROUNDING) & (np.maximum(start, end) >= -_ROUNDING)
        (pairs,) = np.nonzero(spans & (np.abs(end - start) > _ROUNDING))
        near, far = (ends[:, pairs] * self._across[rows[pairs]]).sum(axis=-1)
        aside = (near - (far - near) * start[pairs] / (end - start)[pairs])[:, None]
        met = (aside * OFFSETS >= 0) & (np.abs(aside) <= np.abs(OFFSETS) + _ROUNDING)
        np.maximum.at(shares, rows[pairs], screen.edge_shares[edges[pairs], None] * met)
        return shares


def inches_in_boxes(eye: Floats, ends: Floats, boxes: Sequence[tuple[int, ...]]) -> Floats:
    """For each box, given by its bounds, how much of the line to each of some ends lies in it."""
    offsets, corners = ends - eye, np.reshape(boxes, (-1, 2, 2)).T[..., None]
    with np.errstate(divide="ignore"):  # A line that runs along an axis never meets two sides.
        across, down = ((corners[axis] - eye[axis]) / offsets[:, axis] for axis in (0, 1))
    enters = np.maximum(np.minimum(*across), np.minimum(*down)).clip(min=0)
    leaves = np.minimum(np.maximum(*across), np.maximum(*down)).clip(max=1)
    return np.asarray((leaves - enters).clip(min=0) * np.hypot(*offsets.T))


def _bearings(vectors: Floats) -> Floats:
    return np.asarray(np.arctan2(vectors[..., 1], vectors[..., 0]))


def _runs(first: Nodes, last: Nodes) -> tuple[Nodes, Nodes]:
    """Every number in some ranges, after the place in their list of the range that it is from."""
    counts = last - first
    ranges = np.repeat(np.arange(len(counts)), counts)
    return ranges, np.arange(len(ranges)) + (last - counts.cumsum())[ranges]


def _gaps(ends: Floats) -> Floats:
    """How far each of some edges is from the origin."""
    start, run = ends[0], ends[1] - ends[0]
    share = -(start * run).sum(axis=1) / np.maximum((run * run).sum(axis=1), _ROUNDING**2)
    return np.asarray(np.hypot(*(start + run * share.clip(0, 1)[:, None]).T))
