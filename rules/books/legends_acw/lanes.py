"""The range of a shot and what is in its way: measured on a map, or stated on a form."""

from collections.abc import Sequence

from rules.books.legends_acw.forms import TARGETS, figures_field
from rules.books.legends_acw.shot import Hurdle, Lane
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import Answer
from rules.forms import Choice, Field, Filled, Form, OneOf, Several
from rules.ground.forms import COVER, RANGE, TICKS, range_field
from rules.ground.ground import Cover
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.maps.terrain import CROPS, SHELTERING, Piece

HOLDING = "holding"
_FLIMSY = (Piece.FENCE, Piece.TABLE, Piece.TROUGH, Piece.CACTUS, Piece.TENT)
_COVERS = {Cover.LIGHT: Hurdle.BRUSH, Cover.MODERATE: Hurdle.FENCE, Cover.HEAVY: Hurdle.WALL}
"""What the covers of `/shoot` stand for."""
_THINGS = (
    Hurdle.CROPS,
    Hurdle.FIGURE,
    Hurdle.FENCE,
    Hurdle.WALL,
    Hurdle.WINDOW,
    Hurdle.BRUSH,
    Hurdle.FURROWS,
)


def known_lane(table: LegendsTable, shooter: Trooper, target: Trooper, reach: float) -> Lane | None:
    """The lane, if it is known that there is one. Beyond `reach` it need not be worked out."""
    ground = table.ground
    if isinstance(ground, MapGround):
        in_reach = ground.survey.apart(shooter, target) <= reach
        return measure(ground.survey, shooter, target) if in_reach else None
    lane = shooter.last_lane if shooter.last_target == target.id else None
    return lane if lane and ground.said.distance(shooter, target) == lane.range else None


def take_aim(table: LegendsTable, shooter: Trooper, target: Trooper, answer: Answer) -> Lane | None:
    """The lane of a shot that has been chosen. One that was stated is remembered."""
    ground = table.ground
    if isinstance(ground, MapGround):
        return measure(ground.survey, shooter, target)
    lane = _read_lane(answer, target)
    shooter.last_target, shooter.last_lane = target.id, lane
    # One range for a whole volley is too rough to hold any one figure to.
    if not {HOLDING, TARGETS} & answer.values.keys():
        ground.said.state_distance(shooter, target, lane.range)
    return lane


def measure(
    survey: Survey, shooter: Trooper, target: Trooper, start: int | None = None
) -> Lane | None:
    """The lane from a shooter's node, or from one that it might move to. None if out of sight."""
    field, end = survey.field, survey.node(target)
    start = survey.node(shooter) if start is None else start
    if not survey.sees(start, end):
        return None
    crossing, underfoot = field.obstacles.between(start, end), field.pieces[end]
    shooting_out = field.pieces[start] in CROPS or underfoot not in CROPS
    deep = crossing.crops >= survey.tables.number("terrain.depth")
    others = (f for f in survey.position.standing() if f.id not in (shooter.id, target.id))
    between = survey.between(start, end, [(f, survey.node(f)) for f in others])
    side_of, beside = survey.position.side_of, field.paths.neighbours[start]
    at_elbow = [f for f in between if side_of(f) == side_of(shooter) and survey.node(f) in beside]
    counts = {
        Hurdle.CROPS: deep and shooting_out,
        Hurdle.FIGURE: len(between) - len(at_elbow),
        Hurdle.FENCE: sum(piece in _FLIMSY for piece in crossing.low),
        Hurdle.WALL: sum(piece not in _FLIMSY for piece in crossing.low) + crossing.masonry,
        Hurdle.WINDOW: crossing.window,
        Hurdle.BRUSH: underfoot in SHELTERING,
        Hurdle.FURROWS: underfoot is Piece.PLOUGHED and target.prone,
    }
    in_the_way = tuple(thing for thing, count in counts.items() for _ in range(count))
    return Lane(range=field.apart(start, end), in_the_way=in_the_way)


def shot_form(
    table: LegendsTable, shooters: Sequence[Trooper], targets: Sequence[Trooper], reach: int
) -> Form | None:
    """The form for a shot or a volley, pre-filled if the last one still holds. A map needs none."""
    if table.on_a_map:
        return None
    tables = table.tables

    def choice(key: str, thing: Hurdle) -> Choice:
        entry = tables.entries[f"in-the-way.{thing}"]
        return Choice(key, f"{entry.name.capitalize()}: {entry.value}+")

    last = _last_lane(shooters, targets)
    cover, others = _as_ticked(last.in_the_way if last else ())
    covers = (Choice(Cover.OPEN, "None"), *(choice(key, thing) for key, thing in _COVERS.items()))
    prone = any(target.prone for target in targets)
    things = [thing for thing in _THINGS if prone or thing is not Hurdle.FURROWS]
    ticks = tuple(choice(thing, thing) for thing in things)
    ticked = tuple(thing for thing in things if thing in others)
    woods = f"There is no shot through over {tables.number('terrain.depth')}″ of woods."
    fields: list[Field] = [
        range_field(reach, last.range if last else None),
        OneOf(COVER, "Target's cover", covers, cover),
        Several(TICKS, "Anything else in the way?", ticks, ticked, hint=woods),
    ]
    if len(targets) > 1:
        fields.append(
            figures_field(TARGETS, "At whom?", targets, "Pick nobody to fire at them all.")
        )
    if len(shooters) > 1:
        fields.append(figures_field(HOLDING, "Does anybody not fire?", shooters))
    return Form(f"Shoot at {targets[0].name}" if len(targets) == 1 else "Volley", tuple(fields))


def stating(lane: Lane) -> dict[str, Filled]:
    """How a shot's form is filled in to state a lane."""
    cover, others = _as_ticked(lane.in_the_way)
    return {RANGE: lane.range, COVER: cover, TICKS: others}


def _as_ticked(things: tuple[Hurdle, ...]) -> tuple[Cover, tuple[Hurdle, ...]]:
    """What is in the way, as a form has it: the target's cover, and then anything else."""
    cover = next((key for key, thing in _COVERS.items() if (thing,) == things[-1:]), Cover.OPEN)
    return cover, things if cover is Cover.OPEN else things[:-1]


def _last_lane(shooters: Sequence[Trooper], targets: Sequence[Trooper]) -> Lane | None:
    """The one lane along which all these shooters last fired at just these targets, if any."""
    lanes = {shooter.last_lane for shooter in shooters}
    same_targets = {shooter.last_target for shooter in shooters} == {t.id for t in targets}
    return lanes.pop() if same_targets and len(lanes) == 1 else None


def _read_lane(answer: Answer, target: Trooper) -> Lane:
    things = [Hurdle(tick) for tick in answer.several(TICKS)]
    if thing := _COVERS.get(Cover(answer.choice(COVER))):
        things.append(thing)
    in_the_way = tuple(thing for thing in things if target.prone or thing is not Hurdle.FURROWS)
    return Lane(range=answer.number(RANGE), in_the_way=in_the_way)
