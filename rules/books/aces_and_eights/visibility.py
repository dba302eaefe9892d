"""How well a shooter can see: the light, and any woods or standing crops in the way."""

import math

import shapely

from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.shot import DARKEST
from rules.books.aces_and_eights.table import CountTable
from rules.engine.questions import Option, Question
from rules.forms import Choice, OneOf
from rules.ground.declared_ground import DeclaredGround
from rules.maps.caching import remembered
from rules.maps.field import Field
from rules.maps.terrain import CROPS, Piece
from rules.names import signed
from rules.skirmish.scenarios.schema import Light
from rules.tables import RuleTables

VISIBILITY = "visibility"

_LEAFY = CROPS | {Piece.WOODS}
_THIN, _THICK, _DENSE = 1, 5, 7
"""The rows for foliage in the table of visibility."""


def lights(tables: RuleTables) -> tuple[Choice, ...]:
    """The rows of the table of visibility as choices, from the best to the worst."""
    rows = (tables.entries[f"{VISIBILITY}.{level}"] for level in range(1, DARKEST + 1))
    poor = (
        Choice(str(level), row.name.capitalize(), f"{signed(row.values[0])} to hit")
        for level, row in enumerate(rows, 1)
    )
    return (Choice("0", "Broad daylight"), *poor)


def name_the_light(table: CountTable) -> None:
    """Ask the host what the light is like for the whole fight, unless the scenario has said."""
    position, host = table.position, table.position.host
    if host is None or position.seats[host].withdrawn or position.light is not Light.DAY:
        return
    day, *poor = lights(table.tables)
    options = (
        Option(day.key, day.label),
        *(Option(light.key, light.label, light.detail, "Poor visibility…") for light in poor),
    )
    question = Question(host, VISIBILITY, "What is the light like, for everybody?", options)
    position.visibility = int(table.ask(question).option)


def visibility_field(table: CountTable, shooter: Shootist, target: Shootist) -> OneOf:
    """The field of a shot's form at an own table. At dusk or by night it asks only of foliage."""
    rows = lights(table.tables)
    if table.position.light is Light.DAY:
        row = table.position.light_between(table.tables, shooter, target)
        return OneOf(VISIBILITY, "Visibility", rows, str(row))
    stated = shooter.visibility.get(target.id)
    choices = (Choice("0", "None, or only thin"), rows[_THICK], rows[_DENSE])
    default = str(stated) if stated in (_THICK, _DENSE) else "0"
    return OneOf(VISIBILITY, "Foliage in the way", choices, default)


def visibility(
    table: CountTable, shooter: Shootist, target: Shootist, node: int | None = None
) -> int:
    """The row for a shot, from `node` if the shooter is to move there first.

    At an own table, the players allow for foliage when they state it.
    """
    ground, light = table.ground, table.position.light_between(table.tables, shooter, target)
    if isinstance(ground, DeclaredGround):
        return light
    eye, end = ground.survey.node(shooter) if node is None else node, ground.survey.node(target)
    return max(light, _foliage(ground.field, table.tables, eye, end))


@remembered
def _foliage(field: Field, tables: RuleTables, eye: int, end: int) -> int:
    """The row for the foliage between two nodes, or 0 if there is none."""
    leaves, (here, there) = field.compiled.shapes(_LEAFY), field.centres[[eye, end]]
    parted, inches = tables.number("visibility.parted") / FEET, math.dist(here, there)
    if not leaves or inches <= parted:
        return 0
    line = shapely.LineString([here + (there - here) * parted / inches, there])
    feet = round(FEET * sum(float(shape.inches_of(line)) for shape in leaves), 6)
    if feet >= tables.number("visibility.dense"):
        return _DENSE
    return _THICK if feet >= tables.number("visibility.thick") else _THIN * (feet > 0)
