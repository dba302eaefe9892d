"""The names and the trades of generated maps."""

from rules.maps.compiled import BuildingKind, Landmark
from rules.maps.terrain import Piece
from rules.model import Value
from rules.tables import read_toml


class Trade(Value):
    """What a building is for, and so what is in it."""

    kind: BuildingKind = "house"
    counter: bool = False
    furniture: tuple[Piece, ...]
    landmark: Landmark | None = None
    """It is put in the innermost room."""
    ladder: bool = False


class Content(Value):
    names: dict[str, tuple[tuple[str, ...], ...]]
    trades: dict[str, Trade]


CONTENT = Content.model_validate(read_toml("rules.maps.generated", "content.toml"))
