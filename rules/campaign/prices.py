"""What figures and posses cost."""

from collections.abc import Iterable

from rules.campaign.roster import Member
from rules.content.catalogue import DYNAMITE, HORSE, Catalogue
from rules.content.kit import kit_of
from rules.content.tables import TABLES
from rules.figures import SCARRED, Figure, capped
from rules.tables import RuleTables


def for_sale(catalogue: Catalogue) -> tuple[str, ...]:
    return (*catalogue.armoury, DYNAMITE, HORSE)


def kit_price(item: str, tables: RuleTables) -> int:
    """An item's price in the tables, or for a campaign's own weapon, in its catalogue."""
    path = f"kit.{item}"
    return tables.number(path) if path in tables.entries else tables.catalogue.weapons[item].price


def _skill_price(skill: str, tables: RuleTables) -> int:
    return tables.number(f"skill-prices.{skill}")


def resale(item: str, tables: RuleTables) -> int:
    return kit_price(item, tables) * tables.number("prices.resale") // 100


def price(figure: Figure, tables: RuleTables = TABLES) -> int:
    bought: dict[str, int] = {
        figure.grade: 1,
        "accuracy": figure.accuracy,
        "proficiency": figure.alertness + figure.response + figure.brawn + figure.agility,
    }
    if figure.billing:
        bought[figure.billing] = 1
    kit = sum(kit_price(item, tables) for item in kit_of(figure))
    training = sum(tables.number(f"prices.{key}") * count for key, count in bought.items())
    return kit + training + sum(_skill_price(skill, tables) for skill in figure.skills)


def worth(figures: Iterable[Figure], tables: RuleTables = TABLES) -> int:
    return sum(price(figure, tables) for figure in figures)


def bounty_on(member: Member, tables: RuleTables) -> int:
    """The dollars that an enemy collects for putting a figure out."""
    scarred = SCARRED in member.figure.injuries
    return capped(member.bounty + scarred * tables.number("lasting-injuries.scar"))
