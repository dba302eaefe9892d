"""Figures and posses as they stand on a roster, before a rulebook turns them into numbers."""

import unicodedata
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from rules.content.catalogue import CATALOGUE, SkillId
from rules.errors import InvalidInputError
from rules.model import Value
from rules.names import echo

LONGEST_NAME = 40
LONGEST_NOTES, MOST_LINES = 300, 6
MOST_FIGURES = 40
MOST_WEAPONS = 6
MOST_DYNAMITE = 9
MOST_PROFICIENCY = 2
LARGEST_COUNT = 999_999_999
PROFICIENCIES = ("accuracy", "alertness", "response", "brawn", "agility")

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Proficiency = Annotated[int, Field(ge=0, le=MOST_PROFICIENCY)]
Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]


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


RIVAL_ROLES = ((Role.A_LIST, Role.B_LIST), (Role.UNIT_FLAG, Role.NATIONAL_FLAG, Role.MUSICIAN))
"""A figure has one role at most from each of these."""


HARDY, LEGENDARY, SCARRED = "hardy", "legendary", "scarred"
"""The traits and the injury that a campaign's own rules name."""


def title_of(quality: str) -> str:
    """How a class, role, trait, skill, injury or proficiency is written."""
    if quality in (Role.A_LIST, Role.B_LIST):
        return quality.capitalize()
    trait = CATALOGUE.traits_and_injuries.get(quality) or CATALOGUE.skills.get(quality)
    return trait.name if trait else quality.replace("-", " ").capitalize()


class Figure(Value):
    """A character on a roster. Its traits, skills, injuries and weapons are catalogue ids."""

    name: Name
    grade: Grade = Grade.COMPETENT
    roles: tuple[Role, ...] = ()
    accuracy: Proficiency = 0
    alertness: Proficiency = 0
    response: Proficiency = 0
    brawn: Proficiency = 0
    agility: Proficiency = 0
    traits: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    weapons: Annotated[tuple[str, ...], Field(max_length=MOST_WEAPONS)] = ()
    horse: bool = False
    dynamite: Annotated[int, Field(ge=0, le=MOST_DYNAMITE)] = 0
    points: Count = 0
    """Tombstone points."""
    key: Count = 0
    """Its number in a campaign, or 0 if it is on no roster."""
    band: Count = 0
    """In a fight, which of its player's posses it is in."""
    wanted: bool = False
    """In a fight, whether there is a bounty on it."""
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
    """A few lines of its owner's, which Faro shows and does not play."""

    @property
    def billing(self) -> Role | None:
        """The list that a Leading Character is on."""
        return next((role for role in (Role.A_LIST, Role.B_LIST) if role in self.roles), None)

    def has(self, skill: SkillId) -> bool:
        return skill in self.skills

    def with_trait(self, trait: str) -> Self:
        return self if trait in self.traits else self.but(traits=(*self.traits, trait))

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Posse(Value):
    name: Name
    figures: Annotated[tuple[Figure, ...], Field(min_length=1, max_length=MOST_FIGURES)]
    blurb: str = ""


def capped(count: int) -> int:
    """A count, cut to the largest that can be stored. An imported one may be that already."""
    return min(count, LARGEST_COUNT)


def read_name(typed: str) -> str:
    """A name on one line, and otherwise as it was typed. Raises InvalidInputError."""
    name = " ".join(typed.split())
    kinds = {unicodedata.category(letter) for letter in name}
    if not kinds - {"Cf", "Zs"}:
        raise InvalidInputError("A name cannot be blank. Type one.")
    if kinds & {"Cc", "Cs"}:
        raise InvalidInputError("That name has a character that cannot be shown. Type it again.")
    if len(name) > LONGEST_NAME:
        raise InvalidInputError(f"“{echo(name)}” is over {LONGEST_NAME} characters. Shorten it.")
    return name


def read_notes(typed: str) -> str:
    """A figure's notes, without blank lines or padding. Raises InvalidInputError."""
    notes = "\n".join(filter(None, (" ".join(line.split()) for line in typed.splitlines())))
    if {unicodedata.category(letter) for letter in notes.replace("\n", "")} & {"Cc", "Cs"}:
        raise InvalidInputError("Those notes have a character that cannot be shown. Retype them.")
    if len(notes) > LONGEST_NOTES or notes.count("\n") >= MOST_LINES:
        raise InvalidInputError(
            f"Notes hold {LONGEST_NOTES} characters on {MOST_LINES} lines at most. Shorten them."
        )
    return notes
