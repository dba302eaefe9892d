"""What figures and posses cost."""

from rules.armoury import ARMOURY
from rules.figures import Figure, Posse
from rules.tables import Tables

TABLES = Tables.load("rules.campaign")


def price(figure: Figure, tables: Tables = TABLES) -> int:
    bought: dict[str, int] = {
        figure.grade: 1,
        "accuracy": figure.accuracy,
        "proficiency": figure.alertness + figure.response + figure.brawn + figure.agility,
        "dynamite": figure.dynamite,
        "horse": figure.horse,
    }
    if figure.billing:
        bought[figure.billing] = 1
    weapons = sum(ARMOURY[weapon].price for weapon in figure.weapons)
    return weapons + sum(tables.number(f"prices.{key}") * count for key, count in bought.items())


def worth(posse: Posse, tables: Tables = TABLES) -> int:
    return sum(price(figure, tables) for figure in posse.figures)
