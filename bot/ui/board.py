"""A view of a fight on a map, as a picture to draw and as words."""

import math
from collections import Counter

from bot.art.board import Board, Token
from bot.ui.choices import in_rows
from bot.ui.figures import known_as
from bot.ui.message import Message, button
from bot.ui.paging import page_of_lines
from bot.ui.routes import Route
from bot.ui.text import clip
from rules.engine.position import Fighter, Posture, Status
from rules.engine.view import View
from rules.ground.placement import Placement, placement_of
from rules.ground.survey import Survey
from rules.narration.sides import badge
from rules.narration.text import bold, plain
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import SkirmishPosition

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
_GONE = (Status.FLED, Status.WITHDRAWN, Status.SURRENDERED)
WHOLE = "whole"


def board_of(view: View, close_up: bool = False) -> Board | None:
    position, placed = view.position, placement_of(view.position)
    if placed is None or not isinstance(position, SkirmishPosition):
        return None
    actor, inches = (None if position.result else position.acting(view.book.tables)) or (None, 0)
    survey = Survey(position, placed, view.book.tables)
    reach = survey.ends(actor, inches)[1:] if actor and actor.standing else []
    names = _short_names(position.fighters)
    field = placed.field
    tokens = tuple(
        Token(
            name=names[figure.id],
            side=position.side_of(figure),
            square=placed.stands[figure.id].square,
            facing=placed.stands[figure.id].facing,
            posture=figure.posture,
            wounds=figure.hurt,
            note=_note(figure, field.on_roof(placed.node(figure))),
            fallen=not figure.standing and figure.status is not Status.CAPTIVE,
            active=figure is actor,
        )
        for figure in position.fighters
        if figure.status not in _GONE
    )
    own = position.standing(view.seat)
    focus = actor or (own[0] if own else None)
    return Board(
        map=placed.map,
        tokens=tokens,
        reach=tuple(field.names[node] for node in reach),
        last_shot=placed.last_shot,
        pins=tuple(placed.pins.items()),
        dangers=tuple(stick.spot.square for stick in position.sticks),
        aims=tuple(
            (position.side_of(f), f.aim_square) for f in position.standing() if f.aim_square
        ),
        close_on=placed.stands[focus.id].square if close_up and focus else None,
    )


def map_panel(view: View, route: Route, number: int) -> Message:
    """A close-up, or the whole map, over an account of where everybody is."""
    placed = placement_of(view.position)
    assert placed is not None
    close_up = route.key != WHOLE
    page = page_of_lines(_account(view, placed), number)
    other = Route(route.verb, route.game, WHOLE if close_up else "")
    buttons = [button(other, "Whole map" if close_up else "Close-up")]
    return Message(
        text="\n".join([bold(placed.field.compiled.name), *page.entries]),
        rows=tuple(in_rows(buttons + page.buttons(route))),
        board=board_of(view, close_up),
    )


def _account(view: View, placed: Placement) -> list[str]:
    position, field = view.position, placed.field
    lines = [f"⭐ {plain(name.capitalize())}: {square}" for name, square in placed.pins.items()]
    if isinstance(position, SkirmishPosition):
        lines += [f"🧨 Dynamite: {stick.spot.square}" for stick in position.sticks]
    for figure in position.standing():
        x, y = placed.stands[figure.id].facing
        facing = _COMPASS[round(math.atan2(y, x) / math.tau * 8) % 8]
        where = plain(field.describe(placed.node(figure)))
        lines.append(
            f"{badge(position.side_of(figure))} {bold(known_as(figure))}: {where}, "
            f"facing {facing}. {plain(', '.join(figure.condition()))}"
        )
    return lines


def _note(figure: AnySkirmisher, on_roof: bool) -> str:
    notes = [
        on_roof and "roof",
        figure.posture is not Posture.UPRIGHT and figure.posture.value,
        figure.hidden and not figure.masked and f"as {figure.counter_mark}",
        figure.burden and "$",
        *(figure.chits() if figure.standing else ()),
    ]
    said = ", ".join(note for note in notes if note)
    return said and f"({said})"


def _short_names(figures: tuple[Fighter, ...]) -> dict[str, str]:
    shortened = _shortened([figure.figure.name for figure in figures])
    return {
        figure.id: f"? {figure.counter_mark}" if figure.masked else name
        for figure, name in zip(figures, shortened, strict=True)
    }


def _shortened(names: list[str]) -> list[str]:
    """Last names, where that tells figures apart."""

    def last(name: str) -> str:
        words = name.split() or ["?"]
        return " ".join(words[-2:]) if set(words[-1]) <= set("IVX0123456789") else words[-1]

    uses = Counter(map(last, names))
    return [clip(last(name) if uses[last(name)] == 1 else name, 14) for name in names]
