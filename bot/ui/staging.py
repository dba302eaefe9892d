"""The referee's hand: its panel, its forms, and what each of them can name."""

from collections.abc import Iterable

from bot.game import Game
from bot.ui.choices import choice_menu, in_rows
from bot.ui.message import Button, Message, button
from bot.ui.routes import Route, Verb
from rules.engine.position import NOBODY
from rules.engine.view import View
from rules.figures import LONGEST_NAME, Grade, read_name, title_of
from rules.forms import Choice, Form, Number, OneOf, Typed
from rules.ground.placement import placement_of
from rules.narration.text import listed
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.scenarios.places import names_on

FIGURE, TO, NAME, COUNT, CLASS, KIT, AT = "figure", "to", "name", "count", "class", "kit", "at"
REFEREES, BYSTANDERS, NEW_SIDE, A_DRAW = "referee", "bystanders", "0", "draw"
MOST_AT_ONCE = 12
USUAL_KIT = "Colt Peacemaker"
_CLASSES = tuple(Choice(grade, title_of(grade)) for grade in Grade)


def staging_buttons(game: Game) -> list[Button]:
    labels = {
        Verb.ADD: "Add figures",
        Verb.PLACE: "Place a figure",
        Verb.REMOVE: "Remove a figure",
        Verb.SAVE: "Save as a file",
    }
    return [button(Route(verb, game.id), label) for verb, label in labels.items()]


def staging_panel(game: Game) -> Message:
    buttons = [button(Route(Verb.DECLARE, game.id), "Name the winner")]
    if game.book.uses_posses:
        latecomer = button(Route(Verb.OPEN_SEAT, game.id), "Seat a latecomer")
        buttons = [*staging_buttons(game), latecomer, *buttons]
    return Message(text="The table is told of all that you do.", rows=tuple(in_rows(buttons)))


def one_of(route: Route, placeholder: str, choices: Iterable[Choice]) -> Message:
    return Message(rows=(choice_menu(route, placeholder, choices),))


def figures(game: Game, view: View) -> list[Choice]:
    """The figures that are on the table."""
    return [
        Choice(f"#{f.id}", f.name, "" if f.seat == NOBODY else game.players[f.seat].name)
        for f in view.position.fighters
        if f.takes_up_room
    ]


def places(_: Game, view: View) -> list[Choice]:
    if not isinstance(position := view.position, SkirmishPosition):
        return []
    placed = placement_of(position)
    names = [*position.objective.script.places, *(names_on(placed.field) if placed else ())]
    return [Choice(name, name) for name in dict.fromkeys(names)]


def owners(game: Game, view: View) -> list[Choice]:
    """Whom added figures can belong to. A seat's key is its number, after a #."""
    return [
        Choice(REFEREES, "My own side", "You command them, as referee", ("referee", "mine")),
        *(
            Choice(f"#{s.number}", s.posse, name := game.players[s.number].name, (name,))
            for s in view.position.seats
            if not s.guest
        ),
        Choice(BYSTANDERS, "Bystanders", "They take no part"),
    ]


def sides_to_join(game: Game, view: View) -> list[Choice]:
    return [*_sides(game, view), Choice(NEW_SIDE, "A side of their own", synonyms=("new",))]


def winners(game: Game, view: View) -> list[Choice]:
    return [*_sides(game, view), Choice(A_DRAW, "A draw", synonyms=("nobody", "tie"))]


def _sides(game: Game, view: View) -> list[Choice]:
    position = view.position

    def choice(side: int) -> Choice:
        seats = [seat for seat in position.seats if seat.side == side]
        players = [game.players[seat.number].name for seat in seats]
        posses = [seat.posse for seat in seats if seat.posse]
        role = position.objective.name_of(side) if isinstance(position, SkirmishPosition) else ""
        names = (*players, *posses, *filter(None, [role]))
        return Choice(str(side), f"Side {side}: {listed(players)}", listed(posses), names)

    return list(map(choice, position.sides))


def place_form(game: Game, view: View) -> Form:
    where = Typed(TO, "Where to?", str, hint=_place_hint(view))
    return Form("Place a figure", (_which_figure(game, view), where))


def remove_form(game: Game, view: View) -> Form:
    return Form("Remove a figure", (_which_figure(game, view),))


def add_form(view: View) -> Form:
    where = f"{_place_hint(view)} Blank is where their side started."
    return Form(
        "Add figures",
        (
            Typed(NAME, "Name", read_name, longest=LONGEST_NAME),
            Number(COUNT, "How many?", 1, MOST_AT_ONCE, 1, whole=True),
            OneOf(CLASS, "Class", _CLASSES, Grade.COMPETENT),
            Typed(
                KIT, "Weapons and kit", str, (), "Such as: Winchester, knife, horse", USUAL_KIT, 100
            ),
            Typed(AT, "Where?", str, hint=where, default=""),
        ),
    )


def _which_figure(game: Game, view: View) -> OneOf:
    return OneOf(FIGURE, "Which figure?", tuple(figures(game, view)))


def _place_hint(view: View) -> str:
    on_a_map = placement_of(view.position)
    return "A square, a building or a landmark." if on_a_map else "Any place on your table."
