"""The table of a skirmish, which brings a ground and a scenario to every step."""

from collections.abc import Iterator

from rules.content.catalogue import DYNAMITE, SkillId
from rules.dice import Modifier
from rules.engine.events import Event, Withdrawal
from rules.engine.position import Ending, Fighter, Status
from rules.engine.questions import MORE, Option
from rules.ground.declared_ground import DeclaredGround
from rules.ground.map_ground import MapGround
from rules.skirmish.actions import FigureAction
from rules.skirmish.arrivals import make_room
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.scenarios.conditions import Cue
from rules.skirmish.scenarios.director import review
from rules.skirmish.scenarios.schema import Light, Scenario
from rules.skirmish.scenarios.tasks import last_chance, tasks
from rules.skirmish.skill_events import SkillUsed
from rules.skirmish.skills import SkilledTable, skill_actions


class SkirmishTable(SkilledTable):
    """The base of every table with figures on it."""

    @property
    def scenario(self) -> Scenario:
        return self.position.objective.script

    def tasks(self, figure: AnySkirmisher) -> Iterator[FigureAction]:
        """What the scenario and its own skills let a figure do."""
        yield from tasks(self, figure)
        yield from skill_actions(self, figure)

    def gloom(self) -> tuple[Modifier, ...]:
        """What the light does to a shot."""
        light = self.position.light
        return self.tables.modifiers("light", {light: light is not Light.DAY})

    def release_from_all(self, figure: Fighter) -> None:
        """The referee is about to move a figure. End whatever ties it to where it stands."""

    def tell(self, event: Event) -> None:
        if shot := event.shot:
            self.position.fighter(shot.shooter).fired_in = self.position.turn
        super().tell(event)

    def put_out(
        self, fighter: Fighter, status: Status, by: Fighter | None = None, weapon: str = ""
    ) -> None:
        hunted = by and by.figure.has(SkillId.MANHUNTER) and fighter.figure.wanted
        if by and hunted and status is Status.SHOT_DOWN and weapon != DYNAMITE:
            self.tell(SkillUsed(figure=by.id, skill=SkillId.MANHUNTER, others=(fighter.id,)))
            status = Status.KNOCKED_OUT
        super().put_out(fighter, status, by, weapon)

    def measuring_again(self, figure: Fighter) -> Iterator[FigureAction]:
        """The free action by which a player at an own table takes back the ranges they stated."""
        ground = self.ground
        if isinstance(ground, DeclaredGround) and ground.said.has_measured(figure):
            option = Option("measure", "Measure again", "Free: forget the stated ranges", MORE)
            yield FigureAction(option, 0, lambda _: ground.doubt(figure))

    def lose_nerve(self, sides: list[int]) -> None:
        """Some sides give up the fight at once, which may be all of them."""
        expecting = any(seat.expecting for seat in self.position.seats)
        if sides == self.position.sides_in_play() and not expecting:
            self.finish(Ending.ALL_BROKE)
            return
        for seat in self.position.seats_in_play():
            if seat.side in sides:
                self.withdraw(seat.number, Withdrawal.LOST_NERVE)

    def begin_turn(self) -> bool:
        super().begin_turn()
        review(self, Cue.TURN_BEGINS)
        return not (self.position.result or self.position.is_one_sided)

    def end_turn(self) -> None:
        review(self, Cue.TURN_ENDS)
        if not self.position.result:
            super().end_turn()

    def finish(self, ending: Ending) -> None:
        """End the fight, unless the scenario first gives a result or brings on fresh figures."""
        review(self)
        if ending is Ending.TURN_LIMIT:
            last_chance(self)
        reprieved = ending is Ending.LAST_SIDE and not self.position.is_one_sided
        if not (self.position.result or reprieved):
            super().finish(ending)

    def tidy(self) -> None:
        """Before each step, try the scenario's events and part any figures that share a square."""
        review(self)
        if isinstance(self.ground, MapGround):
            make_room(self.ground)
