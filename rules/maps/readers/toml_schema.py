"""A map as its TOML file describes it: rectangular buildings, and blocks of pieces."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from rules.maps import compiled
from rules.maps.compiled import (
    DOOR,
    LARGEST,
    WINDOW,
    Area,
    BuildingKind,
    CompiledMap,
    Landmark,
    Surface,
    Walls,
)
from rules.maps.shapes import Segment, Shape
from rules.maps.squares import Block, Square, sides_of
from rules.maps.terrain import FILLING, WAYS, Piece
from rules.model import Value

SMALLEST = 8
MOST_PIECES = 300
MOST_BUILDINGS = 25
MOST_OPENINGS = 24
LONGEST_TITLE = 40

_AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

SquareField = Annotated[Square, PlainValidator(Square.parse)]
BlockField = Annotated[Block, PlainValidator(Block.parse)]
Title = Annotated[
    str, Field(min_length=1, max_length=LONGEST_TITLE, pattern=r"^[^\x00-\x1f]*\S[^\x00-\x1f]*$")
]
Side = Annotated[int, Field(ge=SMALLEST, le=LARGEST)]
Openings = Annotated[tuple[SquareField, ...], Field(max_length=MOST_OPENINGS, fail_fast=True)]
Blocks = Annotated[tuple[BlockField, ...], Field(max_length=MOST_PIECES, fail_fast=True)]


class Building(Value):
    """A rectangle with walls round `at`. Each opening is named by the square inside it."""

    name: Title
    at: BlockField
    kind: Annotated[BuildingKind, _AnyCase] = "house"
    doors: Openings = ()
    windows: Openings = ()
    ladders: Openings = ()

    def compile(self) -> compiled.Building:
        shape = Shape.of(self.at)
        walls = Walls(
            segments=() if self.kind == "mesa" else shape.edges,
            doors=tuple(self._opening(square, DOOR) for square in self.doors),
            windows=tuple(self._opening(square, WINDOW) for square in self.windows),
        )
        return compiled.Building(self.name, shape, self.kind, walls, self.ladders)

    def _opening(self, square: Square, width: float) -> Segment:
        (outside,) = self.at.outsides(square)
        return Segment.between(square, outside, width)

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
    ground: Annotated[Surface, _AnyCase] = "dust"
    landmarks: dict[Landmark, SquareField]
    buildings: Annotated[
        tuple[Building, ...], Field(max_length=MOST_BUILDINGS, fail_fast=True)
    ] = ()
    pieces: dict[Piece, Blocks] = {}

    def compile(self) -> CompiledMap:
        return CompiledMap(
            self.name,
            self.width,
            self.height,
            self.landmarks,
            buildings=tuple(building.compile() for building in self.buildings),
            areas=tuple(Area(piece, Shape.of(block)) for piece, block in self._blocks()),
            surface=self.ground,
        )

    def _blocks(self) -> Iterator[tuple[Piece, Block]]:
        return ((piece, block) for piece, blocks in self.pieces.items() for block in blocks)

    @model_validator(mode="after")
    def _everything_has_its_own_place(self) -> Self:
        if sum(map(len, self.pieces.values())) > MOST_PIECES:
            raise ValueError(f"pieces: a map has {MOST_PIECES} at most; join neighbours in blocks")
        for needed in (Landmark.WEST, Landmark.EAST):
            if needed not in self.landmarks:
                raise ValueError(f'landmarks: add {needed} = "…", the square where a side starts')
        self._lay_out((f"building {b.name}", b.at) for b in self.buildings)
        for way in WAYS:
            self._lay_out((f"pieces.{way}", block) for block in self.pieces.get(way, ()))
        self._lay_out((f"pieces.{p}", block) for p, block in self._blocks() if p not in WAYS)
        filled = [block for piece, block in self._blocks() if piece in FILLING]
        filled += [building.at for building in self.buildings if building.kind == "mesa"]
        stands = [(f"landmarks.{name}", square) for name, square in self.landmarks.items()]
        stands += [(f"a ladder of {b.name}", s) for b in self.buildings for s in b.ladders]
        for what, square in stands:
            self._lay_out([(what, Block(square, square))])
            if any(block.holds(square) for block in filled):
                raise ValueError(f"{what}: nobody can stand on {square}; pick an open square")
        return self

    def _lay_out(self, things: Iterable[tuple[str, Block]]) -> None:
        whole = Block(Square(0, 0), Square(self.width - 1, self.height - 1))
        taken: dict[Square, str] = {}
        for what, block in things:
            if not (whole.holds(block.first) and whole.holds(block.last)):
                raise ValueError(f"{what}: {block} is off the map, which is {whole}")
            for square in block.squares():
                if square in taken:
                    raise ValueError(f"{what}: {block} overlaps {taken[square]} at {square}")
                taken[square] = what
