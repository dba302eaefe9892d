"""Who is in contact with whom, and how each stands for hand-to-hand."""

from rules.books.fire_and_steel.combatant import Combatant, Footing
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.ground.declared_ground import DeclaredGround
from rules.ground.ground import Shift
from rules.maps.caching import remembered
from rules.maps.field import Field
from rules.maps.squares import Square
from rules.maps.terrain import LOW
from rules.skirmish.forced_moves import shift


def opponents(table: FireAndSteelTable, figure: Combatant) -> list[Combatant]:
    """The enemies in contact with a figure."""
    ground, enemies = table.ground, table.position.enemies(figure)
    if isinstance(ground, DeclaredGround):
        return [enemy for enemy in enemies if ground.touching(figure, enemy)]
    near = within_reach(ground.field, ground.survey.node(figure))
    return [enemy for enemy in enemies if ground.survey.node(enemy) in near]


def is_indoors(table: FireAndSteelTable, figure: Combatant) -> bool:
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        return figure.footing.indoors
    return ground.field.indoors(ground.survey.node(figure)) is not None


def footing(table: FireAndSteelTable, figure: Combatant, opponent: Combatant) -> Footing:
    """How a figure stands against one opponent."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        return figure.footings.get(opponent.id, figure.footing)
    here, there = ground.survey.node(figure), ground.survey.node(opponent)
    shielded = there in across_obstacles(ground.field, here)
    return Footing(behind_obstacle=shielded, high=ground.field.on_roof(here))


def push_back(table: FireAndSteelTable, figure: Combatant, by: Combatant, inches: float) -> bool:
    """Drive a figure back, and say whether its opponent followed up."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        follows = not footing(table, by, figure).behind_obstacle
        # So short a move takes neither of them out of doors.
        indoors = figure.footing.indoors, by.footing.indoors
        shift(table, figure, Shift.BACK, inches, by)
        figure.footing = Footing(indoors=indoors[0])
        if follows:
            ground.forget(by)
            by.footing = Footing(indoors=indoors[1])
            ground.said.state_touching(by, figure)
        return follows
    vacated, touching = ground.survey.node(figure), ground.touching(figure, by)
    shift(table, figure, Shift.BACK, inches, by)
    shut_out = by.mounted and ground.field.buildings[vacated] is not None
    if follows := touching and not shut_out and ground.survey.node(figure) != vacated:
        ground.placed.put(by, vacated)
    return follows


@remembered
def within_reach(field: Field, node: int) -> list[int]:
    """The nodes whose figures are in contact with one on this node."""
    return field.paths.neighbours[node] + across_obstacles(field, node) + _by_ladder(field, node)


def across_obstacles(field: Field, node: int) -> list[int]:
    """The nodes that have just one low thing straight between them and this one."""
    if field.on_roof(node):
        return []
    x, y = field.squares[node]
    pairs = [
        (field.under(Square(x + dx, y + dy)), field.under(far))
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        if field.compiled.whole.holds(far := Square(x + 2 * dx, y + 2 * dy))
    ]
    return [
        far
        for between, far in pairs
        if field.pieces[between] in LOW
        and field.buildings[node] is field.buildings[between] is field.buildings[far]
    ]


def _by_ladder(field: Field, node: int) -> list[int]:
    """The other end of each ladder that starts or ends on this node."""
    ladders = [
        (field.under(foot), field.nodes[f"{building.top_of(foot)} roof"])
        for building in field.compiled.buildings
        for foot in building.ladders
    ]
    return [top if node == foot else foot for foot, top in ladders if node in (foot, top)]
