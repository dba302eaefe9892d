"""Movement. At an own table, these are instructions for the players to carry out."""

from enum import StrEnum

from rules.engine.events import Event
from rules.ground.ground import Shift


class Moved(Event):
    figure: str
    inches: float
    may_advance: bool
    saloon: bool | None = None
    """True if it went into a saloon, and False if it left one."""


class Shifted(Event):
    figure: str
    how: Shift
    inches: float


class Charged(Event):
    figure: str
    target: str


class TookCover(Event):
    figures: tuple[str, ...]
    inches: float | None = None


class Fled(Event):
    figure: str
    inches: float


class Dash(StrEnum):
    CHARGE = "charge"
    TO_COVER = "to cover"
    AWAY = "away"


class Went(Event):
    """A figure has been moved on a map. `how` is None for a move of its own choosing."""

    figure: str
    place: str
    how: Shift | Dash | None = None
