"""What happens in Your Magnificent 7, beyond the gunfight."""

from enum import StrEnum

from rules.dice import Throw
from rules.engine.events import Event
from rules.figures import Grade

TO_FIGHT_ON = "to fight on"
"""The purpose of the `Checked` roll in a Wrap Test."""


class TownsfolkGathered(Event):
    figures: tuple[str, ...]


class InitiativeDiced(Event):
    """Each side's throw. There is no `winner` of a tie."""

    throws: dict[int, Throw]
    winner: int | None


class ScenesOrdered(Event):
    """The side and the class of each scene that anybody is in."""

    scenes: tuple[tuple[int, Grade], ...]


class SceneOpened(Event):
    opens_scene = True

    side: int
    grade: Grade
    figures: tuple[str, ...]


class FiredFirst(Event):
    figure: str


class TownStirred(Event):
    opens_scene = True


class Errand(StrEnum):
    FREEZE = "freeze"
    WANDER = "wander"
    CARRY_ON = "carry on"
    TAKE_COVER = "take cover"
    STAY_DOWN = "stay down"
    FETCH_THE_LAW = "fetch the law"


class ErrandRolled(Event):
    figure: str
    die: int
    errand: Errand


class Wandered(Event):
    """An instruction for an own table."""

    figure: str
    inches: int
    oclock: int


class LawRoused(Event):
    due: int


class LawResponded(Event):
    opens_scene = True

    wanted: int


class Flank(StrEnum):
    NORTH = "north"
    SOUTH = "south"


class LawArrived(Event):
    figures: tuple[str, ...]
    flank: Flank


class Pursued(Event):
    """An instruction for an own table."""

    figure: str
    inches: float
    halt: int


class WrapCalled(Event):
    opens_scene = True


class WrapFaced(Event):
    side: int
    losses: int
    size: int


class TombstoneEarned(Event):
    figure: str
    total: int


class Rose(Event):
    figure: str
    grade: Grade


class Learned(Event):
    """A trait, or a proficiency with its new `level`."""

    figure: str
    quality: str
    level: int | None = None
