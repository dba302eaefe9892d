"""The forms on which players at an own table state what they see."""

from collections.abc import Sequence

from rules.books.legends_acw.shot import Hurdle, Lane
from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import Answer
from rules.forms import Choice, Field, Form, OneOf, Several
from rules.ground.forms import COVER, RANGE, TICKS, range_field
from rules.ground.ground import Cover
from rules.tables import RuleTables

WHO, TARGETS, HOLDING, CLIMBERS = "who", "targets", "holding", "climbers"
CORNERED, WET, HALF_MOVE = "cornered", "wet", "half"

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
WET_TICK = Choice(WET, "A fall would be into marsh or water")
HALF_TICK = Choice(HALF_MOVE, "It is half a move at most")


def names(
    key: str, label: str, figures: Sequence[Trooper], hint: str = "", ticked: bool = False
) -> Several:
    choices = tuple(Choice(figure.id, figure.name) for figure in figures)
    return Several(key, label, choices, tuple(c.key for c in choices if ticked), hint=hint)


def picked(answer: Answer, key: str, figures: Sequence[Trooper]) -> list[Trooper]:
    return [figure for figure in figures if figure.id in answer.several(key)]


def shot_form(
    tables: RuleTables, shooters: Sequence[Trooper], targets: Sequence[Trooper], reach: int
) -> Form:
    """The form for a shot or a volley, pre-filled if the last one still holds."""

    def choice(key: str, thing: Hurdle) -> Choice:
        entry = tables.entries[f"in-the-way.{thing}"]
        return Choice(key, f"{entry.name.capitalize()}: {entry.value}+")

    last = _last_lane(shooters, targets)
    others = list(last.in_the_way if last else ())
    cover = next((key for key, thing in _COVERS.items() if [thing] == others[-1:]), Cover.OPEN)
    others = others if cover is Cover.OPEN else others[:-1]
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
        fields.append(names(TARGETS, "At whom?", targets, "Pick nobody to fire at them all."))
    if len(shooters) > 1:
        fields.append(names(HOLDING, "Does anybody not fire?", shooters))
    return Form(f"Shoot at {targets[0].name}" if len(targets) == 1 else "Volley", tuple(fields))


def _last_lane(shooters: Sequence[Trooper], targets: Sequence[Trooper]) -> Lane | None:
    """The one lane along which all these shooters last fired at just these targets, if any."""
    lanes = {shooter.last_lane for shooter in shooters}
    same_targets = {shooter.last_target for shooter in shooters} == {t.id for t in targets}
    return lanes.pop() if same_targets and len(lanes) == 1 else None


def read_lane(answer: Answer, target: Trooper) -> Lane:
    things = [Hurdle(tick) for tick in answer.several(TICKS)]
    if thing := _COVERS.get(Cover(answer.choice(COVER))):
        things.append(thing)
    in_the_way = tuple(thing for thing in things if target.prone or thing is not Hurdle.FURROWS)
    return Lane(range=answer.number(RANGE), in_the_way=in_the_way)


def climb_form(figures: Sequence[Trooper], *ticks: Choice) -> Form:
    who = [names(CLIMBERS, "Who climbs?", figures, "Pick nobody if they all do.")] * (
        len(figures) > 1
    )
    return Form(
        "Over a wall or fence", (*who, Several(TICKS, "Anything else?", (WET_TICK, *ticks)))
    )


def charge_form(figures: Sequence[Trooper], targets: Sequence[Trooper]) -> Form:
    fields: list[Field] = []
    if len(figures) > 1:
        fields.append(names(WHO, "Who gets into contact?", figures, "Pick nobody to send all."))
    if len(targets) > 1:
        hint = "They pair off in order. Pick nobody to charge them all."
        fields.append(names(TARGETS, "With whom?", targets, hint))
    fields += [
        names(CLIMBERS, "Who must climb a wall or fence?", figures),
        names(CORNERED, "Who would have no room to back off?", [*targets, *figures]),
        Several(TICKS, "Anything else?", (WET_TICK,)),
    ]
    return Form(f"Charge {targets[0].name}" if len(targets) == 1 else "Charge", tuple(fields))
