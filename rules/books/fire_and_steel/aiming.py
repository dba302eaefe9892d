"""Laying an Aim marker."""

from collections.abc import Iterator
from functools import partial

from rules.books.fire_and_steel.battlefield import AIM
from rules.books.fire_and_steel.combatant import Aim, Combatant
from rules.books.fire_and_steel.events import Aimed
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.questions import Answer, Option
from rules.skirmish.actions import FigureAction, submenu


def aims(table: FireAndSteelTable, figure: Combatant) -> list[FigureAction]:
    """Even the unarmed may aim, to keep watch, so a counter that does gives nothing away."""
    if figure.peace_bound or table.ground.opponents(figure):
        return []
    option = Option(AIM, "Aim at…", "1 impulse: fire in the Move phase, and sooner in Combat")
    prompt = f"Where does {figure.name} aim?"
    return submenu(table, figure, option, prompt, _marks(table, figure))


def aim_at(table: FireAndSteelTable, figure: Combatant, target: Combatant) -> None:
    figure.aim = table.ground.aim_at(target)
    table.tell(Aimed(figure=figure.id, target=target.id, square=figure.aim.square))


def _marks(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    def at(target: Combatant, _: Answer) -> None:
        aim_at(table, figure, target)

    def lay(aim: Aim) -> None:
        figure.aim = aim
        table.tell(Aimed(figure=figure.id, square=aim.square))

    def watch_for(target: Combatant, _: Answer) -> None:
        lay(table.ground.watch_for(figure, target))

    enemies = table.position.enemies(figure)
    in_sight = table.ground.in_sight(figure, enemies)
    for target in in_sight:
        option = Option(f"{AIM}-{target.id}", target.name, table.ground.place_of(target))
        yield FigureAction(option, 1, partial(at, target))
    for target in enemies:
        if target not in in_sight:
            option = Option(f"{AIM}-{target.id}", f"Where {target.name} would come into sight")
            yield FigureAction(option, 1, partial(watch_for, target))
    yield FigureAction(
        table.ground.aim_elsewhere(figure), 1, lambda said: lay(table.ground.aim_from(said))
    )
