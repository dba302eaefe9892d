"""Drawing, loading, picking up and checking weapons."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.guns import Familiarity, Gun, Hammer
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.engine.events import Note
from rules.engine.intents import ChangeWeapon, Reload
from rules.engine.questions import MORE, Option
from rules.figures import MOST_WEAPONS
from rules.gunfight import events
from rules.names import counted


def reload_key(place: int) -> str:
    """The key of the option to reload the weapon at a place in `arms`."""
    return f"reload-{place}"


def check_load_key(place: int) -> str:
    """The key of the option to find out how that weapon is loaded."""
    return f"check-load-{place}"


def weapon_chores(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    for place, gun in enumerate(figure.arms):
        yield from _reloads(table, figure, place, gun)
        yield from _checks(table, figure, place, gun)
    yield from _unsheathing(table, figure)
    yield from _picking_up(table, figure)


def _reloads(table: CountTable, figure: Shootist, place: int, gun: Gun) -> Iterator[Chore]:
    def load(rounds: int) -> None:
        gun.rounds, gun.hammer = gun.rounds + rounds, Hammer.DOWN
        table.tell(
            events.ChoreDone(figure=figure.id, chore=events.Chore.RELOAD, weapon=gun.weapon.id)
        )

    key, name = reload_key(place), f"the {gun.weapon.name}"
    for partly, rounds in enumerate(gun.loads()):
        if partly:
            option = Option(f"{key}-one", f"Load one round into {name}", "", MORE, Reload())
        elif place or gun.can_fire:
            option = Option(key, f"Reload {name}", counted(rounds, "round"), MORE, Reload())
        else:
            option = Option(key, "Reload", intent=Reload(needed=True))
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
        option = Option(check_load_key(place), f"Check the load of {name}", menu=MORE)
        cost = table.tables.modifiers("familiarity", {"check-load": 1})
        yield Chore(option, Act.CHECKING, cost, count_the_rounds, name)
    if gun.familiarity is Familiarity.UNFAMILIAR:
        label, gain = f"Check the works of {name}", "It becomes less unfamiliar"
        option = Option(f"check-works-{place}", label, gain, MORE)
        cost = table.tables.modifiers("familiarity", {"check-works": 1})
        yield Chore(option, Act.CHECKING, cost, try_the_works, name)


def _unsheathing(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    if (place := figure.blade_to_draw()) is not None:
        name = f"the {figure.arms[place].weapon.name}"
        option = Option(
            "draw-blade", f"Draw {name}", "It is then ready for a brawl", MORE, ChangeWeapon()
        )

        def draw() -> None:
            figure.hold_only([place])
            table.tell(Note(text=f"{figure.name} has {name} out."))

        yield Chore(option, Act.DRAWING, figure.arms[place].drawing(table.tables), draw, name)


def _picking_up(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    position, cost = table.position, table.tables.modifiers("familiarity", {"pick-up": 1})
    lying = [(figure, gun, position.fighter(gun.lies)) for gun in figure.arms if gun.thrown]
    if len(figure.arms) < MOST_WEAPONS:
        fallen = [other for other in position.fighters if other.status.fallen]
        lying += [(other, gun, other) for other in fallen for gun in other.arms if not gun.thrown]
    for owner, gun, beside in lying:
        if table.ground.at_hand(figure, [beside]):
            name = f"{'the' if owner is figure else owner.name + '’s'} {gun.weapon.name}"
            option = Option(f"take-{owner.id}-{gun.weapon.id}", f"Pick up {name}", menu=MORE)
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
    table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.PICK_UP, weapon=gun.weapon.id))
