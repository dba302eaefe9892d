"""The kinds of thing that can stand on a map's squares."""

from enum import StrEnum

from rules.tables import RuleTables

TABLES = RuleTables.load("rules.maps")


class Piece(StrEnum):
    FENCE = "fence"
    WALL = "wall"
    BAR = "bar"
    TROUGH = "trough"
    TABLE = "table"
    BARREL = "barrel"
    CRATE = "crate"
    BOULDER = "boulder"
    WAGON = "wagon"
    GRAVE = "grave"
    TANK = "tank"
    LOCOMOTIVE = "locomotive"
    WELL = "well"
    HAY = "hay"
    LOGS = "logs"
    CART = "cart"
    TENT = "tent"
    CACTUS = "cactus"
    OBSTACLE = "obstacle"
    CLIFF = "cliff"
    CORN = "corn"
    WHEAT = "wheat"
    WOODS = "woods"
    MARSH = "marsh"
    WATER = "water"
    PLOUGHED = "ploughed"
    ROAD = "road"
    RAILS = "rails"
    PORCH = "porch"
    BRIDGE = "bridge"
    CAMPFIRE = "campfire"
    GALLOWS = "gallows"

    @property
    def noun(self) -> str:
        return {Piece.PLOUGHED: "ploughed land", Piece.TANK: "water tank"}.get(self, self.value)


CLIMBED = frozenset({Piece.FENCE, Piece.WALL, Piece.BAR})
"""Crossed at a cost, but never stood on."""
LOW = CLIMBED | {
    Piece.TROUGH,
    Piece.TABLE,
    Piece.BARREL,
    Piece.CRATE,
    Piece.BOULDER,
    Piece.WAGON,
    Piece.GRAVE,
    Piece.TANK,
    Piece.LOCOMOTIVE,
    Piece.WELL,
    Piece.HAY,
    Piece.LOGS,
    Piece.CART,
    Piece.TENT,
    Piece.CACTUS,
    Piece.OBSTACLE,
}
SOLID = LOW - CLIMBED | {Piece.CLIFF}
FILLING = SOLID | CLIMBED
"""Nobody can stand on these, or cut across the corner of one."""
WAYS = (Piece.ROAD, Piece.RAILS, Piece.PORCH)
"""Other pieces may stand on these, and they may cross each other."""
CROPS = frozenset({Piece.CORN, Piece.WHEAT})
SHELTERING = CROPS | {Piece.WOODS, Piece.MARSH}
DROWNING = frozenset({Piece.MARSH, Piece.WATER})
DIFFICULT = SHELTERING | DROWNING | {Piece.PLOUGHED}
