"""Asking for a figure's orders, in either phase."""

from collections.abc import Iterable, Mapping

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.figures import title_of
from rules.skirmish.actions import DONE, FigureAction, perform


def give_orders(
    table: FireAndSteelTable,
    figure: Combatant,
    prompt: str,
    deeds: Mapping[str, Iterable[FigureAction]],
) -> None:
    """What a figure carries goes into the prompt, or for a counter, to its own player alone."""
    kit = ", ".join(map(str, figure.arms)) or "unarmed"
    about = f"{title_of(figure.figure.grade)}: {kit}."
    if figure.hidden:
        perform(table, figure, prompt, deeds, DONE, aside=f"It is {figure.figure.name}. {about}")
    else:
        perform(table, figure, f"{prompt}\n{about}", deeds, DONE)
