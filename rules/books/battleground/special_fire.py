"""Marking figures for opportunity fire or fanning."""

from collections.abc import Sequence

from rules.books.battleground.events import FireMarked
from rules.books.battleground.position import BattlegroundPosition, Character, Phase, SpecialFire
from rules.books.battleground.table import BattlegroundTable
from rules.content.catalogue import Kind
from rules.engine.questions import Option, PrivateOrders, Question
from rules.forms import Choice, Form, Several
from rules.gunfight.firing import Volley
from rules.gunfight.weapons import GunfightRow
from rules.tables import RuleTables

_FIELDS = {
    SpecialFire.OPPORTUNITY: (
        "watch",
        "Opportunity fire",
        "No actions; one shot at an enemy who moves.",
    ),
    SpecialFire.FANNING: ("fan", "Fanning or lever action", "Two actions for three snapshots."),
}


def special_fire_orders(
    position: BattlegroundPosition, seat: int, orders: PrivateOrders
) -> list[Question]:
    turn = position.turn + (position.phase is not Phase.READY)
    given = orders.get(special_fire_topic(turn))
    fields = []
    for fire, (key, label, hint) in _FIELDS.items():
        if able := [figure for figure in position.standing(seat) if can_be_marked(figure, fire)]:
            marked = tuple(f.id for f in able if given and f.id in given.several(key))
            choices = tuple(Choice(figure.id, figure.name) for figure in able)
            fields.append(Several(key, label, choices, marked, hint=hint))
    if not fields:
        return []
    title = f"Special fire in turn {turn}"
    option = Option("mark", "Special fire", form=Form(title, tuple(fields)))
    return [Question(seat, special_fire_topic(turn), title, (option,))]


def mark_special_fire(table: BattlegroundTable, seat: int) -> None:
    if (order := table.order(seat, special_fire_topic(table.position.turn))) is None:
        return
    for figure in table.position.standing(seat):
        for fire, (key, _, _) in _FIELDS.items():
            if (
                figure.id in order.several(key)
                and can_be_marked(figure, fire)
                and not figure.special_fire
            ):
                figure.special_fire, figure.watching = fire, fire is SpecialFire.OPPORTUNITY
                table.tell(FireMarked(figure=figure.id, fire=fire))


def fanning(tables: RuleTables, figure: Character, actions: int) -> list[Volley]:
    arm, cost = figure.arm, tables.number("special-fire.fan-actions")
    marked = figure.special_fire is SpecialFire.FANNING and figure.may_shoot
    if not (
        marked and arm and arm.can_fire and GunfightRow.of(arm.weapon).can_fan and actions >= cost
    ):
        return []
    manner = "fanning" if arm.weapon.kind is Kind.REVOLVER else "lever action"
    shots = tables.number("special-fire.fan-shots")
    return [Volley(arm, manner, actions=cost, shots=shots, snapshot=True, empties=True)]


def special_fire_topic(turn: int) -> str:
    return f"special-fire-{turn}"


def can_be_marked(figure: Character, fire: SpecialFire) -> bool:
    if fire is SpecialFire.FANNING:
        return any(GunfightRow.of(arm.weapon).can_fan for arm in figure.arms)
    return any(arm.weapon.kind is not Kind.HAND for arm in figure.arms)


def marking(fire: SpecialFire, figures: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """How the form is filled in to mark some figures."""
    return {_FIELDS[fire][0]: tuple(figures)}
