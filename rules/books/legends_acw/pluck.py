"""The hero whose Pluck a henchman can use."""

from functools import partial

from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.position import Fighter, Position
from rules.engine.questions import Option, Question
from rules.ground.map_ground import MapGround
from rules.ground.naming import NO, TOPIC
from rules.ground.survey import Survey
from rules.tables import RuleTables


def heroes_for(position: Position[Trooper], figure: Trooper) -> list[Trooper]:
    return [friend for friend in position.friends(figure) if friend.is_hero]


def pluck_reach(tables: RuleTables, hero: Trooper) -> int:
    """The inches within which a henchman can use a hero's Pluck."""
    return tables.number("pluck.major" if hero.rank is Rank.MAJOR else "pluck.officer")


def hero_in_reach(table: LegendsTable, henchman: Trooper) -> Trooper | None:
    """The hero to whose Pluck a henchman must look, if any. At an own table this may ask."""
    ground, heroes = table.ground, heroes_for(table.position, henchman)
    if not isinstance(ground, MapGround):
        return _ask_which(table, henchman, sorted(heroes, key=partial(_precedence, henchman)))
    linked, apart = _linked(ground.survey, henchman), partial(ground.survey.apart, henchman)
    in_reach = [h for h in heroes if h.id in linked or apart(h) <= pluck_reach(table.tables, h)]
    return min(in_reach, key=lambda hero: (_precedence(henchman, hero), apart(hero)), default=None)


def _precedence(henchman: Trooper, hero: Trooper) -> tuple[int, bool]:
    """Sorts heroes by rank, and then puts one of the henchman's own posse first."""
    return -hero.rank, not hero.rides_with(henchman)


def _linked(survey: Survey, figure: Trooper) -> set[str]:
    """The figures of its posse to which a figure has a chain of links."""
    link = survey.tables.number("pluck.link")
    chain: list[Fighter] = [figure]
    loose = list(filter(figure.rides_with, survey.position.friends(figure)))
    for reached in chain:
        chain += [other for other in loose if survey.apart(reached, other) <= link]
        loose = [other for other in loose if survey.apart(reached, other) > link]
    return {other.id for other in chain}


def _ask_which(table: LegendsTable, henchman: Trooper, heroes: list[Trooper]) -> Trooper | None:
    def option(hero: Trooper) -> Option:
        links = " or links" if hero.rides_with(henchman) else ""
        return Option(hero.id, f"{hero.name} ({pluck_reach(table.tables, hero)}″{links})")

    own = henchman.profile(table.tables).pluck
    if all(hero.profile(table.tables).pluck <= own for hero in heroes):
        return None
    prompt = (
        f"Which is the first of these heroes to have {henchman.name} in reach?\n"
        "Between two of one rank and one posse, take the closer."
    )
    options = (*map(option, heroes), Option(NO, "None"))
    key = table.ask(Question(henchman.seat, TOPIC, prompt, options, NO)).option
    return None if key == NO else table.position.fighter(key)
