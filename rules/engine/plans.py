"""Plans: whole activations, which are offered as one choice and then followed step by step."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

from rules.engine.intents import AnyIntent, Finish, Move
from rules.engine.questions import Answer, Option
from rules.errors import IllegalActionError
from rules.forms import Filled, Values
from rules.model import State, Value


class Plan(Value):
    """What a figure is to do: each of `steps` once, and `then` with whatever actions are left."""

    steps: tuple[AnyIntent, ...] = ()
    then: AnyIntent | None = Finish()
    """With None, its player is asked about the actions that are left."""
    exact: bool = False
    """Whether it stops when a step cannot be taken just as it is written. If not, it makes do."""
    values: dict[str, Filled] = {}
    """What a player at an own table has measured, for the first step that asks."""


class Progress(State):
    """How far one figure has come with a plan."""

    steps_done: int = 0
    aimed: bool = False
    """A figure aims only once under one plan."""
    measured: bool = False
    """Whether the plan's `values` have been used."""
    hurt: int | None = None
    """How hurt the figure was when it began, so as to notice that it has been hit."""


class Assignment(State):
    """A plan that has been given to some figures, each of which follows it by itself."""

    plan: Plan
    figures: tuple[str, ...] = ()
    activates: bool = False
    """Whether it also answers the question of who acts, with the group of its first figure."""
    all_turn: bool = False
    """Whether it holds for the rest of the turn. If not, it ends with the scene."""
    parts: dict[str, Plan] = {}
    """Where `plan` is for a whole posse: what each figure does when it is asked by itself."""
    progress: dict[str, Progress] = {}
    """By figure."""

    @property
    def key(self) -> str:
        """A name that depends only on what it does, so that an old control cannot mean another."""
        return f"plan-{zlib.crc32(self.model_dump_json().encode()):08x}"


@dataclass(frozen=True, slots=True)
class Stop:
    """A figure cannot go on with its plan. With no `why`, the plan has simply run out."""

    why: str = ""


@dataclass(frozen=True, slots=True)
class Offer:
    """A plan as a choice. `assign` takes the values of the option's form, if it has one."""

    option: Option
    assign: Callable[[Values], Assignment]


@dataclass(frozen=True, slots=True)
class Offers:
    """The plans that are offered for a question, with what its picture should show."""

    figure: str
    prompt: str
    listed: tuple[Offer, ...]
    pins: tuple[str, ...] = ()
    """The squares that the plans name, in the order of their numbers."""
    targets: tuple[str, ...] = ()
    reach: tuple[str, ...] = ()
    """Every square on which the figure could end its activation."""
    opening: Answer | None = None
    """If the question is who acts: the answer that picks the figure's group."""

    @property
    def any_square(self) -> Offer | None:
        """The plan for a square that the player names."""
        return next((o for o in self.listed if o.option.intent == Move() and o.option.form), None)

    def offer(self, key: str) -> Offer | None:
        return next((offer for offer in self.listed if offer.option.key == key), None)


class OutOfReachError(IllegalActionError):
    """A square is too far for one activation. `nearest` is as far toward it as one gets."""

    def __init__(self, message: str, nearest: str) -> None:
        super().__init__(message)
        self.nearest = nearest
