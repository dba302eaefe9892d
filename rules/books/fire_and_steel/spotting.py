"""Finding out who is under a counter."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.fire_and_steel import contact, forms, sight, talents
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.effects import FACES
from rules.books.fire_and_steel.events import Looked
from rules.books.fire_and_steel.modifiers import is_in_cover, is_obscured
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.dice import Modifier, Throw, total_of
from rules.engine.intents import Finish
from rules.engine.questions import MORE, Answer, Option, Question
from rules.ground.forms import TICKS
from rules.ground.ground import Line
from rules.skirmish.actions import DONE, FigureAction
from rules.tables import RuleTables

SPOT = "spot"

Sighting = tuple[Combatant, tuple[Modifier, ...]]
"""A spotter, with what it adds to its die."""


def modifiers(
    table: FireAndSteelTable, spotter: Combatant, counter: Combatant, line: Line, in_npoa: bool
) -> tuple[Modifier, ...]:
    tables = table.tables
    circumstances = {
        **_distance(tables, line),
        "conspicuous": counter.conspicuous,
        "npoa": in_npoa,
        "hurried": counter.moves >= tables.number("spotting.hurry"),
    }
    added = tables.modifiers("spotting", circumstances) + table.gloom()
    return added + talents.in_spotting(tables, spotter)


def usual_chance(tables: RuleTables, line: Line, gloom: tuple[Modifier, ...]) -> float:
    """The chance of spotting a counter along a line, if nothing but the light counts."""
    added = total_of(tables.modifiers("spotting", _distance(tables, line)) + gloom)
    return sum(die + added >= tables.number("spotting.need") for die in FACES) / len(FACES)


def _distance(tables: RuleTables, line: Line) -> dict[str, int]:
    def steps(path: str) -> int:
        return int(line.range // tables.number(path))

    return {
        "obscured": steps("spotting.obscured-inches") * is_obscured(line.cover),
        "in-cover": steps("spotting.cover-inches") * is_in_cover(line.cover),
    }


def notice(table: FireAndSteelTable, figure: Combatant) -> None:
    """Turn up the counters that a figure could not miss, and its own if it could not be missed."""
    meet(table, figure)
    if not table.on_a_map:
        return
    pairs = [(counter, [figure]) for counter in table.position.counters_facing(figure)]
    if figure.hidden:
        pairs.append((figure, table.position.enemies(figure)))
    for counter, spotters in pairs:
        for spotter, added in _sightings(table, counter, spotters):
            if _is_sure(table, added):
                table.reveal(counter, spotter)
                break


def meet(table: FireAndSteelTable, figure: Combatant) -> None:
    """Turn up a figure and the enemies in contact with it, if there are any."""
    for opponent in contact.opponents(table, figure):
        table.reveal(figure, opponent)
        table.reveal(opponent, figure)


def search_the_map(table: FireAndSteelTable) -> None:
    """Roll for every counter that an enemy has a chance of seeing."""
    for counter in [figure for figure in table.position.standing() if figure.hidden]:
        sightings = _sightings(table, counter, table.position.enemies(counter))
        best = max(sightings, key=lambda sighting: total_of(sighting[1]), default=None)
        if best and max(FACES) + total_of(best[1]) >= table.tables.number("spotting.need"):
            _look(table, counter, *best)


def search_the_table(table: FireAndSteelTable, side: int) -> bool:
    """Let a side at an own table try for one more counter, and say whether it did."""
    position = table.position
    spotters = [figure for figure in position.standing() if position.side_of(figure) == side]
    counters = [c for spotter in spotters[:1] for c in position.counters_facing(spotter)]
    actions = [_try_for(table, counter, spotters) for counter in counters if not counter.sought]
    if not actions:
        return False
    actions += plain_view(table, spotters[0], menu="")
    options = (
        *(action.option for action in actions),
        Option(DONE, "No more in sight", intent=Finish()),
    )
    prompt = "Can any of your figures see an enemy counter?"
    answer = table.ask(Question(spotters[0].seat, SPOT, prompt, options, DONE))
    for action in actions:
        if action.option.key == answer.option:
            action.do(answer)
    return answer.option != DONE


def plain_view(table: FireAndSteelTable, figure: Combatant, menu: str = MORE) -> list[FigureAction]:
    """At an own table, the action of naming the counters that need no roll, as by day."""
    counters = table.position.counters_facing(figure)
    if table.on_a_map or table.gloom() or not counters:
        return []

    def turn_up(answer: Answer) -> None:
        for key in answer.several(forms.WHO):
            table.reveal(table.position.fighter(key))

    form = forms.roll_call("Who is in plain view?", counters)
    detail = "Free: spot those in the open"
    option = Option("plain-view", "Counters in plain view…", detail, menu, form=form)
    return [FigureAction(option, 0, turn_up)]


def _try_for(
    table: FireAndSteelTable, counter: Combatant, spotters: Sequence[Combatant]
) -> FigureAction:
    form = forms.spotting_form(counter, spotters)
    option = Option(f"{SPOT}-{counter.id}", counter.name, menu="Roll to spot…", form=form)
    return FigureAction(option, 0, partial(_look_as_stated, table, counter))


def _look_as_stated(table: FireAndSteelTable, counter: Combatant, answer: Answer) -> None:
    spotter = table.position.fighter(answer.choice(forms.SPOTTER))
    in_npoa = spotter.aim is not None and forms.IN_NPOA in answer.several(TICKS)
    added = modifiers(table, spotter, counter, forms.read_line(answer), in_npoa)
    _look(table, counter, spotter, added)


def _sightings(
    table: FireAndSteelTable, counter: Combatant, spotters: Sequence[Combatant]
) -> Iterator[Sighting]:
    for spotter in spotters:
        prospect = sight.prospect(table, spotter, counter, math.inf)
        if prospect and prospect.line:
            in_npoa = spotter.id in counter.crossed
            yield spotter, modifiers(table, spotter, counter, prospect.line, in_npoa)


def _is_sure(table: FireAndSteelTable, added: Sequence[Modifier]) -> bool:
    return min(FACES) + total_of(added) >= table.tables.number("spotting.need")


def _look(
    table: FireAndSteelTable, counter: Combatant, spotter: Combatant, added: tuple[Modifier, ...]
) -> None:
    counter.sought = True
    if _is_sure(table, added):
        table.reveal(counter, spotter)
        return
    throw = Throw(dice=table.roll(f"{spotter.name} spots {counter.name}", 1), modifiers=added)
    need = table.tables.number("spotting.need")
    table.tell(looked := Looked(spotter=spotter.id, counter=counter.id, throw=throw, need=need))
    if looked.spotted:
        table.reveal(counter, spotter)
