"""The names and the trades of generated maps."""

import tomllib
from importlib import resources

from rules.maps.compiled import BuildingKind, Landmark
from rules.maps.terrain import Piece
from rules.model import Value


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


_FILE = resources.files("rules.maps.generated").joinpath("content.toml")
CONTENT = Content.model_validate(tomllib.loads(_FILE.read_text(encoding="utf-8")))
