"""The Move menu on a map: a few places worth going to, and any square by name."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules.engine.intents import MOVE, Move
from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option, Question
from rules.errors import IllegalActionError
from rules.forms import Choice, Filled, Form, OneOf, Typed, Values
from rules.ground.ground import Cover
from rules.ground.placement import COMPASS
from rules.ground.survey import Survey
from rules.maps.field import Field
from rules.maps.sight import HIDDEN

SQUARE = "square"
TYPED = MOVE
MENU = "Move to…"

FACING, _ENEMY = "facing", "enemy"
FACING_FIELD = OneOf(
    FACING,
    "Then facing",
    (Choice(_ENEMY, "The nearest enemy"), *(Choice(point, point.title()) for point in COMPASS)),
    _ENEMY,
)

_MOST_SHELTERS = 8
_MOST_ADVANCES = 2


def typed_values(move: Move) -> dict[str, Filled]:
    """How the form of the move to any square is filled in for an intent."""
    return {SQUARE: move.to, FACING: move.facing or _ENEMY}


def legal_squares(question: Question) -> Sequence[str]:
    """The squares that one move could end on, if a question offers a move on a map."""
    form = next((o.form for o in question.options_to(Move) if o.key == TYPED), None)
    return form.fields[0].legal if form and isinstance(form.fields[0], Typed) else ()


def facing_of(values: Values) -> str:
    """The point of the compass that was picked, or nothing for the nearest enemy."""
    return str(values.values.get(FACING, _ENEMY)).removeprefix(_ENEMY)


def square_of(option: Option, answer: Answer) -> str:
    """The square that was picked or typed for one of `places`."""
    return _named_square(option) or answer.choice(SQUARE)


def end_of(field: Field, option: Option) -> int | None:
    """The node that one of `places` leads to, unless it is to be typed."""
    return field.nodes.get(_named_square(option))


def _named_square(option: Option) -> str:
    assert isinstance(option.intent, Move)
    return option.intent.to


def at_a_price(option: Option, price: str) -> Option:
    """One of `places`, with what a rulebook charges for going there."""
    return replace(option, detail=f"{price}. {option.detail}")


def places(survey: Survey, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
    ends = survey.ends(figure, inches, may_advance)[1:]
    if not ends:
        return []
    names = survey.field.names
    enemies = sorted(survey.position.enemies(figure), key=lambda e: survey.apart(figure, e))
    eyes = [(enemy.name, survey.node(enemy)) for enemy in enemies]
    picks: dict[int, str] = {}
    for node, label in _worth_going(survey, figure, ends, enemies):
        picks.setdefault(node, label)
    square = Typed(
        SQUARE,
        "Which square?",
        lambda typed: _check(survey, figure, inches, ends, typed),
        [names[node] for node in ends],
        f"Up to {inches:g}″ from {names[survey.node(figure)]}. For a roof, write K12 roof.",
    )
    anywhere = Form(f"Move {figure.name}", (square, FACING_FIELD))
    return [
        *(
            Option(
                f"{TYPED}-{names[node]}",
                f"{label[0].upper()}{label[1:]}, {names[node]}",
                outlook_from(survey.field, node, eyes),
                MENU,
                Move(to=names[node]),
            )
            for node, label in picks.items()
        ),
        Option(TYPED, "Any other square…", "Type its name", MENU, Move(), anywhere),
    ]


def _worth_going(
    survey: Survey, figure: Fighter, ends: list[int], enemies: Sequence[Fighter]
) -> Iterator[tuple[int, str]]:
    field, start = survey.field, survey.node(figure)
    eyes = [survey.node(enemy) for enemy in enemies]
    hidden = dict(zip(ends, survey.hidden_from(eyes, ends), strict=True))

    def toward(goal: int) -> Iterator[int]:
        walk = field.paths.distances(goal)
        if walk[best := ends[walk[ends].argmin()]] < walk[start]:
            yield best

    for name, square in survey.placed.pins.items():
        yield from ((node, f"toward {name}") for node in toward(field.nodes[square]))

    # Cover that can be fired from comes before being out of sight.
    shelters: dict[str, int] = {}
    for node in sorted(ends, key=lambda node: (-(hidden[node] % HIDDEN), -hidden[node])):
        if field.features[node] and hidden[node]:
            shelters.setdefault(field.features[node], node)
    for feature, node in list(shelters.items())[:_MOST_SHELTERS]:
        yield node, feature.replace("by the", "behind the")

    for enemy, eye in zip(enemies[:_MOST_ADVANCES], eyes, strict=False):
        yield from ((node, f"toward {enemy.name}") for node in toward(eye))
    if eyes:
        yield from [(node, "out of sight") for node in ends if hidden[node] == HIDDEN][:1]
        if not survey.sees(start, eyes[0]):
            seen = field.sight.outlook(eyes[0]).seen
            views = [node for node in ends if seen[node]]
            yield from ((node, f"into sight of {enemies[0].name}") for node in views[:1])
        yield max(ends, key=lambda node: field.apart(node, eyes[0])), "fall back"


def outlook_from(field: Field, node: int, eyes: Sequence[tuple[str, int]]) -> str:
    """The worst cover that a place has from some named enemies, and how near the nearest is."""
    if not eyes:
        return ""
    ranges = [(field.apart(node, eye), name, eye) for name, eye in eyes]
    share, _, name = min((field.sight.outlook(eye).hidden.item(node), r, n) for r, n, eye in ranges)
    cover = Cover.hiding(share)
    safety = f"Open to {name}" if cover is Cover.OPEN else f"{cover.title()} cover from {name}"
    inches, nearest, _ = min(ranges)
    return f"{'Out of sight' if share == HIDDEN else safety}, {inches:g}″ to {nearest}"


def _check(survey: Survey, figure: Fighter, inches: float, ends: list[int], typed: str) -> str:
    node = survey.field.find(typed)
    if node in ends:
        return survey.field.names[node]
    why = why_not(survey, figure, inches, node) or too_shaken(figure)
    raise IllegalActionError(f"{why} Pick another square.")


def too_shaken(figure: Fighter) -> str:
    return f"{figure.name} is too shaken to move nearer to the enemy."


def why_not(
    survey: Survey,
    figure: Fighter,
    inches: float,
    node: int,
    span: Callable[[float], str] = "{:g}″".format,
) -> str:
    """What on the map keeps a move of so many inches from ending on a node, if anything does.

    `span` puts a distance in words.
    """
    field = survey.field
    name = field.names[node]
    if (piece := field.pieces[node]) and node not in field.standable:
        return f"Nobody can stand on the {piece.noun} at {name}."
    for other in survey.position.standing():
        if survey.node(other) == node:
            return f"{other.name} is on {name} already."
    cost = survey.reach(figure, math.inf).costs.get(node)
    if cost is None and figure.mounted and field.buildings[node]:
        return f"A horse cannot go to {name}, and {figure.name} has not dismounted."
    if cost is None:
        return f"There is no way through to {name}."
    if cost > inches:
        needed = span(math.ceil(cost * 10) / 10)
        return f"The shortest way to {name} takes {needed}, and {figure.name} has {span(inches)}."
    return ""
