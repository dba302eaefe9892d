"""Loading, checking, drawing, picking up and cocking a weapon, and holding it on an enemy."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights import guns
from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.guns import Familiarity, Gun, Hammer
from rules.books.aces_and_eights.lines_of_fire import face, prospect_of, turning
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.dice import Modifier
from rules.engine.events import Note
from rules.engine.intents import Aim, ChangeWeapon, Reload, Special
from rules.engine.questions import MORE, Option
from rules.figures import MOST_WEAPONS
from rules.ground.ground import Line
from rules.gunfight import events
from rules.gunfight.events import ChoreDone
from rules.names import counted
from rules.tables import RuleTables

COCKING = Special(name="cock")


def aim_option(target: Shootist, label: str, detail: str) -> Option:
    return Option(f"aim-{target.id}", label, detail, MORE, Aim(target=target.id))


def weapon_chores(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    for place, gun in enumerate(figure.arms):
        yield from _reloads(table, figure, place, gun)
        yield from _checks(table, figure, place, gun)
    yield from _unsheathing(table, figure)
    yield from _picking_up(table, figure)
    for place in figure.guns_for():
        if figure.may_shoot and figure.arms[place].rounds:
            yield from _cocking(table, figure, place)
            yield from _holding(table, figure, place)


def _reloads(table: CountTable, figure: Shootist, place: int, gun: Gun) -> Iterator[Chore]:
    def load(rounds: int) -> None:
        gun.rounds, gun.hammer = gun.rounds + rounds, Hammer.DOWN
        table.tell(ChoreDone(figure=figure.id, chore=events.Chore.RELOAD, weapon=gun.weapon.id))

    key, name = f"reload-{place}", gun.name
    for partly, rounds in enumerate(gun.loads()):
        if partly:
            option = Option(f"{key}-one", f"Load one round into {name}", "", MORE, Reload())
        elif place or gun.can_fire:
            option = Option(key, f"Reload {name}", counted(rounds, "round"), MORE, Reload())
        else:
            option = Option(key, "Reload", intent=Reload(needed=True))
        cost = figure.loading(table.tables, gun, rounds)
        yield Chore(option, Act.RELOADING, cost, partial(load, rounds), name)


def _checks(table: CountTable, figure: Shootist, place: int, gun: Gun) -> Iterator[Chore]:
    name = gun.name

    def count_the_rounds() -> None:
        gun.checked = True
        table.tell(Note(text=f"{figure.name} finds {counted(gun.rounds, 'round')} in {name}."))

    def try_the_works() -> None:
        gun.familiarity = Familiarity.SAME_MODEL
        table.tell(Note(text=f"{figure.name} has the feel of {name} now."))

    if not gun.checked:
        option = Option(f"check-load-{place}", f"Check the load of {name}", menu=MORE)
        cost = table.tables.modifiers("familiarity", {"check-load": 1})
        yield Chore(option, Act.CHECKING, cost, count_the_rounds, name)
    if gun.familiarity is Familiarity.UNFAMILIAR:
        label, gain = f"Check the works of {name}", "It becomes less unfamiliar"
        option = Option(f"check-works-{place}", label, gain, MORE)
        cost = table.tables.modifiers("familiarity", {"check-works": 1})
        yield Chore(option, Act.CHECKING, cost, try_the_works, name)


def _unsheathing(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    if (place := figure.blade_to_draw()) is not None:
        name, gain = figure.arms[place].name, "It is then ready for a brawl"
        option = Option("draw-blade", f"Draw {name}", gain, MORE, ChangeWeapon())

        def draw() -> None:
            figure.hold_only([place])
            table.tell(Note(text=f"{figure.name} has {name} out."))

        yield Chore(option, Act.DRAWING, figure.drawing(table.tables, [place]), draw, name)


def _picking_up(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    """A chore for each weapon at hand. Of one owner's two of a model, only the first is offered."""
    position, cost = table.position, table.tables.modifiers("familiarity", {"pick-up": 1})
    lying = [(figure, gun, position.fighter(gun.lies)) for gun in figure.arms if gun.thrown]
    if len(figure.arms) < MOST_WEAPONS:
        fallen = [other for other in position.fighters if other.status.fallen]
        lying += [(other, gun, other) for other in fallen for gun in other.arms if not gun.thrown]
    offered: set[str] = set()
    for owner, gun, beside in lying:
        key = f"take-{owner.id}-{gun.weapon.id}"
        if key not in offered and table.ground.at_hand(figure, [beside]):
            offered.add(key)
            name = f"{'the' if owner is figure else owner.name + '’s'} {gun.weapon.name}"
            intent = ChangeWeapon(can_fire=gun.can_fire or gun.thrown)
            option = Option(key, f"Pick up {name}", "", MORE, intent)
            take = partial(_take, table, figure, owner, gun)
            yield Chore(option, Act.PICKING_UP, cost, take, name)


def _take(table: CountTable, figure: Shootist, owner: Shootist, gun: Gun) -> None:
    owner.arms = [other for other in owner.arms if other is not gun]
    if owner is not figure:
        known = gun.weapon.id in figure.figure.weapons
        gun.familiarity = Familiarity.SAME_MODEL if known else Familiarity.UNFAMILIAR
        gun.checked, gun.in_belt = not gun.weapon.is_gun, gun.is_pistol
    if gun.thrown:
        gun.make_ready()
    figure.take_in_hand(gun)
    figure.hold_only([0])
    table.tell(ChoreDone(figure=figure.id, chore=events.Chore.PICK_UP, weapon=gun.weapon.id))


def _cocking(table: CountTable, figure: Shootist, place: int) -> Iterator[Chore]:
    gun = figure.arms[place]

    def cock() -> None:
        figure.hold_only([place])
        gun.hammer = Hammer.COCKED
        table.tell(Note(text=f"{figure.name} has {gun.name} out and cocked."))

    if cocking := _cost_of_cocking(table.tables, gun):
        label = f"{'Cock' if gun.drawn else 'Draw and cock'} {gun.name}"
        option = Option(COCKING.name, label, "The next shot comes that much sooner", MORE, COCKING)
        cost = figure.drawing(table.tables, [place]) + cocking
        yield Chore(option, Act.COCKING, cost, cock, gun.name, (place,))


def _holding(table: CountTable, figure: Shootist, place: int) -> Iterator[Chore]:
    """A chore for each enemy that could be shot at, the nearest first."""
    tables, gun = table.tables, figure.arms[place]
    cocking, reach = _cost_of_cocking(tables, gun), guns.reach(tables, gun.weapon) / FEET

    def hold(target: Shootist, line: Line) -> None:
        figure.hold_only([place])
        figure.bear_on(target.id)
        if cocking:
            gun.hammer = Hammer.COCKED
        face(table, figure, target, line)
        cocked = " cocked and" * gun.weapon.is_gun
        table.tell(Note(text=f"{figure.name} has {gun.name}{cocked} trained on {target.name}."))

    lines = [
        (target, prospect.line or Line(range=reach))
        for target in table.position.enemies(figure)
        if target.id != figure.covering and (prospect := prospect_of(table, figure, target, gun))
    ]
    for target, line in sorted(lines, key=lambda pair: pair[1].range):
        cost = (
            *turning(tables, line),
            *figure.drawing(tables, [place]),
            *tables.modifiers("drawing", {"bear": not gun.drawn or figure.bead != target.id}),
            *cocking,
        )
        label = f"Hold {gun.name} on {target.name}"
        option = aim_option(target, label, "Only the shot is then left to do")
        finish = partial(hold, target, line)
        yield Chore(option, Act.AIMING, cost, finish, f"at {target.name}", (place,))


def _cost_of_cocking(tables: RuleTables, gun: Gun) -> Modifiers:
    """Cocking costs what it later saves the shot, and nothing if the weapon needs none."""
    if not gun.weapon.is_gun or gun.hammer is Hammer.COCKED:
        return ()
    saved = tables.number(f"drawing.{gun.firing()}") - tables.number("drawing.cocked")
    return (Modifier(name="cock", value=max(saved, 0)),)
