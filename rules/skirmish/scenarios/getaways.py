"""The scenarios in which the first side must get something away before time runs out."""

from collections.abc import Iterator

from rules.engine.intents import Interact
from rules.engine.lobby import Lobby
from rules.engine.position import Fighter, Status
from rules.engine.questions import Answer, Option
from rules.engine.table import Table
from rules.figures import Figure
from rules.ground.naming import name_them
from rules.ground.placement import Placement, placement_of
from rules.ground.survey import Survey
from rules.maps.compiled import Landmark
from rules.maps.field import Field
from rules.skirmish.actions import FigureAction
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.events import Feat, Happened
from rules.skirmish.scenarios.scenario import Scenario, ScenarioTable, win
from rules.tables import RuleTables

WAY_OUT = "the way out"
FORCE_THE_LOCK = "to force the lock"

_PRISONER = Figure(name="Jailbird Jack", weapons=("remington-army",))


class Getaway(Scenario):
    prize: str
    way_out = Landmark.WEST

    def set_up(self, position: AnySkirmishPosition, tables: RuleTables) -> None:
        super().set_up(position, tables)
        position.favoured = position.sides[-1]
        if isinstance(placed := position.ground, Placement):
            placed.pins[WAY_OUT] = str(placed.field.compiled.landmarks[self.way_out])
            if self.landmark in (Landmark.VAULT, Landmark.CELL):
                placed.pins[self.prize] = str(placed.field.compiled.landmarks[self.landmark])

    def tasks(
        self, table: ScenarioTable, position: AnySkirmishPosition, figure: AnySkirmisher
    ) -> Iterator[FigureAction]:
        if position.side_of(figure) != position.sides[0]:
            return
        if position.objective.carrier == figure.id and _is_at(table, position, figure, WAY_OUT):
            option = Option("get-away", "Get away", "At the way out", intent=Interact())
            yield FigureAction(option, 1, lambda _: self._get_away(table, position, figure))
        elif position.objective.carrier is None and _is_at(table, position, figure, self.prize):
            yield self.seizing(table, position, figure)

    def seizing(
        self, table: ScenarioTable, position: AnySkirmishPosition, figure: AnySkirmisher
    ) -> FigureAction:
        def lift(_: Answer) -> None:
            position.objective.carrier, figure.burden = figure.id, self.prize
            _pin(position, self.prize, None)
            table.tell(Happened(figure=figure.id, feat=Feat.LIFTED, prize=self.prize))

        return FigureAction(
            Option("lift", f"Take {self.prize}", "Within reach", intent=Interact()), 1, lift
        )

    def review(self, table: Table, position: AnySkirmishPosition) -> None:
        carrier = position.objective.carrier
        if carrier and not (figure := position.fighter(carrier)).standing:
            position.objective.carrier, figure.burden = None, ""
            _pin(position, self.prize, figure)
            table.tell(Happened(figure=figure.id, feat=Feat.DROPPED, prize=self.prize))

    def last_chance(self, table: Table, position: AnySkirmishPosition) -> None:
        there = [
            figure
            for figure in position.standing()
            if figure.id == position.objective.carrier and _is_at(table, position, figure, WAY_OUT)
        ]
        if there and not isinstance(position.ground, Placement):
            prompt = "Time is up. Who has reached the way out?"
            there = name_them(table, there[0].seat, there, prompt, "The way out")
        for carrier in there:
            self._get_away(table, position, carrier)

    def _get_away(
        self, table: Table, position: AnySkirmishPosition, carrier: AnySkirmisher
    ) -> None:
        table.tell(Happened(figure=carrier.id, feat=Feat.GOT_AWAY, prize=carrier.burden))
        win(position, position.sides[0])


class BankJob(Getaway):
    id = "bank-job"
    roles = ("the robbers", "the law")
    landmark = Landmark.VAULT
    prize = "the loot"


class Ambush(Getaway):
    id = "ambush"
    home = "canyon"
    roles = ("the escort", "the bushwhackers")
    landmark = Landmark.AMBUSH
    prize = "the payroll"
    way_out = Landmark.EAST

    def anchors(self, field: Field, sides: int, tables: RuleTables) -> list[int]:
        return [field.landmark(Landmark.WEST), field.landmark(Landmark.AMBUSH)]

    def set_up(self, position: AnySkirmishPosition, tables: RuleTables) -> None:
        super().set_up(position, tables)
        escort = [f for f in position.fighters if position.side_of(f) == position.sides[0]]
        for figure in escort:
            figure.surprised = True
        position.objective.carrier, escort[-1].burden = escort[-1].id, self.prize

    def review(self, table: Table, position: AnySkirmishPosition) -> None:
        super().review(table, position)
        for figure in position.fighters:
            figure.surprised &= position.turn <= 1


class Jailbreak(Getaway):
    id = "jailbreak"
    roles = ("the gang", "the law")
    landmark = Landmark.CELL
    prize = "the cell"

    def muster(self, lobby: Lobby) -> Lobby:
        lobby = lobby.working_copy()
        gang = min(lobby.entrants, key=lambda entrant: entrant.side)
        gang.lent += (_PRISONER,)
        return lobby

    def set_up(self, position: AnySkirmishPosition, tables: RuleTables) -> None:
        prisoner = _prisoner(position)
        prisoner.status = Status.CAPTIVE
        if isinstance(placed := position.ground, Placement):
            placed.put(prisoner, placed.field.landmark(Landmark.CELL), (0, -1))
        super().set_up(position, tables)

    def seizing(
        self, table: ScenarioTable, position: AnySkirmishPosition, figure: AnySkirmisher
    ) -> FigureAction:
        def force(_: Answer) -> None:
            if table.attempt(figure, FORCE_THE_LOCK, table.tables.number("jailbreak.lock")):
                _prisoner(position).status = Status.STANDING

        return FigureAction(
            Option("force", "Force the lock", "At the cell", intent=Interact()), 1, force
        )

    def review(self, table: Table, position: AnySkirmishPosition) -> None:
        prisoner = _prisoner(position)
        if position.seats[prisoner.seat].withdrawn or not (
            prisoner.standing or prisoner.status is Status.CAPTIVE
        ):
            win(position, position.sides[-1])
        elif prisoner.standing and position.objective.carrier is None:
            position.objective.carrier = prisoner.id
            _pin(position, self.prize, None)
            table.tell(Happened(figure=prisoner.id, feat=Feat.FREED))


def _prisoner(position: AnySkirmishPosition) -> AnySkirmisher:
    gang = min(position.seats, key=lambda seat: seat.side)
    prisoner: AnySkirmisher = position.posse(gang.number)[-1]
    return prisoner


def _is_at(table: Table, position: AnySkirmishPosition, figure: Fighter, pin: str) -> bool:
    """Whether a figure may be at a place that the scenario names. At an own table, it may."""
    if (placed := placement_of(position)) is None:
        return True
    survey = Survey(position, placed, table.tables)
    return pin in placed.pins and survey.can_touch(figure, placed.field.nodes[placed.pins[pin]])


def _pin(position: AnySkirmishPosition, pin: str, at: Fighter | None) -> None:
    """On a map, name the place where a figure is, or with None, forget the name."""
    if placed := placement_of(position):
        if at is None:
            placed.pins.pop(pin, None)
        else:
            placed.pins[pin] = placed.stands[at.id].square
