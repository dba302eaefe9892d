"""All that a picture of a fight on a map shows, as data. Places are the names of squares."""

from bot.art.markers import Exposure
from bot.art.tokens import Token
from rules.maps.squares import Block
from rules.model import Value
from rules.skirmish.scenarios.schema import Light, Look


class Standing(Value):
    """A token on its square."""

    token: Token
    square: str
    facing: tuple[int, int] = (1, 0)
    active: bool = False
    """Whether it is the figure that the picture is about."""
    targeted: bool = False


class Trail(Value):
    """A move, by the squares at which it starts, turns and ends."""

    side: int
    squares: tuple[str, ...]


class Shot(Value):
    start: str
    end: str
    hit: bool


class Board(Value):
    """A map, or a `window` on it, with all that is on it."""

    map: str
    window: Block | None = None
    surveyed: bool = False
    """Whether what Faro knows of the map stands out over its own picture."""
    light: Light = Light.DAY
    figures: tuple[Standing, ...] = ()
    fallen: tuple[tuple[int, str], ...] = ()
    aims: tuple[tuple[int, str], ...] = ()
    """The fallen and the Aim markers each have a side and a square."""
    pins: tuple[str, ...] = ()
    """The squares of the pins, which are numbered from 1."""
    objectives: tuple[str, ...] = ()
    things: tuple[tuple[Look, str], ...] = ()
    dangers: tuple[str, ...] = ()
    shading: dict[Exposure, tuple[str, ...]] = {}
    trails: tuple[Trail, ...] = ()
    shots: tuple[Shot, ...] = ()
