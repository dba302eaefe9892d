"""What a figure is in the middle of."""

from enum import StrEnum

from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.style import Manner
from rules.engine.questions import Answer
from rules.ground.ground import Line
from rules.model import Value


class Act(StrEnum):
    STARTING = "about to act"
    WAITING = "waiting"
    MOVING = "moving"
    FIRING = "shooting"
    BRAWLING = "swinging"
    CHARGING = "charging"
    RELOADING = "reloading"
    DRAWING = "drawing"
    COCKING = "cocking"
    AIMING = "drawing a bead"
    PICKING_UP = "picking up"
    CHECKING = "checking"
    STANDING = "getting up"
    KNEELING = "kneeling"
    DROPPING = "dropping prone"
    MOUNTING = "mounting"
    DISMOUNTING = "dismounting"
    STRUGGLING = "struggling"
    BREATHING = "catching a breath"
    LIGHTING = "lighting dynamite"
    WORKING = "setting to work"

    @property
    def idle(self) -> bool:
        return self in (Act.STARTING, Act.WAITING)


class Volley(Value):
    """An order to shoot. `guns` are places among the shooter's, and `line` is as last known."""

    target: str
    guns: tuple[int, ...]
    manner: Manner
    spot: Part
    shots: int
    line: Line
    visibility: int


class Draw(Value):
    """The weapons that an action starts by drawing, by place, and the Count when they are out."""

    guns: tuple[int, ...]
    due: int


class Task(Value):
    """An action that takes effect on the Count when it is `due`."""

    act: Act
    due: int
    order: Answer | None = None
    """For a chore or a brawl, what the player chose."""
    volley: Volley | None = None
    draw: Draw | None = None

    @property
    def target(self) -> str | None:
        """The figure that it is directed at, if any."""
        if self.order and self.act in (Act.BRAWLING, Act.CHARGING, Act.LIGHTING, Act.AIMING):
            return target_of(self.order)
        return self.volley.target if self.volley else None


def target_of(order: Answer) -> str:
    """The figure that an order names, which is the second word of its key."""
    return order.option.split("-")[1]
