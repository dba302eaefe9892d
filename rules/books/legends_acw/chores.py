"""What figures can do besides moving and attacking."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.books.legends_acw.events import Fetched
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import HALF, Arm, Load
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.skirmish.actions import FigureAction

DISMOUNT = "dismount"


def postures(table: LegendsTable, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
    """Each change applies to all of the figures that can make it."""

    def pose(changing: list[Trooper], posture: Posture, _: Answer) -> None:
        table.pose(changing, posture)

    afoot = [figure for figure in figures if figure.posture is Posture.UPRIGHT]
    if steady := [figure for figure in afoot if not (figure.joined or figure.panicked)]:
        yield from table.battlefield.lying_down(steady)
    able = [figure for figure in figures if figure.move_left >= HALF]
    grooms = [f for f in able if f.figure.horse and f.posture is Posture.UPRIGHT]
    changes = (
        (Posture.UPRIGHT, "Stand up", Posture.UPRIGHT, [f for f in able if f.prone]),
        (DISMOUNT, "Dismount", Posture.UPRIGHT, [f for f in able if f.mounted]),
        (
            Posture.MOUNTED,
            "Mount",
            Posture.MOUNTED,
            list(filter(table.battlefield.may_mount, grooms)),
        ),
    )
    for key, label, posture, changing in changes:
        if changing:
            option = Option(key, label, "Takes half a move", MORE)
            yield FigureAction(option, 0, partial(pose, changing, posture))


def errands(table: LegendsTable, figure: Trooper) -> Iterator[FigureAction]:
    """What a figure can do in place of its shot."""

    def give_up_the_shot() -> None:
        figure.fired = True

    def fetch(arm: Arm, _: Answer) -> None:
        arm.load, arm.thrown_at = Load.READY, ""
        table.tell(Fetched(figure=figure.id, weapon=arm.id))

    if figure.fired or figure.panicked or figure.moved > 1:
        return
    for task in () if table.carries_the_prize(figure) else table.tasks(figure):
        yield replace(task, actions=0).then(give_up_the_shot)
    for place, arm in enumerate(figure.arms):
        if arm.thrown_at and table.ground.at_hand(figure, [table.position.fighter(arm.thrown_at)]):
            label = f"Fetch the {arm.weapon.name}"
            option = Option(f"fetch-{place}", label, "In place of a shot", MORE)
            yield FigureAction(option, 0, partial(fetch, arm)).then(give_up_the_shot)


def posse_errands(table: LegendsTable, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
    """Each errand once, for the first figure that could run it."""
    offered = set()
    for figure in figures:
        for deed in errands(table, figure):
            if deed.option.key not in offered:
                offered.add(deed.option.key)
                yield _named(deed, figure)


def getaways(
    table: LegendsTable, figures: Sequence[Trooper], named: bool
) -> Iterator[FigureAction]:
    """Getting away costs nothing, so it is open whatever the carrier has done this turn."""
    for carrier in filter(table.carries_the_prize, figures):
        for task in table.tasks(carrier):
            yield replace(_named(task, carrier) if named else task, actions=0)


def _named(deed: FigureAction, figure: Trooper) -> FigureAction:
    return replace(deed, option=replace(deed.option, label=f"{deed.option.label}: {figure.name}"))
