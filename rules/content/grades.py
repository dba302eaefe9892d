"""Tombstone points, and the classes that they earn."""

from rules.figures import Figure, Grade
from rules.tables import RuleTables


def seasoned(figure: Figure, tables: RuleTables) -> Figure:
    """The figure with at least the tombstone points of its class."""
    return figure.but(points=max(figure.points, tables.number(f"experience.{figure.grade}")))


def next_grade(figure: Figure, tables: RuleTables) -> Grade | None:
    """The class above the figure's own, if it has the points for that."""
    above = list(Grade)[figure.grade.level + 1 :]
    return above[0] if above and figure.points >= tables.number(f"experience.{above[0]}") else None
