"""Drawing a posse together after a scenario has stood its figures on the map."""

from math import isfinite

from rules.books.legends_acw.battlefield.scouting import Scouting
from rules.books.legends_acw.colours import heroes_for, voice
from rules.books.legends_acw.trooper import Trooper


def close_ranks(scouting: Scouting) -> None:
    """Bring each henchman within a hero's reach, since no player chose where he starts."""
    for figure in scouting.position.standing():
        heroes = [] if figure.is_hero else heroes_for(scouting.position, figure)
        if heroes and not any(_in_reach(scouting, scouting.node(figure), h) for h in heroes):
            _draw_in(scouting, figure, list(filter(figure.rides_with, heroes)) or heroes)


def _draw_in(scouting: Scouting, henchman: Trooper, heroes: list[Trooper]) -> None:
    """Stand a henchman on the nearest free square that is in reach of one of some heroes."""
    field, start = scouting.field, scouting.node(henchman)
    walk = field.paths.distances(start)
    free = field.standable - scouting.taken(henchman) - scouting.contact_zone(henchman)
    squares = [
        node
        for node in sorted(free)
        if isfinite(walk[node]) and not (henchman.mounted and field.buildings[node])
        if any(_in_reach(scouting, node, hero) for hero in heroes)
    ]
    scouting.placed.put(henchman, min(squares, key=lambda node: walk[node], default=start))


def _in_reach(scouting: Scouting, node: int, hero: Trooper) -> bool:
    return scouting.field.apart(node, scouting.node(hero)) <= voice(scouting.tables, hero)
