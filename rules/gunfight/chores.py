"""All that a figure can do with an action, apart from attacking."""

from collections.abc import Iterator
from functools import partial

from rules.engine.deeds import FREE, FigureAction, submenu
from rules.engine.position import Posture, Status
from rules.engine.questions import MORE, Answer, Option
from rules.gunfight.events import Chore, ChoreDone, Purpose
from rules.gunfight.fighter import Arm, Grip, Gunfighter, Hold, Readiness
from rules.gunfight.table import GunfightTable

MAKE_READY, BREAK_FREE = "ready", "break-free"


def chores(table: GunfightTable, figure: Gunfighter, actions: int) -> Iterator[FigureAction]:
    """The deeds open to a figure with so many actions left, moves aside."""
    if figure.grip:
        yield _struggle(table, figure, figure.grip)
    else:
        yield from _gun_work(table, figure, actions)
        yield from _postures(table, figure)
        yield from _changes_of_weapon(table, figure)
        yield from table.tasks(figure)
    if figure.dazed:
        shed = table.tables.number("actions.breath")
        option = Option(Chore.BREATHE, "Get your breath", f"Shed {shed} blows", MORE)
        yield FigureAction(option, 1, lambda _: _breathe(table, figure, shed))
    yield from table.upkeep(figure)


def make_ready(table: GunfightTable, figure: Gunfighter, arm: Arm) -> None:
    chore = Chore.UNJAM if arm.readiness is Readiness.JAMMED else Chore.RELOAD
    arm.readiness = Readiness.READY
    table.tell(ChoreDone(figure=figure.id, chore=chore, weapon=arm.id))


def moves(table: GunfightTable, figure: Gunfighter) -> Iterator[FigureAction]:
    inches = figure.stride(table.tables)

    def move(answer: Answer) -> None:
        table.ground.move(figure, inches, figure.may_attack, answer)
        figure.moves += 1
        figure.aimed = figure.hunkered = False
        table.after_moving(figure)

    if not figure.grip:
        for option in table.ground.destinations(figure, inches, figure.may_attack):
            yield FigureAction(option, 1, move)


def _gun_work(table: GunfightTable, figure: Gunfighter, actions: int) -> Iterator[FigureAction]:
    def aim(_: Answer) -> None:
        figure.aimed = figure.drawn = True
        table.tell(ChoreDone(figure=figure.id, chore=Chore.AIM))

    def see_to(arm: Arm, _: Answer) -> None:
        make_ready(table, figure, arm)

    loaded = figure.arm is not None and figure.arm.can_fire
    if loaded and figure.may_shoot and not figure.aimed and actions > 1:
        yield FigureAction(Option(Chore.AIM, "Aim"), 1, aim)
    for place, arm in enumerate(figure.arms):
        if arm.fouled:
            verb = "Unjam" if arm.readiness is Readiness.JAMMED else "Reload"
            spare = Option(f"ready-{place}", f"{verb} the {arm.weapon.name}", menu=MORE)
            yield FigureAction(
                spare if place else Option(MAKE_READY, verb), 1, partial(see_to, arm)
            )


def _postures(table: GunfightTable, figure: Gunfighter) -> Iterator[FigureAction]:
    def pose(posture: Posture, _: Answer) -> None:
        table.pose(figure, posture)

    mounted = figure.mounted
    low = figure.prone or figure.crouching
    options = [
        Option(Posture.UPRIGHT, "Dismount" if mounted else "Stand", menu="" if low else MORE)
    ]
    if not mounted:
        options.append(Option(Posture.CROUCHING, "Crouch", "Harder to hit, slower to move", MORE))
        options.append(Option(Posture.PRONE, "Drop prone", FREE, MORE))
    if figure.figure.horse and not low:
        options.append(Option(Posture.MOUNTED, "Mount", "With the horse at hand", MORE))
    for option in options:
        if (posture := Posture(option.key)) is not figure.posture:
            yield FigureAction(option, int(posture is not Posture.PRONE), partial(pose, posture))


def _changes_of_weapon(table: GunfightTable, figure: Gunfighter) -> Iterator[FigureAction]:
    def take(chore: Chore, arm: Arm, owner: Gunfighter, _: Answer) -> None:
        if owner is not figure:
            owner.arms = [other for other in owner.arms if other is not arm]
            arm.unaccustomed = arm.weapon.is_gun
        if arm.readiness is Readiness.THROWN:
            arm.readiness = Readiness.READY
        figure.take_in_hand(arm)
        figure.drawn, figure.aimed = True, False
        table.tell(ChoreDone(figure=figure.id, chore=chore, weapon=arm.id))

    for place, arm in enumerate(figure.arms[1:], 1):
        if arm.readiness is not Readiness.THROWN:
            option = Option(
                f"change-{place}", f"Draw the {arm}", "" if figure.drawn else FREE, MORE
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
        if owner is not figure or arm.readiness is Readiness.THROWN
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
    return FigureAction(Option(BREAK_FREE, "Break free"), 1, break_free)


def _breathe(table: GunfightTable, figure: Gunfighter, shed: int) -> None:
    figure.blows = max(figure.blows - shed, 0)
    table.tell(ChoreDone(figure=figure.id, chore=Chore.BREATHE))
