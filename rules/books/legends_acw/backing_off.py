"""The loser of a fight backs off, or is trapped."""

from rules.books.legends_acw.routes import contact_zone, open_nodes
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import put, went
from rules.ground.ground import Shift
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.skirmish.forced_moves import shift


def is_trapped(table: LegendsTable, loser: Trooper) -> bool:
    ground = table.ground
    return not _ways_back(ground.survey, loser) if isinstance(ground, MapGround) else loser.cornered


def back_off(table: LegendsTable, loser: Trooper, winner: Trooper) -> None:
    ground = table.ground
    if not isinstance(ground, MapGround):
        table.doubt_links(loser)
        shift(table, loser, Shift.BACK, table.tables.number("fights.back-off"), winner)
    elif ways := _ways_back(ground.survey, loser):
        threat = ground.survey.node(winner)
        put(ground.survey, loser, max(ways, key=lambda node: ground.field.apart(node, threat)))
        table.tell(went(ground.survey, loser, Shift.BACK))


def _ways_back(survey: Survey, loser: Trooper) -> list[int]:
    """The nodes to back off to. Bad going does not trap, so this counts squares and not inches."""
    free, neighbours = open_nodes(survey, loser), survey.field.paths.neighbours
    reached = {survey.node(loser)}
    for _ in range(survey.tables.number("fights.back-off")):
        reached |= {other for node in reached for other in neighbours[node] if other in free}
    return sorted(reached - contact_zone(survey, loser))
