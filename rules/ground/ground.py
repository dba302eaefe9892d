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
class Approach:
    """A brawl that may be possible. `touching` is True only if the two are known to be."""

    touching: bool
    form: Form | None = None


@dataclass(frozen=True, slots=True)
class Contact:
    charged: bool = False
    behind: bool = False
    prop: bool = False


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


class Ground(ABC):
    """Methods that return options or prospects never ask anything. The others may."""

    @abstractmethod
    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None: ...

    @abstractmethod
    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        """The line of a prospect that was taken."""

    @abstractmethod
    def line_now(self, shooter: Fighter, target: Fighter, before: Line) -> Line | None:
        """What has become of a line from earlier in this step."""

    @abstractmethod
    def reach(self, figure: Fighter, target: Fighter, inches: float) -> Prospect | None:
        """Like `prospect`, where only the distance matters. `distance` reads its answer."""

    @abstractmethod
    def distance(self, figure: Fighter, target: Fighter, answer: Answer) -> float: ...

    @abstractmethod
    def approach(self, attacker: Fighter, target: Fighter, charge: float) -> Approach | None:
        """How to brawl with a target, for a figure that can charge so many inches."""

    @abstractmethod
    def contact(self, attacker: Fighter, target: Fighter, answer: Answer) -> Contact: ...

    @abstractmethod
    def close_with(self, attacker: Fighter, target: Fighter, charging: bool) -> bool:
        """Bring an attacker base to base with a target, and say whether they now are."""

    @abstractmethod
    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        """Turn a figure toward what it fires at."""

    @abstractmethod
    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]: ...

    @abstractmethod
    def move(self, figure: Fighter, inches: float, may_advance: bool, answer: Answer) -> None: ...

    @abstractmethod
    def shift(self, figure: Fighter, how: Shift, inches: float, away_from: Fighter | Spot) -> None:
        """Move a figure a short way, without asking."""

    @abstractmethod
    def can_hide(self, figure: Fighter, inches: float, source: Fighter | Spot) -> bool:
        """Whether so short a move could take a figure out of sight."""

    @abstractmethod
    def take_cover(self, figures: Sequence[Fighter]) -> None:
        """Send figures to the nearest cover, however far it is."""

    @abstractmethod
    def run_for_cover(self, figure: Fighter, inches: float) -> bool:
        """Move a figure to cover if there is any that near, and say whether there was."""

    @abstractmethod
    def flee(self, figure: Fighter, inches: float) -> bool:
        """Move a figure toward the nearest edge, and say whether it left the table."""

    @abstractmethod
    def cover(self, figure: Fighter) -> Fact:
        """Whether a figure is in or directly behind cover."""

    @abstractmethod
    def company(self, figure: Fighter, among: Sequence[Fighter], inches: float) -> Fact:
        """Whether any of some figures is that near."""

    @abstractmethod
    def within(self, figure: Fighter, among: Sequence[F], inches: float, seat: int) -> list[F]:
        """Those of some figures that are that near. `seat` is who to ask, if need be."""

    @abstractmethod
    def in_saloon(self, figure: Fighter) -> bool: ...

    @abstractmethod
    def mark(self, thrower: Fighter, beside: Fighter, inches: int, oclock: int) -> Spot:
        """Mark a spot some way from a figure, by a clock whose twelve is the line of a throw."""

    @abstractmethod
    def around(
        self, spot: Spot, among: Sequence[F], inches: float, seat: int
    ) -> list[tuple[F, Cover]]:
        """Those of some figures that are near a spot, each with its cover from it."""

    # What follows takes the players' word, and does nothing. A map knows better.

    def upkeep(self, figure: Fighter) -> list[Option]:
        """Options that cost no action and change only what is known. `attend` takes one."""
        return []

    def attend(self, figure: Fighter, answer: Answer) -> None:
        return None

    def blind_line(self, shooter: Fighter, target: Fighter, inches: float) -> Line | None:
        """The line to a target that is at most so far out of sight. Players state their own."""
        return None

    def in_sight(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        return list(among)

    def at_hand(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        """Those of some figures, standing or fallen, that a figure could touch."""
        return list(among)

    def by_a_trough(self, figure: Fighter) -> bool:
        return True

    def in_water(self, figure: Fighter) -> bool:
        return False

    def at_pin(self, figure: Fighter, name: str) -> bool:
        """Whether a figure is at a place that a scenario has named."""
        return True

    def pin(self, name: str, at: Fighter | None) -> None:
        """Name the place where a figure is, or with None, forget the name."""
        return

    def make_room(self) -> None:
        """Find a free square for anyone who has come back into the fight on a taken one."""
        return
