"""Each figure in turn moves or fires, and one hit puts a figure out."""

from collections.abc import Iterator
from functools import partial

from rules.content.catalogue import RollKind
from rules.dice import Throw, total_of
from rules.engine.events import Checked
from rules.engine.intents import MOVE, SHOOT, Shoot
from rules.engine.lobby import Lobby
from rules.engine.position import Status
from rules.engine.questions import Answer, Option
from rules.skirmish import book as skirmish
from rules.skirmish.actions import DONE, FigureAction, finishing, perform
from rules.skirmish.arms import Arm
from rules.skirmish.fighter import Skirmisher
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.table import SkirmishTable
from rules.tables import RuleTables

Cowhand = Skirmisher[Arm]


class TinStarPosition(SkirmishPosition[Cowhand]):
    waiting: list[str] = []
    """The figures that have yet to act in this turn."""


class TinStarTable(SkirmishTable):
    position: TinStarPosition


class TinStar(skirmish.SkirmishBook[TinStarPosition, TinStarTable]):
    id = "tin-star"
    title = "Tin Star"
    blurb = "Move or fire, and one hit is enough"
    tables = RuleTables.load("rules.books.tin_star") | skirmish.TABLES
    position_type = TinStarPosition
    table_type = TinStarTable

    def enlist(self, lobby: Lobby) -> TinStarPosition:
        cowhands = tuple(Cowhand.enlist(self.tables, *entry) for entry in lobby.figures())
        return TinStarPosition(fighters=cowhands, **lobby.opening())

    def play_on(self, table: TinStarTable) -> None:
        position = table.position
        if not position.waiting:
            if table.begin_turn():
                position.waiting = [figure.id for figure in position.standing()]
            return
        if (figure := position.fighter(position.waiting.pop(0))).standing:
            others = [*table.tasks(figure), finishing(lambda: None)]
            actions = {SHOOT: shots(table, figure), MOVE: moves(table, figure), "": others}
            perform(table, figure, f"{figure.name} may move or fire.", actions, DONE)
        if not position.waiting:
            table.end_turn()


def moves(table: TinStarTable, figure: Cowhand) -> Iterator[FigureAction]:
    inches = figure.slowed(table.tables, table.tables.number("tin-star.move"))
    for option in table.ground.destinations(figure, inches, may_advance=True):
        yield FigureAction(option, 1, partial(table.ground.move, figure, inches, True, option))


def shots(table: TinStarTable, shooter: Cowhand) -> Iterator[FigureAction]:
    need, reach = table.tables.number("tin-star.hit"), table.tables.number("tin-star.range")
    modifiers = table.tables.trait_modifiers(shooter.figure, RollKind.SHOOT)
    chance = sum(die + total_of(modifiers) >= need for die in range(1, 7)) / 6

    def fire(target: Cowhand, _: Answer) -> None:
        throw = Throw(dice=table.roll(f"{shooter.name} at {target.name}", 1), modifiers=modifiers)
        table.tell(roll := Checked(figure=shooter.id, purpose="to hit", throw=throw, need=need))
        table.position.seats[shooter.seat].luck.count(roll.passed, chance)
        if roll.passed:
            table.put_out(target, Status.SHOT_DOWN, shooter)

    for target in table.position.enemies(shooter):
        if table.ground.prospect(shooter, target, reach):
            intent = Shoot(target=target.id)
            option = Option(target.id, target.name, menu="Shoot at…", intent=intent, hits=chance)
            yield FigureAction(option, 1, partial(fire, target))


BOOK = TinStar()
