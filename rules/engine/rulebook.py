"""What a rulebook gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from rules.cards import Card
from rules.content.catalogue import Catalogue
from rules.engine.actions import Staging
from rules.engine.attacks import Attack
from rules.engine.lobby import MOST_SEATS, Lobby
from rules.engine.plans import Assignment, Offers, Stop
from rules.engine.position import Position
from rules.engine.questions import Answer, Interrupt, PrivateOrders, Question
from rules.engine.snapshots import Snapshot
from rules.engine.table import Table
from rules.errors import IllegalActionError
from rules.names import counted
from rules.tables import Overrides, RuleTables

TABLES = RuleTables.load("rules.engine")

P = TypeVar("P", bound=Position[Any])
T = TypeVar("T", bound=Table)


@dataclass(frozen=True, slots=True)
class HeldCard:
    """A card in a hand, with what is special about it."""

    card: Card
    played: bool = False
    title: str = ""
    effect: str = ""


@dataclass(frozen=True, slots=True)
class HandOfCards:
    """A seat's cards, and the title and effect of whatever they make together."""

    cards: tuple[HeldCard, ...] = ()
    combinations: tuple[tuple[str, str], ...] = ()


class Rulebook(ABC, Generic[P, T]):
    """A game. It holds no state: every method works on the position or table that it is given."""

    id: str
    title: str
    blurb: str
    tables: RuleTables
    position_type: type[P]
    table_type: type[T]
    uses_posses = True
    """Whether it has figures, and so a ground and a scenario."""
    calls_posses = False
    """Whether, though it plays no figures, it calls those of a campaign's posse by name."""
    deals_hands = False
    most_posses = 0
    """In a whole fight, if a player may field several."""
    most_sides = MOST_SEATS
    shot_success = "hit"
    """What the result calls a shot that a seat's `Luck` counts as a hit."""
    interrupts: Sequence[Interrupt] = ()
    can_aim = True
    """Whether aiming is an action of its own."""
    aim_lasts = False
    """Whether an aim is kept until the figure next acts, and so can be its last action."""

    @property
    def attacks(self) -> Mapping[str, Attack]:
        """What `/odds` and `/resolve` offer."""
        return {}

    def overridden(self, overrides: Overrides, catalogue: Catalogue | None = None) -> Self:
        """The same game, played with a campaign's numbers and a fight's own catalogue."""
        book = copy(self)
        book.tables = self.tables.overridden(overrides, catalogue)
        return book

    def read_position(self, snapshot: Snapshot) -> P:
        """A working copy of a stored position, in whatever format it was stored."""
        return self.position_type.load(snapshot, self.tables.catalogue)

    def muster(self, lobby: Lobby) -> None:
        """Add to a lobby any seats that the game itself needs. A second call changes nothing."""

    def check(self, lobby: Lobby) -> None:
        """Raises IllegalActionError if the fight cannot start like this."""
        lobby.check_ready()
        if len({entrant.side for entrant in lobby.entrants if not entrant.guest}) > self.most_sides:
            raise IllegalActionError(f"{self.title} is for {self.most_sides} sides. Team up first.")

    @property
    def most_a_side(self) -> int | None:
        """How many figures a side can field, if that is limited."""
        return None

    @property
    def has_turns(self) -> bool:
        """Whether its players know a turn by that name. If not, `length` says what one is."""
        return True

    def span(self, inches: float) -> str:
        """A distance on an own table, in words."""
        return f"{inches:g}″"

    def length(self, turns: int) -> str:
        """A turn limit in words."""
        return counted(turns, "turn")

    def clock(self, position: P) -> str:
        """How far a fight has come."""
        return f"Turn {position.turn} of {position.turn_limit}"

    @abstractmethod
    def set_up(self, lobby: Lobby) -> P: ...

    @abstractmethod
    def step(self, table: T) -> None:
        """Play whatever comes next: one action with its interrupts, or one piece of upkeep."""

    def offers(self, position: P, question: Question) -> Offers | None:
        """The plans that could answer a question, by what is known in that position."""
        return None

    def follow(
        self, assignment: Assignment, position: P, question: Question
    ) -> Answer | Stop | None:
        """A plan's answer to a question, or None if it is about something else.

        The assignment is changed, to note how far it has been followed.
        """
        return None

    def stand_in(self, position: P, question: Question) -> Answer | None:
        """Faro's answer to a question about a figure that no player commands, or else None."""
        return None

    def stage(self, table: T, ruling: Staging) -> None:
        """Place, add or remove figures for the referee. Raises RulesError if it cannot be done."""
        raise IllegalActionError(f"{self.title} has no figures on a table of Faro's.")

    def standing_orders(self, seat: int) -> list[Question]:
        """The orders that hold until they are changed, from one fight to the next."""
        return [interrupt.standing_order(seat) for interrupt in self.interrupts]

    def fight_orders(self, position: P, seat: int, orders: PrivateOrders) -> list[Question]:
        """The private orders about this fight that a seat can give now, or before the start."""
        return []

    def groups(self, position: P, seat: int) -> list[tuple[str, ...]]:
        """The figures that a seat can queue orders for, in the groups that take them together."""
        return [(figure.id,) for figure in position.standing(seat)]

    def hand(self, position: P, seat: int, orders: PrivateOrders) -> HandOfCards:
        return HandOfCards()

    def summary(self, position: P, seat: int) -> str:
        """What everybody knows of a seat, apart from its figures."""
        return ""


AnyRulebook = Rulebook[Any, Any]
