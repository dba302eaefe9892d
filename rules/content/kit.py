"""A figure's kit, and what it is called."""

from collections import Counter
from collections.abc import Sequence

from rules.content.catalogue import CATALOGUE, DYNAMITE, HORSE, Catalogue, Weapon
from rules.figures import Figure


def kit_of(figure: Figure) -> list[str]:
    return [*figure.weapons, *[HORSE] * figure.horse, *[DYNAMITE] * figure.dynamite]


def kit_name(item: str, catalogue: Catalogue = CATALOGUE) -> str:
    return "Horse" if item == HORSE else catalogue.weapons[item].name


def shipped_name(weapon: Weapon) -> str:
    """A name that means something in any campaign: its own, or that of the one that it is like."""
    return kit_name(weapon.id if weapon.id in CATALOGUE.weapons else weapon.like)


def kit(figure: Figure, catalogue: Catalogue = CATALOGUE) -> str:
    return ", ".join(tallied([kit_name(item, catalogue) for item in kit_of(figure)])) or "Unarmed"


def tallied(names: Sequence[str]) -> list[str]:
    return [name if times == 1 else f"{name} ×{times}" for name, times in Counter(names).items()]
