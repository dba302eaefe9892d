"""A roster's figure in this game's numbers."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rules.content.catalogue import CATALOGUE, Kind
from rules.dice import total_of
from rules.figures import Figure
from rules.tables import RuleTables


class Rank(IntEnum):
    """One for each class, in the same order."""

    RECRUIT = 0
    TROOPER = 1
    SERGEANT = 2
    LIEUTENANT = 3
    MAJOR = 4


class Profile(NamedTuple):
    shootin: int
    fightin: int
    strength: int
    grit: int
    attacks: int
    wounds: int
    pluck: int
    fame: int
    fortune: int


@lru_cache(maxsize=1024)
def profile_of(tables: RuleTables, figure: Figure) -> Profile:
    """Its rank's profile, with what it has learnt and suffered. Rolls name their own modifiers."""

    def bonus(counts: dict[str, int]) -> int:
        return total_of(tables.modifiers("veterans", counts))

    rank = Profile(*tables.row(f"profiles.{Rank(figure.grade.level).name.lower()}"))
    weak_arm = tables.number("lasting-injuries.weak-arm") * (Injury.WEAK_ARM in figure.injuries)
    quickness = {
        "response": figure.response,
        "lightning-fast": Trait.LIGHTNING_FAST in figure.traits,
        "sluggish": Injury.SLUGGISH in figure.injuries,
        "hand-weapon": any(
            CATALOGUE.armoury[weapon].kind is Kind.HAND for weapon in figure.weapons
        ),
    }
    return rank._replace(
        fightin=rank.fightin + bonus(quickness),
        strength=max(rank.strength + bonus({"brawn": figure.brawn}) + weak_arm, 1),
        grit=rank.grit + bonus({"hardy": Trait.HARDY in figure.traits}),
        attacks=max(rank.attacks, 1),
        wounds=max(rank.wounds, 1),
        fame=max(rank.fame + bonus({"legendary": Trait.LEGENDARY in figure.traits}), 0),
    )
