"""What happens to a scenario's cast and things, and what the referee does to the figures."""

from enum import StrEnum

from rules.engine.events import Event
from rules.skirmish.scenarios.schema import Light


class Feat(StrEnum):
    LIFTED = "lifted"
    DROPPED = "dropped"
    DELIVERED = "delivered"
    FREED = "freed"
    DREW = "drew"


class Happened(Event):
    figure: str
    feat: Feat
    prize: str = ""


class Fulfilled(Event):
    """One of the scenario's events has happened. `side` is the one that gains by it."""

    event: int
    figure: str | None
    side: int | None


class Laboured(Event):
    """A figure has had one go at a task that takes several."""

    figure: str
    event: int
    done: int


class Entered(Event):
    """Figures have come on. `place` is in words, and `late` says if they must wait for a turn."""

    figures: tuple[str, ...]
    place: str
    late: bool
    by_ruling: bool = False


class Uncovered(Event):
    thing: str
    place: str


class LightChanged(Event):
    light: Light


class PeaceEnded(Event):
    pass


class Placed(Event):
    """A figure has been stood somewhere, by its player before the fight, or by the referee."""

    figure: str
    place: str
    by_ruling: bool = False


class Removed(Event):
    figure: str


class Deploying(Event):
    """A seat is to place its figures, or the referee's to set the scene."""

    opens_scene = True
    seat: int


class Scattered(Event):
    """At an own table, a bystander runs from the shooting."""

    figure: str
    inches: int
