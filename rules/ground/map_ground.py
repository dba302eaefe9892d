"""Ground on Faro's map. It measures everything, moves the figures itself, and asks nothing."""

from collections.abc import Sequence

from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option
from rules.engine.table import Table
from rules.ground import places
from rules.ground.events import Dash, Went
from rules.ground.ground import ARMS_LENGTH, AreaKind, F, Fact, Ground, Line, Prospect, Spot
from rules.ground.placement import COMPASS, Placement
from rules.ground.survey import Survey
from rules.maps.terrain import DROWNING, Piece


class MapGround(Ground):
    """The ground on a map. It also offers a `survey`, and can walk a figure to any node."""

    def __init__(self, table: Table, placed: Placement) -> None:
        self.table = table
        self.placed = placed
        self.field = placed.field
        self.survey = Survey(table.position, placed, table.tables)
        self.trails: dict[str, list[int]] = {}
        """The squares that each figure has moved through by choice in this step."""

    def is_near(self, one: Fighter, other: Fighter, inches: float) -> bool:
        if inches <= ARMS_LENGTH:
            return self.touching(one, other)
        return self.survey.apart(one, other) <= inches

    def within(self, figure: Fighter, among: Sequence[F], inches: float, seat: int) -> list[F]:
        return [other for other in among if self.is_near(figure, other, inches)]

    def touching(self, one: Fighter, other: Fighter) -> bool:
        return self.survey.touching(one, other)

    def at_hand(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        return [other for other in among if self.survey.can_touch(figure, self.survey.node(other))]

    def in_sight(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        here = self.survey.node(figure)
        return [other for other in among if self.survey.sees(self.survey.node(other), here)]

    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        """The shot at a target where it stands, or else anywhere on the move it has just made."""
        start = self.survey.node(shooter)
        for end in reversed(self.trails.get(target.id) or [self.survey.node(target)]):
            in_reach = self.field.apart(start, end) <= reach
            if in_reach and (line := self.survey.line(shooter, target, end=end)):
                return Prospect(line)
        return None

    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        assert prospect.line is not None
        return prospect.line

    def line_now(self, shooter: Fighter, target: Fighter, before: Line) -> Line | None:
        return self.survey.line(shooter, target)

    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        self.turn(figure, target)

    def cover(self, figure: Fighter) -> Fact:
        covered = bool(self.survey.in_cover(figure, [self.survey.node(figure)]))
        return Fact(covered, lambda: covered)

    def is_in(self, figure: Fighter, area: AreaKind) -> bool:
        field, node = self.field, self.survey.node(figure)
        match area:
            case AreaKind.BUILDING:
                return field.buildings[node] is not None
            case AreaKind.SALOON:
                return (building := field.indoors(node)) is not None and building.kind == "saloon"
            case AreaKind.DEEP_WATER:
                return field.pieces[node] in DROWNING
            case AreaKind.BY_WATER:
                return Piece.TROUGH in field.beside(node) or field.pieces[node] is Piece.WATER

    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
        return places.places(self.survey, figure, inches, may_advance)

    def move(
        self, figure: Fighter, inches: float, may_advance: bool, option: Option, answer: Answer
    ) -> None:
        self.walk(figure, self.field.nodes[places.square_of(option, answer)], inches)
        self.face_after_moving(figure, places.facing_of(answer))

    def face_after_moving(self, figure: Fighter, point: str = "") -> None:
        """Turn a figure to a point of the compass, or else toward its nearest enemy."""
        here = self.survey.node(figure)
        facing = COMPASS.get(point) or self.survey.toward_the_enemy(figure, here)
        self.placed.put(figure, here, facing)

    def walk(self, figure: Fighter, end: int, inches: float, how: Dash | None = None) -> None:
        """Move a figure to a node by its shortest way, and tell the table."""
        path = self.survey.reach(figure, inches).path(end)
        if len(path) > 1:
            # The last two steps give a truer heading than the grid's last one alone.
            self.placed.put(figure, end, self.placed.heading(path[-3:][0], end))
            self.trails[figure.id] = path[1:] if how in (None, Dash.CHARGE) else []
            self.table.tell(Went(figure=figure.id, place=self.field.describe(end), how=how))

    def turn(self, figure: Fighter, toward: Fighter) -> None:
        here = self.survey.node(figure)
        self.placed.put(figure, here, self.placed.heading(here, self.survey.node(toward)))

    def node_of(self, thing: Fighter | Spot) -> int:
        if isinstance(thing, Spot):
            return self.field.nodes[thing.square]
        return self.survey.node(thing)
