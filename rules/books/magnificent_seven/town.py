"""What the extras need of the ground, and how an own table gives it."""

from abc import abstractmethod
from collections.abc import Sequence

from rules.books.magnificent_seven.events import Flank, Pursued, Wandered
from rules.engine.position import Fighter
from rules.engine.questions import MOVE, Option
from rules.ground.declared_ground import DeclaredGround
from rules.ground.ground import Ground

HOURS = 12


class Town(Ground):
    """None of these methods asks anything."""

    @abstractmethod
    def wander(self, figure: Fighter, inches: int, oclock: int) -> None:
        """Move a figure by a clock whose twelve is the way that it faces."""

    @abstractmethod
    def pursue(self, lawman: Fighter, inches: float, halt: int) -> None:
        """Move toward the nearest enemy, until it is in sight within `halt` inches."""

    @abstractmethod
    def bring_on(self, figures: Sequence[Fighter], flank: Flank) -> int:
        """Stand newcomers at the middle of an edge, and say for how many there was room."""


class TownOnATable(DeclaredGround, Town):
    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
        """A saloon is like anywhere else here, so there is no call to say who goes in."""
        return [o for o in super().destinations(figure, inches, may_advance) if o.key == MOVE]

    def wander(self, figure: Fighter, inches: int, oclock: int) -> None:
        self._said.forget(figure)
        self._table.tell(Wandered(figure=figure.id, inches=inches, oclock=oclock))

    def pursue(self, lawman: Fighter, inches: float, halt: int) -> None:
        self._said.forget(lawman)
        self._table.tell(Pursued(figure=lawman.id, inches=inches, halt=halt))

    def bring_on(self, figures: Sequence[Fighter], flank: Flank) -> int:
        return len(figures)
