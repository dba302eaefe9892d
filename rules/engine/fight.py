"""A fight as it is stored."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from rules.documents import Document, Json
from rules.engine.lobby import Pace
from rules.engine.plans import Assignment
from rules.engine.questions import Answer, PrivateOrders
from rules.engine.record import Draw, Record, RecordedSeat, commitment_to
from rules.engine.snapshots import Patch, Snapshot, patch_between, patched
from rules.model import State, Value

_UNDO_DEPTH = 6


class Entry(Value):
    """One thing that came into a step from outside: dice, an answer, or an order (or none)."""

    label: str
    dice: tuple[int, ...] | None = None
    answer: Answer | None = None
    answered_by: int | None = None


class Checkpoint(Value):
    """The position before a step in which somebody decided something.

    To keep a fight small, each is a `patch` to the next, and the newest to the fight's position.
    """

    patch: Patch = ()
    seats: tuple[int, ...]
    first_draw: int
    first_reveal: int
    first_public: int = 0


class Step(State):
    """How far the step that starts from the stored position has come."""

    record: list[Entry] = []
    gathered: dict[int, Answer] = {}
    """Answers that wait for those of the other players who were asked."""
    spare: list[Entry] = []
    """Dice rolled before a restart, which the step must use if it comes to the same roll."""
    told: int = 0
    digest: str = ""
    """A hash of what was told and asked, to notice when a replay differs. Blank if unknown."""
    first_draw: int = 0
    first_reveal: int = 0
    first_public: int = 0

    def checkpoint(self, seats: tuple[int, ...]) -> Checkpoint:
        """Its start, as a place to go back to."""
        return Checkpoint(
            seats=seats,
            first_draw=self.first_draw,
            first_reveal=self.first_reveal,
            first_public=self.first_public,
        )


def _to_format_2(old: Json) -> Json:
    """Traits come last among a roll's modifiers, so the paused step's digest no longer holds."""
    return old | {"step": old["step"] | {"digest": ""}}


class Fight(Document, State):
    upgraders = (_to_format_2,)
    never_changed_in_place = ("position",)

    format: Literal[2] = 2
    rulebook: str
    pace: Pace
    seed: str = Field(repr=False)
    position: Snapshot = Field(repr=False)
    orders: list[PrivateOrders] = Field(repr=False)
    automatic: tuple[int, ...] = ()
    """The seats that no person plays. They are asked even by post, and undo passes over them."""
    step: Step = Field(default_factory=Step, repr=False)
    checkpoints: list[Checkpoint] = Field(default=[], repr=False)
    plans: list[Assignment] = Field(default=[], repr=False)
    """Those that figures are in the middle of."""
    question: int = 0
    """The key of the open question. Like `draws`, it never goes back, even on undo."""
    draws: int = 0
    reveals: int = 0
    public: int = 0
    """How many events the whole table has been told."""
    undone: list[tuple[int, int]] = []
    """The half-open ranges of draws that were taken back."""

    @property
    def over(self) -> bool:
        return self.position["result"] is not None

    @property
    def mid_action(self) -> bool:
        """Whether the paused step has shown or rolled anything, and so cannot just be dropped."""
        return bool(self.step.told) or self.step.first_draw < self.draws

    def open_step(self) -> None:
        self.step = Step(first_draw=self.draws, first_reveal=self.reveals, first_public=self.public)

    def remember(self, point: Checkpoint) -> None:
        self.checkpoints = [*self.checkpoints, point][-_UNDO_DEPTH:]

    def move_on_to(self, position: Snapshot) -> None:
        if self.checkpoints:
            newest = self.checkpoints[-1]
            patch = patch_between(position, patched(self.position, newest.patch))
            self.checkpoints[-1] = newest.model_copy(update={"patch": patch})
        self.position = position

    def go_back(self) -> None:
        """To the newest checkpoint, which is then used up."""
        self.position = patched(self.position, self.checkpoints.pop().patch)

    def record(self, draws: Iterable[Draw]) -> Record:
        """The public record of a finished fight, from the draws that it made."""
        if not self.over:
            raise ValueError("the seed is secret until the fight is over")
        return Record(
            rulebook=self.rulebook,
            commitment=commitment_to(self.seed),
            seed=self.seed,
            seats=tuple(
                RecordedSeat(seat=seat["number"], side=seat["side"], posse=seat["posse"])
                for seat in self.position["seats"]
            ),
            count=self.draws,
            draws=tuple(
                draw.model_copy(
                    update={"undone": any(a <= draw.counter < b for a, b in self.undone)}
                )
                for draw in draws
            ),
        )
