"""Where dynamite lands, and whom its blast catches. Each rulebook rolls for the harm."""

from rules.engine.position import Fighter
from rules.engine.questions import Option, Question
from rules.ground.declared_ground import DeclaredGround
from rules.ground.forms import COVERS
from rules.ground.ground import Cover, Spot
from rules.maps.sight import HIDDEN
from rules.skirmish.clock_face import point_at
from rules.skirmish.position import Stick
from rules.skirmish.table import SkirmishTable


def landing(
    table: SkirmishTable, thrower: Fighter, target: Fighter, inches: int = 0, oclock: int = 0
) -> Spot:
    """The spot that is some way from a target, by a clock whose twelve is the line of the throw."""
    ground, spot = table.ground, Spot(beside=target.id, inches=inches, oclock=oclock)
    if isinstance(ground, DeclaredGround):
        return spot
    field, node = ground.field, ground.survey.node(target)
    if inches:
        twelve = ground.placed.heading(ground.survey.node(thrower), node) or (0, -1)
        node = field.nearest(*point_at(field, node, twelve, oclock, inches))
    return spot.model_copy(update={"square": field.names[node]})


def caught_by(table: SkirmishTable, stick: Stick, inches: float) -> list[tuple[str, Cover]]:
    """The ids of the figures that are so near to a stick, each with its cover from the blast."""
    ground, standing = table.ground, table.position.standing()
    if isinstance(ground, DeclaredGround):
        seat = _who_measures(table, stick)
        near = ground.who(seat, standing, f"within {table.span(inches)} of the blast")
        return [(figure.id, _stated_cover(table, seat, figure)) for figure in near]
    survey, centre = ground.survey, ground.node_of(stick.spot)
    near = [f for f in standing if ground.field.apart(centre, survey.node(f)) <= inches]
    hidden = survey.hidden_from([centre], [survey.node(figure) for figure in near])
    return [
        (figure.id, Cover.BLIND if share == HIDDEN else Cover.hiding(share))
        for figure, share in zip(near, hidden, strict=True)
    ]


def _who_measures(table: SkirmishTable, stick: Stick) -> int:
    """The thrower's seat, or if that has left the fight, the first that has not."""
    own = table.position.fighter(stick.thrower).seat
    playing = [seat.number for seat in table.position.seats_in_play()]
    return own if own in playing or not playing else playing[0]


def _stated_cover(table: SkirmishTable, seat: int, figure: Fighter) -> Cover:
    options = tuple(Option(choice.key, choice.label) for choice in COVERS)
    prompt = f"What cover does {figure.name} have from the blast?"
    return Cover(table.ask(Question(table.witness(seat), "cover", prompt, options)).option)
