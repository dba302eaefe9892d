"""The posses, their cards, and how far the turn has come."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import mean

from rules.books.legends_acw.trooper import Trooper
from rules.cards import Card, Rank, Suit
from rules.documents import Json, renamed
from rules.engine.position import Fighter
from rules.figures import Role
from rules.ground.survey import Survey
from rules.maps.field import Field
from rules.model import State
from rules.skirmish.position import SkirmishPosition, skirmish_to_format_2
from rules.tables import RuleTables

CARDS = tuple(Card(rank, Suit.DIAMONDS) for rank in (Rank.ACE, *list(Rank)[:-1]))
"""In the order in which they act."""


class Edge(StrEnum):
    WEST = "west"
    EAST = "east"
    NORTH = "north"
    SOUTH = "south"

    def squares_from(self, field: Field, node: int) -> int:
        """How many squares lie between a node and this edge of a map."""
        (x, y), compiled = field.squares[node], field.compiled
        gaps = (x, compiled.width - 1 - x, y, compiled.height - 1 - y)
        return dict(zip(Edge, gaps, strict=True))[self]


class Unit(State):
    """One posse. A seat may have several."""

    seat: int
    band: int
    name: str
    founders: list[str]
    """The figures that it began the fight with."""
    home: Edge | None = None
    formed: bool = True
    """At an own table, its links are taken to be whole."""
    losses_borne: int = 0
    """How many it had lost when it last tested."""
    card: Card | None = None
    """This and the rest last for one turn."""
    members: list[str] = []
    called: bool = False
    swapped: bool = False

    @property
    def place(self) -> int:
        return CARDS.index(self.card) if self.card else len(CARDS)


class Phase(StrEnum):
    """What comes next in a turn."""

    NEW_TURN = "new turn"
    ROUT = "rout"
    DEAL = "deal"
    HEROICS = "heroics"
    CARDS = "cards"


class Stage(StrEnum):
    """What comes next in an activation."""

    CALL = "call"
    NERVE = "nerve"
    MOVE = "move"
    SHOOT = "shoot"
    RELOAD = "reload"
    FIGHT = "fight"


class Heroic(StrEnum):
    MOVE = "move"
    SHOOT = "shoot"


class Activation(State):
    """A posse's card, or its part in a heroic action."""

    unit: int
    members: list[str]
    heroic: Heroic | None = None
    stage: Stage = Stage.CALL
    begun: bool = False
    """Somebody has acted, so the card cannot be swapped."""
    singly: list[str] = []
    """Those who are still to be asked about one by one."""
    staying: list[str] = []
    """Those who have been told to stay put."""
    holding_fire: list[str] = []
    fought: list[str] = []

    def begin(self) -> None:
        self.begun = True


def _to_format_2(old: Json) -> Json:
    """Give arms the shared `Arm`'s field names, and each figure its dynamite."""

    def upgrade(trooper: Json) -> Json:
        arms = [
            renamed(a, id="weapon", load="readiness", thrown_at="lies") for a in trooper["arms"]
        ]
        return trooper | {"arms": arms, "dynamite": trooper["figure"]["dynamite"]}

    return skirmish_to_format_2(old, upgrade)


class LegendsPosition(SkirmishPosition[Trooper]):
    upgraders = (_to_format_2,)

    format: int = 2
    units: list[Unit] = []
    phase: Phase = Phase.NEW_TURN
    activations: list[Activation] = []

    def unit_of(self, figure: Trooper) -> Unit:
        return next(u for u in self.units if (u.seat, u.band) == (figure.seat, figure.figure.band))

    def enrol(self, figures: Sequence[Trooper]) -> None:
        """Put fresh figures into their posses, founding any that are new."""
        for figure in figures:
            seat, band = self.seats[figure.seat], figure.figure.band
            if not any((unit.seat, unit.band) == (seat.number, band) for unit in self.units):
                name = figure.cast if figure.acts else seat.posse
                self.units.append(Unit(seat=seat.number, band=band, name=name, founders=[]))
            unit, counted = self.unit_of(figure), {each.id for each in self.fielded()}
            kept = [key for key in dict.fromkeys([*unit.founders, figure.id]) if key in counted]
            unit.founders, unit.losses_borne = kept, 0

    def find_homes(self, survey: Survey) -> None:
        """Give each posse that has none the table edge that is nearest to its side."""
        for unit in (unit for unit in self.units if unit.home is None):
            nodes = list(map(survey.node, self.team(self.side_of_unit(unit))))
            unit.home = min(
                Edge, key=lambda e: mean(e.squares_from(survey.field, n) for n in nodes)
            )

    def side_of_unit(self, unit: Unit) -> int:
        return self.seats[unit.seat].side

    def present(self, keys: list[str]) -> list[Trooper]:
        """Those of some figures that are still in the fight, the leader or his deputy first."""
        figures = [figure for figure in self.standing() if figure.id in keys]
        return sorted(figures, key=lambda f: (Role.LEADER not in f.figure.roles, -f.rank))

    def waiting(self) -> list[Unit]:
        """The posses whose cards are yet to be called, in order."""
        left = [unit for unit in self.units if not unit.called and self.present(unit.members)]
        return sorted(left, key=lambda unit: unit.place)

    def rivals(self, side: int) -> list[Unit]:
        """The posses of other sides whose cards are yet to be called, in order."""
        return [unit for unit in self.waiting() if self.side_of_unit(unit) != side]

    def is_due(self, fighter: Fighter) -> bool:
        undealt = self.phase in (Phase.NEW_TURN, Phase.ROUT, Phase.DEAL)
        posses = [up.members for up in self.activations] + [u.members for u in self.waiting()]
        return undealt or any(fighter.id in members for members in posses)

    def acting(self, tables: RuleTables) -> tuple[Trooper, float] | None:
        if not self.activations:
            return None
        activation = self.activations[0]
        for figure in self.present(activation.singly[:1] or activation.members):
            return figure, figure.inches_left(tables) * (activation.stage is Stage.MOVE)
        return None
