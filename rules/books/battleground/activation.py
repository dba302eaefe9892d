"""A card in play: picking the group, and then each figure's actions, one step at a time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.books.battleground.dynamite import throws
from rules.books.battleground.events import Activated, Befell, Fortune
from rules.books.battleground.heroics import heroics
from rules.books.battleground.position import Activation, Character
from rules.books.battleground.showdown import showdowns
from rules.books.battleground.special_cards import can_fire_twice, give_special_card
from rules.books.battleground.special_fire import fanning
from rules.books.battleground.table import BattlegroundTable
from rules.calling.specials import SpecialCard
from rules.engine.deeds import DONE, FREE, Deed, perform
from rules.engine.position import Posture
from rules.engine.questions import BRAWL, MORE, MOVE, SHOOT, Answer, Option, Question
from rules.gunfight.attack_deeds import brawls, shots, volleys
from rules.gunfight.brawling import keep_headlock
from rules.gunfight.chores import chores, moves
from rules.names import counted
from rules.tables import Tables

GROUP = "group"


def play_activation(table: BattlegroundTable, activation: Activation) -> None:
    position = table.position
    if activation.waiting is None:
        return _pick_group(table, activation)
    if not activation.waiting:
        del position.activations[0]
        return None
    figure = position.fighter(activation.waiting[0])
    if figure.standing and not activation.begun:
        activation.begun = True
        table.tell(
            Activated(figure=figure.id, actions=actions_left(table.tables, activation, figure))
        )
        return keep_headlock(table, figure)
    if not figure.standing or actions_left(table.tables, activation, figure) <= 0:
        return _finish(table, activation, figure)
    return _act(table, activation, figure)


def _pick_group(table: BattlegroundTable, activation: Activation) -> None:
    position = table.position
    activation.waiting = []
    if not (idle := {group.members[0]: group for group in position.idle_groups(activation.seat)}):
        return
    options = tuple(
        Option(key, position.label(group), figures=tuple(group.members))
        for key, group in idle.items()
    )
    group = idle[table.ask(Question(activation.seat, GROUP, "Who acts?", options)).option]
    group.acted = True
    members = position.members(group)
    give_special_card(table, activation, members)
    if activation.special is not SpecialCard.SIX:
        activation.special = None
    activation.waiting = [figure.id for figure in members]


def actions_left(tables: Tables, activation: Activation, figure: Character) -> int:
    return (activation.allowance or figure.allowance(tables)) - figure.spent


def _act(table: BattlegroundTable, activation: Activation, figure: Character) -> None:
    left = actions_left(table.tables, activation, figure)
    prompt = f"{figure.name} has {counted(left, 'action')} left."
    if condition := ", ".join(figure.condition()):
        prompt += f"\n{condition}"
    deeds = {
        SHOOT: _shots(table, figure, left),
        BRAWL: brawls(table, figure),
        MOVE: moves(table, figure),
        "": _other_deeds(table, activation, figure, left),
    }
    perform(table, figure, prompt, deeds, DONE)
    if figure.standing:
        give_special_card(table, activation, [figure])


def _other_deeds(
    table: BattlegroundTable, activation: Activation, figure: Character, actions: int
) -> Iterator[Deed]:
    yield from chores(table, figure, actions)
    yield from showdowns(table, figure)
    yield from throws(table, figure)
    yield from _dunkings(table, figure)
    yield from heroics(table, figure, may_buy_action=activation.allowance is None)
    yield from _marshalling(table, activation, figure)


def _shots(table: BattlegroundTable, figure: Character, actions: int) -> Iterator[Deed]:
    def use_deuce() -> None:
        figure.boon = None

    for volley in volleys(figure):
        if figure.boon is SpecialCard.DEUCE and volley.barrels == 1 and can_fire_twice(volley.arm):
            twice = replace(volley, shots=2, manner=f"{volley.manner} double fire".strip())
            yield from (deed.then(use_deuce) for deed in shots(table, figure, twice))
        else:
            yield from shots(table, figure, volley)
    for volley in fanning(table.tables, figure, actions):
        yield from shots(table, figure, volley)


def _dunkings(table: BattlegroundTable, figure: Character) -> Iterator[Deed]:
    def dunk(drunk: Character, _: Answer) -> None:
        drunk.dunked = True
        table.tell(Befell(figure=drunk.id, fortune=Fortune.DUNKED))

    drunks = [f for f in (figure, *table.position.friends(figure)) if f.drunk and not f.dunked]
    for drunk in table.ground.at_hand(figure, drunks):
        if table.ground.by_a_trough(drunk) and not figure.grip:
            option = Option(
                f"dunk-{drunk.id}", f"Dunk {drunk.name}", "In a trough within reach", MORE
            )
            yield Deed(option, 1, partial(dunk, drunk))


def _marshalling(
    table: BattlegroundTable, activation: Activation, figure: Character
) -> Iterator[Deed]:
    """The deeds that arrange the activation itself."""
    waiting = activation.waiting or []

    def hand_over(other: str, _: Answer) -> None:
        waiting.insert(0, waiting.pop(waiting.index(other)))
        activation.begun = activation.then_prone = False

    def drop_afterwards(_: Answer) -> None:
        activation.then_prone = True

    # A Headlock has dealt its blows already, and would deal them again after a hand-over.
    if not figure.spent and not figure.grip:
        for other in map(table.position.fighter, waiting[1:]):
            if other.standing:
                option = Option(f"first-{other.id}", f"Let {other.name} go first", FREE, MORE)
                yield Deed(option, 0, partial(hand_over, other.id))
    if figure.posture in (Posture.UPRIGHT, Posture.CROUCHING) and not activation.then_prone:
        option = Option("then-prone", "Drop prone after the last action", FREE, MORE)
        yield Deed(option, 0, drop_afterwards)
    yield Deed(Option(DONE, "Done"), 0, lambda _: _finish(table, activation, figure))


def _finish(table: BattlegroundTable, activation: Activation, figure: Character) -> None:
    if activation.then_prone and figure.standing:
        table.pose(figure, Posture.PRONE)
    figure.rest()
    if not figure.watching:
        figure.boon = None
    activation.waiting = (activation.waiting or [])[1:]
    activation.begun = activation.then_prone = False
