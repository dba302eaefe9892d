"""The lobby's words and buttons for fielding fewer figures, which makes for a shorter evening."""

from typing import NamedTuple

from bot.game import Game
from bot.ui.message import Button, Style, button
from bot.ui.routes import Route, Verb
from rules.narration.text import bold
from rules.skirmish.scenarios.library import (
    scenario_of,
)


class Size(NamedTuple):
    """How many figures each posse fields. `key` is the item of its button."""

    key: str
    figures: int | None
    label: str


_FOUR, _THREE = Size("four", 4, "Field four each"), Size("three", 3, "Field three each")
SIZES = (_FOUR, _THREE, Size("all", None, "Field everyone"))

_SUGGESTED_FROM = ((6, _THREE), (4, _FOUR))
"""The size that is suggested from so many seats up."""


def can_be_shortened(game: Game) -> bool:
    return game.book.uses_posses and not scenario_of(game.lobby).duel


def size_lines(game: Game) -> list[str]:
    if size := game.lobby.posse_size:
        return ["", f"Each posse fields {size}: its leader, and the first in line (a house rule)."]
    if suggested := _suggested(game):
        crowd = f"With {len(game.players)} players, whole posses make a long evening."
        return ["", f"⏱️ {crowd} The referee can press {bold(suggested.label)}."]
    return []


def size_buttons(game: Game) -> list[Button]:
    """One for each size but the present one. The one that is suggested stands out."""
    if not can_be_shortened(game):
        return []
    route, suggested = Route(Verb.POSSE_SIZE, game.id), _suggested(game)
    return [
        button(route.to(s.key), s.label, Style.PRIMARY if s is suggested else Style.SECONDARY)
        for s in SIZES
        if s.figures != game.lobby.posse_size
    ]


def _suggested(game: Game) -> Size | None:
    """The size for so many players, unless one is set already or it would send nobody home."""
    lobby = game.lobby
    size = next((size for seats, size in _SUGGESTED_FROM if len(game.players) >= seats), None)
    if size is None or lobby.posse_size or not can_be_shortened(game):
        return None
    cut = lobby.model_copy(update={"posse_size": size.figures}).fielded()
    return size if cut.entrants != lobby.entrants else None
