"""Impulses, contact and Aim markers, as a map measures them."""

import math
from collections.abc import Iterator, Sequence

from rules.books.fire_and_steel.battlefield import AIM, CHARGE_MENU, Battlefield, Leg, Watch
from rules.books.fire_and_steel.combatant import Aim, Combatant, Footing
from rules.books.fire_and_steel.position import FireAndSteelPosition
from rules.engine.intents import BRAWL
from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option
from rules.engine.table import Table
from rules.errors import IllegalActionError
from rules.forms import Form, Typed
from rules.ground import places
from rules.ground.events import Dash
from rules.ground.ground import Cover, Prospect, Shift
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.maps.squares import Square, sides_of
from rules.maps.terrain import LOW
from rules.names import counted

_MOST_PLACES = 18
_ROUNDING = 1e-6


def impulses_for(inches: float, stride: float) -> int:
    return math.ceil(inches / stride - _ROUNDING)


class OnMap(MapGround, Battlefield):
    def __init__(self, table: Table, position: FireAndSteelPosition, placed: Placement) -> None:
        super().__init__(table, placed)
        self._position = position
        self._tables = table.tables

    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        """A figure is seen only where it stands, and not on ground that it has just crossed."""
        in_reach = self._survey.apart(shooter, target) <= reach
        line = self._survey.line(shooter, target) if in_reach else None
        return Prospect(line) if line else None

    def marches(self, figure: Combatant) -> list[Option]:
        stride, impulses = figure.stride(self._tables), figure.impulses(self._tables)
        costs = self._survey.reach(figure, stride * impulses).costs
        by_key: dict[str, Option] = {}
        # The longest moves come first, so that a crowded menu keeps the ways forward.
        for legs in range(impulses, 0, -1):
            for option in self.destinations(figure, stride * legs, may_advance=True):
                by_key.setdefault(option.key, option)
        anywhere = by_key.pop(places.TYPED, None)
        priced = [
            (impulses_for(costs[end], stride), option)
            for option in list(by_key.values())[:_MOST_PLACES]
            if (end := places.end_of(self._field, option)) is not None
        ]
        return [
            places.at_a_price(option, counted(cost, "impulse"))
            for cost, option in sorted(priced, key=lambda pair: pair[0])
        ] + ([anywhere] if anywhere else [])

    def march(self, figure: Combatant, answer: Answer, watches: Sequence[Watch]) -> Iterator[Leg]:
        return self._go(figure, self._field.nodes[places.square_of(answer)], None, watches)

    def charge_at(self, figure: Combatant, target: Combatant) -> Option | None:
        if (way_in := self._way_in(figure, target)) is None:
            return None
        detail = f"{counted(way_in[0], 'impulse')}, and fight in the Combat phase"
        key = f"{BRAWL}-{target.id}"
        return Option(key, target.name, detail, CHARGE_MENU, BRAWL, target=target.id)

    def charge(
        self, figure: Combatant, target: Combatant, answer: Answer, watches: Sequence[Watch]
    ) -> Iterator[Leg]:
        way_in = self._way_in(figure, target)
        assert way_in is not None
        yield from self._go(figure, way_in[-1], Dash.CHARGE, watches)
        self._turn(figure, target)

    def opponents(self, figure: Combatant) -> list[Combatant]:
        here = self._survey.node(figure)
        near = self._within_reach(here)
        return [
            enemy for enemy in self._position.enemies(figure) if self._survey.node(enemy) in near
        ]

    def is_indoors(self, figure: Combatant) -> bool:
        return self._field.indoors(self._survey.node(figure)) is not None

    def footing(self, figure: Combatant, opponent: Combatant) -> Footing:
        here = self._survey.node(figure)
        return Footing(
            behind_obstacle=self._survey.node(opponent) in self._across_obstacles(here),
            high=self._field.on_roof(here),
        )

    def push_back(self, figure: Combatant, by: Combatant, inches: float) -> bool:
        vacated, follows = self._survey.node(figure), self._survey.touching(figure, by)
        self.shift(figure, Shift.BACK, inches, by)
        shut_out = by.mounted and self._field.buildings[vacated] is not None
        if follows := follows and not shut_out and self._survey.node(figure) != vacated:
            self._placed.put(by, vacated)
        return follows

    def cover_within(self, figure: Combatant, inches: float) -> bool:
        return bool(self._in_cover(figure, self._survey.ends(figure, inches)))

    def make_for_cover(self, figure: Combatant, inches: float) -> None:
        if covered := self._in_cover(figure, self._survey.ends(figure, math.inf)):
            ends = set(self._survey.ends(figure, inches))
            way = self._survey.reach(figure, math.inf).path(covered[0])
            self._walk(figure, [node for node in way if node in ends][-1], inches, Dash.TO_COVER)

    def aim_at(self, target: Combatant) -> Aim:
        return Aim(square=self.place_of(target))

    def watch_for(self, figure: Combatant, target: Combatant) -> Aim:
        in_sight = self._field.sight.outlook(self._survey.node(figure)).seen.nonzero()[0]
        walk = self._field.paths.distances(self._survey.node(target))
        return Aim(square=self._field.names[in_sight[walk[in_sight].argmin()]])

    def aim_elsewhere(self, figure: Combatant) -> Option:
        field, here = self._field, self._survey.node(figure)
        seen = field.sight.outlook(here).seen

        def check(typed: str) -> str:
            if not seen[node := field.find(typed)]:
                raise IllegalActionError(
                    f"{field.names[node]} is out of sight from {field.names[here]}. Pick another."
                )
            return field.names[node]

        legal = [field.names[node] for node in seen.nonzero()[0]]
        square = Typed(places.SQUARE, "Which square?", check, legal, "Any that is in sight.")
        return Option(AIM, "Any other square…", "Type its name", form=Form("Aim", (square,)))

    def aim_from(self, answer: Answer) -> Aim:
        return Aim(square=answer.choice(places.SQUARE))

    def in_npoa(self, figure: Combatant, target: Combatant) -> bool:
        return self._covers(figure, self._survey.node(target))

    def place_of(self, figure: Combatant) -> str:
        return self._placed.stands[figure.id].square

    def is_by(self, figure: Combatant, place: str) -> bool:
        return self._can_touch(figure, self._field.nodes[place])

    def may_mount(self, figure: Combatant) -> bool:
        return self._field.buildings[self._survey.node(figure)] is None

    def set_down(self, body: Combatant, bearer: Combatant) -> None:
        self._placed.put(body, self._survey.node(bearer))

    def _covers(self, figure: Combatant, node: int) -> bool:
        if figure.aim is None:
            return False
        inches = self._field.apart(self._field.nodes[figure.aim.square], node)
        return inches <= self._tables.number("aiming.inches")

    def _go(
        self, figure: Combatant, end: int, how: Dash | None, watches: Sequence[Watch]
    ) -> Iterator[Leg]:
        stride = figure.stride(self._tables)
        inches = stride * figure.impulses(self._tables)
        reach = self._survey.reach(figure, inches)
        path = reach.path(end)
        figure.crossed += [
            enemy.id
            for enemy in self._position.enemies(figure)
            if any(self._covers(enemy, node) for node in path)
        ]
        free = self._field.standable - self._survey.taken(figure)
        stops = [node for node in path[1:] if node in free]
        chances = [(watch.figure, self._best_chance(watch, figure, stops)) for watch in watches]
        paid = 0
        for node in path:
            watchers = [watcher for watcher, chance in chances if chance == node]
            if watchers or node == end:
                self._walk(figure, node, inches, how if node == end else None)
                cost = impulses_for(reach.costs[node], stride)
                yield Leg(cost - paid, watchers)
                paid = cost

    def _best_chance(self, watch: Watch, mover: Combatant, nodes: Sequence[int]) -> int | None:
        """Of some nodes, the first in the NpoA on which a mover would have the least cover."""
        watcher = watch.figure
        too_near = self._within_reach(self._survey.node(watcher))
        covers = {
            node: list(Cover).index(line.cover)
            for node in nodes
            if self._covers(watcher, node)
            and node not in too_near
            and (line := self._survey.line(watcher, mover, end=node))
            and line.range <= watch.reach
        }
        return min(covers, key=lambda node: covers[node], default=None)

    def _way_in(self, figure: Combatant, target: Combatant) -> tuple[int, bool, int] | None:
        """The cheapest way into contact: its impulses, whether an obstacle is left, and its end."""
        stride, there = figure.stride(self._tables), self._survey.node(target)
        inches = stride * figure.impulses(self._tables)
        if self._survey.apart(figure, target) > inches + 2:
            return None
        costs = self._survey.reach(figure, inches).costs
        near, across = self._within_reach(there), self._across_obstacles(there)
        ways = (
            (impulses_for(costs[node], stride), node in across, node)
            for node in self._survey.ends(figure, inches)[1:]
            if node in near
        )
        return min(ways, key=lambda way: way[:2], default=None)

    def _within_reach(self, node: int) -> list[int]:
        """The nodes whose figures are in contact with one on this node."""
        beside = self._field.paths.neighbours[node]
        return beside + self._across_obstacles(node) + self._by_ladder(node)

    def _by_ladder(self, node: int) -> list[int]:
        """The other end of each ladder that starts or ends on this node."""
        field = self._field
        ladders = [
            (field.under(foot), field.nodes[f"{top} roof"])
            for building in field.plan.buildings
            for foot in building.ladders
            for top in filter(building.at.holds, sides_of(foot))
        ]
        return [top if node == foot else foot for foot, top in ladders if node in (foot, top)]

    def _across_obstacles(self, node: int) -> list[int]:
        """The nodes that have just one low thing straight between them and this one."""
        field = self._field
        if field.on_roof(node):
            return []
        x, y = field.squares[node]
        pairs = [
            (field.under(Square(x + dx, y + dy)), field.under(far))
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if field.plan.whole.holds(far := Square(x + 2 * dx, y + 2 * dy))
        ]
        return [
            far
            for between, far in pairs
            if field.pieces[between] in LOW
            and field.buildings[node] is field.buildings[between] is field.buildings[far]
        ]
