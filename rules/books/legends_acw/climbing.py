"""The test for climbing a wall or fence."""

import itertools
from collections.abc import Sequence

from rules.books.legends_acw.events import Climb, Climbed
from rules.books.legends_acw.forms import figures_field, picked_or_all
from rules.books.legends_acw.interrupts import Stakes
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.dice import Throw
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option
from rules.forms import Choice, Form, Several
from rules.ground.forms import TICKS
from rules.ground.survey import Survey

CLIMBERS, WALL = "climbers", "wall"
WET = Choice("wet", "A fall would be into marsh or water")


def climb(table: LegendsTable, figure: Trooper) -> Climb:
    """Take the climbing test. The caller puts the figure where it ends."""
    over, onward = map(table.tables.number, ("moving.over", "moving.onward"))
    agility = table.tables.modifiers("veterans", {"agility": figure.figure.agility})
    throw = Throw(dice=table.roll(f"{figure.name} climbs", 1), modifiers=agility)
    need = over if throw.total < over else onward
    throw = table.with_fame(figure, "to climb", need, throw, Stakes.TRIFLE)
    result = Climb.ONWARD if throw.total >= onward else Climb.OVER
    result = Climb.FELL if throw.total < over else result
    table.tell(Climbed(figure=figure.id, throw=throw, result=result))
    if result is not Climb.ONWARD:
        figure.moved = max(figure.moved, 1)
    if result is Climb.FELL:
        figure.posture = Posture.PRONE
    return result


def climb_along(table: LegendsTable, survey: Survey, figure: Trooper, path: list[int]) -> int:
    """Test at each wall on a path across a map, and give the node where the figure stops."""
    climbed, free = survey.field.climbed, survey.free(figure) | {path[0]}
    for at, (before, node) in enumerate(itertools.pairwise(path), 1):
        if node in climbed and before not in climbed:
            match climb(table, figure):
                case Climb.FELL:
                    return next(n for n in reversed(path[:at]) if n in free)
                case Climb.OVER:
                    return next(n for n in path[at:] if n in free)
    return path[-1]


def climb_form(figures: Sequence[Trooper], *ticks: Choice) -> Form:
    """The form on which players at an own table state a climb."""
    who = figures_field(CLIMBERS, "Who climbs?", figures, "Pick nobody if they all do.")
    rest = Several(TICKS, "Anything else?", (WET, *ticks))
    return Form("Over a wall or fence", (who, rest) if len(figures) > 1 else (rest,))


def wall_in_the_way(figures: Sequence[Trooper]) -> Option:
    """The answer that calls for climbing tests on a move that Faro has ordered."""
    return Option(WALL, "A wall or fence is in the way", form=climb_form(figures))


def climb_as_stated(table: LegendsTable, figures: Sequence[Trooper], answer: Answer) -> list[str]:
    """Test those of some figures that a form names, or else all. Gives the ids of any held up."""
    held_up = []
    for figure in picked_or_all(answer, CLIMBERS, figures):
        if (result := climb(table, figure)) is not Climb.ONWARD:
            table.doubt_links(figure)
            held_up.append(figure.id)
        if result is Climb.FELL and WET.key in answer.several(TICKS):
            table.swim(figure)
    return held_up
