"""Where a figure can go on a map. Nothing here changes anything."""

from rules.books.legends_acw.trooper import Trooper
from rules.ground.survey import Survey
from rules.maps.paths import Gait, Reach


def contact_zone(survey: Survey, figure: Trooper) -> set[int]:
    """The nodes on which a figure would be in contact with an enemy."""
    neighbours = survey.field.paths.neighbours
    return {n for enemy in survey.position.enemies(figure) for n in neighbours[survey.node(enemy)]}


def clear_ends(survey: Survey, figure: Trooper, inches: float) -> list[int]:
    """Where a move could end out of contact, nearest first."""
    zone = contact_zone(survey, figure)
    return [node for node in survey.ends(figure, inches) if node not in zone]


def level_reach(survey: Survey, figure: Trooper, inches: float) -> Reach:
    """Where a move could go with no climbing."""
    blocked = survey.field.climbed.union(map(survey.node, survey.position.enemies(figure)))
    gait = Gait(figure.mounted, survey.ignores_woods(figure))
    return survey.field.paths.reach(survey.node(figure), inches, blocked, gait)


def open_nodes(survey: Survey, figure: Trooper) -> frozenset[int]:
    """The free nodes, less those in buildings for a rider."""
    free, buildings = survey.free(figure), survey.field.buildings
    return frozenset(node for node in free if not buildings[node]) if figure.mounted else free
