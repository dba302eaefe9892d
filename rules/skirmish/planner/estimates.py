"""What the planner needs to know of a rulebook. Worth is counted in figures put out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from rules.engine.actions import SetOrder
from rules.engine.intents import Finish, Intent, Move
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.forms import Form
from rules.ground import places
from rules.ground.ground import Line
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.maps.layout import Floats, Nodes
from rules.narration.short_names import short_names
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.table import SkirmishTable
from rules.tables import RuleTables

F = TypeVar("F", bound=AnySkirmisher)


class Odds(NamedTuple):
    """A shot's `chance`, which players are shown, and its average `harm` in figures put out."""

    chance: float
    harm: float


class Shot(ABC):
    """All that bears on one shot but its line. It is hashable, as its odds are cached."""

    @abstractmethod
    def bands(self, tables: RuleTables) -> Sequence[float]:
        """The longest range in inches of each band that has odds of its own, shortest first."""

    @abstractmethod
    def odds(self, tables: RuleTables, line: Line) -> Odds:
        """Its odds along a line that is within its last band."""


@dataclass(frozen=True, slots=True)
class Salvo:
    """One way to spend the rest of an activation in firing at a target."""

    words: str
    """To go before the target's name, such as "aim, fire at"."""
    steps: tuple[Intent, ...]
    shots: tuple[Shot, ...]
    cost: float = 0
    """What it gives up, such as a loaded gun."""
    discount: float = 1
    """The share of its harm that counts, as for a shot that comes late."""
    timing: str = ""
    """When it is fired, where that varies, such as "in 12 Counts"."""


@dataclass(frozen=True, slots=True)
class Stretch(Generic[F]):
    """The part of an activation that goes on moving: some steps `first`, and then some moves."""

    after: F
    """A copy of the figure as it will then be, with only the rest of its activation left."""
    moves: int = 0
    inches: float = 0
    """Of each move."""
    first: tuple[Intent, ...] = ()
    words: str = ""
    """For what it does first, such as "stand"."""
    before: F | None = None
    """A copy with only that rest left, but not yet moved, if it may fire and then move."""
    cost: float = 0


@dataclass(frozen=True, slots=True)
class Errand:
    """Something for a figure to do from where it stands, other than a salvo."""

    label: str
    steps: tuple[Intent, ...]
    worth: float
    """What it gains beside standing idle. Only one that gains something can be a button."""
    detail: str = ""
    then: Intent | None = None
    beside: str = ""
    """The figure that it ends next to, as a charge does."""


class Estimates(Generic[F]):
    """A rulebook's estimates at one question. Nothing here rolls, asks or changes the position.

    Left as they are, they know only the question's own options: enough to fire, or to move once.
    """

    afterwards: Intent | None = Finish()
    """What a figure does with the actions that its plan leaves."""
    plans_outlast_the_scene = False
    """Whether a figure is called afresh for each step, with other figures acting in between."""
    group_spans_the_turn = False
    """Whether the figures of a `group` are called at different points of the turn."""
    crowd = 4
    """A group of so many has its orders on the buttons, and its first figure's plans in menus."""
    rises_to_move = False
    """Whether a prone figure gets up for nothing when it moves."""
    marches_offered = 1
    """At an own table, how many of its longest moves a figure has on buttons."""
    attention = 1.0
    """The share of an enemy's best salvo that a side can expect to take before it acts again."""
    next_turn = 0.3
    """What a salvo that must wait for the next activation is worth, beside one now."""
    haste = 1.0
    """How hard a figure's goal pulls, beside the usual."""
    rashness = 0.0
    """How often a tenderfoot runs straight for its goal, whatever shot or shelter it gives up."""

    def __init__(self, table: SkirmishTable, question: Question) -> None:
        self.table = table
        self.tables = table.tables
        self.position = table.position
        self.question = question

    @property
    def figure(self) -> F:
        """The one that is being given its orders."""
        figure: F = self.position.fighter(self.question.figure)
        return figure

    @property
    def survey(self) -> Survey:
        """Only for a fight on a map."""
        assert isinstance(self.table.ground, MapGround)
        return self.table.ground.survey

    @cached_property
    def names(self) -> dict[str, str]:
        """By id, what a label calls each figure."""
        return short_names(self.position.fighters)

    @property
    def has_plans(self) -> bool:
        """False for a figure's question that is better put with its plain options."""
        return True

    def span(self, inches: float) -> str:
        """A distance as a label gives it."""
        return f"{inches:g}″"

    def hurt(self, figure: F) -> int:
        """A number that rises whenever a figure is hit, which stops its plan."""
        return figure.hurt

    # Who acts

    def opening(self) -> Self | None:
        """For a question of who acts: the estimates once the group that it opens on is picked."""
        return None

    def group(self) -> list[F]:
        """The figures that one order could be given to, the acting one first."""
        return [self.figure]

    @property
    def group_is_fresh(self) -> bool:
        """Whether no figure of the group has acted yet."""
        return False

    @property
    def about_a_posse(self) -> bool:
        """Whether the question is put to a whole posse, in the name of its first figure."""
        return False

    # Moving

    def stretches(self, figure: F) -> Iterable[Stretch[F]]:
        """Each way to divide the activation, staying put first, and then the shortest first."""
        yield Stretch(figure)
        if legal := places.legal_squares(self.question):
            costs = self.survey.reach(figure, float("inf")).costs
            yield Stretch(figure, 1, max(costs.get(self.survey.field.nodes[n], 0) for n in legal))

    def march(self, stretch: Stretch[F]) -> tuple[Intent, ...]:
        """The steps that make a stretch's moves at an own table."""
        return (Move(),) * stretch.moves

    def ends(self, figure: F, inches: float) -> list[int]:
        """The nodes on which it may stop after walking so far, its own first."""
        return self.survey.ends(figure, inches)

    def can_act(self, figure: F) -> bool:
        """Whether it has an action left."""
        return True

    def allows(self, figure: F, way: list[int]) -> bool:
        """Whether it may stop on each of some nodes in turn, given that it may on the last."""
        return True

    def why_barred(self, figure: F) -> str:
        """Why `ends` or `allows` keeps a figure from a square that is in its reach."""
        return f"{figure.name} cannot stop there now."

    def place_costs(self, figure: F, nodes: Nodes) -> Floats | float:
        """What else it loses by ending on each of some nodes, such as the range of its leader."""
        return 0

    def journey(self, stretch: Stretch[F], node: int) -> str:
        """What it takes to get to a node, where that varies, such as "24 Counts away"."""
        return ""

    def blast(self) -> float:
        """The inches within which lit dynamite does harm."""
        return 0

    # Fighting

    def salvos(self, shooter: F, target: F) -> Iterable[Salvo]:
        """The ways in which a figure could fire with what is left of its activation."""
        return ()

    def parting_salvos(self, shooter: F, target: F) -> Iterable[Salvo]:
        """Those after which it could still move. `shooter` is a stretch's `before`."""
        return self.salvos(shooter, target)

    def endangered(self, salvo: Salvo, target: F) -> list[F]:
        """On a map, the friends and bystanders whom a salvo at a target may hit as well."""
        return []

    def is_rash(self, attack: Option) -> bool:
        """Whether an attack puts friends at risk, so that a mere order to fire passes it over."""
        return False

    def line(self, shooter: F, target: F, node: int | None) -> Line | None:
        """On a map, the line of a copy of the acting figure, after any move to a node."""
        return self.survey.line_after(self.figure, shooter, target, node)

    def clearance(self, enemy: F, nodes: Nodes) -> Floats | float:
        """The share of shots between an enemy and each node that get past all but their cover."""
        return 1

    def salvos_along(self, shooter: F, target: F, line: Line, node: int | None) -> Iterable[Salvo]:
        """The same salvos, made exact for one line: after a move to `node`, if there is one."""
        return self.salvos(shooter, target)

    def shot_form(self, target: F, salvo: Salvo) -> Form | None:
        """At an own table, the form that states a salvo's line. None if it is out of reach."""
        reach = salvo.shots[0].bands(self.tables)[-1]
        prospect = self.table.ground.prospect(self.figure, target, reach)
        return prospect.form if prospect else None

    def rested(self, figure: F) -> F:
        """A copy of a figure as it will start its next activation. It may be an enemy's counter."""
        return figure

    def charge(self, figure: F) -> float:
        """The inches from which it could still charge, with what is left of its activation."""
        return 0

    def brawl(self, figure: F, target: F) -> Errand | None:
        """Going for a target with what is left of its activation, if the rulebook has brawls."""
        return None

    def rush(self, enemy: F, figure: F) -> tuple[float, float]:
        """The inches over which a rested enemy could run in and brawl, and the harm it would do."""
        return 0, 0

    def worth(self, figure: F) -> float:
        """What it is worth to put a figure out."""
        return 1 + 0.25 * figure.figure.grade.level + 1.5 * self.position.is_prized(figure)

    # All else

    def errands(self, figure: F) -> Iterable[Errand]:
        """What else the moment may call for. Scenario tasks and reloading are listed already."""
        return ()

    def rest_of(self, figure: F) -> float:
        """What a figure's other actions are worth, after one has gone on an errand."""
        return 0

    def routine(self) -> Answer | None:
        """Any bot's answer to a question that the planner cannot weigh, such as a posse's."""
        return None

    def advice(self, view: View, keen: bool) -> Answer | SetOrder | None:
        """A good player's answer to a question that has no plans, or an order to give first.

        None takes the default. Only a `keen` player makes the most of every chance.
        """
        return None


AnyEstimates = Estimates[Any]
