"""The strengths that a bot can have, and the panel that changes one of a lobby's bots."""

from bot.game import Game
from bot.ui.choices import choice_menu, ready_made_choices
from bot.ui.lobby import side_items
from bot.ui.message import Item, Message, Row, menu_of
from bot.ui.routes import Route, Verb
from rules.narration.text import bold, plain

STRENGTHS = {
    "tenderfoot": "Makes a beginner's mistakes",
    "sharp": "Plays a sound game",
    "deadeye": "Plays its very best",
}
"""The opponents that a lobby offers, from the weakest up."""


def bot_panel(game: Game, seat: int) -> Message:
    """Menus for one bot. They name it by its tag, as its seat changes when somebody leaves."""
    entrant = game.lobby.entrants[seat]

    def route(verb: Verb) -> Route:
        return Route(verb, game.id, entrant.tag)

    strengths = (Item(value=k, label=k.title(), detail=words) for k, words in STRENGTHS.items())
    rows: list[Row] = [
        menu_of(route(Verb.BOT_STRENGTH), "Its strength…", strengths),
        choice_menu(route(Verb.BOT_POSSE), "Its posse…", ready_made_choices()),
        menu_of(route(Verb.BOT_SIDE), "Its side…", side_items(game)),
    ]
    others = [
        Item(value=other.tag, label=player.name, detail=f"Side {other.side}")
        for player, other in zip(game.players, game.lobby.entrants, strict=True)
        if other.opponent and other is not entrant
    ]
    if others:
        rows.append(menu_of(route(Verb.BOT), "Another bot…", others))
    lines = [f"{bold(game.players[seat].name)}, on side {entrant.side}"]
    lines += filter(None, [STRENGTHS.get(entrant.opponent or "")])
    lines += [f"Rides with the {plain(entrant.posse.name)}"] if entrant.posse else []
    return Message(text="\n".join(lines), rows=tuple(rows))
