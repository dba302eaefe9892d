"""Getting a weapon ready ahead of its shot: cocking it, and holding it on an enemy."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights import guns
from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.guns import Gun, Hammer
from rules.books.aces_and_eights.lines_of_fire import face, prospect_of
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.dice import Modifier
from rules.engine.events import Note
from rules.engine.intents import Aim
from rules.engine.questions import MORE, Option
from rules.ground.ground import Line
from rules.tables import RuleTables


def aim_option(target: Shootist, label: str, detail: str) -> Option:
    return Option(f"aim-{target.id}", label, detail, MORE, Aim(target=target.id))


def readying(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    for place in figure.guns_for():
        if figure.may_shoot and figure.arms[place].rounds:
            yield from _cocking(table, figure, place)
            yield from _holding(table, figure, place)


def _cocking(table: CountTable, figure: Shootist, place: int) -> Iterator[Chore]:
    gun = figure.arms[place]
    name, drawing = f"the {gun.weapon.name}", () if gun.drawn else gun.drawing(table.tables)

    def cock() -> None:
        figure.hold_only([place])
        gun.hammer = Hammer.COCKED
        table.tell(Note(text=f"{figure.name} has {name} out and cocked."))

    if cocking := _cost_of_cocking(table.tables, gun):
        label = f"{'Cock' if gun.drawn else 'Draw and cock'} {name}"
        option = Option("cock", label, "The next shot comes that much sooner", MORE)
        yield Chore(option, Act.COCKING, drawing + cocking, cock, name, (place,), drawing)


def _holding(table: CountTable, figure: Shootist, place: int) -> Iterator[Chore]:
    """A chore for each enemy that could be shot at, the nearest first."""
    tables, gun = table.tables, figure.arms[place]
    name, drawing = f"the {gun.weapon.name}", () if gun.drawn else gun.drawing(tables)
    cocking, reach = _cost_of_cocking(tables, gun), guns.reach(tables, gun.weapon) / FEET

    def hold(target: Shootist, line: Line) -> None:
        figure.hold_only([place])
        figure.bear_on(target.id)
        if cocking:
            gun.hammer = Hammer.COCKED
        face(table, figure, target, line, firing=False)
        cocked = " cocked and" * gun.weapon.is_gun
        table.tell(Note(text=f"{figure.name} has {name}{cocked} trained on {target.name}."))

    lines = [
        (target, prospect.line or Line(range=reach))
        for target in table.position.enemies(figure)
        if target.id != figure.covering and (prospect := prospect_of(table, figure, target, gun))
    ]
    for target, line in sorted(lines, key=lambda pair: pair[1].range):
        cost = (
            *tables.modifiers("postures", {"face": tables.number("postures.faces") * line.turned}),
            *drawing,
            *tables.modifiers("drawing", {"bear": not gun.drawn or figure.bead != target.id}),
            *cocking,
        )
        option = aim_option(
            target, f"Hold {name} on {target.name}", "Only the shot is then left to do"
        )
        finish = partial(hold, target, line)
        yield Chore(option, Act.AIMING, cost, finish, f"at {target.name}", (place,), drawing)


def _cost_of_cocking(tables: RuleTables, gun: Gun) -> Modifiers:
    """Cocking costs what it later saves the shot, and nothing if the weapon needs none."""
    if not gun.weapon.is_gun or gun.hammer is Hammer.COCKED:
        return ()
    saved = tables.number(f"drawing.{gun.firing()}") - tables.number("drawing.cocked")
    return (Modifier(name="cock", value=max(saved, 0)),)
