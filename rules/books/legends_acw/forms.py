"""The parts of forms on which players at an own table pick figures."""

from collections.abc import Sequence

from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import Answer
from rules.forms import Choice, Several

WHO, TARGETS = "who", "targets"


def figures_field(
    key: str, label: str, figures: Sequence[Trooper], hint: str = "", ticked: bool = False
) -> Several:
    choices = tuple(Choice(figure.id, figure.name) for figure in figures)
    return Several(key, label, choices, tuple(c.key for c in choices if ticked), hint=hint)


def picked(answer: Answer, key: str, figures: Sequence[Trooper]) -> list[Trooper]:
    return [figure for figure in figures if figure.id in answer.several(key)]


def picked_or_all(answer: Answer, key: str, figures: Sequence[Trooper]) -> list[Trooper]:
    """The figures of a field on which picking nobody means everybody."""
    return picked(answer, key, figures) or list(figures)
