"""The referee's rulings: placing, adding and removing figures."""

from rules.engine.actions import BringOn, Place, Remove, Staging
from rules.engine.position import NOBODY, Status
from rules.errors import IllegalActionError, InvalidInputError
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.skirmish.arrivals import MOST_FIGHTERS, enlisted, free_node_near
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.scenarios import cast
from rules.skirmish.scenarios.deployment import stand
from rules.skirmish.scenarios.events import Placed, Removed
from rules.skirmish.scenarios.places import locate, place_words, spelling
from rules.skirmish.table import SkirmishTable


def carry_out(table: SkirmishTable, ruling: Staging) -> None:
    """Change the position as the referee rules. Raises RulesError if that cannot be done."""
    match ruling:
        case Place():
            _place(table, _on_the_table(table, ruling.figure), ruling.to)
        case Remove():
            _remove(table, _on_the_table(table, ruling.figure))
        case BringOn():
            _bring_on(table, ruling)


def _on_the_table(table: SkirmishTable, key: str) -> AnySkirmisher:
    for figure in table.position.fighters:
        if figure.id == key and figure.takes_up_room:
            return figure  # type: ignore[no-any-return]
    raise IllegalActionError("That figure is out of the fight. /game adjust can put it back.")


def _named(table: SkirmishTable, typed: str) -> str:
    ground, places = table.position.ground, table.position.objective.script.places
    return spelling(ground.field if isinstance(ground, Placement) else None, places, typed)


def _place(table: SkirmishTable, figure: AnySkirmisher, typed: str) -> None:
    ground = table.ground
    table.release_from_all(figure)
    if isinstance(ground, MapGround):
        node = _node(table, ground, figure, typed)
        enemies = map(ground.survey.node, table.position.enemies(figure))
        stand(
            ground.placed,
            figure,
            node,
            min(enemies, key=lambda n: ground.field.apart(node, n), default=node),
        )
        where = ground.field.describe(node)
    else:
        ground.forget(figure)
        ground.said.places[figure.id] = [place := _named(table, typed)]
        where = place_words(place)
    table.tell(Placed(figure=figure.id, place=where, by_ruling=True))


def _node(table: SkirmishTable, ground: MapGround, figure: AnySkirmisher, typed: str) -> int:
    """The very square that is typed, or the free one nearest the middle of a place."""
    field, free = ground.field, ground.survey.free(figure)
    try:
        node = field.find(typed)
    except InvalidInputError:
        place = locate(field, table.position.objective.script.places, _named(table, typed))
        node = free_node_near(field, free, place.middle) or place.middle
    if node not in free:
        raise IllegalActionError(
            f"There is no room to stand on {field.names[node]}. Pick another square."
        )
    return node


def _remove(table: SkirmishTable, figure: AnySkirmisher) -> None:
    with table.counting_sides():
        figure.status, figure.hidden = Status.REMOVED, False
        table.tell(Removed(figure=figure.id))


def _bring_on(table: SkirmishTable, ruling: BringOn) -> None:
    position = table.position
    if len(position.fighters) + len(ruling.figures) > MOST_FIGHTERS:
        raise IllegalActionError(f"A fight has room for {MOST_FIGHTERS} figures. Add fewer.")
    if ruling.seat != NOBODY and position.has_conceded(position.seats[ruling.seat].side):
        raise IllegalActionError("That side has left the fight. Add them to another.")
    place = ruling.at and _named(table, ruling.at)
    fighters = enlisted(position, table.tables, ruling.seat, ruling.figures)
    if len(cast.stand_at(position, table.tables, fighters, place)) < len(fighters):
        raise IllegalActionError("There is no room on the map for them. Add fewer.")
    for fighter in fighters:
        fighter.added = ruling.newcomer is None or ruling.newcomer.guest
    cast.announce(table, fighters, place, by_ruling=True)
