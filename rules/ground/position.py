"""A position in which figures stand somewhere."""

from typing import Annotated, Any, Generic

from pydantic import Field

from rules.engine.position import AnyPosition, F, Position
from rules.engine.table import Table
from rules.ground.declared import Declared
from rules.ground.ground import Ground, Spot
from rules.ground.measured import Measured
from rules.ground.own_table import OwnTable
from rules.ground.placed import Placed
from rules.model import State
from rules.tables import Tables


class Objective(State):
    """The scenario, and how far its story has come."""

    scenario: str = "shootout"
    carrier: str | None = None
    """Whoever must get away: the one with the prize, or the prisoner."""


class GroundPosition(Position[F], Generic[F]):
    ground: Annotated[Declared | Placed, Field(discriminator="kind", default_factory=Declared)]
    objective: Objective = Field(default_factory=Objective)

    def dangers(self) -> list[Spot]:
        """The spots that a map should warn of."""
        return []

    def acting(self, tables: Tables) -> tuple[F, float] | None:
        """The figure that is up, and how far one move would take it."""
        return None


def placed_in(position: AnyPosition) -> Placed | None:
    """Where the figures stand, if the fight is on a map."""
    ground = getattr(position, "ground", None)
    return ground if isinstance(ground, Placed) else None


def ground_of(table: Table, position: GroundPosition[Any]) -> Ground:
    state = position.ground
    return Measured(table, state) if isinstance(state, Placed) else OwnTable(table, state)
