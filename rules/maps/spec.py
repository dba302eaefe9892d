"""A map as its file describes it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.maps.squares import Block, BlockField, Square, SquareField, sides_of
from rules.maps.terrain import CLIMBED, SOLID, Piece
from rules.model import Value

SMALLEST, LARGEST = 8, 36
MOST_PIECES = 150
MOST_BUILDINGS = 16
MOST_OPENINGS = 24

_AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

Title = Annotated[
    str, Field(min_length=1, max_length=40, pattern=r"^[^\x00-\x1f]*\S[^\x00-\x1f]*$")
]
Side = Annotated[int, Field(ge=SMALLEST, le=LARGEST)]
Openings = Annotated[tuple[SquareField, ...], Field(max_length=MOST_OPENINGS, fail_fast=True)]
Blocks = Annotated[tuple[BlockField, ...], Field(max_length=MOST_PIECES, fail_fast=True)]


class Landmark(StrEnum):
    """Where scenarios put things. Every map has the first two."""

    WEST = "west"
    EAST = "east"
    VAULT = "vault"
    CELL = "cell"
    AMBUSH = "ambush"


class Building(Value):
    """Its walls run round the outside of `at`. A mesa is rock all through, with only a top."""

    name: Title
    at: BlockField
    kind: Annotated[Literal["house", "saloon", "mesa"], _AnyCase] = "house"
    doors: Openings = ()
    windows: Openings = ()
    ladders: Openings = ()

    @model_validator(mode="after")
    def _openings_are_in_its_walls(self) -> Self:
        for square in (*self.doors, *self.windows):
            if not self.at.holds(square) or len(self.at.outsides(square)) != 1:
                raise ValueError(
                    f"a door or window at {square} must be just inside one wall of {self.at}, "
                    "and not in a corner"
                )
        for square in self.ladders:
            if self.at.holds(square) or not any(map(self.at.holds, sides_of(square))):
                raise ValueError(f"a ladder at {square} must be just outside a wall of {self.at}")
        return self


class MapSpec(Value):
    format: Literal[1] = 1
    name: Title
    width: Side
    height: Side
    ground: Annotated[Literal["dust", "grass", "rock"], _AnyCase] = "dust"
    landmarks: dict[Landmark, SquareField]
    buildings: Annotated[
        tuple[Building, ...], Field(max_length=MOST_BUILDINGS, fail_fast=True)
    ] = ()
    pieces: dict[Piece, Blocks] = {}

    @property
    def whole(self) -> Block:
        return Block(Square(0, 0), Square(self.width - 1, self.height - 1))

    def placed(self) -> Iterator[tuple[Piece, Block]]:
        """Every piece, with roads first, since other things may stand on them."""
        kinds = sorted(self.pieces, key=lambda piece: piece is not Piece.ROAD)
        return ((piece, block) for piece in kinds for block in self.pieces[piece])

    @model_validator(mode="after")
    def _everything_has_its_own_place(self) -> Self:
        if sum(map(len, self.pieces.values())) > MOST_PIECES:
            raise ValueError(f"pieces: a map has {MOST_PIECES} at most; join neighbours in blocks")
        for needed in (Landmark.WEST, Landmark.EAST):
            if needed not in self.landmarks:
                raise ValueError(f'landmarks: add {needed} = "…", the square where a side starts')
        self._lay_out((f"building {b.name}", b.at) for b in self.buildings)
        self._lay_out((f"pieces.{p}", block) for p, block in self.placed() if p is Piece.ROAD)
        self._lay_out((f"pieces.{p}", block) for p, block in self.placed() if p is not Piece.ROAD)
        filled = [block for piece, block in self.placed() if piece in SOLID | CLIMBED]
        filled += [building.at for building in self.buildings if building.kind == "mesa"]
        stands = [(f"landmarks.{name}", square) for name, square in self.landmarks.items()]
        stands += [(f"a ladder of {b.name}", s) for b in self.buildings for s in b.ladders]
        for what, square in stands:
            self._lay_out([(what, Block(square, square))])
            if any(block.holds(square) for block in filled):
                raise ValueError(f"{what}: nobody can stand on {square}; pick an open square")
        return self

    def _lay_out(self, things: Iterable[tuple[str, Block]]) -> None:
        taken: dict[Square, str] = {}
        for what, block in things:
            if not (self.whole.holds(block.first) and self.whole.holds(block.last)):
                raise ValueError(f"{what}: {block} is off the map, which is {self.whole}")
            for square in block.squares():
                if square in taken:
                    raise ValueError(f"{what}: {block} overlaps {taken[square]} at {square}")
                taken[square] = what
