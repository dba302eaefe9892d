"""Rising through the classes, and what a figure picks when it does."""

from collections.abc import Iterable

from rules.campaign.roster import Member
from rules.content.catalogue import CATALOGUE
from rules.dice import seeded_dice, shuffled
from rules.errors import IllegalActionError
from rules.figures import MOST_PROFICIENCY, PROFICIENCIES, Figure, Grade, Role
from rules.tables import RuleTables

_ACCURACY_COMES_AT = (Grade.PRACTISED, Grade.RENOWNED)


def set_advances(member: Member, due: Iterable[Grade], tables: RuleTables, occasion: str) -> None:
    """Give a figure the advances for some classes, and draw the skills that each new one offers.

    The occasion seeds the draw, so that an aftermath can be worked out again from its record.
    """
    grades = sorted(set(due), key=lambda grade: grade.level)
    offered = {grade: drawn for grade, drawn in member.skills_offered.items() if grade in grades}
    for grade in (grade for grade in grades if grade not in member.advances):
        taken = set(member.figure.skills).union(*offered.values())
        dice = seeded_dice(occasion.encode(), f"{member.key} {grade}")
        lacking = shuffled((skill for skill in CATALOGUE.skills if skill not in taken), dice)
        offered[grade] = tuple(lacking[: tables.number("experience.skills")])
    member.advances, member.skills_offered = grades, offered


def picks(member: Member) -> list[str]:
    """The skills, proficiencies and traits that a figure's oldest advance can be spent on."""
    if not member.advances:
        return []
    figure, may_aim = member.figure, member.advances[0] in _ACCURACY_COMES_AT
    offered = member.skills_offered.get(member.advances[0], ())
    return [
        *(skill for skill in offered if skill not in figure.skills),
        *(
            key
            for key in PROFICIENCIES
            if getattr(figure, key) < MOST_PROFICIENCY and (key != "accuracy" or may_aim)
        ),
        *(trait for trait in CATALOGUE.traits_by_advance if trait not in figure.traits),
    ]


def advance(member: Member, pick: str) -> None:
    """Spend a figure's oldest advance on a skill, a proficiency or a trait."""
    if pick not in picks(member):
        raise IllegalActionError(f"{member.name} cannot pick that now. See /posse show.")
    member.skills_offered.pop(member.advances.pop(0), None)
    figure = member.figure
    if pick in PROFICIENCIES:
        member.figure = figure.but(**{pick: getattr(figure, pick) + 1})
    elif pick in CATALOGUE.skills:
        member.figure = figure.but(skills=(*figure.skills, pick))
    else:
        member.figure = figure.with_trait(pick)


def promotion(figures: Iterable[Figure]) -> Figure | None:
    """The best of some figures as their leader, if they need one."""
    figures = list(figures)
    if not figures or any(Role.LEADER in figure.roles for figure in figures):
        return None
    best = max(figures, key=lambda figure: (figure.grade.level, figure.points))
    return best.but(roles=(Role.LEADER, *best.roles))
