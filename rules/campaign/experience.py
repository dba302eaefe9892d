"""Rising through the classes, and what a figure picks when it does."""

from collections.abc import Iterable

from rules.campaign.roster import Member
from rules.content.catalogue import CATALOGUE
from rules.errors import IllegalActionError
from rules.figures import MOST_PROFICIENCY, PROFICIENCIES, Figure, Grade, Role

_ACCURACY_COMES_AT = (Grade.PRACTISED, Grade.RENOWNED)


def picks(member: Member) -> list[str]:
    """The proficiencies and traits that a figure's oldest advance can be spent on."""
    if not member.advances:
        return []
    figure, may_aim = member.figure, member.advances[0] in _ACCURACY_COMES_AT
    return [
        *(
            skill
            for skill in PROFICIENCIES
            if getattr(figure, skill) < MOST_PROFICIENCY and (skill != "accuracy" or may_aim)
        ),
        *(trait for trait in CATALOGUE.traits_by_advance if trait not in figure.traits),
    ]


def advance(member: Member, pick: str) -> None:
    """Spend a figure's oldest advance on a proficiency or a trait."""
    if pick not in picks(member):
        raise IllegalActionError(f"{member.name} cannot pick that now. See /posse show.")
    del member.advances[0]
    figure = member.figure
    if pick in PROFICIENCIES:
        member.figure = figure.but(**{pick: getattr(figure, pick) + 1})
    else:
        member.figure = figure.with_trait(pick)


def promotion(figures: Iterable[Figure]) -> Figure | None:
    """The best of some figures as their leader, if they need one."""
    figures = list(figures)
    if not figures or any(Role.LEADER in figure.roles for figure in figures):
        return None
    best = max(figures, key=lambda figure: (figure.grade.level, figure.points))
    return best.but(roles=(Role.LEADER, *best.roles))
