"""What happens on the Count."""

from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shot import Result
from rules.books.aces_and_eights.tasks import Act
from rules.dice import Throw
from rules.engine.events import Event, Gunshot, Note
from rules.model import Value

HOLD_OUT = "to keep the side fighting"
MEET_A_STARE = "to meet the stare"


class Start(Value):
    figure: str
    throw: Throw
    count: int
    hit_points: int


class CountBegan(Event):
    opens_scene = True

    light: str
    starts: tuple[Start, ...]


class Gambled(Event):
    """A Gambler has rolled again for a first Count."""

    start: Start


class Called(Event):
    """A figure is ready for orders."""

    opens_scene = True

    count: int
    figure: str


class Ticked(Event):
    """Something takes effect on this Count."""

    count: int


class TimeShort(Event):
    """The fight is near its end, which comes on the Count `ends`."""

    ends: int


class Began(Event):
    """`again` marks a further shot under the same order."""

    figure: str
    act: Act
    what: str
    cost: Modifiers
    due: int
    again: bool = False


class Foiled(Event):
    """An action fell due, and could no longer be done."""

    figure: str
    act: Act


class TargetLost(Event):
    """A figure gives up an attack, because its target has left the fight."""

    figure: str
    target: str


class BrokeOff(Note):
    """A figure gives up its action, because it was hit, stared down or roped."""

    figure: str

    @property
    def ends_plan_of(self) -> str:
        return self.figure


class Arrived(Event):
    """A move has ended at an own table."""

    figure: str
    feet: float


class Fired(Event):
    """Outside a fight it names no figures."""

    weapon: str
    feet: float
    result: Result
    figure: str | None = None
    target: str | None = None

    @property
    def shot(self) -> Gunshot | None:
        if not (self.figure and self.target):
            return None
        return Gunshot(self.figure, self.target, self.result.hit)


class Clocked(Event):
    """A shot was placed on the silhouette. It is told after all that the shot did."""

    result: Result


class Bled(Event):
    figure: str
    left: int
    of: int
    penalties: Modifiers


class HorseFell(Event):
    figure: str


class FuseLit(Event):
    figure: str
    target: str
    due: int


class Exploded(Event):
    square: str


class Blasted(Event):
    figure: str
    throw: Throw
    points: int
