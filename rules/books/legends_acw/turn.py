"""The sequence of a turn: routs, the deal, heroic actions, and each posse on its card."""

import itertools

from rules.books.legends_acw.action_menu import ActionMenu
from rules.books.legends_acw.events import CardsDealt, PosseCalled, drawn_by
from rules.books.legends_acw.fighting import fight_next
from rules.books.legends_acw.firing import reload
from rules.books.legends_acw.gambler import offer_changes_of_card
from rules.books.legends_acw.heroics import call_for_heroics
from rules.books.legends_acw.isolation import check_isolation
from rules.books.legends_acw.majors import offer_allied_swaps
from rules.books.legends_acw.position import CARDS, Activation, Heroic, Phase, Stage, Unit
from rules.books.legends_acw.rout import check_for_routs
from rules.books.legends_acw.table import LegendsTable
from rules.skirmish.scenarios.cast import FAROS_BAND


def step(table: LegendsTable) -> None:
    position = table.position
    if position.activations:
        return _play(table, position.activations[0])
    match position.phase:
        case Phase.NEW_TURN:
            position.phase = Phase.ROUT
            table.begin_turn()
        case Phase.ROUT:
            position.phase = Phase.DEAL
            check_for_routs(table)
        case Phase.DEAL:
            position.phase = Phase.HEROICS
            _deal(table)
            offer_changes_of_card(table)
        case Phase.HEROICS:
            position.phase = Phase.CARDS
            call_for_heroics(table)
        case Phase.CARDS:
            _next_card(table)
    return None


def _deal(table: LegendsTable) -> None:
    position = table.position
    for figure in position.fighters:
        figure.begin_turn()
    cards, dealt = itertools.cycle(table.shuffle("posse cards", CARDS)), list[Unit]()
    for unit in sorted(position.units, key=lambda unit: unit.band == FAROS_BAND):
        unit.members = [f.id for f in position.standing(unit.seat) if f.figure.band == unit.band]
        # Those that Faro plays draw no card of their own, if their side has one.
        shared = (
            u.card for u in dealt if u.seat == unit.seat and u.card and unit.band == FAROS_BAND
        )
        unit.card = (next(shared, None) or next(cards)) if unit.members else None
        dealt.append(unit)
        unit.called = unit.swapped = False
    table.tell(CardsDealt(order=tuple(map(drawn_by, position.waiting()))))


def _next_card(table: LegendsTable) -> None:
    position = table.position
    if waiting := position.waiting():
        unit = waiting[0]
        unit.called = True
        position.activations = [Activation(unit=position.units.index(unit), members=unit.members)]
    else:
        position.phase = Phase.NEW_TURN
        table.end_turn()


def _play(table: LegendsTable, activation: Activation) -> None:
    position = table.position
    if not (members := position.present(activation.members)):
        del position.activations[0]
        return
    match activation.stage:
        case Stage.CALL:
            drawn = drawn_by(position.units[activation.unit])
            table.tell(PosseCalled(drawn=drawn, heroic=activation.heroic))
            activation.stage = Stage.SHOOT if activation.heroic is Heroic.SHOOT else Stage.NERVE
            for figure in members:
                figure.loading = False
            offer_allied_swaps(table, activation)
        case Stage.NERVE:
            activation.stage = Stage.MOVE
            check_isolation(table, activation)
        case Stage.MOVE | Stage.SHOOT:
            ActionMenu(table, activation).ask()
        case Stage.RELOAD if not activation.heroic:
            activation.stage = Stage.FIGHT
            reload(table, members)
        case _:
            if activation.heroic:
                del position.activations[0]
            elif not fight_next(table, activation):
                del position.activations[0]
                for figure in members:
                    figure.cowed = False
