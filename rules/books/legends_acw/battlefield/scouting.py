"""This game's measurements on a map. Nothing here changes anything."""

import statistics
from collections.abc import Sequence

from rules.books.legends_acw.colours import heroes_for, precedence, voice
from rules.books.legends_acw.position import Edge, LegendsPosition
from rules.books.legends_acw.shot import Hurdle, Lane
from rules.books.legends_acw.trooper import Trooper
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.maps.paths import Gait, Reach
from rules.maps.terrain import CROPS, SHELTERING, Piece
from rules.tables import RuleTables

_FLIMSY = (Piece.FENCE, Piece.TABLE, Piece.TROUGH)


class Scouting(Survey):
    position: LegendsPosition

    def __init__(self, position: LegendsPosition, placed: Placement, tables: RuleTables) -> None:
        super().__init__(position, placed)
        self.tables = tables

    def lane(self, shooter: Trooper, target: Trooper) -> Lane | None:
        field, start, end = self.field, self.node(shooter), self.node(target)
        if not self.sees(start, end):
            return None
        crossing, underfoot = field.obstacles.between(start, end), field.pieces[end]
        shooting_out = field.pieces[start] in CROPS or underfoot not in CROPS
        deep = crossing.crops >= self.tables.number("terrain.depth")
        counts = {
            Hurdle.CROPS: deep and shooting_out,
            Hurdle.FIGURE: len(self._bodies(shooter, target)),
            Hurdle.FENCE: sum(piece in _FLIMSY for piece in crossing.low),
            Hurdle.WALL: sum(piece not in _FLIMSY for piece in crossing.low) + crossing.masonry,
            Hurdle.WINDOW: crossing.window,
            Hurdle.BRUSH: underfoot in SHELTERING,
            Hurdle.FURROWS: underfoot is Piece.PLOUGHED and target.prone,
        }
        in_the_way = tuple(thing for thing, count in counts.items() for _ in range(count))
        return Lane(range=field.apart(start, end), in_the_way=in_the_way)

    def _bodies(self, shooter: Trooper, target: Trooper) -> list[str]:
        side_of, others = (
            self.position.side_of,
            [(f, self.node(f)) for f in self.position.standing()],
        )
        return [
            figure.id
            for figure in self.between(self.node(shooter), self.node(target), others)
            if not (side_of(figure) == side_of(shooter) and self.touching(shooter, figure))
        ]

    def foes(self, figure: Trooper) -> list[Trooper]:
        around = self.field.paths.neighbours[self.node(figure)]
        return [enemy for enemy in self.position.enemies(figure) if self.node(enemy) in around]

    def contact_zone(self, figure: Trooper) -> set[int]:
        """The nodes on which a figure would be in contact with an enemy."""
        neighbours = self.field.paths.neighbours
        return {n for enemy in self.position.enemies(figure) for n in neighbours[self.node(enemy)]}

    def clear_ends(self, figure: Trooper, inches: float) -> list[int]:
        """Where a move could end out of contact, nearest first."""
        zone = self.contact_zone(figure)
        return [node for node in self.ends(figure, inches) if node not in zone]

    def level_reach(self, figure: Trooper, inches: float) -> Reach:
        """Like `reach`, with no climbing."""
        blocked = self.field.climbed.union(map(self.node, self.position.enemies(figure)))
        gait = Gait(figure.mounted, Trait.WOODSMAN in figure.figure.traits)
        return self.field.paths.reach(self.node(figure), inches, blocked, gait)

    def route(self, figure: Trooper, end: int, inches: float) -> Reach:
        """The ways of a move that goes round walls if it can."""
        level = self.level_reach(figure, inches)
        return level if end in level.costs else self.reach(figure, inches)

    def mentor(self, henchman: Trooper) -> Trooper | None:
        linked = self._linked(henchman)
        in_reach = [
            hero
            for hero in heroes_for(self.position, henchman)
            if hero.id in linked or self.apart(henchman, hero) <= voice(self.tables, hero)
        ]
        return min(
            in_reach, key=lambda h: (precedence(henchman, h), self.apart(henchman, h)), default=None
        )

    def _linked(self, figure: Trooper) -> set[str]:
        """The figures of its posse to which it has a chain of links."""
        link = self.tables.number("pluck.link")
        chain, loose = [figure], list(filter(figure.rides_with, self.position.friends(figure)))
        for reached in chain:
            chain += [other for other in loose if self.apart(reached, other) <= link]
            loose = [other for other in loose if self.apart(reached, other) > link]
        return {other.id for other in chain}

    def to_edge(self, node: int, edge: Edge) -> int:
        """How many squares lie between a node and an edge of the map."""
        (x, y), plan = self.field.squares[node], self.field.plan
        gaps = (x, plan.width - 1 - x, y, plan.height - 1 - y)
        return dict(zip(Edge, gaps, strict=True))[edge]

    def nearest_edge(self, figures: Sequence[Trooper]) -> Edge:
        return min(
            Edge,
            key=lambda edge: statistics.mean(self.to_edge(self.node(f), edge) for f in figures),
        )
