"""All that a figure can do with an action, apart from attacking."""

from collections.abc import Iterator
from functools import partial

from rules.engine.intents import Aim, ChangeWeapon, Reload, Special
from rules.engine.position import Posture, Status
from rules.engine.questions import MORE, Answer, Option
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.events import Chore, ChoreDone, Purpose
from rules.gunfight.fighter import CarriedArm, Grip, Gunfighter, Hold
from rules.gunfight.table import GunfightTable
from rules.skirmish.actions import FREE, FigureAction, submenu
from rules.skirmish.arms import Readiness
from rules.skirmish.postures import PostureChange

MAKE_READY, BREAK_FREE = "ready", "break-free"
BREAKING_FREE, BREATHING = Special(name=BREAK_FREE), Special(name=Chore.BREATHE)
_POSTURES = {
    PostureChange.DISMOUNT: ("Dismount", "", MORE, 1),
    PostureChange.STAND: ("Stand", "", "", 1),
    PostureChange.CROUCH: ("Crouch", "Harder to hit, slower to move", MORE, 1),
    PostureChange.LIE_DOWN: ("Drop prone", FREE, MORE, 0),
    PostureChange.MOUNT: ("Mount", "With the horse at hand", MORE, 1),
}
"""The label, detail, menu and cost of each."""


_SADDLE = (PostureChange.MOUNT, PostureChange.DISMOUNT)


def chores(table: GunfightTable, figure: Gunfighter, actions: int) -> Iterator[FigureAction]:
    """What a figure with so many actions left can do, apart from moves and attacks."""
    if figure.grip:
        yield _struggle(table, figure, figure.grip)
    else:
        yield from _gun_work(table, figure, actions)
        yield from _postures(table, figure)
        yield from _changes_of_weapon(table, figure)
        yield from (task.then(partial(settle_nerves, table)) for task in table.tasks(figure))
    if figure.dazed:
        shed = table.tables.number("actions.breath")
        option = Option(Chore.BREATHE, "Get your breath", f"Shed {shed} blows", MORE, BREATHING)
        yield FigureAction(option, 1, lambda _: _breathe(table, figure, shed))
    yield from table.measuring_again(figure)


def make_ready(table: GunfightTable, figure: Gunfighter, arm: CarriedArm) -> None:
    chore = Chore.UNJAM if arm.readiness is Readiness.JAMMED else Chore.RELOAD
    arm.make_ready()
    table.tell(ChoreDone(figure=figure.id, chore=chore, weapon=arm.weapon.id))


def moves(table: GunfightTable, figure: Gunfighter) -> Iterator[FigureAction]:
    inches = figure.stride(table.tables)

    def after_moving() -> None:
        figure.moves += 1
        figure.aimed = figure.hunkered = False
        table.after_moving(figure)

    if not figure.grip:
        for option in table.ground.destinations(figure, inches, figure.may_attack):
            move = partial(table.ground.move, figure, inches, figure.may_attack, option)
            yield FigureAction(option, 1, move).then(after_moving)
        yield from (action.then(after_moving) for action in table.other_moves(figure, inches))


def _gun_work(table: GunfightTable, figure: Gunfighter, actions: int) -> Iterator[FigureAction]:
    def aim(_: Answer) -> None:
        figure.aimed = figure.drawn = True
        table.tell(ChoreDone(figure=figure.id, chore=Chore.AIM))

    def see_to(arm: CarriedArm, _: Answer) -> None:
        figure.reloaded |= arm.readiness is Readiness.EMPTY
        make_ready(table, figure, arm)

    loaded = figure.arm is not None and figure.arm.can_fire
    if loaded and figure.may_shoot and not figure.aimed and actions > 1:
        yield FigureAction(Option(Chore.AIM, "Aim", intent=Aim()), 1, aim)
    for place, arm in enumerate(figure.arms):
        if arm.fouled:
            verb = "Unjam" if arm.readiness is Readiness.JAMMED else "Reload"
            spare = Option(f"ready-{place}", f"{verb} the {arm.weapon.name}", "", MORE, Reload())
            yield FigureAction(
                spare if place else Option(MAKE_READY, verb, intent=Reload(needed=True)),
                figure.actions_to_ready(arm),
                partial(see_to, arm),
            )


def _postures(table: GunfightTable, figure: Gunfighter) -> Iterator[FigureAction]:
    def pose(posture: Posture, _: Answer) -> None:
        figure.vaulted |= Posture.MOUNTED in (posture, figure.posture)
        table.pose(figure, posture)

    for change, (label, detail, menu, cost) in _POSTURES.items():
        if change.is_open_to(figure):
            free = change in _SADDLE and figure.vaults
            option = Option(change.posture, label, FREE if free else detail, menu, change.intent)
            yield FigureAction(option, 0 if free else cost, partial(pose, change.posture))


def _changes_of_weapon(table: GunfightTable, figure: Gunfighter) -> Iterator[FigureAction]:
    def take(chore: Chore, arm: CarriedArm, owner: Gunfighter, _: Answer) -> None:
        if owner is not figure:
            owner.arms = [other for other in owner.arms if other is not arm]
            arm.unaccustomed = arm.weapon.is_gun
        if arm.thrown:
            arm.make_ready()
        figure.take_in_hand(arm)
        figure.drawn, figure.aimed = True, False
        table.tell(ChoreDone(figure=figure.id, chore=chore, weapon=arm.weapon.id))

    for place, arm in enumerate(figure.arms[1:], 1):
        if not arm.thrown:
            option = Option(
                f"change-{place}",
                f"Draw the {arm}",
                "" if figure.drawn else FREE,
                MORE,
                ChangeWeapon(can_fire=arm.can_fire),
            )
            yield FigureAction(option, int(figure.drawn), partial(take, Chore.CHANGE, arm, figure))
    down = (Status.SHOT_DOWN, Status.KNOCKED_OUT)
    fallen = [other for other in table.position.fighters if other.status in down]
    lying = [
        FigureAction(
            Option(f"take-{owner.id}-{place}", f"{owner.name}'s {arm}"),
            1,
            partial(take, Chore.PICK_UP, arm, owner),
        )
        for owner in table.ground.at_hand(figure, [figure, *fallen])
        for place, arm in enumerate(owner.arms)
        if owner is not figure or arm.thrown
    ]
    option = Option(Chore.PICK_UP, "Pick up a weapon", "One that lies within reach")
    yield from submenu(table, figure, option, f"What does {figure.name} pick up?", lying)


def _struggle(table: GunfightTable, figure: Gunfighter, grip: Grip) -> FigureAction:
    def let_go(_: Answer) -> None:
        table.release(figure)
        table.tell(ChoreDone(figure=figure.id, chore=Chore.LET_GO))

    def break_free(_: Answer) -> None:
        need, foe = table.tables.number("blows.break-free"), table.position.fighter(grip.foe)
        if table.check(figure, Purpose.BREAK_FREE, need, foe=foe):
            table.release(figure)

    if grip.hold is Hold.HOLDER:
        return FigureAction(Option(Chore.LET_GO, "Let go"), 0, let_go)
    return FigureAction(Option(BREAK_FREE, "Break free", intent=BREAKING_FREE), 1, break_free)


def _breathe(table: GunfightTable, figure: Gunfighter, shed: int) -> None:
    figure.blows = max(figure.blows - shed, 0)
    table.tell(ChoreDone(figure=figure.id, chore=Chore.BREATHE))
