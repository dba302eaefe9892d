"""The jobs that take an impulse, other than moving, aiming and firing."""

from collections.abc import Iterator
from functools import partial

from rules.books.fire_and_steel.combatant import Arm, Combatant
from rules.books.fire_and_steel.events import Chore, Did, Reloaded
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import name_of
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.names import counted
from rules.skirmish.actions import FigureAction

RELOAD = "reload"

_ONE = "1 impulse"


def chores(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    for place, arm in enumerate(figure.arms):
        yield from _reloads(table, figure, arm, f"{RELOAD}-{place}")
        if arm.lies is not None and table.ground.is_by(figure, arm.lies):
            option = Option(f"{Chore.FETCH}-{place}", f"Pick up the {name_of(arm.id)}", _ONE, MORE)
            yield FigureAction(option, 1, partial(_fetch, table, figure, arm))
    yield from _postures(table, figure)
    yield from _bodies(table, figure)


def _reloads(
    table: FireAndSteelTable, figure: Combatant, arm: Arm, key: str
) -> Iterator[FigureAction]:
    def reload(markers: int, _: Answer) -> None:
        arm.reloads -= markers
        table.tell(Reloaded(figure=figure.id, weapon=arm.id, left=arm.reloads))

    name = name_of(arm.id)
    if most := min(arm.reloads, figure.impulses(table.tables)):
        label = f"Reload {name} ({counted(most, 'impulse')})"
        yield FigureAction(Option(key, label), most, partial(reload, most))
    if most > 1:
        option = Option(f"{key}-once", f"Take one Reload marker off the {name}", _ONE, MORE)
        yield FigureAction(option, 1, partial(reload, 1))


def _fetch(table: FireAndSteelTable, figure: Combatant, arm: Arm, _: Answer) -> None:
    arm.lies = None
    table.tell(Did(figure=figure.id, chore=Chore.FETCH, weapon=arm.id))


def _postures(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    def change(chore: Chore, label: str, posture: Posture) -> FigureAction:
        def do(_: Answer) -> None:
            figure.posture, figure.aim = posture, None
            table.did(figure, chore)

        return FigureAction(Option(chore, label, _ONE, MORE), 1, do)

    if figure.mounted:
        yield change(Chore.DISMOUNT, "Dismount", Posture.UPRIGHT)
    elif figure.horse and table.ground.may_mount(figure):
        yield change(Chore.MOUNT, "Mount", Posture.MOUNTED)
    if figure.prone:
        yield change(Chore.STAND, "Stand up on the spot", Posture.UPRIGHT)


def _bodies(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    def shoulder(body: Combatant, _: Answer) -> None:
        figure.bearing = body.id
        table.did(figure, Chore.SHOULDER, body)

    def set_down(body: Combatant, _: Answer) -> None:
        figure.bearing = None
        table.did(figure, Chore.SET_DOWN, body)

    position = table.position
    if figure.bearing:
        body = position.fighter(figure.bearing)
        option = Option(Chore.SET_DOWN, f"Set down {body.name}", "Free", MORE)
        yield FigureAction(option, 0, partial(set_down, body))
    elif not figure.burden:
        borne = [bearer.bearing for bearer in position.standing()]
        fallen = [f for f in position.posse(figure.seat) if f.status.fallen and f.id not in borne]
        for body in table.ground.at_hand(figure, fallen):
            detail = f"{_ONE}: half speed, but one loss fewer for morale"
            option = Option(f"{Chore.SHOULDER}-{body.id}", f"Pick up {body.name}", detail, MORE)
            yield FigureAction(option, 1, partial(shoulder, body))
