"""The line from a shooter to a target: measured on a map, or stated in feet at an own table.

What a player states holds until either figure moves.
"""

from rules.amounts import Unit
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.guns import Gun, reach
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shooting_styles import SPOT
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.visibility import VISIBILITY, visibility_field
from rules.engine.intents import SHOOT, Shoot
from rules.engine.questions import Answer, Option, Question
from rules.forms import Choice, Form, Number, OneOf, Several
from rules.ground.declared_ground import DeclaredGround
from rules.ground.forms import COVER, COVERS, RANGE, TICKS
from rules.ground.ground import Cover, Line, Prospect
from rules.ground.map_ground import MapGround
from rules.tables import RuleTables

_TURNED, _RESTING, _NO_SHOT = "turned", "resting", "no-shot"
_TICKS = (
    Choice(_RESTING, "The shooter has something solid to rest on"),
    Choice(_TURNED, "The shooter must turn round"),
)
_COVERS = tuple(cover for cover in COVERS if cover.key != Cover.BLIND)


def prospect_of(
    table: CountTable, shooter: Shootist, target: Shootist, gun: Gun
) -> Prospect | None:
    """The shot at a target, unless it is known that there is none."""
    ground, feet = table.ground, reach(table.tables, gun.weapon)
    if isinstance(ground, MapGround):
        return ground.prospect(shooter, target, feet / FEET)
    if ground.is_near(shooter, target, feet / FEET) is False:
        return None
    last = ground.said.sighting(shooter, target)
    known = last.line if last and last.line.range <= feet / FEET else None
    unmoved = known and known.range == ground.said.distance(shooter, target)
    stated = known if known and unmoved else Line(range=0)
    ticked = {_RESTING: gives_a_rest(table, shooter, stated), _TURNED: stated.turned}
    last_feet = known.range * FEET if known else None
    hint = f"An inch on the table is {FEET} feet."
    fields = (
        Number(RANGE, "Range in feet", 0, feet, last_feet, hint=hint, unit=Unit.FEET),
        OneOf(COVER, "Target's cover", _COVERS, stated.cover),
        shooter.style.spot_field(),
        visibility_field(table, shooter, target),
        Several(TICKS, "Anything else?", _TICKS, tuple(tick for tick in ticked if ticked[tick])),
    )
    current = known if last and last.current else None
    return Prospect(current, Form(f"Shoot at {target.name}", fields))


def line_of(
    table: CountTable, shooter: Shootist, target: Shootist, prospect: Prospect, answer: Answer
) -> Line:
    """The line of a prospect that was taken. All that its form stated is remembered."""
    ground = table.ground
    if isinstance(ground, MapGround):
        return ground.line(shooter, target, prospect, answer)
    ticks = answer.several(TICKS)
    line = Line(
        range=answer.number(RANGE) / FEET,
        cover=Cover(answer.choice(COVER)),
        shooter_cover=Cover.LIGHT if _RESTING in ticks else Cover.OPEN,
        turned=_TURNED in ticks,
    )
    ground.said.state_line(shooter, target, line)
    shooter.style = shooter.style.model_copy(update={"spot": Part(answer.choice(SPOT))})
    shooter.visibility[target.id] = int(answer.choice(VISIBILITY))
    return line


def line_now(
    table: CountTable, shooter: Shootist, target: Shootist, gun: Gun, before: Line
) -> Line | None:
    """The line of a shot as it goes off, or None if there is no shot any more."""
    if isinstance(table.ground, DeclaredGround) and target.id not in shooter.visibility:
        prospect = prospect_of(table, shooter, target, gun)
        return _stated_afresh(table, shooter, target, prospect) if prospect else None
    line = table.ground.line_now(shooter, target, before)
    return line if line and line.range <= reach(table.tables, gun.weapon) / FEET else None


def _stated_afresh(
    table: CountTable, shooter: Shootist, target: Shootist, prospect: Prospect
) -> Line | None:
    count = table.position.count
    lines = [
        f"{shooter.name} is about to fire, and somebody has moved. How does the shot stand now?",
        *(f"{f.name} is {f.progress(count)}." for f in (shooter, target) if f.progress(count)),
    ]
    options = (
        Option(SHOOT, f"Fire at {target.name}", intent=Shoot(target=target.id), form=prospect.form),
        Option(_NO_SHOT, "No shot any more"),
    )
    answer = table.ask(Question(shooter.seat, "line", "\n".join(lines), options, _NO_SHOT))
    return None if answer.option == _NO_SHOT else line_of(table, shooter, target, prospect, answer)


def turning(tables: RuleTables, line: Line) -> Modifiers:
    """The Counts that it takes to face along a line."""
    return tables.modifiers("postures", {"face": tables.number("postures.faces") * line.turned})


def face(table: CountTable, figure: Shootist, target: Shootist, line: Line) -> None:
    """Turn a figure toward an enemy."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        # Facing states the line again, which would revive one that a move has put out of date.
        if (last := ground.said.sighting(figure, target)) and last.current:
            ground.face(figure, line, target)
    else:
        ground.turn(figure, target)


def gives_a_rest(table: CountTable, shooter: Shootist, line: Line, node: int | None = None) -> bool:
    """Whether a shooter's cover is something solid to rest a gun on, where it is or on `node`."""
    ground, covered = table.ground, line.shooter_cover is not Cover.OPEN
    if isinstance(ground, DeclaredGround):
        return covered
    node = ground.survey.node(shooter) if node is None else node
    return covered and bool(ground.field.beside(node) or ground.field.buildings[node])
