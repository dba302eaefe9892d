"""The state of play that every rulebook has. Each extends it with its own."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules.documents import Document
from rules.figures import Figure
from rules.model import State, Value

NOBODY = 99
"""The seat of figures that no player holds, such as townsfolk. Their side is `NO_SIDE`."""
NO_SIDE = 0


class Status(StrEnum):
    STANDING = "standing"
    SHOT_DOWN = "shot down"
    KNOCKED_OUT = "knocked out"
    FLED = "fled"
    DROWNED = "drowned"
    WITHDRAWN = "withdrawn"
    CAPTIVE = "locked up"
    SURRENDERED = "surrendered"
    AWAY = "got away"
    REMOVED = "taken off"

    @property
    def fallen(self) -> bool:
        return self in (Status.SHOT_DOWN, Status.KNOCKED_OUT, Status.DROWNED)

    @property
    def excused(self) -> bool:
        """Whether it has left the table without being a loss to its side."""
        return self in (Status.AWAY, Status.REMOVED)


class Posture(StrEnum):
    UPRIGHT = "upright"
    CROUCHING = "crouching"
    PRONE = "prone"
    MOUNTED = "mounted"


@dataclass(frozen=True, slots=True)
class Correction:
    """A change that the referee may make to a fighter, as new values for its fields."""

    label: str
    changes: dict[str, Any]


class Fall(Value):
    """When a figure went out, and to what. `order` rises with each one."""

    turn: int
    order: int
    weapon: str = ""
    """An id from the armoury, or `dynamite`, or nothing for bare hands."""


class Fighter(State):
    """A figure in a fight."""

    postures: ClassVar[tuple[Posture, ...]] = tuple(Posture)
    """Those that its rulebook plays."""

    id: str
    seat: int
    figure: Figure
    status: Status = Status.STANDING
    posture: Posture = Posture.UPRIGHT
    put_out_by: str | None = None
    fall: Fall | None = None
    spent: int = 0
    """The actions that it has taken in this activation."""
    hidden: bool = False
    """Whether other sides see only a counter in its place."""
    masked: bool = False
    """Whether this object is that counter, and not the figure itself."""
    foe: int | None = None
    """The side that a figure of nobody's is after, if it is after any."""
    written_off: bool = False
    """Whether it was lost before fresh figures came, and so no longer weighs on morale."""

    @property
    def name(self) -> str:
        """Its name in public, which for a hidden figure is that of its counter."""
        return self.counter if self.hidden else self.figure.name

    @property
    def counter(self) -> str:
        """What it is called while it is hidden."""
        return f"Counter {self.counter_mark}"

    @property
    def counter_mark(self) -> str:
        """Its counter's label. The number is first, so that it is not taken for a square."""
        return f"{int(self.id[1:]) + 1}{self.id[0]}"

    def mask(self) -> Self:
        """All that another side knows of a hidden figure. A rulebook adds what else is plain."""
        shown = {"status": self.status, "posture": self.posture, "hidden": True, "masked": True}
        return type(self)(id=self.id, seat=self.seat, figure=Figure(name=self.name), **shown)

    @property
    def standing(self) -> bool:
        """Still in the fight, whatever its posture."""
        return self.status is Status.STANDING

    @property
    def takes_up_room(self) -> bool:
        """Whether it is standing, or is held as a prisoner."""
        return self.status in (Status.STANDING, Status.CAPTIVE)

    @property
    def mounted(self) -> bool:
        return self.posture is Posture.MOUNTED

    @property
    def crouching(self) -> bool:
        return self.posture is Posture.CROUCHING

    @property
    def prone(self) -> bool:
        return self.posture is Posture.PRONE

    @property
    def blocks_sight(self) -> bool:
        """Whether nobody can fire through it. Any other figure is only cover."""
        return False

    @property
    def hurt(self) -> int:
        """Its wounds, or whatever its rulebook has in their place."""
        return 0

    @property
    def aim_square(self) -> str:
        """Where its Aim marker lies on a map, if its rulebook has given it one."""
        return ""

    @property
    def unnerved(self) -> bool:
        """Whether its nerve has been shaken, in whatever way its rulebook has."""
        return False

    def condition(self) -> list[str]:
        """A few words for each thing that a player should know about it."""
        words = [
            self.hidden and "unspotted",
            self.posture is not Posture.UPRIGHT and self.posture.value,
        ]
        return [word for word in words if word]

    def corrections(self) -> dict[str, Correction]:
        if not self.standing:
            back = {"status": Status.STANDING, "put_out_by": None, "fall": None}
            return {"back-in": Correction("back in the fight", back)}
        outs = (Status.SHOT_DOWN, Status.KNOCKED_OUT, Status.FLED)
        postures = [p for p in self.postures if p is not Posture.MOUNTED or self.figure.horse]
        return {out.replace(" ", "-"): Correction(out.value, {"status": out}) for out in outs} | {
            posture.value: Correction(posture.value, {"posture": posture})
            for posture in postures
            if posture is not self.posture
        }


class Luck(State):
    """A seat's shots, and how many succeeded beside how many the odds promised."""

    shots: int = 0
    hits: int = 0
    expected: float = 0

    def count(self, hit: bool, chance: float) -> None:
        self.shots += 1
        self.hits += hit
        self.expected += chance


class Seat(State):
    number: int
    side: int
    posse: str = ""
    allies: tuple[str, ...] = ()
    """The names of its further posses."""
    tag: str = ""
    """The letter that starts its figures' ids."""
    withdrawn: bool = False
    expecting: bool = False
    """Whether figures are still to come to it, which keeps its side in the fight."""
    guest: bool = False
    """Whether it is the referee's own, beside the players'."""
    luck: Luck


class Ending(StrEnum):
    LAST_SIDE = "last side"
    FIRST_OUT = "first out"
    TURN_LIMIT = "turn limit"
    ALL_BROKE = "all broke"
    OBJECTIVE = "objective"
    DECLARED = "declared"
    CALLED_OFF = "called off"


class Result(Value):
    """How a fight ended. `winner` is a side, or None for a draw."""

    ending: Ending
    winner: int | None


F = TypeVar("F", bound=Fighter, covariant=True)


class Position(Document, State, Generic[F]):
    """The state of play. Each rulebook's has its own format number and upgraders."""

    format: int = 1
    seats: list[Seat]
    fighters: tuple[F, ...] = ()
    turn: int = 0
    turn_limit: int
    result: Result | None = None

    def seen_by(self, seat: int | None) -> Self:
        """The position without what is secret from that seat, or from an onlooker."""
        if not any(fighter.hidden for fighter in self.fighters):
            return self
        side = None if seat is None else self.seats[seat].side
        seen = (f.mask() if f.hidden and self.side_of(f) != side else f for f in self.fighters)
        return self.model_copy(update={"fighters": tuple(seen)})

    def fighter(self, key: str) -> F:
        return next(fighter for fighter in self.fighters if fighter.id == key)

    def is_due(self, fighter: Fighter) -> bool:
        """Whether a standing figure is acting, or has still to be called in this turn."""
        return True

    def posse(self, seat: int) -> list[F]:
        return [fighter for fighter in self.fighters if fighter.seat == seat]

    def standing(self, seat: int | None = None) -> list[F]:
        standing = Status.STANDING
        return [f for f in self.fighters if f.status is standing and seat in (None, f.seat)]

    def fielded(self) -> list[F]:
        """All who count toward their side's morale, which a prisoner in his cell does not."""
        return [
            f
            for f in self.fighters
            if f.standing or not (f.written_off or f.status.excused or f.status is Status.CAPTIVE)
        ]

    def team(self, side: int) -> list[F]:
        """A side's figures, standing or not, but for those who are excused."""
        return [f for f in self.fighters if self.side_of(f) == side and not f.status.excused]

    def toll(self, side: int) -> tuple[int, int]:
        """How many of a side are out, and of how many."""
        team = [fighter for fighter in self.fielded() if self.side_of(fighter) == side]
        return sum(not fighter.standing for fighter in team), len(team)

    def side_of(self, fighter: Fighter) -> int:
        return NO_SIDE if fighter.seat == NOBODY else self.seats[fighter.seat].side

    def friends(self, fighter: Fighter) -> list[F]:
        team = self._team(self.side_of(fighter)) or {NOBODY}
        return [
            f
            for f in self.standing()
            if f.seat in team and f.foe == fighter.foe and f.id != fighter.id
        ]

    def enemies(self, fighter: Fighter) -> list[F]:
        if fighter.seat == NOBODY:
            hunted = self._team(fighter.foe)
            return [f for f in self.standing() if f.seat in hunted]
        side = self.side_of(fighter)
        others = {seat.number for seat in self.seats if seat.side != side}
        return [f for f in self.standing() if f.seat in others or f.foe == side]

    def _team(self, side: int | None) -> set[int]:
        return {seat.number for seat in self.seats if seat.side == side}

    @property
    def sides(self) -> list[int]:
        """Those that take part, which the referee's does only once it has figures."""
        return sorted({s.side for s in self.seats if not s.guest or self.posse(s.number)})

    def seats_in_play(self) -> list[Seat]:
        manned = {fighter.seat for fighter in self.standing()}
        return [
            s for s in self.seats if not s.withdrawn and (s.number in manned or not self.fighters)
        ]

    def seats_holding_out(self) -> list[Seat]:
        """Those that are in play, and those that wait for figures to come."""
        playing = {seat.number for seat in self.seats_in_play()}
        return [seat for seat in self.seats if seat.number in playing or seat.expecting]

    def sides_in_play(self) -> list[int]:
        return sorted({seat.side for seat in self.seats_holding_out()})

    def sides_on_the_table(self) -> list[int]:
        """Those of the sides in play that have somebody standing."""
        return sorted({seat.side for seat in self.seats_in_play()})

    def contenders(self) -> list[int]:
        """The sides that could still be named the winner."""
        return self.sides_in_play()

    @property
    def is_one_sided(self) -> bool:
        """Whether the fight is over for want of opponents."""
        return len(self.sides_in_play()) < 2

    @property
    def is_cut_short(self) -> bool:
        """Whether a player's side is out, which makes this turn the last for the others."""
        return not {s.side for s in self.seats if not s.guest} <= set(self.sides_in_play())

    def ends_without(self, seat: int) -> bool:
        """Whether a seat's going would leave one side alone in the field."""
        return len({s.side for s in self.seats_holding_out() if s.number != seat}) < 2

    def strength(self, side: int, ending: Ending) -> tuple[Fraction | int, ...]:
        """A side's claim to have won: the share of it that stands, then how little it is hurt."""
        return self.share_standing(side), -self.hurt_of(side)

    def hurt_of(self, side: int) -> int:
        """The wounds of those of a side who stand."""
        return sum(fighter.hurt for fighter in self.standing() if self.side_of(fighter) == side)

    def conclude(self, ending: Ending, winner: int | None) -> None:
        """End the fight. The result and the aftermath call figures by their own names."""
        self.result = Result(ending=ending, winner=winner)
        for fighter in self.fighters:
            fighter.hidden = False

    def share_standing(self, side: int) -> Fraction:
        fighters = self.team(side)
        return Fraction(sum(fighter.standing for fighter in fighters), len(fighters) or 1)


AnyPosition = Position[Fighter]
