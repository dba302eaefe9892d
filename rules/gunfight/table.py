"""The table of a gunfight, with the points at which a rulebook may differ from the sheet."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import Field

from rules.dice import Modifier, Throw
from rules.engine.door import Door
from rules.engine.events import Checked
from rules.engine.position import Fighter, Position, Posture, Status
from rules.engine.table import Table
from rules.ground.declared import Declared
from rules.ground.ground import Ground, Shift, Spot
from rules.ground.own_table import OwnTable
from rules.gunfight.events import Posed
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.fists import Strike
from rules.tables import Tables

G = TypeVar("G", bound=Gunfighter, covariant=True)

TABLES = Tables.load("rules.gunfight")
REROLL = "reroll"


class Skill(Enum):
    SHOOTING = auto()
    BRAVERY = auto()
    BRAWLING = auto()


class Stakes(Enum):
    """What a figure stands to lose by a roll that went against it."""

    HARM = auto()
    ATTACK = auto()
    TRIFLE = auto()


class GunfightPosition(Position[G], Generic[G]):
    ground: Declared = Field(default_factory=Declared)


class GunfightTable(Table):
    position: GunfightPosition[Gunfighter]

    def __init__(self, position: GunfightPosition[Gunfighter], tables: Tables, door: Door) -> None:
        super().__init__(position, tables, door)
        self.wounded: list[Gunfighter] = []
        """Those who owe a Bravery roll for this step's attack."""
        self.fallen: list[Gunfighter] = []
        """Those whose friends owe one."""
        self.tested: set[str] = set()

    @cached_property
    def ground(self) -> Ground:
        return OwnTable(self, self.position.ground)

    def check(
        self,
        figure: Gunfighter,
        purpose: str,
        need: int,
        modifiers: tuple[Modifier, ...] = (),
        stakes: Stakes = Stakes.TRIFLE,
        foe: Gunfighter | None = None,
    ) -> bool:
        """Roll 2d6 for a target number. A success goes against `foe`."""
        modifiers += self.take_edge(figure)
        while True:
            throw = Throw(dice=self.roll(f"{figure.name} {purpose}", 2), modifiers=modifiers)
            self.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
            passed = throw.total >= need
            loser = foe if passed else figure
            if loser is None or not self.second_chance(loser, stakes):
                return passed

    def pose(self, figure: Gunfighter, posture: Posture, hunkered: bool = False) -> None:
        was, figure.posture = figure.posture, posture
        if hunkered or posture in (Posture.UPRIGHT, Posture.MOUNTED):
            figure.hunkered = hunkered
        if posture is not was or hunkered:
            self.tell(Posed(figure=figure.id, posture=posture, was=was, hunkered=hunkered))

    def shift(self, figure: Gunfighter, how: Shift, inches: int, away_from: Fighter | Spot) -> None:
        if inches:
            self.release(figure)
            self.ground.shift(figure, how, inches, away_from)

    def release(self, figure: Gunfighter) -> None:
        """End any hold that a figure is part of."""
        if figure.grip:
            self.position.fighter(figure.grip.foe).grip = None
            figure.grip = None

    def tidy(self) -> None:
        """Let go of those who have left the fight by correction or concession."""
        for figure in self.position.fighters:
            if not figure.standing:
                self.release(figure)

    def put_out(self, fighter: Fighter, status: Status, by: Fighter | None = None) -> None:
        figure = self.position.fighter(fighter.id)
        self.release(figure)
        if status is not Status.FLED:
            self.fallen.append(figure)
        super().put_out(figure, status, by)

    # What follows does nothing on the sheet. A rulebook overrides what it plays differently.

    def extras(self, figure: Gunfighter, skill: Skill) -> tuple[Modifier, ...]:
        """The rulebook's own modifiers to a kind of roll."""
        return ()

    def take_edge(self, figure: Gunfighter) -> tuple[Modifier, ...]:
        """Use up any modifier that waits for the figure's next roll."""
        return ()

    def second_chance(
        self, figure: Gunfighter, stakes: Stakes, rolls: Mapping[str, str] | None = None
    ) -> str | None:
        """Offer to re-roll what went against a figure. Gives the key of the roll, or None."""
        return None

    def swings_again(self, figure: Gunfighter, strike: Strike) -> bool:
        """Offer to re-roll a brawl attack, however well it went."""
        return False

    def after_ducking(self, figure: Gunfighter) -> None:
        """A figure has ducked back."""

    def loses_nerve(self, figure: Gunfighter, leaving: bool = False) -> bool:
        """A figure has failed Bravery. Says whether the printed result then applies."""
        return True

    def after_moving(self, figure: Gunfighter) -> None:
        """A figure has spent an action to move."""
