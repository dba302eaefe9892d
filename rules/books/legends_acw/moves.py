"""The moves that a player can choose, for one figure or for a posse."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.climbing import climb_as_stated, climb_form
from rules.books.legends_acw.events import Marched
from rules.books.legends_acw.marching import HALF_MOVE, March
from rules.books.legends_acw.routes import level_reach
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import go
from rules.books.legends_acw.weapons import HALF
from rules.engine.intents import MOVE, Move
from rules.engine.questions import MORE, Answer, Option
from rules.forms import Choice
from rules.ground import places
from rules.ground.declared_ground import DeclaredGround
from rules.ground.forms import TICKS
from rules.ground.survey import Survey
from rules.skirmish.actions import FigureAction

_ONLY_HALF = Choice("half", "It is half a move at most")


def moves(table: LegendsTable, figures: Sequence[Trooper], as_one: bool) -> Iterator[FigureAction]:
    """The ways to move one figure, or a posse `as_one`."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        yield from _declared_moves(table, ground, figures, as_one)
    elif as_one:
        yield from March(table, ground.survey, figures).actions()
    else:
        yield from _moves_to_squares(table, ground.survey, figures[0])


def spend_move(ground: DeclaredGround, figure: Trooper, half: bool = False) -> None:
    """Note that a figure at an own table has made its move for the turn."""
    figure.moved = max(figure.moved, HALF) if half else figure.moved + figure.move_left
    figure.halted, figure.cornered = True, False
    ground.forget(figure)


def _moves_to_squares(
    table: LegendsTable, survey: Survey, figure: Trooper
) -> Iterator[FigureAction]:
    inches = figure.inches_left(table.tables)

    def move(option: Option, answer: Answer) -> None:
        go(table, survey, figure, survey.field.nodes[places.square_of(option, answer)])
        table.face(figure, places.facing_of(answer))

    def price(end: int) -> str:
        level = level_reach(survey, figure, inches).costs
        if end not in level:
            return "A climb"
        half = figure.inches_left(table.tables, half=True)
        return "Half a move" if level[end] <= half else "A full move"

    for option in table.ground.destinations(figure, inches, may_advance=True):
        if (end := places.end_of(survey.field, option)) is not None:
            yield FigureAction(places.at_a_price(option, price(end)), 0, partial(move, option))
        else:
            yield from March(table, survey, [figure]).half_advance()
            yield FigureAction(option, 0, partial(move, option))


def _declared_moves(
    table: LegendsTable, ground: DeclaredGround, figures: Sequence[Trooper], as_one: bool
) -> Iterator[FigureAction]:
    def move(half: bool) -> None:
        table.rise(figures)
        paces = {figure.id: figure.inches_left(table.tables, half) for figure in figures}
        for inches in sorted(set(paces.values()) - {0}):
            keys = tuple(key for key, pace in paces.items() if pace == inches)
            table.tell(Marched(figures=keys, inches=inches))
        for figure in figures:
            spend_move(ground, figure, half)
            if not as_one:
                table.doubt_links(figure)

    def move_over_a_wall(answer: Answer) -> None:
        move(half=_ONLY_HALF.key in answer.several(TICKS))
        climb_as_stated(table, figures, answer)

    yield FigureAction(Option(MOVE, "Full move", intent=Move()), 0, lambda _: move(half=False))
    if may_halve := any(figure.inches_left(table.tables, half=True) for figure in figures):
        option = Option("move-half", "Half move", intent=HALF_MOVE)
        yield FigureAction(option, 0, lambda _: move(half=True))
    label, form = "Move over a wall or fence", climb_form(figures, *[_ONLY_HALF] * may_halve)
    option = Option("move-climb", label, "Takes a climbing test", MORE, Move(manner="climb"), form)
    yield FigureAction(option, 0, move_over_a_wall)
