"""The jobs that take an impulse, other than moving, aiming and firing."""

from collections.abc import Iterator
from functools import partial

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore, Did, Reloaded
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import CarriedArm
from rules.engine.intents import Reload, Special
from rules.engine.questions import MORE, Answer, Option
from rules.ground.ground import AreaKind
from rules.ground.map_ground import MapGround
from rules.names import counted
from rules.skirmish.actions import FigureAction
from rules.skirmish.postures import PostureChange

FETCHING = Special(name=Chore.FETCH.value)
_ONE = "1 impulse"


def chores(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    for place, arm in enumerate(figure.arms):
        yield from _reloads(table, figure, arm, f"reload-{place}")
        if arm.thrown and _is_by(table, figure, arm.lies):
            label = f"Pick up the {arm.name}"
            option = Option(f"{Chore.FETCH}-{place}", label, _ONE, MORE, FETCHING)
            yield FigureAction(option, 1, partial(_fetch, table, figure, arm))
    yield from saddle(table, figure)
    if figure.prone:
        yield _posing(table, figure, Chore.STAND, "Stand up on the spot", PostureChange.STAND)
    yield from _bodies(table, figure)


def _reloads(
    table: FireAndSteelTable, figure: Combatant, arm: CarriedArm, key: str
) -> Iterator[FigureAction]:
    def reload(markers: int, _: Answer) -> None:
        arm.reloads -= markers
        table.tell(Reloaded(figure=figure.id, weapon=arm.weapon.id, left=arm.reloads))

    if most := min(arm.reloads, figure.impulses(table.tables)):
        label = f"Reload {arm.name} ({counted(most, 'impulse')})"
        yield FigureAction(
            Option(key, label, intent=Reload(needed=True)), most, partial(reload, most)
        )
    if most > 1:
        label = f"Take one Reload marker off the {arm.name}"
        yield FigureAction(
            Option(f"{key}-once", label, _ONE, MORE, Reload()), 1, partial(reload, 1)
        )


def _is_by(table: FireAndSteelTable, figure: Combatant, square: str) -> bool:
    """Whether a figure could touch a square. Players at an own table know for themselves."""
    ground = table.ground
    return not isinstance(ground, MapGround) or ground.survey.can_touch(
        figure, ground.field.nodes[square]
    )


def _fetch(table: FireAndSteelTable, figure: Combatant, arm: CarriedArm, _: Answer) -> None:
    arm.make_ready()
    table.tell(Did(figure=figure.id, chore=Chore.FETCH, weapon=arm.weapon.id))


def saddle(table: FireAndSteelTable, figure: Combatant) -> list[FigureAction]:
    """Mounting or dismounting, if the figure can pay for it."""
    free = figure.may_vault
    if not (free or figure.impulses(table.tables)):
        return []
    if figure.mounted:
        return [_posing(table, figure, Chore.DISMOUNT, "Dismount", PostureChange.DISMOUNT, free)]
    if figure.has_horse and not table.ground.is_in(figure, AreaKind.BUILDING):
        return [_posing(table, figure, Chore.MOUNT, "Mount", PostureChange.MOUNT, free)]
    return []


def _posing(
    table: FireAndSteelTable,
    figure: Combatant,
    chore: Chore,
    label: str,
    change: PostureChange,
    free: bool = False,
) -> FigureAction:
    def do(_: Answer) -> None:
        figure.posture, figure.aim = change.posture, None
        figure.vaulted |= free
        table.did(figure, chore)

    option = Option(chore, label, "Free, once a turn" if free else _ONE, MORE, change.intent)
    return FigureAction(option, 0 if free else 1, do)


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
