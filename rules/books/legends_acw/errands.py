"""What a figure can do in place of its shot, and getting away with a scenario's prize."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.books.legends_acw.events import Fetched
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import Interact, Special
from rules.engine.questions import MORE, Answer, Option
from rules.skirmish.actions import FigureAction
from rules.skirmish.arms import Arm


def errands(table: LegendsTable, figure: Trooper) -> Iterator[FigureAction]:
    """What a figure can do in place of its shot."""

    def give_up_the_shot() -> None:
        figure.fired = True

    def fetch(arm: Arm, _: Answer) -> None:
        arm.make_ready()
        table.tell(Fetched(figure=figure.id, weapon=arm.weapon.id))

    if figure.fired or figure.unnerved or figure.moved > 1:
        return
    for task in table.tasks(figure):
        if not (_gets_away(task) and table.position.is_prized(figure)):
            yield replace(task, cost=0).then(give_up_the_shot)
    for place, arm in enumerate(figure.arms):
        if arm.lies and table.ground.at_hand(figure, [table.position.fighter(arm.lies)]):
            key, label = f"fetch-{place}", f"Fetch the {arm.weapon.name}"
            option = Option(key, label, "In place of a shot", MORE, Special(name=key))
            yield FigureAction(option, 0, partial(fetch, arm)).then(give_up_the_shot)


def posse_errands(table: LegendsTable, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
    """Each errand once, for the first figure that could run it."""
    offered = set()
    for figure in figures:
        for action in errands(table, figure):
            if action.option.key not in offered:
                offered.add(action.option.key)
                yield _named(action, figure)


def getaways(
    table: LegendsTable, figures: Sequence[Trooper], named: bool
) -> Iterator[FigureAction]:
    """The action of getting away, which is free whatever the carrier has done this turn."""
    for carrier in filter(table.position.is_prized, figures):
        for task in filter(_gets_away, table.tasks(carrier)):
            yield replace(_named(task, carrier) if named else task, cost=0)


def _gets_away(task: FigureAction) -> bool:
    return isinstance(task.option.intent, Interact) and task.option.intent.wins


def _named(action: FigureAction, figure: Trooper) -> FigureAction:
    return replace(
        action, option=replace(action.option, label=f"{action.option.label}: {figure.name}")
    )
