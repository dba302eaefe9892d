"""Figures and posses as they stand on a roster, before a rulebook turns them into numbers."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.armoury import WeaponId
from rules.model import Value

Name = Annotated[str, Field(min_length=1, max_length=40)]
Proficiency = Annotated[int, Field(ge=0, le=2)]


class Grade(StrEnum):
    """What the sheets call a figure's class, from worst to best."""

    GREENHORN = "greenhorn"
    COMPETENT = "competent"
    PRACTISED = "practised"
    EXPERT = "expert"
    RENOWNED = "renowned"

    @property
    def level(self) -> int:
        return _LEVELS[self]


_LEVELS = {grade: level for level, grade in enumerate(Grade)}


class Role(StrEnum):
    LEADER = "leader"
    A_LIST = "a-list"
    B_LIST = "b-list"
    UNIT_FLAG = "unit-flag"
    NATIONAL_FLAG = "national-flag"
    MUSICIAN = "musician"


class Trait(StrEnum):
    LIGHTNING_FAST = "lightning-fast"
    HARDY = "hardy"
    OBSERVANT = "observant"
    LEGENDARY = "legendary"
    WOODSMAN = "woodsman"


class Injury(StrEnum):
    SLUGGISH = "sluggish"


class Figure(Value):
    name: Name
    grade: Grade = Grade.COMPETENT
    roles: tuple[Role, ...] = ()
    accuracy: Proficiency = 0
    alertness: Proficiency = 0
    response: Proficiency = 0
    brawn: Proficiency = 0
    agility: Proficiency = 0
    traits: tuple[Trait, ...] = ()
    injuries: tuple[Injury, ...] = ()
    weapons: tuple[WeaponId, ...] = ()
    horse: bool = False
    dynamite: Annotated[int, Field(ge=0)] = 0

    @property
    def billing(self) -> Role | None:
        """The list that a Leading Character is on."""
        return next((role for role in (Role.A_LIST, Role.B_LIST) if role in self.roles), None)


class Posse(Value):
    name: Name
    figures: Annotated[tuple[Figure, ...], Field(min_length=1, max_length=40)]
    blurb: str = ""
