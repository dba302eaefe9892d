"""The plain shootout. Every other scenario states only how it differs."""

from collections.abc import Iterator

from rules.dice import Throw
from rules.engine.events import Checked
from rules.engine.lobby import Lobby
from rules.engine.position import Ending, Fighter
from rules.engine.table import Table
from rules.errors import IllegalActionError
from rules.ground.declared_ground import GroundTable
from rules.ground.placement import Placement
from rules.maps.compiled import Landmark
from rules.maps.field import Field
from rules.skirmish.actions import FigureAction
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.deployment import deploy, round_the_edge
from rules.tables import RuleTables

TABLES = RuleTables.load("rules.skirmish.scenarios")


class ScenarioTable(GroundTable):
    """What a scenario needs of a rulebook's table."""

    def attempt(self, figure: Fighter, purpose: str, need: int) -> bool:
        """Roll 2d6 for a scenario's task. A rulebook adds its own modifiers and re-rolls."""
        throw = Throw(dice=self.roll(f"{figure.name} {purpose}", 2))
        self.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
        return throw.total >= need


class Scenario:
    id = "shootout"
    home = "main-street"
    """The map that it is played on unless another is named."""
    roles: tuple[str, ...] = ()
    """What its two sides are called, if it must have exactly two."""
    landmark: Landmark | None = None
    indoors = False
    takes_hired_guns = True
    fields_posses = True
    """Whether posses take part, and not just one figure from each."""

    @property
    def title(self) -> str:
        return TABLES.topics[self.id].title

    def turns(self, tables: RuleTables = TABLES) -> int:
        return tables.number(f"{self.id}.turns")

    def loot(self, tables: RuleTables) -> int:
        """What the winners share in a campaign."""
        return tables.number(path) if (path := f"{self.id}.loot") in tables.entries else 0

    def briefing(self, on_map: bool, tables: RuleTables = TABLES) -> list[str]:
        topic = tables.topics[self.id]
        return [topic.text("goal")] + [topic.text("deploy")] * (not on_map)

    def lacks(self, field: Field) -> str:
        """What a map would need for this scenario, or nothing."""
        missing = self.landmark and self.landmark not in field.compiled.landmarks
        return f"a {self.landmark} landmark" if missing else ""

    def check(self, lobby: Lobby) -> None:
        if self.roles and len({entrant.side for entrant in lobby.entrants}) != 2:
            raise IllegalActionError(f"{self.title} is for two sides. Team up, or play a shootout.")

    def muster(self, lobby: Lobby) -> Lobby:
        """The lobby with just the figures that take part."""
        return lobby

    def set_up(self, position: AnySkirmishPosition, tables: RuleTables) -> None:
        placed = position.ground
        if not isinstance(placed, Placement):
            return
        anchors = self.anchors(placed.field, len(position.sides), tables)
        for number, side in enumerate(position.sides):
            # A lobby can hold more sides than its scenario will start with.
            place = number % len(anchors)
            figures = [f for f in position.standing() if position.side_of(f) == side]
            foe = anchors[(place + len(anchors) // 2) % len(anchors)]
            deploy(placed, figures, anchors[place], foe, self.indoors)

    def anchors(self, field: Field, sides: int, tables: RuleTables) -> list[int]:
        return round_the_edge(field, sides)

    def tasks(
        self, table: ScenarioTable, position: AnySkirmishPosition, figure: AnySkirmisher
    ) -> Iterator[FigureAction]:
        return iter(())

    def review(self, table: Table, position: AnySkirmishPosition) -> None:
        """Take note of whatever the last step did to the objective."""

    def last_chance(self, table: Table, position: AnySkirmishPosition) -> None:
        """Settle whatever can still be won as time runs out."""


def win(position: AnySkirmishPosition, side: int) -> None:
    position.conclude(Ending.OBJECTIVE, side)
