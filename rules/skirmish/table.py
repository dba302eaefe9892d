"""The table of a skirmish, which brings a ground and a scenario to every step."""

from collections.abc import Iterator
from functools import cached_property

from rules.engine.events import Withdrawal
from rules.engine.position import Ending, Fighter
from rules.engine.questions import MORE, Option
from rules.ground.declared_ground import DeclaredGround
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.skirmish.actions import FigureAction
from rules.skirmish.arrivals import make_room
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios import SCENARIOS
from rules.skirmish.scenarios.scenario import Scenario, ScenarioTable


class SkirmishTable(ScenarioTable):
    """The base of every table with figures on it."""

    position: AnySkirmishPosition

    @cached_property
    def ground(self) -> MapGround | DeclaredGround:
        state = self.position.ground
        if isinstance(state, Placement):
            return MapGround(self, state)
        return DeclaredGround(self, state)

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.position.objective.scenario]

    def tasks(self, figure: AnySkirmisher) -> Iterator[FigureAction]:
        """What the scenario lets a figure do."""
        return self.scenario.tasks(self, self.position, figure)

    def measuring_again(self, figure: Fighter) -> Iterator[FigureAction]:
        """The free action by which a player at an own table takes back the ranges they stated."""
        ground = self.ground
        if isinstance(ground, DeclaredGround) and ground.said.has_measured(figure):
            option = Option("measure", "Measure again", "Free: forget the stated ranges", MORE)
            yield FigureAction(option, 0, lambda _: ground.doubt(figure))

    def lose_nerve(self, sides: list[int]) -> None:
        """Some sides give up the fight at once, which may be all of them."""
        if sides == self.position.sides_in_play():
            self.finish(Ending.ALL_BROKE)
            return
        for seat in self.position.seats_in_play():
            if seat.side in sides:
                self.withdraw(seat.number, Withdrawal.LOST_NERVE)

    def finish(self, ending: Ending) -> None:
        if ending is Ending.TURN_LIMIT:
            self.scenario.last_chance(self, self.position)
        if not self.position.result:
            super().finish(ending)

    def tidy(self) -> None:
        """Before each step, catch up with what the last one did, be it only a correction."""
        self.scenario.review(self, self.position)
        if isinstance(self.ground, MapGround):
            make_room(self.ground)
