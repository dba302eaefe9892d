"""Throwing dynamite, and its going off."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.events import Blasted, Exploded, FuseLit
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.position import Stick
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.shot import roll_damage
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.content.catalogue import DYNAMITE
from rules.engine.questions import MORE, Option
from rules.ground.ground import Cover


def throws(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    if not (figure.dynamite and figure.may_shoot):
        return
    feet, cost = (
        table.tables.number("ranges.thrown"),
        table.tables.modifiers(DYNAMITE, {"throw": 1}),
    )
    for target in table.position.enemies(figure):
        if table.ground.reach(figure, target, feet / FEET):
            label = f"Throw dynamite at {target.name}"
            option = Option(f"{DYNAMITE}-{target.id}", label, f"Up to {feet} ft", MORE)
            throw = partial(_throw, table, figure, target)
            yield Chore(option, Act.LIGHTING, cost, throw, f"for {target.name}")


def _throw(table: CountTable, figure: Shootist, target: Shootist) -> None:
    due = table.position.count + table.tables.number("dynamite.fuse")
    spot = table.ground.mark(figure, target, 0, 0)
    figure.dynamite -= 1
    table.position.sticks.append(Stick(thrower=figure.id, spot=spot, due=due))
    table.tell(FuseLit(figure=figure.id, target=target.id, due=due))
    table.sting(target)


def explode(table: CountTable, stick: Stick) -> None:
    position = table.position
    position.sticks.remove(stick)
    table.tell(Exploded(square=stick.spot.square))
    thrower, inches = position.fighter(stick.thrower), table.tables.number("dynamite.feet") / FEET
    seats = [seat.number for seat in position.seats_in_play()]
    witness = thrower.seat if thrower.seat in seats or not seats else seats[0]
    for victim, cover in table.ground.around(stick.spot, position.standing(), inches, witness):
        throw = roll_damage(table.tables, DYNAMITE, table.dice_of(thrower))
        points = throw.total if cover is Cover.OPEN else throw.total // 2
        table.tell(Blasted(figure=victim.id, throw=throw, points=points))
        table.wound(victim, points, thrower, DYNAMITE)
