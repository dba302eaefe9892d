"""What happens in Fire and Steel."""

from enum import StrEnum

from rules.books.fire_and_steel.effects import Strike
from rules.books.fire_and_steel.position import HorseFate
from rules.dice import Throw
from rules.engine.events import Event, Gunshot

STAY_ON = "to stay in the saddle"


class CountersLaid(Event):
    on_map: bool


class CountersDealt(Event):
    """A seat's figures have been shuffled under its counters."""

    seat: int

    @property
    def secret_to(self) -> int:
        return self.seat


class Activated(Event):
    """The next figure of the move order."""

    opens_scene = True
    reveals = True

    figure: str
    must_quit: bool = False
    """Whether it has so many morale markers that it runs or surrenders by itself."""


class Marched(Event):
    """Players at an own table are to move a figure."""

    figure: str
    inches: float
    in_bad_terrain: float


class Aimed(Event):
    figure: str
    target: str | None = None
    square: str = ""


class Passed(Event):
    """A mover is in the NpoA of some figures that may fire at it."""

    figure: str
    watchers: tuple[str, ...]


class Chore(StrEnum):
    MOUNT = "mount"
    DISMOUNT = "dismount"
    STAND = "stand"
    CROSS = "cross"
    ENGAGE = "engage"
    START_CHARGE = "start-charge"
    CARRY_ON = "carry-on"
    SHOULDER = "shoulder"
    SET_DOWN = "set-down"
    FETCH = "fetch"
    HOLD = "hold"
    LIE_LOW = "lie-low"
    COWER = "cower"
    PINNED = "pinned"
    GO_TO_GROUND = "go-to-ground"
    FOLLOW_UP = "follow-up"
    FALL_OFF = "fall-off"
    ROPED = "roped"


class Did(Event):
    figure: str
    chore: Chore
    other: str | None = None
    weapon: str = ""


class Waited(Event):
    """A figure has ended its go with impulses to spare."""

    figure: str
    saved: int


class Reloaded(Event):
    figure: str
    weapon: str
    left: int


class Looked(Event):
    spotter: str
    counter: str
    throw: Throw
    need: int

    @property
    def spotted(self) -> bool:
        return self.throw.total >= self.need


class Giveaway(StrEnum):
    """What turns up a counter."""

    SEEN = "seen"
    FIRED = "fired"
    BLAST = "blast"
    SKILL = "skill"


class Revealed(Event):
    """A counter is turned up. `seen_by` is the enemy who spotted it, where that is known."""

    reveals = True

    figure: str
    seen_by: str | None = None
    why: Giveaway = Giveaway.SEEN

    @property
    def unmasks(self) -> str:
        return self.figure


class MovesEnded(Event):
    opens_scene = True


class InitiativeRolled(Event):
    figure: str
    throw: Throw


class RankCalled(Event):
    opens_scene = True

    initiative: int
    figures: tuple[str, ...]
    at_once: bool


class Attacked(Event):
    """A shot or a blow. One made by `/resolve` names nobody."""

    strike: Strike
    attacker: str = ""
    target: str = ""
    weapon: str = ""
    hand_to_hand: bool = False
    at_horse: bool = False

    @property
    def shot(self) -> Gunshot | None:
        if self.hand_to_hand or not self.attacker:
            return None
        return Gunshot(self.attacker, self.target, bool(self.strike.hit_type))


class Wounded(Event):
    figure: str
    wounds: int


class HorseHit(Event):
    """An attack may have hurt a horse. `die` is rolled for a shot that just missed its rider."""

    rider: str
    fate: HorseFate
    die: int | None = None


class MoraleTested(Event):
    """A morale test, with the `change` in the figure's markers and how many it then has."""

    figure: str
    throw: Throw
    need: int
    change: int
    markers: int
    rallying: bool = False
