"""A card in play: picking the group, and then each figure's actions, one step at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from rules.books.battleground.events import Befell, CardUnused, Fortune
from rules.books.battleground.gambler import card_changes
from rules.books.battleground.heroics import heroics
from rules.books.battleground.position import Activation, Character, Group
from rules.books.battleground.showdown import showdowns
from rules.books.battleground.special_cards import CURES, can_fire_twice, gain, give_special_card
from rules.books.battleground.special_fire import fanning
from rules.books.battleground.table import BattlegroundTable
from rules.calling.specials import SpecialCard
from rules.engine.intents import Activate
from rules.engine.questions import MORE, Answer, Option, Question
from rules.ground.ground import AreaKind
from rules.gunfight.activation import give_orders, play_figure
from rules.gunfight.attack_actions import shots, volleys
from rules.gunfight.dynamite import throws
from rules.gunfight.firing import Volley
from rules.skirmish.actions import FigureAction
from rules.tables import RuleTables

GROUP = "group"


def play_activation(table: BattlegroundTable, activation: Activation) -> None:
    position = table.position
    if activation.waiting is None:
        return _pick_group(table, activation)
    if not activation.waiting:
        del position.activations[0]
        return None
    figure = position.fighter(activation.waiting[0])
    left = actions_left(table.tables, activation, figure)
    act = partial(_act, table, activation, figure, left)
    return play_figure(table, activation, figure, left, act)


def _pick_group(table: BattlegroundTable, activation: Activation) -> None:
    position = table.position
    activation.waiting = []
    if not (idle := {group.members[0]: group for group in position.idle_groups(activation.seat)}):
        return
    if all(figure.acts for group in idle.values() for figure in position.members(group)):
        idle = dict([next(iter(idle.items()))])
    options = tuple(
        Option(
            key, _in_brief(position.members(group)), intent=Activate(figures=tuple(group.members))
        )
        for key, group in idle.items()
    )
    prompt = _who_acts(table, activation.special, idle.values())
    group = idle[table.ask(Question(activation.seat, GROUP, prompt, options)).option]
    group.acted = True
    members = position.members(group)
    activation.waiting = [figure.id for figure in members]
    give_special_card(table, activation, members)
    if activation.special:
        table.tell(CardUnused(special=activation.special))
    if activation.special is not SpecialCard.SIX:
        activation.special = None


def _who_acts(table: BattlegroundTable, special: SpecialCard | None, idle: Iterable[Group]) -> str:
    """The prompt, which names those whom a cure would help, so that it is not wasted unawares."""
    if special is None or special not in CURES:
        return "Who acts?"
    figures = (figure for group in idle for figure in table.position.members(group))
    needy = ", ".join(figure.name for figure in figures if gain(table, figure, special))
    return f"Who acts?\nThis card would help: {needy}." if needy else "Who acts?"


def _in_brief(group: list[Character]) -> str:
    """A group's label, short enough for a button on a phone."""
    first, *others = (figure.name for figure in group)
    return f"{first} and {len(others)} others" if len(others) > 2 else ", ".join([first, *others])


def actions_left(tables: RuleTables, activation: Activation, figure: Character) -> int:
    return (activation.allowance or figure.allowance(tables)) - figure.spent


def _act(table: BattlegroundTable, activation: Activation, figure: Character, left: int) -> None:
    others = _other_actions(table, activation, figure)
    give_orders(table, activation, figure, left, _shots(table, figure, left), others)
    if figure.standing:
        give_special_card(table, activation, [figure])


def _other_actions(
    table: BattlegroundTable, activation: Activation, figure: Character
) -> Iterator[FigureAction]:
    yield from showdowns(table, figure)
    yield from throws(table, figure)
    yield from _dunkings(table, figure)
    yield from card_changes(table, figure)
    yield from heroics(table, figure, may_buy_action=activation.allowance is None)


def volleys_of(tables: RuleTables, figure: Character, actions: int) -> list[Volley]:
    """The sheet's ways to fire, each doubled by a Deuce, and then any fanning."""

    def doubled(volley: Volley) -> Volley:
        single = volley.barrels == volley.shots == 1
        if figure.boon is SpecialCard.DEUCE and single and can_fire_twice(volley.arm):
            return replace(volley, shots=2, manner=f"{volley.manner} double fire".strip())
        return volley

    return [*map(doubled, volleys(figure)), *fanning(tables, figure, actions)]


def _shots(table: BattlegroundTable, figure: Character, actions: int) -> Iterator[FigureAction]:
    def use_deuce() -> None:
        figure.boon = None

    for volley in volleys_of(table.tables, figure, actions):
        by_the_deuce = volley.shots > 1 and not (volley.snapshot or volley.twin)
        for action in shots(table, figure, volley):
            yield action.then(use_deuce) if by_the_deuce else action


def _dunkings(table: BattlegroundTable, figure: Character) -> Iterator[FigureAction]:
    def dunk(drunk: Character, _: Answer) -> None:
        drunk.dunked = True
        table.tell(Befell(figure=drunk.id, fortune=Fortune.DUNKED))

    drunks = [f for f in (figure, *table.position.friends(figure)) if f.drunk and not f.dunked]
    for drunk in table.ground.at_hand(figure, drunks):
        if table.ground.is_in(drunk, AreaKind.BY_WATER) is not False and not figure.grip:
            option = Option(
                f"dunk-{drunk.id}", f"Dunk {drunk.name}", "In a trough within reach", MORE
            )
            yield FigureAction(option, 1, partial(dunk, drunk))
