"""How figures get about, on foot and in the saddle."""

from enum import StrEnum

from rules.engine.position import Posture
from rules.model import State, Value

FEET = 5
"""The feet in an inch of map or table."""


def on_the_table(inches: float) -> str:
    """A distance in feet, with what it measures at an own table."""
    return f"{inches * FEET:g} ft ({inches:g}″ on the table)"


class Gait(StrEnum):
    STANDING = "standing"
    CRAWL = "crawl"
    STROLL = "stroll"
    WALK = "walk"
    JOG = "jog"
    RUN = "run"
    SPRINT = "sprint"
    HORSE_STANDING = "horse-standing"
    HORSE_WALK = "horse-walk"
    TROT = "trot"
    LOPE = "lope"
    GALLOP = "gallop"

    @property
    def noun(self) -> str:
        return self.removeprefix("horse-")

    @property
    def posture(self) -> Posture:
        if self is Gait.CRAWL:
            return Posture.PRONE
        return Posture.MOUNTED if self in (Gait.HORSE_STANDING, *MOUNTED) else Posture.UPRIGHT

    @property
    def still(self) -> bool:
        return self in (Gait.STANDING, Gait.HORSE_STANDING)

    @property
    def needs_pulling_up(self) -> bool:
        return self in (Gait.RUN, Gait.SPRINT)

    @property
    def forbids_shooting(self) -> bool:
        return self in (Gait.CRAWL, Gait.SPRINT)


ON_FOOT = (Gait.CRAWL, Gait.STROLL, Gait.WALK, Gait.JOG, Gait.RUN, Gait.SPRINT)
MOUNTED = (Gait.HORSE_WALK, Gait.TROT, Gait.LOPE, Gait.GALLOP)
_SLOWER = dict(zip(ON_FOOT[2:], ON_FOOT[1:], strict=False))


class Motion(Value):
    """How a figure is moving on some Count."""

    gait: Gait = Gait.STANDING
    dodging: bool = False

    def dodge(self) -> "Motion":
        """The next slower gait, with dodging, if this is one that can be dodged at."""
        return Motion(gait=_SLOWER[self.gait], dodging=True) if self.gait in _SLOWER else self

    @property
    def rows(self) -> list[str]:
        """Its rows in the tables of modifiers."""
        return [self.gait] * (self.gait is not Gait.STANDING) + ["dodging"] * self.dodging

    def __str__(self) -> str:
        return f"dodging {self.gait.noun}" if self.dodging else self.gait.noun


STILL, STILL_IN_THE_SADDLE = Motion(), Motion(gait=Gait.HORSE_STANDING)


class MovingStyle(Value):
    """How a player wants a figure to move, until told otherwise."""

    on_foot: Gait = Gait.RUN
    mounted: Gait = Gait.LOPE
    dodging: bool = False
    firing: bool = False


class Journey(State):
    """A move under way."""

    motion: Motion
    feet: float
    pace: float
    """The Counts that an inch takes."""
    arrives: int
    halts: int
    """The Count by which a runner has pulled up. Anybody else halts on arriving."""
    stops: list[tuple[str, int]] = []
    """On a map, the squares still ahead, each with the Count that reaches it."""
    facing: str = ""
    """The point of the compass that it is to end up facing, if not toward the nearest enemy."""

    def covered(self, count: int) -> int:
        """The feet that lie behind it on that Count."""
        ahead = max(self.arrives - count, 0) / self.pace * FEET
        return round(max(self.feet - ahead, 0))

    def counts_ahead(self, count: int) -> int:
        """The Counts of travel that are left, apart from any delay in setting out."""
        return min(self.arrives - count, round(self.feet / FEET * self.pace))

    def cut_short(self, count: int) -> None:
        self.feet, self.stops = self.covered(count), []
        self.halts, self.arrives = count + self.halts - self.arrives, count
