"""A roster's figure in this game's numbers."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rules.content.catalogue import Kind, RollKind, SkillId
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
    """One row of the `profiles` table."""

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
    """A figure's profile: that of its rank, with its skills, traits and injuries."""

    def bonus(roll: str, counts: dict[str, int]) -> int:
        return total_of(tables.modifiers("veterans", counts) + tables.trait_modifiers(figure, roll))

    rank = Profile(*tables.row(f"profiles.{Rank(figure.grade.level).name.lower()}"))
    armed = any(tables.catalogue.weapons[key].kind is Kind.HAND for key in figure.weapons)
    quickness = {"response": figure.response, "hand-weapon": armed}
    return rank._replace(
        fightin=rank.fightin + bonus(RollKind.SPEED, quickness),
        strength=max(rank.strength + bonus(RollKind.BRAWL, {"brawn": figure.brawn}), 1),
        grit=rank.grit + bonus(RollKind.BLOCK, {}),
        attacks=max(rank.attacks, 1),
        wounds=max(rank.wounds, 1),
        fame=max(rank.fame + bonus("fame", {}), 0),
        fortune=rank.fortune + tables.number("posse-skills.grit") * figure.has(SkillId.GRIT),
    )
