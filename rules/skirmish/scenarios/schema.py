"""A scenario as its TOML file describes it. docs/scenarios.md explains each key."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from rules.content import cells, vocabulary
from rules.engine.lobby import MOST_SEATS, MOST_TURNS
from rules.figures import (
    LONGEST_NOTES,
    MOST_DYNAMITE,
    MOST_PROFICIENCY,
    Figure,
    Grade,
    Role,
    read_name,
)
from rules.model import Value
from rules.names import find, fold, on_one_line

MOST_CAST = 40
MOST_THINGS = 12
MOST_EVENTS = 40
MOST_PLACES = 30
LONGEST_TEXT = 400
LONGEST_LABEL = 60
MOST_DOLLARS = 10_000
TRIGGERS = {
    "turn": (),
    "reaches": ("by", "count"),
    "holds": ("by",),
    "takes": ("by",),
    "brings": ("to", "by", "count"),
    "down": ("count",),
    "fires": (),
    "does": ("at", "with", "by", "count", "roll", "lock"),
    "after": ("wait",),
}
"""Each kind of condition, with the keys that go with it. Any can have `after` and `unless`."""


class Light(StrEnum):
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"


class Conduct(StrEnum):
    """How Faro plays a figure that no player commands."""

    FIGHTS = "fights"
    HOLDS = "holds"
    FLEES = "flees"


class Look(StrEnum):
    """What a thing is shown as."""

    LOOT = "loot"
    CATTLE = "cattle"


def key_of(typed: str) -> str:
    """A key of the file, whatever its case, spaces or underscores."""
    return fold(typed).replace(" ", "-")


def bare_name(name: str) -> str:
    """A name, whatever its case, and with no "the" before it."""
    return fold(name).removeprefix("the ")


def _one_of(kind: type[StrEnum], what: str) -> BeforeValidator:
    return BeforeValidator(lambda typed: find(str(typed), kind, lambda word: (word,), what))


def _cell(read: Callable[[str], object]) -> BeforeValidator:
    """Read a value, or a list, as a posse file's cell."""

    def joined(typed: object) -> object:
        text = "; ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
        cells.check_length(text)
        return read(text)

    return BeforeValidator(joined)


def _not_a_flag(typed: object) -> object:
    if isinstance(typed, bool):
        raise ValueError("this must be a whole number")
    return typed


Whole = Annotated[int, BeforeValidator(_not_a_flag)]
Turn = Annotated[Whole, Field(ge=1, le=MOST_TURNS)]
Several = Annotated[Whole, Field(ge=1, le=MOST_CAST)]
Need = Annotated[Whole, Field(ge=2, le=12)]
Dollars = Annotated[Whole, Field(ge=0, le=MOST_DOLLARS)]
Proficiency = Annotated[Whole, Field(ge=0, le=MOST_PROFICIENCY)]
Name = Annotated[str, AfterValidator(read_name)]
Label = Annotated[str, Field(max_length=LONGEST_LABEL), AfterValidator(on_one_line)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(on_one_line)]
Names = Annotated[
    tuple[Label, ...],
    Field(max_length=MOST_EVENTS),
    BeforeValidator(lambda typed: [typed] if isinstance(typed, str) else typed),
]
AnyLight = Annotated[Light, _one_of(Light, "light")]


class Part(Value):
    """A table of the file, whose keys have hyphens."""

    model_config = ConfigDict(alias_generator=lambda name: name.rstrip("_").replace("_", "-"))

    @model_validator(mode="before")
    @classmethod
    def _keys_as_typed(cls, given: Any) -> Any:  # noqa: ANN401 - whatever the file holds
        if not isinstance(given, dict):
            return given
        tidied: dict[str, object] = {}
        for key, value in given.items():
            if key_of(key) in tidied:
                raise ValueError(f"{key_of(key)} is given twice; remove one")
            tidied[key_of(key)] = value
        return tidied


class Side(Part):
    name: Name
    deploy: Label = ""
    wins_on_time: bool = False
    faro: bool = False
    """Whether Faro plays it, with only the cast."""
    optional: bool = False
    surprised: bool = False
    drunk: bool = False
    """Whether every second figure is."""


class Cast(Part):
    """Figures that the scenario brings."""

    name: Name
    count: Annotated[Whole, Field(ge=0, le=MOST_CAST)] = 1
    per_posse: bool = False
    """Whether there are `count` of them for each posse that is against them."""
    side: Label = ""
    at: Label = ""
    later: bool = False
    held: bool = False
    acts: Annotated[Conduct, _one_of(Conduct, "way to act")] | None = None
    class_: Annotated[Grade, _cell(vocabulary.read_class)] = Grade.GREENHORN
    role: Annotated[tuple[Role, ...], _cell(vocabulary.read_roles)] = ()
    weapons: Annotated[tuple[str, ...], _cell(vocabulary.read_weapons)] = ()
    accuracy: Proficiency = 0
    alertness: Proficiency = 0
    response: Proficiency = 0
    brawn: Proficiency = 0
    agility: Proficiency = 0
    traits: Annotated[tuple[str, ...], _cell(vocabulary.TRAITS.read_once_each)] = ()
    skills: Annotated[tuple[str, ...], _cell(vocabulary.SKILLS.read_once_each)] = ()
    injuries: Annotated[tuple[str, ...], _cell(vocabulary.INJURIES.read_once_each)] = ()
    horse: bool = False
    dynamite: Annotated[Whole, Field(ge=0, le=MOST_DYNAMITE)] = 0
    bounty: Dollars = 0
    notes: Annotated[Text, Field(max_length=LONGEST_NOTES)] = ""

    @property
    def figure(self) -> Figure:
        alike = self.model_dump(include=set(Figure.model_fields))
        return Figure(**alike, grade=self.class_, roles=self.role, wanted=bool(self.bounty))


class Thing(Part):
    """Something that a figure can carry."""

    name: Name
    count: Annotated[Whole, Field(ge=1, le=MOST_THINGS)] = 1
    at: Label = ""
    later: bool = False
    carried_by: Label = ""
    for_: Label = ""
    """The only side that may take it."""
    looks: Annotated[Look, _one_of(Look, "look")] = Look.LOOT


class When(Part):
    """An event's condition."""

    turn: Turn | None = None
    reaches: Label = ""
    holds: Label = ""
    takes: Label = ""
    brings: Label = ""
    down: Label = ""
    fires: Label = ""
    does: Label = ""
    after: Label = ""
    unless: Names = ()
    wait: Turn | None = None
    to: Label = ""
    at: Label = ""
    with_: Label = ""
    by: Label = ""
    count: Several | None = None
    roll: Need | None = None
    lock: Need | None = None

    @cached_property
    def kind(self) -> str:
        return next((kind for kind in TRIGGERS if getattr(self, kind)), "")

    @property
    def place(self) -> str:
        return self.reaches or self.holds or self.to or self.at

    @property
    def thing(self) -> str:
        return self.takes or self.brings or self.with_

    @model_validator(mode="after")
    def _is_one_condition(self) -> Self:
        if not self.kind:
            raise ValueError(f"give one of {', '.join(TRIGGERS)}, as in when = {{ turn = 3 }}")
        given = (key for key, value in self.model_dump(by_alias=True).items() if value)
        for key in given:
            if key not in (self.kind, "after", "unless", *TRIGGERS[self.kind]):
                raise ValueError(f"{key} does not go with {self.kind}; make it a second event")
        if self.brings and not self.to:
            raise ValueError('brings needs a place, as in to = "west"')
        if self.roll and self.lock:
            raise ValueError("give a roll or a lock, and not both")
        return self


class Event(Part):
    name: Label = ""
    when: When
    every: bool = False
    did: Label = ""
    """Words to follow the name of the figure that set it off."""
    say: Text = ""
    enter: Names = ()
    free: Names = ()
    reveal: Names = ()
    leaves: bool = False
    light: AnyLight | None = None
    ends_peace: bool = False
    score: Annotated[Whole, Field(ge=-100, le=100)] = 0
    pay: Dollars = 0
    for_: Label = ""
    win: Label = ""

    @property
    def is_an_objective(self) -> bool:
        return bool(self.win or self.score or self.pay)

    @property
    def is_a_surprise(self) -> bool:
        """Whether players are told nothing of it in advance."""
        return not (self.is_an_objective or self.when.does or self.name)


class Scenario(Part):
    """Why the sides are fighting. Once read, each of its names is spelt as where it is defined."""

    format: Literal[1] = 1
    name: Name
    briefing: Text = ""
    layout: Text = ""
    """How to set up an own table."""
    map: Label = ""
    turns: Turn = 8
    light: AnyLight = Light.DAY
    loot: Dollars = 0
    """What the winners share in a campaign."""
    duel: bool = False
    apart: Annotated[Whole, Field(ge=2, le=50)] = 10
    peace: bool = False
    more_sides: bool = False
    places: Annotated[dict[Name, Label], Field(max_length=MOST_PLACES)] = {}
    elsewhere: Annotated[dict[Name, Label], Field(max_length=MOST_PLACES)] = {}
    """Where some of its `places` are on any map but its own."""
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=MOST_SEATS)]
    cast: Annotated[tuple[Cast, ...], Field(max_length=MOST_CAST, fail_fast=True)] = ()
    things: Annotated[tuple[Thing, ...], Field(max_length=MOST_THINGS, fail_fast=True)] = ()
    events: Annotated[tuple[Event, ...], Field(max_length=MOST_EVENTS, fail_fast=True)] = ()

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def playable(self) -> list[Side]:
        return [side for side in self.sides if not side.faro]

    @property
    def needed(self) -> list[Side]:
        """The sides that players must take."""
        return [side for side in self.playable if not side.optional]

    @property
    def is_a_contest(self) -> bool:
        """Whether whole posses fight each other, so that the weaker may be lent hired guns."""
        return not self.duel and len(self.playable) > 1

    @property
    def transplanted(self) -> Self:
        """As it is played on any map but its own."""
        return self.model_copy(update={"places": self.places | self.elsewhere, "elsewhere": {}})

    def entry(self, name: str) -> Cast:
        return next(entry for entry in self.cast if entry.name == name)

    def thing(self, name: str) -> Thing:
        return next(thing for thing in self.things if thing.name == name)

    def number_of(self, name: str) -> int:
        """The place in `events` of the one with that name."""
        return next(number for number, event in enumerate(self.events) if event.name == name)

    def side_of(self, who: str) -> str:
        """The side of a side or a cast entry. Bystanders have none."""
        return next((entry.side for entry in self.cast if entry.name == who), who)

    def start_named(self, side: str) -> str:
        """The place where a side starts, if the file names one."""
        return next((each.deploy for each in self.sides if each.name == side), "")

    def gainer(self, event: Event) -> str:
        """The side that gets an event's points and pay, unless that is whoever sets it off."""
        return self.side_of(event.when.by) or event.for_ or event.win
