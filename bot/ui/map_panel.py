"""The Map panel: the whole map, a key to its tokens, and what any one enemy sees."""

import math

from bot.art.board import Board
from bot.art.framing import window_on
from bot.art.tokens import RINGS
from bot.game import Game
from bot.ui.board import board_of, ring_of, sight_of
from bot.ui.choices import in_rows
from bot.ui.figures import known_as
from bot.ui.marks import marks_of
from bot.ui.message import MENU_LENGTH, MOST_ROWS, Item, Menu, Message, button, menu_of
from bot.ui.paging import page_of_entries, page_of_lines
from bot.ui.routes import Route, Verb
from rules.engine.position import NOBODY, Fighter
from rules.engine.view import View
from rules.ground.placement import placement_of
from rules.ground.survey import Survey
from rules.maps.squares import Block
from rules.narration.sides import badge
from rules.narration.text import bold, plain
from rules.skirmish.position import SkirmishPosition

CLOSE_UP = "close-up"
"""The key of the control that zooms in. Any other shows the whole map."""

_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
_SIGNS = (
    "-# A pale token has acted. A red drop is a wound, a yellow ! is shaken nerve, "
    "and a black × is an empty or jammed gun."
)


def map_panel(game: Game, view: View, close_up: bool, number: int) -> Message:
    """The whole map or a close-up, over an account of where everybody is."""
    survey = _survey(view)
    page = page_of_lines([*_rings(game, view), *_account(view, survey)], number)
    here, other = (Route(Verb.MAP, game.id, CLOSE_UP * near) for near in (close_up, not close_up))
    buttons = [button(other, "Whole map" if close_up else "Close-up"), *page.buttons(here)]
    board = board_of(view, view.offers, game.traces.since(view.seat), whole=True)
    if board and close_up:
        board = board.model_copy(update={"window": _close_up(view, survey, board)})
    return Message(
        text="\n".join([bold(survey.field.compiled.name), *page.entries, _SIGNS]),
        rows=(*_watcher_menus(game, view, number), *in_rows(buttons)),
        board=board,
    )


def sight_panel(game: Game, view: View, key: str) -> Message:
    """What the figure with some id sees, or the whole map if it has left the fight."""
    position, survey = view.position, _survey(view)
    watcher = next((figure for figure in _watchers(view) if figure.id == key), None)
    if watcher is None:
        return map_panel(game, view, False, 0).with_note("That figure is out of the fight.")
    marks = marks_of(position.fighters)
    seen = [
        f"{_lead(view, figure, marks)}: {line.range:g}″ away, {line.cover.phrase}"
        for figure in position.enemies(watcher)
        if (line := survey.line(watcher, figure))
    ]
    heading = f"{_lead(view, watcher, marks)} sees {'these enemies:' if seen else 'no enemy.'}"
    return Message(
        text="\n".join([heading, *page_of_lines(seen, 0).entries]),
        rows=(*_watcher_menus(game, view, 0), (button(Route(Verb.MAP, game.id), "Whole map"),)),
        board=sight_of(view, watcher),
    )


def _survey(view: View) -> Survey:
    placed = placement_of(view.position)
    assert placed is not None
    return Survey(view.position, placed, view.book.tables)


def _close_up(view: View, survey: Survey, board: Board) -> Block:
    """The smallest window on the figure that is acting, or else on the viewer's first."""
    field = survey.field
    acting = [field.nodes[each.square] for each in board.figures if each.active]
    nodes = [*acting, *map(survey.node, view.position.standing(view.seat))]
    return window_on(field.compiled.whole, [field.squares[node] for node in nodes[:1]])


def _watchers(view: View) -> list[Fighter]:
    """The standing figures of other sides, which for an onlooker is everybody."""
    position = view.position
    own = None if view.seat is None else position.seats[view.seat].side
    return [figure for figure in position.standing() if position.side_of(figure) != own]


def _watcher_menus(game: Game, view: View, number: int) -> list[Menu]:
    """Menus of the enemies whose sight can be shown. Any that do not fit are on the next page."""
    marks = marks_of(view.position.fighters)
    items = [Item(value=f.id, label=f"{marks[f.id]} · {f.name}") for f in _watchers(view)]
    starts = page_of_entries(range(0, len(items), MENU_LENGTH), number, MOST_ROWS - 1).entries
    return [
        menu_of(
            Route(Verb.MAP, game.id, item=f"menu-{start}"),
            "More enemies…" if start else "See what an enemy sees…",
            items[start : start + MENU_LENGTH],
        )
        for start in starts
    ]


def _rings(game: Game, view: View) -> list[str]:
    """Whose each ring is, for every side that has more than one player."""
    position = view.position
    sides = [seat.side for seat in position.seats]
    one_each = {figure.seat: figure for figure in position.fighters if figure.seat != NOBODY}
    return [
        f"{badge(sides[seat])} {RINGS[ring_of(position, figure)].name.capitalize()} ring: "
        + plain(game.players[seat].name)
        for seat, figure in one_each.items()
        if sides.count(sides[seat]) > 1
    ]


def _account(view: View, survey: Survey) -> list[str]:
    position, placed, marks = view.position, survey.placed, marks_of(view.position.fighters)
    lines = [f"⭐ {plain(name.capitalize())}: {square}" for name, square in placed.pins.items()]
    if isinstance(position, SkirmishPosition):
        lines += [f"🧨 Dynamite: {stick.spot.square}" for stick in position.sticks]
    for figure in (f for f in position.fighters if f.takes_up_room):
        x, y = placed.stands[figure.id].facing
        facing = _COMPASS[round(math.atan2(y, x) / math.tau * 8) % 8]
        where = plain(survey.field.describe(survey.node(figure)))
        state = ", ".join(figure.condition()) if figure.standing else figure.status.capitalize()
        lines.append(f"{_lead(view, figure, marks)}: {where}, facing {facing}. {plain(state)}")
    return lines


def _lead(view: View, figure: Fighter, marks: dict[str, str]) -> str:
    side = view.position.side_of(figure)
    return f"{badge(side)} `{marks[figure.id]}` {bold(known_as(figure))}"
