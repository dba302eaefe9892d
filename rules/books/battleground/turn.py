"""The sequence of a turn: deal, Ready, rally, posse morale, artillery and the call."""

import math

from rules.books.battleground import special_deals
from rules.books.battleground.activation import play_activation
from rules.books.battleground.events import Befell, Fortune, Purpose
from rules.books.battleground.interrupts import SPECIAL_DEAL
from rules.books.battleground.position import Activation, Character, Group, Phase
from rules.books.battleground.special_fire import mark_special_fire
from rules.books.battleground.table import BattlegroundTable
from rules.calling.call import call_next, deal
from rules.calling.groups import GROUPS, form_groups
from rules.calling.hand import READY, READY_PROMPT
from rules.dice import total_of
from rules.engine.events import Withdrawal
from rules.engine.position import NOBODY, Ending
from rules.engine.questions import Option, Question
from rules.forms import Form, OneOf
from rules.gunfight.bravery import own_modifiers, steel
from rules.gunfight.dynamite import explode
from rules.gunfight.fighter import Temper
from rules.gunfight.rerolls import Setback, Stakes


def step(table: BattlegroundTable) -> None:
    position = table.position
    if position.activations:
        play_activation(table, position.activations[0])
    else:
        _PHASES[position.phase](table)


def _deal(table: BattlegroundTable) -> None:
    position = table.position
    if not table.begin_turn():
        return
    for figure in position.fighters:
        figure.begin_turn()
    seats = [seat.number for seat in position.seats_in_play()]
    position.groups = [
        Group(seat=seat, members=members)
        for seat in seats
        for members in form_groups(position.posse(seat), table.order(seat, GROUPS))
    ]
    position.call = deal(table, {seat: len(position.groups_of(seat)) for seat in seats})
    position.phase = Phase.READY


def _ready(table: BattlegroundTable) -> None:
    position = table.position
    seats = [seat.number for seat in position.seats_in_play()]
    answers = table.ask_all([_ready_question(table, seat) for seat in seats])
    position.phase = Phase.RALLY
    for seat, answer in zip(seats, answers, strict=True):
        for special in position.call.hands[seat].deals:
            special_deals.apply(table, seat, special, answer)
        mark_special_fire(table, seat)
    position.rallying = [figure.id for figure in position.standing() if figure.seat != NOBODY]


def _ready_question(table: BattlegroundTable, seat: int) -> Question:
    deals = table.position.call.hands[seat].deals
    fields = tuple(field for deal in deals for field in special_deals.choices(table, seat, deal))
    settled = all(isinstance(field, OneOf) and len(field.choices) == 1 for field in fields)
    settled = settled or table.left_to_faro(seat, SPECIAL_DEAL)
    form = Form("Your special deal", fields) if fields else None
    ready = Option(READY, "Ready", form=form, settled=settled)
    prompt = READY_PROMPT if settled else f"{READY_PROMPT}\nReady asks who gets a special deal."
    return Question(seat, READY, prompt, (ready,), live_only=True)


def _rally(table: BattlegroundTable) -> None:
    """One figure's try, so that each is a step of its own."""
    position = table.position
    while position.rallying:
        figure = position.fighter(position.rallying.pop(0))
        if figure.standing and figure.drunk:
            return _sober_up(table, figure)
        if figure.standing and figure.markers:
            return _try_to_rally(table, figure)
    position.phase = Phase.MORALE
    return None


def _try_to_rally(table: BattlegroundTable, figure: Character) -> None:
    heroes = [friend for friend in table.position.friends(figure) if friend.hero_points]
    setbacks = [Setback(figure, Stakes.ATTACK)] + [
        Setback(hero, Stakes.FRIEND, "the rally of a friend in sight")
        for hero in table.ground.in_sight(figure, heroes)
    ]
    if steel(table, figure, Purpose.RALLY, table.tables.number("markers.rally"), (), setbacks):
        table.unmark(figure)


def _sober_up(table: BattlegroundTable, figure: Character) -> None:
    cold_water = table.tables.modifiers("drunks", {"dunked": figure.dunked})
    figure.dunked = False
    need = table.tables.number("drunks.sober")
    if steel(table, figure, Purpose.SOBER_UP, need, cold_water, [Setback(figure)]):
        figure.drunk, figure.markers = False, []
        table.tell(Befell(figure=figure.id, fortune=Fortune.SOBER))


def _morale(table: BattlegroundTable) -> None:
    position = table.position
    broken = [s.number for s in position.seats_in_play() if not _holds(table, s.number)]
    if len(broken) == len(position.seats_holding_out()) and not position.cast_to_come():
        table.finish(Ending.ALL_BROKE)
    else:
        for seat in broken:
            table.withdraw(seat, Withdrawal.LOST_NERVE)
    position.phase = Phase.ARTILLERY


def _holds(table: BattlegroundTable, seat: int) -> bool:
    standing = table.position.standing(seat)
    size = sum(figure.seat == seat for figure in table.position.fielded())
    beyond_half = size - len(standing) - math.ceil(size / 2)
    if beyond_half < 0 or any(figure.flushed for figure in standing):
        return True
    bravest = max(
        standing, key=lambda f: (f.temper is Temper.DAUNTLESS, total_of(own_modifiers(table, f)))
    )
    losses = table.tables.modifiers("morale", {"losses": beyond_half})
    need = table.tables.number("morale.need")
    setbacks = [Setback(figure, Stakes.HARM) for figure in standing]
    return steel(table, bravest, Purpose.MORALE, need, losses, setbacks)


def _artillery(table: BattlegroundTable) -> None:
    position = table.position
    if due := [stick for stick in position.sticks if stick.due <= position.turn]:
        explode(table, due[0])
    else:
        position.phase = Phase.CALL


def _call(table: BattlegroundTable) -> None:
    position = table.position
    if played := call_next(table, position.call, lambda seat: bool(position.idle_groups(seat))):
        position.activations.append(Activation(seat=played.seat, special=played.special))
    else:
        position.phase = Phase.DEAL
        table.end_turn()


_PHASES = {
    Phase.DEAL: _deal,
    Phase.READY: _ready,
    Phase.RALLY: _rally,
    Phase.MORALE: _morale,
    Phase.ARTILLERY: _artillery,
    Phase.CALL: _call,
}
