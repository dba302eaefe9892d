"""The state of a fight in Your Magnificent 7."""

from enum import StrEnum
from typing import Self

from pydantic import Field

from rules.content.grades import seasoned
from rules.engine.position import NOBODY, Correction, Fighter
from rules.figures import Figure, Grade
from rules.gunfight.activation import Lineup
from rules.gunfight.fighter import Gunfighter, to_format_2
from rules.model import State
from rules.skirmish.position import SkirmishPosition
from rules.tables import RuleTables


class Character(Gunfighter):
    """A player's figure, or an extra: one of the townsfolk, or a lawman."""

    @classmethod
    def enlist(cls, tables: RuleTables, key: str, seat: int, figure: Figure) -> Self:
        return super().enlist(
            tables, key, seat, figure if seat == NOBODY else seasoned(figure, tables)
        )

    @property
    def bystander(self) -> bool:
        return self.seat == NOBODY and self.foe is None

    @property
    def blocks_sight(self) -> bool:
        return self.bystander

    @property
    def lawman(self) -> bool:
        return self.foe is not None

    @property
    def scene_grade(self) -> Grade:
        """The class in whose scene it acts."""
        return Grade.EXPERT if self.figure.grade is Grade.RENOWNED else self.figure.grade

    @property
    def heeds_bravery(self) -> bool:
        return super().heeds_bravery and not self.bystander

    def condition(self) -> list[str]:
        words = [
            self.bystander and "bystander",
            self.lawman and "lawman",
            *super().condition(),
            not self.token and "Ready token spent",
        ]
        return [word for word in words if word]

    def standing_corrections(self) -> dict[str, Correction]:
        return super().standing_corrections() | self.drink_correction()


def allowance(tables: RuleTables, scene_grade: Grade) -> int:
    """The actions in an activation."""
    expert = scene_grade is Grade.EXPERT
    return tables.number("sequence.expert-actions" if expert else "sequence.actions")


class Scene(Lineup):
    """One side's figures of one class."""

    side: int
    grade: Grade
    opened: bool = False

    def actions_left(self, tables: RuleTables, figure: Character) -> int:
        return allowance(tables, self.grade) - figure.spent


class Law(State):
    wanted: int | None = None
    """The side that fired first."""
    due: int | None = None
    """The turn in which the lawmen come, once they have been roused."""
    arrived: bool = False
    on_duty: list[str] = []
    """The lawmen still to act in this turn, the current one first."""


class Phase(StrEnum):
    CALL_TIME = "call time"
    TOWNSFOLK = "townsfolk"
    LAWMEN = "lawmen"
    WRAP = "wrap"


class SevenPosition(SkirmishPosition[Character]):
    upgraders = (to_format_2,)

    format: int = 2
    phase: Phase = Phase.CALL_TIME
    """What comes when no scene is left to play, and no lawman is on duty."""
    initiative: int | None = None
    """The side that won it this turn."""
    scenes: list[Scene] = []
    law: Law = Field(default_factory=Law)
    advancing: list[str] = []
    """A figure for each mortal wound whose rewards are still to be picked."""

    def is_due(self, fighter: Fighter) -> bool:
        undiced = self.phase is Phase.CALL_TIME or (
            self.phase is Phase.TOWNSFOLK and self.initiative is None
        )
        return (
            undiced
            or fighter.seat == NOBODY
            or any(fighter.id in (s.waiting or ()) for s in self.scenes)
        )

    def acting(self, tables: RuleTables) -> tuple[Character, float] | None:
        waiting = self.scenes[0].waiting if self.scenes else self.law.on_duty
        if not waiting:
            return None
        figure = self.fighter(waiting[0])
        return figure, 0 if figure.grip or figure.lawman else figure.stride(tables)

    def cast(self, side: int) -> list[Character]:
        """All of a side's figures, standing or not."""
        return [figure for figure in self.fighters if self.side_of(figure) == side]

    def townsfolk(self) -> list[Character]:
        return [figure for figure in self.standing(NOBODY) if figure.bystander and not figure.acts]

    def lawmen(self) -> list[Character]:
        return [figure for figure in self.standing(NOBODY) if figure.lawman]
