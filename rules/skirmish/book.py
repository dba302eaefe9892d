"""The base of every rulebook with figures, which brings maps, own tables and scenarios."""

from abc import abstractmethod
from typing import TypeVar

from rules.content import tables as campaign
from rules.content.catalogue import read_catalogue
from rules.engine import rulebook
from rules.engine.actions import Staging
from rules.engine.lobby import Lobby
from rules.engine.plans import Assignment, Offers, Stop
from rules.engine.questions import Answer, Question
from rules.engine.rulebook import Rulebook
from rules.errors import IllegalActionError
from rules.ground.placement import placement_of
from rules.maps import terrain
from rules.skirmish import rulings
from rules.skirmish.planner import conduct
from rules.skirmish.planner.estimates import AnyEstimates, Estimates
from rules.skirmish.planner.executor import follow
from rules.skirmish.planner.offers import offers_for
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios import library, mustering, staging
from rules.skirmish.scenarios.own_deployment import deploy_next
from rules.skirmish.skills import BODYGUARD
from rules.skirmish.table import SkirmishTable
from rules.tables import RuleTables

TABLES = (
    terrain.TABLES
    | RuleTables.load("rules.skirmish")
    | library.TABLES
    | campaign.TABLES
    | rulebook.TABLES
)


S = TypeVar("S", bound=AnySkirmishPosition)
T = TypeVar("T", bound=SkirmishTable)


class SkirmishBook(Rulebook[S, T]):
    estimates_type: type[AnyEstimates] = Estimates

    def __init__(self) -> None:
        self.tables = library.with_own_numbers(self.tables, self.id)

    def estimates(self, position: S, question: Question) -> AnyEstimates:
        return self.estimates_type(self.table_type(position, self.tables), question)

    def offers(self, position: S, question: Question) -> Offers | None:
        return offers_for(self.estimates(position, question))

    def follow(
        self, assignment: Assignment, position: S, question: Question
    ) -> Answer | Stop | None:
        return follow(assignment, self.estimates(position, question))

    def stand_in(self, position: S, question: Question) -> Answer | None:
        if not (
            question.figure and position.fighter(question.figure).acts and placement_of(position)
        ):
            return None
        return conduct.answer(self.estimates(position.seen_by(question.seat), question))

    def stage(self, table: T, ruling: Staging) -> None:
        rulings.carry_out(table, ruling)
        if len(table.position.sides) > self.most_sides:
            raise IllegalActionError(
                f"{self.title} is for {self.most_sides} sides. Use one of those."
            )

    def standing_orders(self, seat: int) -> list[Question]:
        own = [BODYGUARD.standing_order(seat)] * self.table_type.plays_skills
        return super().standing_orders(seat) + own

    def muster(self, lobby: Lobby) -> None:
        mustering.muster(lobby)

    def check(self, lobby: Lobby) -> None:
        super().check(lobby)
        mustering.check_sides(lobby)

    def set_up(self, lobby: Lobby) -> S:
        tables = self.tables.overridden(lobby.overrides, read_catalogue(lobby.catalogue))
        return staging.stage(self._thinned(lobby.fielded()), tables, self.enlist)

    def step(self, table: T) -> None:
        table.tidy()
        if table.position.result or table.events:
            return
        if table.position.deploying and table.may_deploy:
            deploy_next(table)
        else:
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
