"""The lobby's message."""

from bot.game import Game
from bot.ui.letter import Item, Letter, Menu, Post, Row, Style, badge, button
from bot.ui.routes import Route, Verb
from bot.ui.text import bold, plain
from rules.campaign.prices import worth
from rules.campaign.ready_made import READY_MADE
from rules.engine.lobby import MOST_TURNS, Lobby, Pace
from rules.forms import Choice, Form, Number, OneOf
from rules.names import counted

TURNS, PACE = "turns", "pace"

_PACES = (
    Choice(Pace.LIVE, "Live", "Interrupts wait a minute for an answer"),
    Choice(Pace.POST, "By post", "Interrupts follow standing orders, and nobody waits for Ready"),
)


def lobby_post(game: Game) -> Post:
    """Bring the game's scene up to date with its lobby."""
    lobby, scene = game.lobby, game.scene
    scene.title = f"{game.book.title}: who's in?"
    scene.lines = [
        f"{counted(lobby.turn_limit, 'turn')}, {lobby.pace}, at your own table.",
        f"Referee: {bold(game.referee.name)}",
        "",
        *(_seat(game, seat) for seat in range(len(game.players))),
    ]
    if game.cancelled:
        return Post(number=scene.post, letter=Letter(text="This game was called off."))
    advice = "Press **Join** to take a seat, and **Start** when everyone is in."
    text = "\n".join([*scene.lines, "", advice])
    letter = Letter(title=scene.title, text=text, rows=_rows(game))
    return Post(number=scene.post, letter=letter, final=False)


def settings_form(lobby: Lobby) -> Form:
    return Form(
        "Game settings",
        (
            Number(TURNS, "Turn limit", 1, MOST_TURNS, lobby.turn_limit, whole=True),
            OneOf(PACE, "Pace", _PACES, lobby.pace),
        ),
    )


def _seat(game: Game, seat: int) -> str:
    entrant = game.lobby.entrants[seat]
    line = f"{badge(entrant.side)} Side {entrant.side}: {bold(game.players[seat].name)}"
    if posse := entrant.posse:
        line += f"\n{plain(posse.name)}, {len(posse.figures)} strong, ${worth(posse)}"
    return line


def _rows(game: Game) -> tuple[Row, ...]:
    def route(verb: Verb) -> Route:
        return Route(verb, game.id)

    rows: list[Row] = [
        (
            button(route(Verb.JOIN), "Join", Style.PRIMARY),
            button(route(Verb.START), "Start", Style.SUCCESS),
            button(route(Verb.LEAVE), "Leave"),
        )
    ]
    if game.book.uses_posses:
        posses = [Item(value=key, label=p.name, detail=p.blurb) for key, p in READY_MADE.items()]
        rows.append(
            Menu(id=str(route(Verb.POSSE)), placeholder="Pick a posse…", items=tuple(posses))
        )
    if len(game.players) > 1:
        last = max(len(game.players), *(entrant.side for entrant in game.lobby.entrants))
        sides = tuple(Item(value=str(side), label=f"Side {side}") for side in range(1, last + 1))
        rows.append(Menu(id=str(route(Verb.SIDE)), placeholder="Team up on a side…", items=sides))
    labels = {
        Verb.HAND: "My plans",
        Verb.STATUS: "Rosters",
        Verb.SETTINGS: "Settings",
        Verb.MORE: "More",
    }
    rows.append(tuple(button(route(verb), label) for verb, label in labels.items()))
    return tuple(rows)
