"""The Gambler's skill: changing his posse's card, once in a fight."""

from rules.books.legends_acw.events import CardsDealt, drawn_by
from rules.books.legends_acw.interrupts import GAMBLER
from rules.books.legends_acw.position import CARDS, Unit
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.cards import Card
from rules.content.catalogue import SkillId
from rules.engine.questions import Option
from rules.ground.naming import NO, YES

_GOOD_ODDS = 0.5


def offer_changes_of_card(table: LegendsTable) -> None:
    """In the order of the deal, ask each Gambler whose posse could gain a place by a change."""
    position = table.position
    for unit in position.waiting():
        able = (f for f in position.present(unit.members) if f.may_use(SkillId.GAMBLER))
        if gambler := next(able, None):
            dealt = [other.card for other in position.units]
            spare = [card for card in CARDS if card not in dealt]
            if (chance := _chance_to_gain(table, unit, spare)) and _gambles(table, gambler, chance):
                _change(table, unit, gambler, table.pick(f"{gambler.name} changes a card", spare))


def _chance_to_gain(table: LegendsTable, unit: Unit, spare: list[Card]) -> float:
    """The chance that a spare card would go before an enemy who now goes before the posse."""
    rivals = table.position.rivals(table.position.side_of_unit(unit))
    nearest = max((rival.place for rival in rivals if rival.place < unit.place), default=0)
    return sum(CARDS.index(card) < nearest for card in spare) / max(len(spare), 1)


def _gambles(table: LegendsTable, gambler: Trooper, chance: float) -> bool:
    question = GAMBLER.question(
        gambler.seat,
        f"{gambler.name} is a Gambler. Change the posse's card, once in the fight?",
        (
            Option(YES, "Change it", f"{chance:.0%} to get ahead of an enemy"),
            Option(NO, "Keep it", "The chance is kept for a later turn"),
        ),
        default=YES if table.position.turn > 1 and chance >= _GOOD_ODDS else NO,
    )
    return table.ask(question).option == YES


def _change(table: LegendsTable, unit: Unit, gambler: Trooper, card: Card) -> None:
    """Any figures that Faro plays on the posse's card move with it."""
    position = table.position
    for holder in [u for u in position.units if (u.seat, u.card) == (unit.seat, unit.card)]:
        holder.card = card
    table.use_up(gambler, SkillId.GAMBLER)
    table.tell(CardsDealt(order=tuple(map(drawn_by, position.waiting()))))
