"""What happens in a fight, as data. Words are made from events, never the other way."""

from enum import StrEnum
from typing import ClassVar, NamedTuple

from rules.dice import Throw
from rules.engine.position import Result, Status
from rules.model import Value


class Gunshot(NamedTuple):
    """Who fired at whom, by id, and whether the bullet struck."""

    shooter: str
    target: str
    hit: bool


class Event(Value):
    """Something that happened. It names figures by id, and players by seat."""

    opens_scene: ClassVar[bool] = False
    """Starts a scene: a turn, an activation, the result."""

    reveals: ClassVar[bool] = False
    """Shows something that was secret, so that undoing it needs consent."""

    @property
    def secret_to(self) -> int | None:
        """The only seat that may see it, if it is not public."""
        return None

    @property
    def unmasks(self) -> str:
        """The figure that it brings out from under a counter, if any."""
        return ""

    @property
    def ends_plan_of(self) -> str:
        """The figure that it puts back in its player's hands, if any."""
        return ""

    @property
    def shot(self) -> Gunshot | None:
        """The shot that it tells of, if it is one figure's at another."""
        return None

    @property
    def rerolls(self) -> bool:
        """Whether it takes back the roll in the event before it."""
        return False


class Note(Event):
    """A plain sentence, for a rulebook that needs no event of its own."""

    text: str


class FightBegan(Event):
    commitment: str


class TurnBegan(Event):
    opens_scene = True

    turn: int
    limit: int


class Checked(Event):
    """A figure rolled for a target number."""

    figure: str
    purpose: str
    throw: Throw
    need: int

    @property
    def passed(self) -> bool:
        return self.throw.total >= self.need


class WentOut(Event):
    figure: str
    status: Status


class Withdrawal(StrEnum):
    LOST_NERVE = "lost nerve"
    CONCEDED = "conceded"


class Withdrew(Event):
    seat: int
    why: Withdrawal


class SideOut(Event):
    """The first of three sides or more has dropped out, so the fight ends with this turn."""


class Skipped(Event):
    seat: int
    timed_out: bool


class PlanStopped(Event):
    """A figure has given up its plan, as what the plan took for granted has changed."""

    figure: str
    why: str


class Undone(Event):
    opens_scene = True

    draws: int


class Corrected(Event):
    figure: str | None
    change: str
    reason: str


class SitsOut(Event):
    """A figure has been put back in the fight too late to be called in this turn."""

    figure: str


class Restarted(Event):
    """An upgrade changed the rules under a paused step, which therefore starts again."""

    opens_scene = True


class FightEnded(Event):
    opens_scene = True

    result: Result
    seed: str
