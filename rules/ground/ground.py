"""What the rules need to know of the ground, and what they tell it to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self, TypeVar

from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option
from rules.forms import Form
from rules.model import Value

F = TypeVar("F", bound=Fighter)

ARMS_LENGTH = 1.0


class Cover(StrEnum):
    """How much of a figure is hidden."""

    OPEN = "open"
    LIGHT = "light"
    MODERATE = "moderate"
    HEAVY = "heavy"
    BLIND = "blind"

    @classmethod
    def hiding(cls, percent: float) -> "Cover":
        """The sheet's band for a figure that is in sight."""
        if percent <= 0:
            return cls.OPEN
        return cls.LIGHT if percent < 33 else cls.MODERATE if percent < 66 else cls.HEAVY

    @property
    def phrase(self) -> str:
        return {Cover.OPEN: "in the open", Cover.BLIND: "hidden"}.get(self, f"in {self} cover")

    @property
    def hides_a_croucher(self) -> bool:
        return self in (Cover.HEAVY, Cover.BLIND)


class Line(Value):
    """The line from a shooter to a target."""

    range: float
    cover: Cover = Cover.OPEN
    shooter_cover: Cover = Cover.OPEN
    behind: bool = False
    """The shooter is outside the target's front half."""
    turned: bool = False
    """The target is outside the shooter's front half."""
    vantage: bool = False
    bystander: bool = False
    """Some other figure is within an inch of the target."""

    def reversed(self) -> Self:
        """The line back, once the shooter has turned to face the target."""
        return type(self)(
            range=self.range, cover=self.shooter_cover, shooter_cover=self.cover, turned=self.behind
        )


@dataclass(frozen=True, slots=True)
class Prospect:
    """A shot that may be possible: its line if that is known, and the form that states it."""

    line: Line | None
    form: Form | None = None


@dataclass(frozen=True, slots=True)
class Fact:
    """Something about the ground that a player may have to be asked."""

    known: bool | None
    find_out: Callable[[], bool]

    def __call__(self) -> bool:
        return self.find_out() if self.known is None else self.known


class Shift(StrEnum):
    """A short move that the rules make for a figure."""

    BACK = "back"
    SPUN = "spun"
    ASIDE = "aside"
    OUT_OF_SIGHT = "out of sight"


class Spot(Value):
    """A place on the ground, such as where dynamite lies."""

    beside: str
    inches: int = 0
    oclock: int = 0
    square: str = ""


class AreaKind(StrEnum):
    """What the place where a figure stands can be tagged with."""

    BUILDING = "building"
    """In one, or on its roof."""
    SALOON = "saloon"
    DEEP_WATER = "deep water"
    BY_WATER = "by water"


class Ground(ABC):
    """What any rule can ask of the ground, whether it is measured on a map or declared by players.

    Only `within` and a `Fact` ever put a question. Where a rule must differ between the two grounds
    in more than this, it uses what `MapGround` or `DeclaredGround` adds.
    """

    # Distance

    @abstractmethod
    def is_near(self, one: Fighter, other: Fighter, inches: float) -> bool | None:
        """Whether two figures are that near, or None if nobody has said."""

    @abstractmethod
    def within(self, figure: Fighter, among: Sequence[F], inches: float, seat: int) -> list[F]:
        """Those of some figures that are that near. `seat` is who to ask, if need be."""

    def company(self, figure: Fighter, among: Sequence[Fighter], inches: float) -> Fact:
        """Whether any of some figures is that near."""
        near = {self.is_near(figure, other, inches) for other in among}
        known = True if True in near else None if None in near else False
        return Fact(known, lambda: bool(self.within(figure, among, inches, figure.seat)))

    @abstractmethod
    def touching(self, one: Fighter, other: Fighter) -> bool:
        """Whether two figures are known to be base to base."""

    @abstractmethod
    def at_hand(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        """Those of some figures, standing or fallen, that a figure may be able to touch."""

    # Sight and cover

    @abstractmethod
    def in_sight(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        """Those of some figures that a figure may be able to see."""

    @abstractmethod
    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        """The shot at a target, unless it is known that there is none."""

    @abstractmethod
    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        """The line of a prospect that was taken."""

    @abstractmethod
    def line_now(self, shooter: Fighter, target: Fighter, before: Line) -> Line | None:
        """What has become of a line from earlier in this step."""

    @abstractmethod
    def cover(self, figure: Fighter) -> Fact:
        """Whether a figure is in or directly behind cover."""

    # Place

    @abstractmethod
    def is_in(self, figure: Fighter, area: AreaKind) -> bool | None:
        """Whether a figure stands in such an area, or None if only the players can tell."""

    @abstractmethod
    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
        """The options for one move of so many inches."""

    @abstractmethod
    def move(
        self, figure: Fighter, inches: float, may_advance: bool, option: Option, answer: Answer
    ) -> None:
        """Make the move of one of those options."""

    @abstractmethod
    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        """Turn a figure toward what it fires at."""
