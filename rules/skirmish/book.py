"""What every rulebook with figures starts from: a ground, a scenario and the common tables."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property, partial
from typing import TypeVar

from rules.campaign import tables as campaign
from rules.engine import rulebook
from rules.engine.deeds import FigureAction
from rules.engine.events import Withdrawal
from rules.engine.lobby import Lobby
from rules.engine.position import Ending, Fighter
from rules.engine.rulebook import Rulebook
from rules.ground.ground import Ground
from rules.ground.position import ground_of
from rules.maps import terrain
from rules.skirmish.scenarios import SCENARIOS, scenario, stage
from rules.skirmish.scenarios.scenario import AnyGroundPosition, Scenario, ScenarioTable

TABLES = terrain.TABLES | scenario.TABLES | campaign.TABLES | rulebook.TABLES


class SkirmishTable(ScenarioTable):
    position: AnyGroundPosition

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self, self.position)

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.position.objective.scenario]

    def tasks(self, figure: Fighter) -> Iterator[FigureAction]:
        """What the scenario lets a figure do."""
        return self.scenario.tasks(self, self.position, self.ground, figure)

    def upkeep(self, figure: Fighter) -> Iterator[FigureAction]:
        """What its player can tell the ground about a figure, at no cost."""
        for option in self.ground.upkeep(figure):
            yield FigureAction(option, 0, partial(self.ground.attend, figure))

    def finish(self, ending: Ending) -> None:
        if ending is Ending.TURN_LIMIT:
            self.scenario.last_chance(self, self.position, self.ground)
        if not self.position.result:
            super().finish(ending)

    def lose_nerve(self, sides: list[int]) -> None:
        """Some sides give up the fight at once, which may be all of them."""
        if sides == self.position.sides_in_play():
            self.finish(Ending.ALL_BROKE)
            return
        for seat in self.position.seats_in_play():
            if seat.side in sides:
                self.withdraw(seat.number, Withdrawal.LOST_NERVE)

    def tidy(self) -> None:
        """Before each step, catch up with what the last one did, be it only a correction."""
        self.scenario.review(self, self.position, self.ground)
        self.ground.make_room()


S = TypeVar("S", bound=AnyGroundPosition)
T = TypeVar("T", bound=SkirmishTable)


class SkirmishBook(Rulebook[S, T]):
    def check(self, lobby: Lobby) -> None:
        super().check(lobby)
        SCENARIOS[lobby.scenario].check(lobby)

    def set_up(self, lobby: Lobby) -> S:
        return stage(self._thinned(lobby), self.enlist)

    def step(self, table: T) -> None:
        table.tidy()
        if not (table.position.result or table.events):
            self.play_on(table)

    @abstractmethod
    def enlist(self, lobby: Lobby) -> S:
        """The first position, before the scenario has had its say."""

    @abstractmethod
    def play_on(self, table: T) -> None:
        """Play whatever comes next, once the table is tidy."""

    def _thinned(self, lobby: Lobby) -> Lobby:
        """The lobby with no more figures on a side than the rulebook allows."""
        if self.most_a_side is None:
            return lobby
        lobby = lobby.working_copy()
        for entrant in lobby.entrants:
            if posse := entrant.posse:
                room = lobby.share_of(self.most_a_side, entrant)
                entrant.posse = posse.model_copy(update={"figures": posse.figures[:room]})
                entrant.lent = entrant.lent[: room - len(entrant.posse.figures)]
        return lobby
