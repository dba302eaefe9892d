"""The controls with which an imported map is marked."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.ui.maps import preview
from bot.ui.message import Item, Message, Row, button, menu_of
from bot.ui.routes import Route, Verb
from rules.forms import Choice, Form, OneOf, Typed
from rules.maps.compiled import CompiledMap, Landmark
from rules.maps.marking import Erasure, Mark, WallMark
from rules.maps.reading import read_map
from rules.maps.squares import Block, Square
from rules.maps.terrain import CLIMBED, DIFFICULT, LOW, TABLES, Piece
from rules.names import counted
from rules.narration.text import listed

WHAT, SQUARES, UNDO = "what", "squares", "undo"
_WHOLE = "whole"
_CLOSE = 18
"""The most squares on a side of a part that is looked at closely."""


@dataclass(frozen=True, slots=True)
class Tool:
    """A button, and the marks that its form offers, each with a label and any detail."""

    label: str
    marks: Mapping[Mark, tuple[str, str]]
    hint: str = "Squares or blocks, as in C3, D5:F8"

    @property
    def form(self) -> Form:
        choices = tuple(Choice(mark.value, *words) for mark, words in self.marks.items())
        where = Typed(SQUARES, "Where", str.strip, hint=self.hint, longest=400)
        return Form(
            f"Mark {self.label.lower()}", (OneOf(WHAT, "What", choices, choices[0].key), where)
        )

    def mark(self, key: str) -> Mark:
        return next(mark for mark in self.marks if mark.value == key)


def _as_cover(piece: Piece) -> tuple[str, str]:
    hides = TABLES.number(f"low-cover.{piece}")
    name = "Low wall" if piece is Piece.WALL else piece.noun.capitalize()
    return name, f"Hides {hides}%, and {'can be climbed' if piece in CLIMBED else 'is in the way'}"


def _in_order(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: (piece is not Piece.OBSTACLE, piece.noun))


TOOLS = {
    "walls": Tool(
        "Walls",
        {
            WallMark.ROUND: ("Walls all round", "Round the outside of a block, as in C3:H8"),
            WallMark.DOOR: ("A door", "The square beside it, or the two on either side: F8:F9"),
            WallMark.WINDOW: ("A window", "The square beside it, or the two on either side: F8:F9"),
            WallMark.NORTH: ("A wall along the north side", "The top of those squares"),
            WallMark.EAST: ("A wall along the east side", "The right of those squares"),
            WallMark.SOUTH: ("A wall along the south side", "The bottom of those squares"),
            WallMark.WEST: ("A wall along the west side", "The left of those squares"),
            WallMark.STRAIGHT: ("A wall at any angle", "From one square to another, as in C3:K9"),
            Erasure.OPENINGS: ("Wall up doors and windows", "Those on or beside the squares"),
            Erasure.WALLS: ("Remove walls", "All that are on or beside the squares"),
        },
    ),
    "cover": Tool(
        "Cover", {p: _as_cover(p) for p in _in_order(LOW)} | {Erasure.COVER: ("Remove cover", "")}
    ),
    "terrain": Tool(
        "Terrain",
        {Piece.CLIFF: ("Solid rock", "Nobody sees or walks through it")}
        | {p: (p.noun.capitalize(), "Difficult ground") for p in _in_order(DIFFICULT)}
        | {Erasure.TERRAIN: ("Open ground", "Remove rock and difficult ground")},
    ),
    "landmarks": Tool(
        "Landmarks",
        {
            Landmark.WEST: ("West", "Where the first side starts"),
            Landmark.EAST: ("East", "Where the second side starts"),
            Landmark.VAULT: ("Vault", "For a bank job"),
            Landmark.CELL: ("Cell", "For a jailbreak"),
            Landmark.AMBUSH: ("Ambush", "Where the ambushers wait"),
        },
        "One square, as in K12",
    ),
}


class Focus(NamedTuple):
    """The key of a marking control: which map, and which part of it is on show."""

    tag: str
    part: str = _WHOLE

    @classmethod
    def parse(cls, key: str) -> "Focus":
        return cls(*key.split(".")[:2])

    def __str__(self) -> str:
        return ".".join(self)


def tag_of(key: str) -> str:
    """What stands for an upload in a control's id, which has no room for every name."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def marking_panel(text: str, focus: Focus, note: str, can_undo: bool) -> Message:
    """What Faro has understood of an imported map, in words and drawn over it."""
    plan = read_map(text).compiled
    shown = preview(text, f"{_contents(plan)} Mark whatever is missing or wrong.")
    parts = {str(number): part for number, part in enumerate(_parts(plan))}
    window = parts.get(focus.part)
    route = Route(Verb.MARK, 0, str(focus))
    tools = [button(route.to(key), tool.label) for key, tool in TOOLS.items()]
    rows: list[Row] = [(*tools, *[button(route.to(UNDO), "Undo")] * can_undo)]
    if len(parts) > 1:
        items = [Item(value=key, label=str(part)) for key, part in parts.items()]
        whole = Item(value=_WHOLE, label="The whole map")
        rows.append(menu_of(route, "Look closer at…", [whole, *items]))
    board = shown.board and shown.board.model_copy(update={"surveyed": True, "window": window})
    return shown.model_copy(update={"content": note, "rows": tuple(rows), "board": board})


def changes_in_words(before: CompiledMap, after: CompiledMap) -> str:
    if before == after:
        return "That changes nothing. Check the squares."
    moved = [
        f"The {name} landmark is now at {now}." if now else f"The {name} landmark is gone."
        for name in Landmark
        if (now := after.landmarks.get(name)) != before.landmarks.get(name)
    ]
    return " ".join(["It is marked, for games that open from now on.", *moved])


def _contents(plan: CompiledMap) -> str:
    cover = sum(area.piece in LOW for area in plan.areas)
    counts = (
        (len(plan.walls.segments), "length of wall", "lengths of wall"),
        (len(plan.walls.doors), "door", ""),
        (len(plan.walls.windows), "window", ""),
        (cover, "piece of cover", "pieces of cover"),
        (len(plan.areas) - cover, "patch of terrain", "patches of terrain"),
    )
    found = listed([counted(*each) for each in counts if each[0]])
    seen = f"I see {found}." if found else "It is open ground."
    return seen if plan.picture else f"{seen} The file has no picture, so I have drawn one."


def _parts(plan: CompiledMap) -> list[Block]:
    """Windows that cover a map, each small enough to read its squares on a phone."""

    def runs(length: int) -> list[tuple[int, int]]:
        count, span = -(-length // _CLOSE), min(length, _CLOSE)
        starts = (n * (length - span) // max(count - 1, 1) for n in range(count))
        return [(start, start + span - 1) for start in starts]

    return [
        Block(Square(left, top), Square(right, bottom))
        for top, bottom in runs(plan.height)
        for left, right in runs(plan.width)
    ]
