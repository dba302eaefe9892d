"""Drawing, loading, picking up and checking weapons."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.guns import Familiarity, Gun, Hammer
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.engine.events import Note
from rules.engine.questions import MORE, Option
from rules.figures import MOST_WEAPONS
from rules.gunfight import events
from rules.names import counted

RELOAD, TAKE, CHECK = "reload", "take", "check"


def gun_work(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    for place, gun in enumerate(figure.guns):
        yield from _reloads(table, figure, place, gun)
        yield from _checks(table, figure, place, gun)
    yield from _unsheathing(table, figure)
    yield from _pickings(table, figure)


def _reloads(table: CountTable, figure: Shootist, place: int, gun: Gun) -> Iterator[Chore]:
    def load(rounds: int) -> None:
        gun.rounds, gun.hammer = gun.rounds + rounds, Hammer.DOWN
        table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.RELOAD, weapon=gun.id))

    name = f"the {gun.weapon.name}"
    for partly, rounds in enumerate(gun.loads()):
        if partly:
            option = Option(f"{RELOAD}-{place}-one", f"Load one round into {name}", menu=MORE)
        elif place or gun.can_fire:
            option = Option(f"{RELOAD}-{place}", f"Reload {name}", counted(rounds, "round"), MORE)
        else:
            option = Option(f"{RELOAD}-{place}", "Reload")
        cost = gun.loading(table.tables, rounds)
        yield Chore(option, Act.RELOADING, cost, partial(load, rounds), name)


def _checks(table: CountTable, figure: Shootist, place: int, gun: Gun) -> Iterator[Chore]:
    name = f"the {gun.weapon.name}"

    def count_the_rounds() -> None:
        gun.checked = True
        table.tell(Note(text=f"{figure.name} finds {counted(gun.rounds, 'round')} in {name}."))

    def try_the_works() -> None:
        gun.familiarity = Familiarity.SAME_MODEL
        table.tell(Note(text=f"{figure.name} has the feel of {name} now."))

    if not gun.checked:
        option = Option(f"{CHECK}-load-{place}", f"Check the load of {name}", menu=MORE)
        cost = table.tables.modifiers("familiarity", {"check-load": 1})
        yield Chore(option, Act.CHECKING, cost, count_the_rounds, name)
    if gun.familiarity is Familiarity.UNFAMILIAR:
        label, gain = f"Check the works of {name}", "It becomes less unfamiliar"
        option = Option(f"{CHECK}-works-{place}", label, gain, MORE)
        cost = table.tables.modifiers("familiarity", {"check-works": 1})
        yield Chore(option, Act.CHECKING, cost, try_the_works, name)


def _unsheathing(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    if (place := figure.blade_to_draw()) is not None:
        name = f"the {figure.guns[place].weapon.name}"
        option = Option("draw-blade", f"Draw {name}", "It is then ready for a brawl", MORE)

        def draw() -> None:
            figure.hold_only([place])
            table.tell(Note(text=f"{figure.name} has {name} out."))

        yield Chore(option, Act.DRAWING, figure.guns[place].drawing(table.tables), draw, name)


def _pickings(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    position, cost = table.position, table.tables.modifiers("familiarity", {"pick-up": 1})
    lying = [(figure, gun, position.fighter(gun.thrown_at)) for gun in figure.guns if gun.thrown_at]
    if len(figure.guns) < MOST_WEAPONS:
        fallen = [other for other in position.fighters if other.status.fallen]
        lying += [
            (other, gun, other) for other in fallen for gun in other.guns if not gun.thrown_at
        ]
    for owner, gun, beside in lying:
        if table.ground.at_hand(figure, [beside]):
            name = f"{'the' if owner is figure else owner.name + '’s'} {gun.weapon.name}"
            option = Option(f"{TAKE}-{owner.id}-{gun.id}", f"Pick up {name}", menu=MORE)
            take = partial(_take, table, figure, owner, gun)
            yield Chore(option, Act.PICKING_UP, cost, take, name)


def _take(table: CountTable, figure: Shootist, owner: Shootist, gun: Gun) -> None:
    owner.guns = [other for other in owner.guns if other is not gun]
    if owner is not figure:
        known = gun.id in figure.figure.weapons
        gun.familiarity = Familiarity.SAME_MODEL if known else Familiarity.UNFAMILIAR
        gun.checked, gun.in_belt = not gun.weapon.is_gun, gun.is_pistol
    gun.thrown_at = None
    figure.guns.insert(0, gun)
    figure.hold_only([0])
    table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.PICK_UP, weapon=gun.id))
