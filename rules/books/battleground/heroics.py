"""Spending Hero Points ahead of a roll: on a bonus action, or on a modifier."""

from collections.abc import Iterator
from functools import partial

from rules.books.battleground.events import Purchase
from rules.books.battleground.position import Character
from rules.books.battleground.table import BattlegroundTable
from rules.engine.intents import Special
from rules.engine.questions import MORE, Answer, Option
from rules.forms import Choice, Form, OneOf
from rules.skirmish.actions import FigureAction

BUY_ACTION = "hero-action"
BUYING_AN_ACTION = Special(name=BUY_ACTION)

_WHO, _AMOUNT = "who", "amount"


def heroics(
    table: BattlegroundTable, active: Character, may_buy_action: bool
) -> Iterator[FigureAction]:
    if active.hero_points and may_buy_action:
        option = Option(
            BUY_ACTION,
            "Hero Point: a bonus action",
            "Buy it before the last",
            MORE,
            BUYING_AN_ACTION,
        )
        yield FigureAction(option, 0, lambda _: _buy_action(table, active))
    for hero in table.position.standing(active.seat):
        if hero.hero_points:
            option = Option(
                f"hero-edge-{hero.id}",
                f"{hero.name}'s Hero Point: sway a roll",
                "A modifier on the next roll of a figure in sight",
                MORE,
                form=_sway_form(table, hero, active),
            )
            yield FigureAction(option, 0, partial(_sway, table, hero))


def _buy_action(table: BattlegroundTable, hero: Character) -> None:
    hero.bonus_actions += 1
    table.spend_point(hero, Purchase.ACTION)


def _sway_form(table: BattlegroundTable, hero: Character, active: Character) -> Form:
    most = table.tables.number("heroes.modifier")
    amounts = tuple(Choice(str(n), f"{n:+}") for n in range(most, -most - 1, -1) if n)
    seen = table.ground.in_sight(hero, table.position.standing())
    figures = tuple(Choice(figure.id, figure.name) for figure in seen)
    first = active.id if any(figure is active for figure in seen) else hero.id
    return Form(
        "Sway a roll",
        (
            OneOf(_WHO, "Whose next roll?", figures, first, f"In sight of {hero.name}."),
            OneOf(_AMOUNT, "By how much?", amounts, amounts[0].key),
        ),
    )


def _sway(table: BattlegroundTable, hero: Character, answer: Answer) -> None:
    target, modifier = table.position.fighter(answer.choice(_WHO)), int(answer.choice(_AMOUNT))
    target.edge += modifier
    table.spend_point(hero, Purchase.MODIFIER, target.id, modifier)
