"""Throwing dynamite, and its going off."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.events import Blasted, Exploded, FuseLit
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.shot import roll_damage
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.content.catalogue import DYNAMITE, SkillId
from rules.engine.intents import ThrowDynamite
from rules.engine.questions import MORE, Option
from rules.ground.ground import Cover
from rules.skirmish.dynamite import caught_by, landing
from rules.skirmish.position import Stick
from rules.skirmish.skill_events import SkillUsed


def throws(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    if not (figure.dynamite and figure.may_shoot):
        return
    feet = table.tables.number("ranges.thrown")
    cost = table.tables.modifiers(DYNAMITE, {"throw": 1})
    for target in table.position.enemies(figure):
        if table.ground.prospect(figure, target, feet / FEET):
            label, intent = f"Throw dynamite at {target.name}", ThrowDynamite(target=target.id)
            option = Option(f"{DYNAMITE}-{target.id}", label, f"Up to {feet} ft", MORE, intent)
            throw = partial(_throw, table, figure, target)
            yield Chore(option, Act.LIGHTING, cost, throw, f"for {target.name}")


def _throw(table: CountTable, figure: Shootist, target: Shootist) -> None:
    due = table.position.count + figure.fuse(table.tables)
    spot = landing(table, figure, target)
    figure.dynamite -= 1
    table.position.sticks.append(Stick(thrower=figure.id, spot=spot, due=due))
    if figure.figure.has(SkillId.POWDER_MAN):
        table.tell(SkillUsed(figure=figure.id, skill=SkillId.POWDER_MAN))
    table.tell(FuseLit(figure=figure.id, target=target.id, due=due))
    table.interrupt(target)


def explode(table: CountTable, stick: Stick) -> None:
    position = table.position
    position.sticks.remove(stick)
    table.tell(Exploded(square=stick.spot.square))
    thrower, inches = position.fighter(stick.thrower), table.tables.number("dynamite.feet") / FEET
    for key, cover in caught_by(table, stick, inches):
        throw = roll_damage(table.tables, DYNAMITE, table.dice_of(thrower))
        points = throw.total if cover is Cover.OPEN else throw.total // 2
        table.tell(Blasted(figure=key, throw=throw, points=points))
        table.wound(position.fighter(key), points, thrower, DYNAMITE)
