"""The battlefield on a map. It measures everything and moves the figures itself."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.battlefield.battlefield import CHARGE_MENU, Battlefield, Straggler
from rules.books.legends_acw.battlefield.marching import March
from rules.books.legends_acw.battlefield.scouting import Scouting
from rules.books.legends_acw.battlefield.walking import Walker
from rules.books.legends_acw.perils import PerilTable
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import BRAWL
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.forms import Form
from rules.ground import places
from rules.ground.events import Dash
from rules.ground.ground import Shift
from rules.ground.placement import Placement
from rules.names import counted
from rules.skirmish.actions import FigureAction


class Charted(Battlefield):
    measures = True

    def __init__(self, table: PerilTable, placed: Placement) -> None:
        super().__init__(table)
        self.scouting = Scouting(table.position, placed, table.tables)
        self._walker = Walker(table, self.scouting)
        self._field = placed.field

    def foes(self, figure: Trooper) -> list[Trooper]:
        return self.scouting.foes(figure)

    def moves(self, figures: Sequence[Trooper], as_one: bool) -> Iterator[FigureAction]:
        march = March(self.table, self.scouting, figures)
        if as_one:
            yield from march.deeds()
            return
        (figure,) = figures
        inches = figure.inches_left(self.tables)

        def go(answer: Answer) -> None:
            self._walker.go(figure, self._field.nodes[places.square_of(answer)], inches)

        for option in places.places(self.scouting, figure, inches, may_advance=True):
            if (end := places.end_of(self._field, option)) is not None:
                yield FigureAction(
                    places.at_a_price(option, self._cost(figure, end, inches)), 0, go
                )
            else:
                yield from march.half_advance()
                yield FigureAction(option, 0, go)

    def _cost(self, figure: Trooper, end: int, inches: float) -> str:
        level = self.scouting.level_reach(figure, inches).costs
        if end not in level:
            return "A climb"
        return (
            "Half a move" if level[end] <= figure.inches_left(self.tables, True) else "A full move"
        )

    def charges(self, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
        reachable = {
            target.id: chargers
            for target in self.position.enemies(figures[0])
            if (chargers := [f for f in figures if self._contact(f, target) is not None])
        }
        targets = [self.position.fighter(key) for key in reachable]
        if len(figures) > 1 and len(targets) > 1:
            detail = "All who can reach an enemy, spread along the line"
            option = Option(f"{BRAWL}-all", "Charge them all", detail, CHARGE_MENU, BRAWL)
            yield FigureAction(option, 0, partial(self._charge, figures, targets))
        for target in sorted(targets, key=lambda target: -len(reachable[target.id])):
            count = f"{counted(len(reachable[target.id]), 'figure')} in reach. " * (
                len(figures) > 1
            )
            detail = count + ", ".join(target.condition())
            key = f"{BRAWL}-{target.id}"
            option = Option(key, target.name, detail, CHARGE_MENU, BRAWL, target=target.id)
            yield FigureAction(option, 0, partial(self._charge, figures, [target]))

    def _charge(self, figures: Sequence[Trooper], targets: list[Trooper], _: Answer) -> None:
        for figure in figures:
            crowds = [(len(self.foes(t)), self.scouting.apart(figure, t)) for t in targets]
            for _crowd, target in sorted(zip(crowds, targets, strict=True), key=lambda p: p[0]):
                if (end := self._contact(figure, target)) is not None:
                    figure.charged = target.id
                    self._walker.go(figure, end, figure.inches_left(self.tables), Dash.CHARGE)
                    break

    def _contact(self, figure: Trooper, target: Trooper) -> int | None:
        return self.scouting.charge_square(figure, target, figure.inches_left(self.tables))

    def lying_down(self, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
        wet = [figure for figure in figures if self.table.ground.in_water(figure)]

        def lie_down(_: Answer) -> None:
            self.table.pose(figures, Posture.PRONE)
            for figure in wet:
                self.table.swim(figure)

        detail = "At the risk of drowning" if wet else "Free, and cover in ploughed land"
        yield FigureAction(Option(Posture.PRONE, "Lie down", detail, MORE), 0, lie_down)

    def may_mount(self, figure: Trooper) -> bool:
        return self._field.buildings[self.scouting.node(figure)] is None

    def sights(
        self, shooters: Sequence[Trooper], targets: Sequence[Trooper], reach: int
    ) -> Form | None:
        return None

    def lane(self, shooter: Trooper, target: Trooper, reach: float) -> Lane | None:
        in_reach = self.scouting.apart(shooter, target) <= reach
        return self.scouting.lane(shooter, target) if in_reach else None

    def take_aim(self, shooter: Trooper, target: Trooper, answer: Answer) -> Lane | None:
        return self.scouting.lane(shooter, target)

    def trapped(self, loser: Trooper) -> bool:
        return not self._ways_back(loser)

    def back_off(self, loser: Trooper, winner: Trooper) -> None:
        if ways := self._ways_back(loser):
            threat = self.scouting.node(winner)
            self._walker.put(loser, max(ways, key=lambda node: self._field.apart(node, threat)))
            self._walker.report(loser, Shift.BACK)

    def _ways_back(self, loser: Trooper) -> list[int]:
        """Bad going does not trap a figure, so this goes by neighbours and not by cost."""
        scouting, neighbours = self.scouting, self._field.paths.neighbours
        free = self._field.standable - scouting.taken(loser)
        if loser.mounted:
            free = frozenset(node for node in free if not self._field.buildings[node])
        reached = {scouting.node(loser)}
        for _ in range(self.tables.number("fights.back-off")):
            reached |= {other for node in reached for other in neighbours[node] if other in free}
        return sorted(reached - scouting.contact_zone(loser))

    def stragglers(self, henchmen: Sequence[Trooper]) -> list[Straggler]:
        near, enough = map(self.tables.number, ("isolation.near", "isolation.company"))

        def count(figure: Trooper, among: list[Trooper]) -> int:
            return sum(self.scouting.apart(figure, other) <= near for other in among)

        return [
            Straggler(
                figure,
                friends=count(figure, self.position.friends(figure)) >= enough,
                enemy=bool(count(figure, self.position.enemies(figure))),
                flag=self.flag_over(figure),
            )
            for figure in henchmen
            if self.mentor(figure) is None
        ]

    def mentor(self, henchman: Trooper) -> Trooper | None:
        return self.scouting.mentor(henchman)

    def flee(self, figures: Sequence[Trooper]) -> list[Trooper]:
        return [figure for figure in figures if self._walker.flee(figure)]

    def followers(self, hero: Trooper, among: Sequence[Trooper]) -> list[Trooper]:
        number, apart = self.tables.number, self.scouting.apart
        music = any(apart(hero, f) <= number("fame.musician") for f in self.musicians(hero))
        reach = number("fame.carry" if music else "fame.follow")
        return [friend for friend in among if apart(hero, friend) <= reach]

    def may_swap(self, major: Trooper, joining: Trooper, other: Trooper) -> bool:
        farther = max(self.scouting.apart(major, leader) for leader in (joining, other))
        near = farther <= self.tables.number("majors.reach")
        return near and self._side_of(major, joining, major.inches_left(self.tables)) is not None

    def beside(self, major: Trooper, leader: Trooper) -> bool:
        return self.scouting.touching(major, leader)

    def join(self, major: Trooper, leader: Trooper) -> None:
        inches = major.inches_left(self.tables)
        if (end := self._side_of(major, leader, inches)) is None:
            self._walker.approach(major, self.scouting.node(leader), inches, None)
        else:
            self._walker.go(major, end, inches)

    def _side_of(self, major: Trooper, leader: Trooper, inches: float) -> int | None:
        around = self._field.paths.neighbours[self.scouting.node(leader)]
        return next((n for n in self.scouting.clear_ends(major, inches) if n in around), None)
