"""Everything that can be done to a fight from outside."""

from rules.engine.lobby import Pace
from rules.engine.plans import Assignment
from rules.engine.position import Seat
from rules.engine.questions import Answer, PrivateOrders
from rules.figures import Figure
from rules.model import Value


class Reply(Value):
    """Answer the open question, whose key is `question`."""

    seat: int
    question: int
    answer: Answer


class Follow(Value):
    """Answer the open question, whose key is `question`, and those after it, by a plan."""

    seat: int
    question: int
    assignment: Assignment


class SetOrder(Value):
    """Give a private order."""

    seat: int
    topic: str
    answer: Answer


class TimeOut(Value):
    """Let the open interrupts take their defaults."""


class Skip(Value):
    """Answer by default for whoever is awaited, until play moves on from them."""


class Undo(Value):
    """Go back to before the last decision. Whoever sends it has checked `View.undo`."""


class Correct(Value):
    """Make one of `View.corrections`."""

    answer: Answer
    reason: str = ""


class Place(Value):
    """The referee stands a figure on a square, or at a place that the scenario or the map names."""

    figure: str
    to: str


class BringOn(Value):
    """The referee adds figures to a seat, or as bystanders to NOBODY's.

    With no place `at`, they come where their side started. `newcomer` is their seat, if it is new.
    """

    figures: tuple[Figure, ...]
    seat: int
    at: str = ""
    newcomer: Seat | None = None
    orders: PrivateOrders = {}


class Remove(Value):
    """The referee takes a figure off the table. It is no loss to its side."""

    figure: str


Staging = Place | BringOn | Remove


class Declare(Value):
    """The referee names the winning side, or None for a draw. No rules are run."""

    winner: int | None


class Concede(Value):
    seat: int


class Forfeit(Value):
    """Concede where that ends the fight, with the paused step cut short. No rules are run."""

    seat: int


class CallOff(Value):
    """End the fight as it stands, with no winner. No rules are run."""


class Rearrange(Value):
    """Change the pace, or which seats no person plays."""

    pace: Pace
    automatic: tuple[int, ...]


class Resume(Value):
    """Do nothing, unless an upgrade means that the paused step must start again."""


Action = (
    Reply
    | Follow
    | SetOrder
    | TimeOut
    | Skip
    | Undo
    | Correct
    | Staging
    | Declare
    | Concede
    | Forfeit
    | CallOff
    | Rearrange
    | Resume
)
