"""The action that a figure has begun, and that takes effect on a later Count."""

from enum import StrEnum

from rules.books.aces_and_eights.shooting_styles import Manner
from rules.engine.questions import Answer
from rules.ground.ground import Line
from rules.model import Value


class Act(StrEnum):
    """The kinds of task. Each value completes “So-and-so is …”."""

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
    PATCHING = "patching up"
    RALLYING = "giving a rallying cry"
    STARING = "staring down"
    ROPING = "roping"
    FROZEN = "frozen with fear"
    TANGLED = "tangled in a rope"

    @property
    def helpless(self) -> bool:
        """Whether it is a delay that the figure cannot give up."""
        return self in (Act.STARTING, Act.FROZEN, Act.TANGLED)

    @property
    def idle(self) -> bool:
        return self.helpless or self is Act.WAITING


class Volley(Value):
    """Some shots at one target. `guns` are places in `arms`, and `line` is as last known."""

    guns: tuple[int, ...]
    manner: Manner
    shots: int
    line: Line


class Draw(Value):
    """The weapons that an action starts by drawing, by place, and the Count when they are out."""

    guns: tuple[int, ...]
    due: int


class Task(Value):
    """An action that takes effect on the Count when it is `due`."""

    act: Act
    due: int
    target: str = ""
    """The figure that it is directed at, if any."""
    answer: Answer | None = None
    """For a chore or a brawl, what the player chose."""
    volley: Volley | None = None
    draw: Draw | None = None
