"""A Gambler's second roll for initiative."""

from collections.abc import Mapping

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.content.catalogue import SkillId
from rules.dice import Throw
from rules.engine.questions import Interrupt
from rules.ground.naming import NO

_BEST_DIE, _POOR_DIE = 6, 3

GAMBLER = Interrupt(
    "gambler",
    "A Gambler loses the initiative",
    f"Roll again on {_POOR_DIE} or less",
    {NO: "Never"},
)


def gambles(table: FireAndSteelTable, figure: Combatant, throws: Mapping[str, Throw]) -> bool:
    """Whether a figure rolls again. It is asked only if it could catch up with an enemy."""
    if figure.hidden or not figure.may_use(SkillId.GAMBLER):
        return False
    (die,), total = throws[figure.id].dice, throws[figure.id].total
    rivals = (throws[e.id].total for e in table.position.enemies(figure) if e.id in throws)
    if die == _BEST_DIE or not any(0 <= rival - total <= _BEST_DIE - die for rival in rivals):
        return False
    prompt = f"{figure.name} is a Gambler, and rolled a {die}. Roll again, once in the fight?"
    return table.rolls_again(figure, GAMBLER, prompt, advised=die <= _POOR_DIE)
