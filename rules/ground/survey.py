"""Measurements between figures on a map. Nothing here changes anything."""

import math
from collections.abc import Sequence

import numpy as np

from rules.engine.position import NOBODY, AnyPosition, Fighter, Posture
from rules.ground.ground import Cover, Line
from rules.ground.placement import Placement
from rules.maps.paths import Gait, Reach
from rules.maps.sight import HIDDEN
from rules.maps.terrain import SHELTERING, Piece
from rules.tables import RuleTables

_HALF_A_BASE = 0.5


class Survey:
    def __init__(self, position: AnyPosition, placed: Placement, tables: RuleTables) -> None:
        self.position = position
        self.tables = tables
        self.placed = placed
        self.field = placed.field

    def node(self, figure: Fighter) -> int:
        return self.field.nodes[self.placed.stands[figure.id].square]

    def apart(self, one: Fighter, other: Fighter) -> float:
        return self.field.apart(self.node(one), self.node(other))

    def sees(self, here: int, there: int) -> bool:
        return bool(self.field.sight.outlook(there).seen[here])

    def touching(self, one: Fighter, other: Fighter) -> bool:
        return self.node(other) in self.field.paths.neighbours[self.node(one)]

    def has_back_to(self, figure: Fighter, node: int) -> bool:
        (x0, y0), (x1, y1) = self.field.squares[self.node(figure)], self.field.squares[node]
        fx, fy = self.placed.stands[figure.id].facing
        return fx * (x1 - x0) + fy * (y1 - y0) < 0

    def can_touch(self, figure: Fighter, node: int) -> bool:
        here = self.node(figure)
        return node == here or node in self.field.paths.neighbours[here]

    def line(
        self, shooter: Fighter, target: Fighter, start: int | None = None, end: int | None = None
    ) -> Line | None:
        """The line between two figures, or between where they might be. None if out of sight."""
        field = self.field
        start = self.node(shooter) if start is None else start
        end = self.node(target) if end is None else end
        # Targets move less often than the squares that a shooter considers, so ask from their end.
        outlook = field.sight.outlook(end)
        if not outlook.seen[start]:
            return None
        others = [
            (f, self.node(f))
            for f in self.position.standing()
            if f.id not in (shooter.id, target.id)
        ]
        between = self.between(start, end, others)
        if any(figure.blocks_sight for figure in between):
            return None
        cover = self._cover(target, end, outlook.own_cover[start], between, shooter, start)
        own = self._cover(shooter, start, outlook.hidden[start], between, target, end)
        if _ducked(target, cover) or _ducked(shooter, own):
            return None
        return Line(
            range=field.apart(start, end),
            cover=cover,
            shooter_cover=own,
            behind=self.has_back_to(target, start),
            turned=self.has_back_to(shooter, end),
            vantage=field.on_roof(start) and not field.on_roof(end),
            bystander=any(node in field.paths.neighbours[end] for _, node in others),
        )

    def line_after(
        self, shooter: Fighter, posed: Fighter, target: Fighter, node: int | None
    ) -> Line | None:
        """The line that a shooter would have, posed as its copy is, after any move to a node."""
        line = self.line(posed, target, start=node)
        if line is None or node is None:
            return line
        (fx, fy) = self.toward_the_enemy(shooter, node) or (0, 0)
        (dx, dy) = self.placed.heading(node, self.node(target)) or (0, 0)
        return line.model_copy(update={"turned": fx * dx + fy * dy < 0})

    def toward_the_enemy(self, figure: Fighter, node: int) -> tuple[int, int] | None:
        """The heading from a node to a figure's nearest enemy, if it has any."""
        nodes = map(self.node, self.position.enemies(figure))
        nearest = min(nodes, key=lambda there: self.field.apart(node, there), default=node)
        return self.placed.heading(node, nearest)

    def legs(self, figure: Fighter, end: int, inches: float, moves: int) -> list[int] | None:
        """Where each move ends on the way to a node, or None if so many do not get there."""
        here, ends, free = self.node(figure), list[int](), self.free(figure)
        while here != end and len(ends) < moves:
            near = self.reach(figure, inches, here).costs
            if end not in near:
                way = self.reach(figure, inches * (moves - len(ends)), here)
                stops = [node for node in way.path(end) if node in near and node in free]
                if end not in way.costs or not stops:
                    return None
            ends.append(here := end if end in near else stops[-1])
        return ends if here == end else None

    def reach(self, figure: Fighter, inches: float, start: int | None = None) -> Reach:
        start = self.node(figure) if start is None else start
        enemies = map(self.node, self.position.enemies(figure))
        blocked = frozenset(node for node in enemies if self.field.apart(start, node) <= inches + 1)
        # A counter that made light of woods would give itself away.
        woodsman = self.ignores_woods(figure) and not figure.hidden
        gait = Gait(figure.mounted, woodsman, self.placed.going.get(figure.mounted))
        return self.field.paths.reach(start, inches, blocked, gait)

    def ignores_woods(self, figure: Fighter) -> bool:
        traits = self.tables.catalogue.traits
        return any(traits[key].ignores_woods for key in figure.figure.traits if key in traits)

    def free(self, figure: Fighter) -> frozenset[int]:
        """The nodes on which a figure could stand."""
        return self.field.standable - self.taken(figure)

    def taken(self, figure: Fighter) -> set[int]:
        """The nodes on which other figures stand."""
        return {self.node(other) for other in self.position.standing() if other.id != figure.id}

    def ends(self, figure: Fighter, inches: float, may_advance: bool = True) -> list[int]:
        """Where a move could end, nearest first. That includes staying put."""
        taken, standable = self.taken(figure), self.field.standable
        ends = [n for n in self.reach(figure, inches).costs if n in standable and n not in taken]
        if may_advance:
            return ends
        gaps = self.gaps(figure, ends)
        return [node for node, gap in zip(ends, gaps, strict=True) if gap >= gaps[0]]

    def gaps(self, figure: Fighter, nodes: Sequence[int]) -> list[float]:
        """For each node, the range to the figure's nearest enemy."""
        enemies = [self.node(enemy) for enemy in self.position.enemies(figure)]
        return [min((self.field.apart(n, enemy) for enemy in enemies), default=0) for n in nodes]

    def charge_square(self, attacker: Fighter, target: Fighter, inches: float) -> int | None:
        """The nearest free node that touches the target, if a charge can get there."""
        if self.apart(attacker, target) > inches + 1.5:
            return None
        beside = self.field.paths.neighbours[self.node(target)]
        return next((node for node in self.ends(attacker, inches) if node in beside), None)

    def hidden_from(self, eyes: Sequence[int], nodes: Sequence[int]) -> list[int]:
        """For each node, the least per cent that terrain hides of it from any of some eyes."""
        hidden = [self.field.sight.outlook(eye).hidden for eye in eyes]
        shares: list[int] = (
            np.min(hidden, axis=0)[nodes].tolist() if eyes else [HIDDEN] * len(nodes)
        )
        return shares

    def in_cover(self, figure: Fighter, nodes: Sequence[int]) -> list[int]:
        """Those of some nodes that have shelter, or are at least partly hidden from every enemy.

        A bystander has no enemies, and shelters from everybody who came to fight.
        """
        feared = self.position.enemies(figure)
        if not feared and figure.seat == NOBODY:
            feared = [other for other in self.position.standing() if other.seat != NOBODY]
        hidden = self.hidden_from([self.node(other) for other in feared], nodes)
        return [n for n, share in zip(nodes, hidden, strict=True) if share or self.sheltered(n)]

    def sheltered(self, node: int) -> bool:
        """Whether a node is in or right by something that gives cover."""
        field = self.field
        return bool(field.buildings[node] or field.beside(node) or field.pieces[node] in SHELTERING)

    def between(self, start: int, end: int, others: Sequence[tuple[Fighter, int]]) -> list[Fighter]:
        """Those of some figures, each with its node, that stand in the way of a line."""
        field = self.field
        if field.on_roof(start) or field.on_roof(end):
            return []
        (x0, y0), (x1, y1) = field.squares[start], field.squares[end]
        dx, dy = x1 - x0, y1 - y0
        length = math.hypot(dx, dy)

        between = []
        for other, node in others:
            x, y = field.squares[node]
            along, aside = (x - x0) * dx + (y - y0) * dy, (x - x0) * dy - (y - y0) * dx
            on_the_line = abs(aside) < _HALF_A_BASE * length and 0 < along < length**2
            if on_the_line and not (field.on_roof(node) or other.prone):
                between.append(other)
        return between

    def _cover(
        self,
        figure: Fighter,
        node: int,
        percent: int,
        between: Sequence[Fighter],
        viewer: Fighter,
        eye: int,
    ) -> Cover:
        showing = 1 - percent / 100
        if figure.posture is Posture.PRONE and self.field.pieces[node] is Piece.PLOUGHED:
            showing *= 1 - self.field.shelter
        for other in between:
            friend = self.position.side_of(other) == self.position.side_of(viewer)
            if not (friend and self.field.apart(eye, self.node(other)) <= 1):
                showing *= 1 - self.field.hides("figure")
        return Cover.hiding(round(100 - 100 * showing))


def _ducked(figure: Fighter, cover: Cover) -> bool:
    return figure.posture is Posture.CROUCHING and cover.hides_a_croucher
