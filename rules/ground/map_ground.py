"""Ground on Faro's map. It measures everything, moves the figures itself, and asks nothing."""

import math
from collections.abc import Sequence

from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option
from rules.engine.table import Table
from rules.ground import blind, places
from rules.ground.events import Dash, Went
from rules.ground.ground import (
    ARMS_LENGTH,
    Approach,
    Contact,
    Cover,
    F,
    Fact,
    Ground,
    Line,
    Prospect,
    Shift,
    Spot,
)
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.maps.sight import HIDDEN
from rules.maps.terrain import DROWNING, Piece

_LONGEST_CHARGE = 24


class MapGround(Ground):
    def __init__(self, table: Table, placed: Placement) -> None:
        self._table = table
        self._placed = placed
        self._survey = Survey(table.position, placed)
        self._field = placed.field
        self._trails: dict[str, list[int]] = {}
        """The squares that each figure has moved through by choice in this step."""

    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        trail = self._trails.get(target.id) or [self._survey.node(target)]
        for end in reversed(trail):
            if self._field.apart(self._survey.node(shooter), end) <= reach and (
                line := self._survey.line(shooter, target, end=end)
            ):
                return Prospect(line)
        return None

    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        assert prospect.line is not None
        return prospect.line

    def line_now(self, shooter: Fighter, target: Fighter, before: Line) -> Line | None:
        return self._survey.line(shooter, target)

    def reach(self, figure: Fighter, target: Fighter, inches: float) -> Prospect | None:
        return self.prospect(figure, target, inches)

    def distance(self, figure: Fighter, target: Fighter, answer: Answer) -> float:
        return self._survey.apart(figure, target)

    def approach(self, attacker: Fighter, target: Fighter, charge: float) -> Approach | None:
        if self._survey.touching(attacker, target):
            return Approach(touching=True)
        reachable = charge and self._survey.charge_square(attacker, target, charge) is not None
        return Approach(touching=False) if reachable else None

    def contact(self, attacker: Fighter, target: Fighter, answer: Answer) -> Contact:
        charged = not self._survey.touching(attacker, target)
        node = self._survey.charge_square(attacker, target, _LONGEST_CHARGE)
        assert node is not None
        by_a_bottle = {Piece.BAR, Piece.TABLE}.intersection(self._field.beside(node))
        return Contact(charged, self._placed.has_back_to(target, node), bool(by_a_bottle))

    def close_with(self, attacker: Fighter, target: Fighter, charging: bool) -> bool:
        node = self._survey.charge_square(attacker, target, _LONGEST_CHARGE) if charging else None
        if node is not None:
            self._walk(attacker, node, _LONGEST_CHARGE, Dash.CHARGE)
        if touching := self._survey.touching(attacker, target):
            self._turn(attacker, target)
        return touching

    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        self._turn(figure, target)
        stands = self._placed.stands
        self._placed.last_shot = stands[figure.id].square, stands[target.id].square

    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
        return places.places(self._survey, figure, inches, may_advance)

    def move(self, figure: Fighter, inches: float, may_advance: bool, answer: Answer) -> None:
        self._walk(figure, self._field.nodes[places.square_of(answer)], inches, None)

    def shift(self, figure: Fighter, how: Shift, inches: float, away_from: Fighter | Spot) -> None:
        start, source = self._survey.node(figure), self._node_of(away_from)
        ends = self._survey.ends(figure, inches)
        if how in (Shift.BACK, Shift.SPUN):
            end = self._driven(start, source, ends)
        else:
            hidden = self._survey.hidden_from([source], ends)
            end = ends[hidden.index(max(hidden))]
        x, y = self._placed.stands[figure.id].facing
        self._placed.put(figure, end, (-x, -y) if how is Shift.SPUN else None)
        self._trails.pop(figure.id, None)
        if end != start:
            self._table.tell(Went(figure=figure.id, place=self._field.describe(end), how=how))

    def can_hide(self, figure: Fighter, inches: float, source: Fighter | Spot) -> bool:
        eye = self._node_of(source)
        return not all(self._survey.sees(node, eye) for node in self._survey.ends(figure, inches))

    def take_cover(self, figures: Sequence[Fighter]) -> None:
        for figure in figures:
            self.run_for_cover(figure, math.inf)

    def run_for_cover(self, figure: Fighter, inches: float) -> bool:
        covered = self._in_cover(figure, self._survey.ends(figure, inches))
        if covered:
            self._walk(figure, covered[0], inches, Dash.TO_COVER)
        return bool(covered)

    def flee(self, figure: Fighter, inches: float) -> bool:
        reach = self._survey.reach(figure, math.inf)
        edge = next((node for node in reach.costs if self._field.on_edge(node)), None)
        if edge is None:
            return False
        if reach.costs[edge] + 1 <= inches:
            self._placed.put(figure, edge)
            return True
        free = self._field.standable - self._survey.taken(figure)
        way = [node for node in reach.path(edge) if node in free and reach.costs[node] <= inches]
        self._walk(figure, way[-1], math.inf, Dash.AWAY)
        return False

    def cover(self, figure: Fighter) -> Fact:
        return _known(bool(self._in_cover(figure, [self._survey.node(figure)])))

    def company(self, figure: Fighter, among: Sequence[Fighter], inches: float) -> Fact:
        return _known(bool(self.within(figure, among, inches, figure.seat)))

    def within(self, figure: Fighter, among: Sequence[F], inches: float, seat: int) -> list[F]:
        if inches <= ARMS_LENGTH:
            return [other for other in among if self._survey.touching(figure, other)]
        return [other for other in among if self._survey.apart(figure, other) <= inches]

    def in_saloon(self, figure: Fighter) -> bool:
        building = self._field.indoors(self._survey.node(figure))
        return building is not None and building.kind == "saloon"

    def mark(self, thrower: Fighter, beside: Fighter, inches: int, oclock: int) -> Spot:
        node = self._survey.node(beside)
        if inches:
            dx, dy = self._placed.heading(self._survey.node(thrower), node) or (0, -1)
            angle = math.atan2(dy, dx) + oclock * math.tau / 12
            x, y = self._field.centres[node]
            node = self._field.nearest(x + inches * math.cos(angle), y + inches * math.sin(angle))
        return Spot(beside=beside.id, inches=inches, oclock=oclock, square=self._field.names[node])

    def around(
        self, spot: Spot, among: Sequence[F], inches: float, seat: int
    ) -> list[tuple[F, Cover]]:
        centre = self._node_of(spot)
        near = [f for f in among if self._field.apart(centre, self._survey.node(f)) <= inches]
        hidden = self._survey.hidden_from([centre], [self._survey.node(f) for f in near])
        covers = [Cover.BLIND if share == HIDDEN else Cover.hiding(share) for share in hidden]
        return list(zip(near, covers, strict=True))

    def blind_line(self, shooter: Fighter, target: Fighter, inches: float) -> Line | None:
        return blind.blind_line(self._survey, shooter, target, inches)

    def in_sight(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        here = self._survey.node(figure)
        return [other for other in among if self._survey.sees(self._survey.node(other), here)]

    def at_hand(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        return [other for other in among if self._can_touch(figure, self._survey.node(other))]

    def by_a_trough(self, figure: Fighter) -> bool:
        node = self._survey.node(figure)
        return Piece.TROUGH in self._field.beside(node) or self._field.pieces[node] is Piece.WATER

    def in_water(self, figure: Fighter) -> bool:
        return self._field.pieces[self._survey.node(figure)] in DROWNING

    def at_pin(self, figure: Fighter, name: str) -> bool:
        square = self._placed.pins.get(name)
        return square is not None and self._can_touch(figure, self._field.nodes[square])

    def pin(self, name: str, at: Fighter | None) -> None:
        if at is None:
            self._placed.pins.pop(name, None)
        else:
            self._placed.pins[name] = self._placed.stands[at.id].square

    def make_room(self) -> None:
        taken = set()
        for figure in self._table.position.standing():
            if (node := self._survey.node(figure)) in taken:
                free = self._field.standable - self._survey.taken(figure)
                nearby = self._field.paths.reach(node, math.inf).costs
                self._placed.put(figure, next((n for n in nearby if n in free), min(free)))
                node = self._survey.node(figure)
            taken.add(node)

    def _can_touch(self, figure: Fighter, node: int) -> bool:
        here = self._survey.node(figure)
        return node == here or node in self._field.paths.neighbours[here]

    def _node_of(self, thing: Fighter | Spot) -> int:
        return (
            self._field.nodes[thing.square] if isinstance(thing, Spot) else self._survey.node(thing)
        )

    def _turn(self, figure: Fighter, target: Fighter) -> None:
        here = self._survey.node(figure)
        self._placed.put(figure, here, self._placed.heading(here, self._survey.node(target)))

    def _walk(self, figure: Fighter, end: int, inches: float, how: Dash | None) -> None:
        path = self._survey.reach(figure, inches).path(end)
        if len(path) > 1:
            # The last two steps give a truer heading than the grid's last one alone.
            self._placed.put(figure, end, self._placed.heading(path[-3:][0], end))
            self._trails[figure.id] = path[1:] if how in (None, Dash.CHARGE) else []
            self._table.tell(Went(figure=figure.id, place=self._field.describe(end), how=how))

    def _driven(self, start: int, source: int, ends: Sequence[int]) -> int:
        """The farthest of some nodes that lies about straight back from a blow."""
        dx, dy = self._placed.heading(source, start) or (0, 0)

        def back(node: int) -> float:
            x, y = self._placed.heading(start, node) or (0, 0)
            along, aside = x * dx + y * dy, abs(x * dy - y * dx)
            return along - aside / 2 if along >= aside else -1

        level = [n for n in ends if self._field.on_roof(n) == self._field.on_roof(start)]
        return max(level, key=back)

    def _in_cover(self, figure: Fighter, nodes: Sequence[int]) -> list[int]:
        """Those of some nodes that have shelter, or are at least partly hidden from every enemy."""
        eyes = [self._survey.node(enemy) for enemy in self._table.position.enemies(figure)]
        hidden = self._survey.hidden_from(eyes, nodes)
        return [
            node
            for node, share in zip(nodes, hidden, strict=True)
            if share or self._survey.sheltered(node)
        ]


def _known(truth: bool) -> Fact:
    return Fact(truth, lambda: truth)
