"""What happens in Legends of the ACW."""

from enum import StrEnum

from rules.books.legends_acw.position import Heroic, Unit
from rules.books.legends_acw.shot import Hurdle, Outcome
from rules.books.legends_acw.weapons import Manner
from rules.cards import Card
from rules.dice import Modifier, Throw
from rules.engine.events import Event, Gunshot
from rules.engine.position import Posture
from rules.model import Value


class Purpose(StrEnum):
    """What a `Checked` roll was for."""

    ISOLATED = "to stand fast alone"
    ROUT = "to stop a rout"
    FORTUNE = "for Fortune"
    STARE = "to meet a hard stare"
    SWIM = "to keep from drowning"


class Drawn(Value):
    seat: int
    posse: str
    card: Card


def drawn_by(unit: Unit) -> Drawn:
    assert unit.card is not None
    return Drawn(seat=unit.seat, posse=unit.name, card=unit.card)


class CardsDealt(Event):
    reveals = True

    order: tuple[Drawn, ...]


class PosseCalled(Event):
    opens_scene = True

    drawn: Drawn
    heroic: Heroic | None = None


class StoodFast(Event):
    """A posse has let its card go by."""


class HeroicDeclared(Event):
    figure: str
    heroic: Heroic
    followers: tuple[str, ...]


class CardsSwapped(Event):
    figure: str
    order: tuple[Drawn, ...]


class SwapFailed(Event):
    """A climb has kept a Major from the leader that he was making for."""

    figure: str
    leader: str


class Joined(Event):
    """At an own table, a Major is to be moved into contact with a leader."""

    figure: str
    leader: str


class Marched(Event):
    """At an own table, figures are to be moved up to so far."""

    figures: tuple[str, ...]
    inches: float


class Arrived(Event):
    """On a map, the squares that a posse has moved to."""

    squares: dict[str, str]


class Climb(StrEnum):
    FELL = "fell"
    OVER = "over"
    ONWARD = "onward"


class Climbed(Event):
    figure: str
    throw: Throw
    result: Climb


class Posed(Event):
    figures: tuple[str, ...]
    posture: Posture


class Vaulted(Event):
    """Horsemen have mounted or dismounted for nothing."""

    figures: tuple[str, ...]
    posture: Posture


class Ran(Event):
    """At an own table, figures are to be moved toward their own edge."""

    inches: dict[str, float]
    flag_flies: bool


class Routed(Event):
    posse: str


class Die(Value):
    hurdle: Hurdle
    need: int
    face: int
    fame: int = 0


class Attempt(Value):
    """The dice of one bullet or one blow."""

    dice: tuple[Die, ...]
    outcome: Outcome


class ShotResolved(Event):
    """A shot outside a fight."""

    attempt: Attempt


class Fired(Event):
    figure: str
    target: str
    weapon: str
    manner: Manner
    range: float
    modifiers: tuple[Modifier, ...]
    attempts: tuple[Attempt, ...]

    @property
    def shot(self) -> Gunshot | None:
        struck = any(each.outcome in (Outcome.UNHURT, Outcome.WOUND) for each in self.attempts)
        return Gunshot(self.figure, self.target, struck)


class HeldFire(Event):
    figures: tuple[str, ...]


class Wounded(Event):
    figure: str
    left: int


class Reloaded(Event):
    figures: tuple[str, ...]
    cannot: tuple[str, ...]
    """Prone recruits with muzzle-loaders."""
    marked: tuple[str, ...] = ()
    """The recruits who have used a ramrod, and so are standing targets."""


class Fetched(Event):
    figure: str
    weapon: str


class Pool(Value):
    """One side's dice in a fight. Each of `rerolls` replaces a 1."""

    figures: tuple[str, ...] = ()
    dice: tuple[int, ...]
    rerolls: tuple[int, ...] = ()
    fame: int = 0
    best: int
    fightin: int


class Clashed(Event):
    """A fight is decided. Outside a game its pools have no figures."""

    own: Pool
    foe: Pool
    roll_off: int | None
    won: bool


class Struck(Event):
    figure: str
    target: str
    helpless: bool
    attempts: tuple[Attempt, ...]
