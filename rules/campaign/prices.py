"""What figures and posses cost."""

from collections.abc import Iterable

from rules.campaign.roster import Member
from rules.content.catalogue import CATALOGUE, DYNAMITE, HORSE
from rules.content.kit import kit_of
from rules.content.tables import TABLES
from rules.figures import SCARRED, Figure, capped
from rules.tables import RuleTables

KIT = (*CATALOGUE.armoury, DYNAMITE, HORSE)


def kit_price(item: str, tables: RuleTables) -> int:
    return tables.number(f"kit.{item}")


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
    return kit + sum(tables.number(f"prices.{key}") * count for key, count in bought.items())


def worth(figures: Iterable[Figure], tables: RuleTables = TABLES) -> int:
    return sum(price(figure, tables) for figure in figures)


def bounty_on(member: Member, tables: RuleTables) -> int:
    """The dollars that an enemy collects for putting a figure out."""
    scarred = SCARRED in member.figure.injuries
    return capped(member.bounty + scarred * tables.number("lasting-injuries.scar"))
