"""A weapon as one figure carries it."""

from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, ValidationInfo

from rules.content.catalogue import CATALOGUE, Kind, Weapon
from rules.dice import Modifier
from rules.model import State


def _looked_up(weapon: object, info: ValidationInfo) -> object:
    """The weapon for a stored id, from the fight's catalogue, which is the validation context."""
    return (info.context or CATALOGUE).weapons[weapon] if isinstance(weapon, str) else weapon


StoredById = Annotated[Weapon, BeforeValidator(_looked_up), PlainSerializer(lambda w: w.id)]


def hitting_power(weapon: Weapon) -> tuple[Modifier, ...]:
    power = weapon.tuning.power
    return (Modifier(name="hitting power", value=power),) if power else ()


class Readiness(StrEnum):
    READY = "ready"
    EMPTY = "empty"
    JAMMED = "jammed"
    THROWN = "thrown"


class Arm(State):
    """A weapon and its readiness. A rulebook adds what else it tracks, such as rounds."""

    weapon: StoredById
    readiness: Readiness = Readiness.READY
    lies: str = ""
    """Where it fell when thrown, in a rulebook that needs to know: a figure's id or a square."""

    @property
    def ready(self) -> bool:
        return self.readiness is Readiness.READY

    @property
    def thrown(self) -> bool:
        return self.readiness is Readiness.THROWN

    @property
    def fouled(self) -> bool:
        """Whether it must be reloaded or unjammed."""
        return self.readiness in (Readiness.EMPTY, Readiness.JAMMED)

    @property
    def can_fire(self) -> bool:
        return self.ready and self.weapon.kind is not Kind.HAND

    def throw(self, where: str = "") -> None:
        self.readiness, self.lies = Readiness.THROWN, where

    def make_ready(self) -> None:
        """Have it loaded, unjammed and to hand."""
        self.readiness, self.lies = Readiness.READY, ""

    def __str__(self) -> str:
        return self.weapon.name if self.ready else f"{self.weapon.name} ({self.readiness})"
