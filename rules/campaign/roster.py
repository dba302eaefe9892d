"""A posse as a campaign keeps it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, FailFast, Field, PlainSerializer

from rules.errors import IllegalActionError, InvalidInputError
from rules.figures import (
    MOST_FIGURES,
    RIVAL_ROLES,
    Count,
    Figure,
    Grade,
    Name,
    Role,
    capped,
    read_name,
    title_of,
)
from rules.model import State, Value

STRANGER, STRANGERS = "a stranger", "A forgotten posse"
"""The names given to the figures and posses of somebody who has asked to be forgotten."""

MOST_MENTIONS = 1000
"""The most victims, or enemies, that a file can list for one figure."""


def read_roles(roles: Iterable[str]) -> tuple[Role, ...]:
    """One figure's roles, in their usual order. Raises InvalidInputError if two are rivals."""
    wanted = set(roles)
    for rivals in RIVAL_ROLES:
        if len(both := [title_of(role) for role in rivals if role in wanted]) > 1:
            raise InvalidInputError(f"Nobody is both {both[0]} and {both[1]}. Pick one.")
    return tuple(role for role in Role if role in wanted)


def _as_text(number: int) -> str:
    """An id as text. Unlike `str` this runs Python code, which lets other threads take a turn."""
    return str(number)


ProperName = Annotated[str, AfterValidator(read_name)]


class Person(Value):
    """A player or a referee. The id is written as text, which no JSON tool rounds."""

    id: Annotated[int, Field(gt=0, lt=2**63), PlainSerializer(_as_text, when_used="json")]
    name: Annotated[str, Field(max_length=100)]


FARO = Person(id=2**63 - 1, name="Faro")
"""The owner of a county's rival gangs. No Discord id is as large."""


class Mention(Value):
    """A figure or a posse, by the name that it had then. `posse` is 0 outside the campaign."""

    name: Name
    posse: Count = 0


class Member(State):
    """A figure with its history."""

    figure: Figure
    bounty: Count = 0
    """In dollars, without what a scar adds."""
    fights: Count = 0
    victims: Annotated[list[Mention], FailFast()] = []
    felled_by: Annotated[list[Mention], FailFast()] = []
    advances: Annotated[list[Grade], Field(max_length=len(Grade))] = []
    """The classes that it has risen to, and not yet picked anything for."""
    skills_offered: dict[Grade, tuple[str, ...]] = {}
    """The skills that were drawn for each of those advances."""
    laid_up: bool = False
    """It misses the posse's next fight."""
    at_home: bool = False
    held_by: Count = 0
    """The posse whose prisoner it is, in a county."""
    deposit: Count = 0
    """What has been spent on it, which comes back if it is dismissed before it has fought."""

    @property
    def key(self) -> int:
        return self.figure.key

    @property
    def name(self) -> str:
        return self.figure.name

    @property
    def is_fit(self) -> bool:
        """Whether it could ride in the posse's next fight."""
        return not (self.laid_up or self.held_by)

    @property
    def would_ride(self) -> bool:
        """Whether it is fit, and is not being kept at home."""
        return self.is_fit and not self.at_home


class Score(State):
    """A posse's results in a season."""

    won: Count = 0
    drawn: Count = 0
    lost: Count = 0

    @property
    def fights(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> Fraction:
        """The share of its fights that it won, with a draw as half."""
        return Fraction(2 * self.won + self.drawn, 2 * self.fights or 1)


class Roster(State):
    """A posse in a campaign: its owner, purse and figures."""

    key: Count
    name: ProperName
    owner: Person
    cash: Count = 0
    members: Annotated[list[Member], Field(max_length=MOST_FIGURES, fail_fast=True)] = []
    score: Score = Field(default_factory=Score)
    retired: bool = False
    revision: Count = 0
    """Counts its changes, so that a purchase that is sent twice is made once."""

    @property
    def figures(self) -> list[Figure]:
        return [member.figure for member in self.members]

    @property
    def is_rival(self) -> bool:
        return self.owner.id == FARO.id

    @property
    def at_large(self) -> list[Member]:
        return [member for member in self.members if not member.held_by]

    @property
    def leader(self) -> Member | None:
        return next((m for m in self.members if Role.LEADER in m.figure.roles), None)

    @property
    def boss(self) -> Member | None:
        """Its leader, or while that one is a prisoner, the best of the rest."""
        return max(
            self.at_large,
            key=lambda m: (Role.LEADER in m.figure.roles, m.figure.grade.level, m.figure.points),
            default=None,
        )

    def require_members(self) -> None:
        if not self.members:
            raise IllegalActionError(f"{self.name} has nobody in it. Use /posse recruit first.")

    def earn(self, dollars: int) -> None:
        self.cash = capped(self.cash + dollars)

    def mention(self, member: Member | None = None) -> Mention:
        return Mention(name=(member or self).name, posse=self.key)

    def find(self, key: int) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def member(self, key: int) -> Member:
        if member := self.find(key):
            return member
        raise InvalidInputError(f"That figure is no longer with {self.name}. See /posse show.")
