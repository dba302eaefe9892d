"""Where figures stand on a map, and which way they face."""

from typing import Literal

from rules.engine.position import AnyPosition, Fighter
from rules.maps.field import Field
from rules.maps.paths import Going
from rules.maps.reading import read_map
from rules.model import State
from rules.tables import Overrides

COMPASS = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


class Stand(State):
    square: str
    facing: tuple[int, int]
    """Any step in the direction that the figure faces."""


class Placement(State):
    kind: Literal["map"] = "map"
    map: str
    terrain: Overrides = {}
    stands: dict[str, Stand] = {}
    """By figure. The fallen keep theirs, but take up no room."""
    pins: dict[str, str] = {}
    """The squares that a scenario has named."""
    going: dict[bool, Going] = {}
    """By whether a figure is mounted, where a rulebook has prices of its own for terrain."""

    @property
    def field(self) -> Field:
        return read_map(self.map, self.terrain)

    def node(self, figure: Fighter) -> int:
        return self.field.nodes[self.stands[figure.id].square]

    def put(self, figure: Fighter, node: int, facing: tuple[int, int] | None = None) -> None:
        facing = facing or self.stands[figure.id].facing
        self.stands[figure.id] = Stand(square=self.field.names[node], facing=facing)

    def heading(self, start: int, end: int) -> tuple[int, int] | None:
        squares = self.field.squares
        (x0, y0), (x1, y1) = squares[start], squares[end]
        return (x1 - x0, y1 - y0) if (x0, y0) != (x1, y1) else None


def placement_of(position: AnyPosition) -> Placement | None:
    """Where the figures stand, if the fight is on a map."""
    ground = getattr(position, "ground", None)
    return ground if isinstance(ground, Placement) else None
