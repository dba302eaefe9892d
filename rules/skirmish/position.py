"""The state of a skirmish: where its figures stand, and how far its scenario has come."""

from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import Field

from rules.documents import Json
from rules.engine.position import Ending, Position, Status
from rules.ground.declarations import Declarations
from rules.ground.ground import Spot
from rules.ground.placement import Placement
from rules.model import Value
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.scenarios.interests import prized_cast
from rules.skirmish.scenarios.objective import Objective, objective_to_format_2
from rules.skirmish.scenarios.schema import Cast, Light
from rules.tables import RuleTables

F = TypeVar("F", bound=AnySkirmisher, covariant=True)


class Stick(Value):
    """Lit dynamite. `due` is when it goes off, in the rulebook's own unit of time."""

    thrower: str
    spot: Spot
    due: int


class SkirmishPosition(Position[F], Generic[F]):
    """The base of every position with figures."""

    ground: Annotated[Declarations | Placement, Field(discriminator="kind")] = Declarations()
    objective: Objective = Objective()
    favoured: int | None = None
    """The side that wins if time runs out, where a scenario says so."""
    light: Light = Light.DAY
    sticks: list[Stick] = []
    deploying: list[int] = []
    """The seats that have still to place their figures, or to set the scene."""
    deployer: int | None = None
    """The last of them to be called."""

    @classmethod
    def fighter_type(cls) -> type[F]:
        kind: type[F] = get_args(cls.model_fields["fighters"].annotation)[0]
        return kind

    @property
    def is_one_sided(self) -> bool:
        setting_the_scene = any(
            self.seats[seat].guest and not self.seats[seat].withdrawn for seat in self.deploying
        )
        return super().is_one_sided and not setting_the_scene

    @property
    def is_cut_short(self) -> bool:
        """A scenario that has a part for each side is played out without one."""
        return self.objective.script.more_sides and super().is_cut_short

    @property
    def is_at_peace(self) -> bool:
        return any(figure.peace_bound for figure in self.fighters)

    def end_the_peace(self) -> None:
        for figure in self.fighters:
            figure.peace_bound = False

    def has_conceded(self, side: int) -> bool:
        """Whether all of a side's seats have left for good."""
        return all(s.withdrawn and not s.expecting for s in self.seats if s.side == side)

    def contenders(self) -> list[int]:
        """The sides that can still win, which includes any that has got away with points."""
        away = {self.side_of(f) for f in self.fighters if f.status is Status.AWAY}
        scored = (s for s in away if self.objective.score(s) > 0 and not self.has_conceded(s))
        return sorted({*super().contenders(), *scored})

    def cast_to_come(self) -> list[Cast]:
        """The scenario's entries that have yet to enter, and still can."""
        objective, entered = self.objective, {figure.cast for figure in self.fighters}
        events = (e for n, e in enumerate(objective.script.events) if objective.is_possible(n))
        names = {name for event in events for name in event.enter} - entered
        return [entry for entry in objective.script.cast if entry.name in names]

    def is_prized(self, figure: AnySkirmisher) -> bool:
        """Whether an objective hangs on a figure."""
        return bool(figure.burden) or figure.cast in prized_cast(self.objective.script)

    def acting(self, tables: RuleTables) -> tuple[F, float] | None:
        """The figure that is up, and how far one move would take it."""
        return None

    def strength(self, side: int, ending: Ending) -> tuple[Fraction | int, ...]:
        favoured = ending is Ending.TURN_LIMIT and side == self.favoured
        return self.objective.score(side), favoured, *super().strength(side, ending)


AnySkirmishPosition = SkirmishPosition[Any]


def skirmish_to_format_2(old: Json, upgrade: Callable[[Json], Json]) -> Json:
    """What every rulebook's first upgrader does: the fighters, the ground and the objective."""
    ground = {field: value for field, value in old["ground"].items() if field != "last_shot"}
    return objective_to_format_2(
        old | {"ground": ground, "fighters": list(map(upgrade, old["fighters"]))}
    )
