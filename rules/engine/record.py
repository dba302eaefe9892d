"""Dice that can be checked: every draw of a fight, and the proof that none was chosen."""

import hashlib
from typing import Annotated, Literal

from pydantic import FailFast, Field, ValidationError

from rules.dice import seeded_dice, shuffled
from rules.documents import Document
from rules.json_files import JsonFile
from rules.model import Value

LARGEST_FILE = 16 * 2**20
_MOST_DICE = 1000
_FILE = JsonFile(
    noun="fight record",
    advice="Use the .json file attached to the fight's result, unchanged.",
    largest=LARGEST_FILE,
    long_lists={"draws": 200_000, "values": _MOST_DICE},
)

Hex32 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Draw(Value):
    """One roll of some dice, or one shuffle of `sides` things, given as their places from 1."""

    counter: int
    cause: str
    label: str
    kind: Literal["roll", "shuffle"]
    sides: Annotated[int, Field(ge=1, le=1000)]
    values: Annotated[tuple[int, ...], Field(max_length=_MOST_DICE)]
    undone: bool = False


def draw_values(
    seed: str, cause: str, counter: int, kind: str, sides: int, count: int
) -> tuple[int, ...]:
    dice = seeded_dice(bytes.fromhex(seed), cause, counter)
    if kind == "shuffle":
        return tuple(shuffled(range(1, sides + 1), dice))
    return tuple(dice.roll(sides) for _ in range(count))


def commitment_to(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class RecordedSeat(Value):
    seat: int
    side: int
    posse: str


class Record(Document, Value):
    """The file that a finished fight leaves. It names seats, never people."""

    format: Literal[1] = 1
    rulebook: str
    commitment: Hex32
    seed: Hex32
    seats: Annotated[tuple[RecordedSeat, ...], FailFast()]
    count: int
    draws: Annotated[tuple[Draw, ...], FailFast()]

    @classmethod
    def read(cls, content: bytes) -> "Record":
        """Raises InvalidInputError."""
        try:
            return cls.load(_FILE.parse(content))
        except ValidationError as error:
            raise _FILE.invalid(error) from None

    def faults(self) -> list[str]:
        """All that does not follow from the seed. No rules are replayed."""
        if commitment_to(self.seed) != self.commitment:
            return ["The seed is not the one that was sealed at the start."]
        faults = []
        if len(self.draws) != self.count or any(d.counter != n for n, d in enumerate(self.draws)):
            faults.append("Draws are missing, repeated or out of order.")
        for draw in self.draws:
            fair = draw_values(
                self.seed, draw.cause, draw.counter, draw.kind, draw.sides, len(draw.values)
            )
            if draw.values != fair or not fair:
                faults.append(f"Draw {draw.counter} does not follow from the seed.")
        return faults
