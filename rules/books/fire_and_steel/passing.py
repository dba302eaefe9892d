"""Fire from Aim markers at an enemy on the move."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rules.books.fire_and_steel import aiming, contact, sight
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore, Passed
from rules.books.fire_and_steel.shooting import longest_reach, passing_shots, throws_dynamite
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.questions import Answer, Interrupt, Option, Question
from rules.ground.ground import Cover
from rules.ground.map_ground import MapGround

HOLD = "hold"

PASSING_SHOT = Interrupt("passing-shot", "An enemy crossing an NpoA", "Fire", {HOLD: "Hold fire"})


def able_to_fire(table: FireAndSteelTable, mover: Combatant) -> list[Combatant]:
    """The enemies who could fire at a mover, if it crossed their NpoA."""
    return [] if mover.hidden else [e for e in table.position.enemies(mover) if _reach(table, e)]


def covering(table: FireAndSteelTable, figure: Combatant) -> list[Combatant]:
    """The enemies who could fire at a figure, because it stands in their NpoA."""
    return [
        enemy
        for enemy in able_to_fire(table, figure)
        if aiming.in_npoa(table, enemy, figure)
        and sight.prospect(table, enemy, figure, _reach(table, enemy))
    ]


def watchers_along(
    table: FireAndSteelTable, ground: MapGround, mover: Combatant, path: Sequence[int]
) -> dict[int, list[Combatant]]:
    """Who may fire at a mover, by node. Each waits for the first on which it has least cover."""
    watchers: dict[int, list[Combatant]] = {}
    for enemy in able_to_fire(table, mover):
        too_near = contact.within_reach(ground.field, ground.survey.node(enemy))
        stops, reach = ground.survey.free(mover).difference(too_near), _reach(table, enemy)
        covers = {
            node: list(Cover).index(line.cover)
            for node in path[1:]
            if node in stops
            and aiming.covers(ground, enemy, node)
            and (line := ground.survey.line(enemy, mover, end=node))
            and line.range <= reach
        }
        if covers:
            watchers.setdefault(min(covers, key=lambda node: covers[node]), []).append(enemy)
    return watchers


def is_stopped(mover: Combatant) -> bool:
    """Whether a mover is out of the fight, has gone to ground or has come off its horse."""
    return not mover.standing or mover.prone


def offer_shots(table: FireAndSteelTable, mover: Combatant, watchers: Sequence[Combatant]) -> None:
    """Let each seat fire at a mover, until it holds its fire, has none left or stops him."""
    if watchers and table.on_a_map:
        table.tell(Passed(figure=mover.id, watchers=tuple(watcher.id for watcher in watchers)))
    fired = False
    for seat in dict.fromkeys(watcher.seat for watcher in watchers):
        own = [watcher for watcher in watchers if watcher.seat == seat]
        while not is_stopped(mover) and _offer_shot(table, seat, own, mover):
            fired = True
    if fired and not (table.on_a_map or is_stopped(mover)):
        table.did(mover, Chore.CARRY_ON)


def _reach(table: FireAndSteelTable, watcher: Combatant) -> float:
    if not (watcher.standing and watcher.aim):
        return 0
    if watcher.hidden:
        # Whether a counter is asked must not depend on its weapon.
        return math.inf if watcher.impulses(table.tables) else 0
    return longest_reach(table, watcher)


def _offer_shot(
    table: FireAndSteelTable, seat: int, watchers: Sequence[Combatant], mover: Combatant
) -> bool:
    """Ask a seat for one shot, and say whether it fired."""
    able = [watcher for watcher in watchers if _reach(table, watcher)]
    shots = {
        action.option.key: (watcher, action)
        for watcher in able
        for action in passing_shots(table, watcher, mover)
    }
    private = any(watcher.hidden for watcher in able)
    if not (shots or private):
        return False
    options = sorted((shot.option for _, shot in shots.values()), key=lambda option: -option.hits)
    choice = _choose(table, seat, mover, options, private)
    if choice.option == HOLD:
        for watcher in able if table.on_a_map else ():
            table.did(watcher, Chore.HOLD)
        return False
    watcher, action = shots[choice.option]
    watcher.spent += action.cost
    action.do(choice)
    return True


def _choose(
    table: FireAndSteelTable, seat: int, mover: Combatant, shots: Sequence[Option], private: bool
) -> Answer:
    topic = PASSING_SHOT.topic
    if table.on_a_map:
        prompt = f"{mover.name} is crossing an NpoA. Take the shot?"
        usual = next((s.key for s in shots if not throws_dynamite(s)), HOLD)
        options = (*shots, Option(HOLD, "Hold fire · keep the impulse"))
        question = Question(seat, topic, prompt, options, usual, PASSING_SHOT, private=private)
    elif (order := table.order(seat, topic)) and order.option == HOLD:
        return order
    else:
        # No standing order can say where a figure went, so this is waited for like any choice.
        prompt = f"Does {mover.name} cross an NpoA?\nTo fire, stop the figure there and measure."
        options = (*shots, Option(HOLD, "No shot"))
        question = Question(seat, topic, prompt, options, HOLD, private=private)
    if not shots:
        question = replace(question, aside="You have no shot, but silence would give that away.")
    return table.ask_all([question])[0]
