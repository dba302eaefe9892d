"""The state of a skirmish: where its figures stand, and how far its scenario has come."""

from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from rules.documents import Json
from rules.engine.position import Ending, Position
from rules.ground.declarations import Declarations
from rules.ground.ground import Spot
from rules.ground.placement import Placement
from rules.model import State, Value
from rules.skirmish.fighter import AnySkirmisher
from rules.tables import RuleTables

F = TypeVar("F", bound=AnySkirmisher, covariant=True)


class Objective(State):
    """The scenario, and how far its story has come."""

    scenario: str = "shootout"
    carrier: str | None = None
    """Whoever must get away: the one with the prize, or the prisoner."""


class Stick(Value):
    """Lit dynamite. `due` is when it goes off, in the rulebook's own unit of time."""

    thrower: str
    spot: Spot
    due: int


class SkirmishPosition(Position[F], Generic[F]):
    """The base of every position with figures."""

    ground: Annotated[Declarations | Placement, Field(discriminator="kind")] = Declarations()
    objective: Objective = Objective()
    favoured: int | None = None
    """The side that wins if time runs out, where a scenario says so."""
    sticks: list[Stick] = []

    def acting(self, tables: RuleTables) -> tuple[F, float] | None:
        """The figure that is up, and how far one move would take it."""
        return None

    def strength(self, side: int, ending: Ending) -> tuple[Fraction | int, ...]:
        favoured = ending is Ending.TURN_LIMIT and side == self.favoured
        return favoured, *super().strength(side, ending)


AnySkirmishPosition = SkirmishPosition[Any]


def skirmish_to_format_2(old: Json, upgrade: Callable[[Json], Json]) -> Json:
    """What every rulebook's first upgrader does: change each fighter, and drop the last shot."""
    ground = {field: value for field, value in old["ground"].items() if field != "last_shot"}
    return old | {"ground": ground, "fighters": list(map(upgrade, old["fighters"]))}
