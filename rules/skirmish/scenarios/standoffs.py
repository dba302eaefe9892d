"""The scenarios that are settled where they start: the duel and the saloon brawl."""

from collections.abc import Iterator

from rules.engine.intents import Special
from rules.engine.lobby import Lobby
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.engine.table import Table
from rules.figures import Role
from rules.ground.declarations import Declarations
from rules.maps.compiled import Building
from rules.maps.field import Field
from rules.skirmish.actions import FigureAction
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.deployment import face_off, nearest_open
from rules.skirmish.scenarios.events import Feat, Happened
from rules.skirmish.scenarios.scenario import Scenario
from rules.tables import RuleTables

DRAW_IRON = Special(name="draw-iron")


class Duel(Scenario):
    id = "high-noon"
    roles = ("the challenger", "the challenged")
    takes_hired_guns = False
    fields_posses = False

    def muster(self, lobby: Lobby) -> Lobby:
        lobby = lobby.working_copy()
        for entrant in lobby.entrants:
            if posse := entrant.posse:
                best = max(
                    entrant.own_figures, key=lambda f: (f.grade.level, Role.LEADER in f.roles)
                )
                entrant.posse = posse.model_copy(update={"figures": (best.but(horse=False),)})
                entrant.allies = []
        return lobby

    def anchors(self, field: Field, sides: int, tables: RuleTables) -> list[int]:
        return face_off(field, tables.number("high-noon.apart"))


class SaloonBrawl(Scenario):
    id = "saloon-brawl"
    home = "saloon"
    roles = ("the regulars", "the strangers")
    indoors = True

    def lacks(self, field: Field) -> str:
        return "" if _saloon(field) else "a saloon"

    def anchors(self, field: Field, sides: int, tables: RuleTables) -> list[int]:
        saloon = _saloon(field)
        assert saloon is not None
        left, top, right, bottom = saloon.at.bounds
        inset, middle = (right - left) / 8, (top + bottom) / 2
        return [nearest_open(field, x, middle, indoors=True) for x in (left + inset, right - inset)]

    def set_up(self, position: AnySkirmishPosition, tables: RuleTables) -> None:
        for seat in position.seats:
            for place, figure in enumerate(position.posse(seat.number)):
                figure.drunk, figure.peace_bound = place % 2 == 1, True
                figure.posture = Posture.UPRIGHT
        if isinstance(position.ground, Declarations):
            position.ground.in_saloon = [figure.id for figure in position.fighters]
        super().set_up(position, tables)

    def tasks(
        self, table: Table, position: AnySkirmishPosition, figure: AnySkirmisher
    ) -> Iterator[FigureAction]:
        def draw(_: Answer) -> None:
            for other in position.fighters:
                other.peace_bound = False
            position.favoured = next(s for s in position.sides if s != position.side_of(figure))
            table.tell(Happened(figure=figure.id, feat=Feat.DREW))

        if figure.peace_bound:
            warning = "Everyone may then shoot, and you lose if time runs out"
            yield FigureAction(
                Option(DRAW_IRON.name, "Draw iron", warning, MORE, DRAW_IRON), 1, draw
            )


def _saloon(field: Field) -> Building | None:
    return next(
        (building for building in field.compiled.buildings if building.kind == "saloon"), None
    )
