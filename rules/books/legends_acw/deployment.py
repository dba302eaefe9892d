"""What this game adds to a scenario's deployment on a map."""

from math import isfinite

from rules.books.legends_acw.pluck import heroes_for, pluck_reach
from rules.books.legends_acw.position import LegendsPosition
from rules.books.legends_acw.routes import contact_zone, open_nodes
from rules.books.legends_acw.trooper import Trooper
from rules.ground.survey import Survey


def deploy(position: LegendsPosition, survey: Survey) -> None:
    """Bring each henchman within a hero's reach, and give each posse its own table edge."""
    for figure in position.standing():
        heroes = [] if figure.cast or not figure.needs_a_hero else heroes_for(position, figure)
        if heroes and not _in_reach(survey, survey.node(figure), heroes):
            _draw_in(survey, figure, list(filter(figure.rides_with, heroes)) or heroes)
    position.find_homes(survey)


def _draw_in(survey: Survey, henchman: Trooper, heroes: list[Trooper]) -> None:
    """Stand a henchman on the nearest free square that is in reach of one of some heroes."""
    start = survey.node(henchman)
    walk = survey.field.paths.distances(start)
    free = sorted(open_nodes(survey, henchman) - contact_zone(survey, henchman))
    squares = [node for node in free if isfinite(walk[node]) and _in_reach(survey, node, heroes)]
    survey.placed.put(henchman, min(squares, key=lambda node: walk[node], default=start))


def _in_reach(survey: Survey, node: int, heroes: list[Trooper]) -> bool:
    apart = survey.field.apart
    return any(apart(node, survey.node(h)) <= pluck_reach(survey.tables, h) for h in heroes)
