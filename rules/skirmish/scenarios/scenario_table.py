"""What a scenario needs of a rulebook's table."""

from collections.abc import Sequence
from functools import cached_property

from rules.dice import Modifier, Throw
from rules.engine.events import Checked
from rules.engine.position import Fighter
from rules.ground.declared_ground import DeclaredGround, GroundTable
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.skirmish.position import AnySkirmishPosition


class ScenarioTable(GroundTable):
    position: AnySkirmishPosition

    @cached_property
    def ground(self) -> MapGround | DeclaredGround:
        state = self.position.ground
        if isinstance(state, Placement):
            return MapGround(self, state)
        return DeclaredGround(self, state)

    @property
    def on_a_map(self) -> bool:
        return isinstance(self.ground, MapGround)

    @property
    def may_deploy(self) -> bool:
        """Whether the rulebook has done all that must come before players place their figures."""
        return True

    def attempt(
        self, figure: Fighter, purpose: str, need: int, modifiers: tuple[Modifier, ...] = ()
    ) -> bool:
        """Roll 2d6 for a task. A rulebook adds its own modifiers and re-rolls."""
        throw = Throw(dice=self.roll(f"{figure.name} {purpose}", 2), modifiers=modifiers)
        self.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
        return throw.total >= need

    def welcome(self, figures: Sequence[Fighter]) -> None:
        """Some figures of one seat have joined a fight that is under way."""
