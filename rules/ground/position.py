"""A position in which figures stand somewhere."""

from typing import Annotated, Any, Generic

from pydantic import Field

from rules.engine.position import AnyPosition, F, Position
from rules.engine.table import Table
from rules.ground.declarations import Declarations
from rules.ground.declared_ground import DeclaredGround
from rules.ground.ground import Ground, Spot
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.model import State
from rules.tables import RuleTables


class Objective(State):
    """The scenario, and how far its story has come."""

    scenario: str = "shootout"
    carrier: str | None = None
    """Whoever must get away: the one with the prize, or the prisoner."""


class GroundPosition(Position[F], Generic[F]):
    ground: Annotated[
        Declarations | Placement, Field(discriminator="kind", default_factory=Declarations)
    ]
    objective: Objective = Field(default_factory=Objective)

    def dangers(self) -> list[Spot]:
        """The spots that a map should warn of."""
        return []

    def acting(self, tables: RuleTables) -> tuple[F, float] | None:
        """The figure that is up, and how far one move would take it."""
        return None


def placement_of(position: AnyPosition) -> Placement | None:
    """Where the figures stand, if the fight is on a map."""
    ground = getattr(position, "ground", None)
    return ground if isinstance(ground, Placement) else None


def ground_of(table: Table, position: GroundPosition[Any]) -> Ground:
    state = position.ground
    return MapGround(table, state) if isinstance(state, Placement) else DeclaredGround(table, state)
