"""The lobby's message."""

from collections.abc import Sequence
from contextlib import suppress

from bot.art.board import Board
from bot.game import Game
from bot.ui.choices import choice_menu, in_rows, ready_made_choices
from bot.ui.message import Item, Menu, Message, Post, Row, Style, button, menu_of
from bot.ui.pace import PACE, PACES, pace_words
from bot.ui.posse_sizes import size_buttons, size_lines
from bot.ui.routes import Route, Verb
from bot.ui.scenarios import briefing
from rules.campaign.muster import side_worths
from rules.campaign.prices import worth
from rules.engine.lobby import MOST_TURNS, Lobby
from rules.errors import IllegalActionError
from rules.forms import Choice, Field, Form, Number, OneOf, Several
from rules.maps.reading import read_map
from rules.names import counted
from rules.narration.sides import badge
from rules.narration.text import bold, plain
from rules.skirmish.scenarios.library import (
    as_overridden,
    scenario_of,
)
from rules.skirmish.scenarios.mustering import sides_of

TURNS, MAP, SCENARIO = "turns", "map", "scenario"
STAKES, FRIENDLY, NO_GUNS, OWN = "stakes", "friendly", "no-hired-guns", "own"
NO_POSSE = "no-posse"
OWN_DEPLOYMENT, STAGED = "own-deployment", "staged"


def lobby_post(game: Game) -> Post:
    """Write the lobby into the game's scene, and return the post that shows it."""
    lobby, scene, fielded = game.lobby, game.scene, mustered(game)
    scene.title = f"{game.book.title}: who's in?"
    scene.lines = [
        *_briefing(game, fielded),
        f"{game.book.length(lobby.turn_limit)}, {pace_words(game)}. "
        f"Referee: {bold(game.referee.name)}",
        "",
        *(seat_line(game, seat, fielded) for seat in range(len(fielded.entrants))),
        *_stakes(game),
        *size_lines(game),
    ]
    if game.cancelled:
        return Post(number=scene.post, message=Message(text="This game was called off."))
    advice = "Press **Join** to take a seat, and **Start** when everyone is in."
    text = "\n".join([*scene.lines, "", advice])
    board = Board(map=lobby.map) if lobby.map else None
    message = Message(title=scene.title, text=text, rows=_rows(game), board=board)
    return Post(number=scene.post, message=message, final=False)


def mustered(game: Game) -> Lobby:
    """A copy of the lobby as it would start, with any seats that its scenario adds."""
    fielded = game.lobby.fielded()
    with suppress(IllegalActionError):  # A lobby that is too full is refused at Start.
        game.book.muster(fielded)
    return fielded


def settings_form(
    game: Game, scenarios: Sequence[Choice], grounds: Sequence[Choice], ground: str | None
) -> Form:
    lobby, book = game.lobby, game.book
    limit = "Turn limit" if book.has_turns else f"Time limit, in spells of {book.length(1)}"
    fields: list[Field] = [
        Number(TURNS, limit, 1, MOST_TURNS, lobby.turn_limit, whole=True),
        OneOf(PACE, "Pace", PACES, lobby.pace),
    ]
    if game.book.uses_posses:
        fields[:0] = [
            OneOf(SCENARIO, "Scenario", tuple(scenarios), lobby.scenario),
            OneOf(MAP, "Map", tuple(grounds), ground),
        ]
        fields.append(_ticks(game))
    return Form("Game settings", tuple(fields))


def _ticks(game: Game) -> Several:
    lobby = game.lobby
    ticks = {
        Choice(OWN_DEPLOYMENT, "We place our own figures", "On a map, before the first turn"): (
            lobby.own_deployment
        ),
        Choice(STAGED, "The referee sets the scene", "Adds and places figures first"): lobby.staged,
    }
    if game.campaign_id:
        ticks[Choice(FRIENDLY, "A friendly", "It leaves no mark on the campaign")] = lobby.friendly
        no_guns = Choice(NO_GUNS, "No hired guns", "The weaker side fights as it is")
        ticks[no_guns] = not lobby.hired_guns
    ticked = tuple(tick.key for tick, is_on in ticks.items() if is_on)
    return Several(STAKES, "Options", tuple(ticks), ticked)


def posse_menu(game: Game, verb: Verb, placeholder: str) -> Menu:
    posses = ready_made_choices()
    if not game.book.uses_posses:
        posses = [Choice(NO_POSSE, "No posse", "Just deal me in")]
    if game.campaign_id:
        posses.insert(0, Choice(OWN, "My own posse", "From the campaign"))
    return choice_menu(Route(verb, game.id), placeholder, posses)


def _briefing(game: Game, fielded: Lobby) -> list[str]:
    if not game.book.uses_posses:
        return []
    lobby, scenario = game.lobby, scenario_of(game.lobby)
    plan = read_map(lobby.map).compiled if lobby.map else None
    where = plain(plan.name) + f" (`{plan.key}`)" * bool(plan.key) if plan else "your own table"
    sides = {*sides_of(fielded), *(side.name for side in scenario.sides if not side.optional)}
    lines = [f"{bold(scenario.name)} at {where}", *briefing(scenario, sides)]
    if not game.book.has_turns and any(e.when.turn or e.when.wait for e in scenario.events):
        lines.append(f"In this rulebook, a turn is {game.book.length(1)}.")
    if not lobby.map:
        apart = as_overridden(game.book.tables, lobby.scenario, "apart", scenario.apart)
        lines += [
            plain(scenario.layout),
            f"They start {game.book.span(apart)} apart." * scenario.duel,
        ]
    elif lobby.own_deployment:
        lines.append("Each player places their own figures.")
    return list(filter(None, lines))


def _stakes(game: Game) -> list[str]:
    lobby, lines = game.lobby, []
    worths = side_worths(lobby, game.book.tables) if game.book.uses_posses else {}
    if 1 < len(worths) < len(lobby.entrants):
        lines.append(" · ".join(f"Side {side}: ${dollars}" for side, dollars in worths.items()))
    if lobby.rosters:
        counting = f"This fight counts in the campaign, {bold(game.campaign_name)}."
        lines.append("A friendly: it leaves no mark." if lobby.friendly else counting)
    return ["", *lines] if lines else []


def seat_line(game: Game, seat: int, fielded: Lobby) -> str:
    entrant, scenario = fielded.entrants[seat], scenario_of(fielded)
    roles = (name for name, side in sides_of(fielded).items() if side == entrant.side)
    role = "" if scenario.more_sides else "".join(f", {plain(name)}" for name in roles)
    player = game.players[seat] if seat < len(game.players) else game.player_for(entrant)
    line = f"{badge(entrant.side)} Side {entrant.side}{role}: {bold(player.name)}"
    if entrant.guest:
        line += ", who sets the scene"
    tables = game.book.tables
    for posse in filter(None, (band.posse for band in entrant.bands)):
        line += f"\n{plain(posse.name)}, {len(posse.figures)} strong"
        if game.book.uses_posses:
            line += f", ${worth(posse.figures, tables)}"
        if fielded.posse_size:
            line += f" ({plain(', '.join(figure.name for figure in posse.figures))})"
    if guns := entrant.lent:
        line += f", with {counted(len(guns), 'hired gun')} worth ${worth(guns, tables)}"
    if entrant.places_own:
        line += "\nThey place their own figures."
    most = game.book.most_a_side
    if most and len(entrant.figures) > (room := fielded.share_of(most, entrant)):
        line += f"\nA side fields {most}, so only the first {room} ride out."
    return line


def _could_move(game: Game) -> bool:
    """Whether a generated map could take the place of the lobby's."""
    return bool(game.map_wish or (game.lobby.map and not scenario_of(game.lobby).map))


def _rows(game: Game) -> tuple[Row, ...]:
    def route(verb: Verb) -> Route:
        return Route(verb, game.id)

    has_bots = any(entrant.opponent for entrant in game.lobby.entrants)
    rows: list[Row] = [
        (
            button(route(Verb.JOIN), "Join", Style.PRIMARY),
            button(route(Verb.START), "Start", Style.SUCCESS),
            button(route(Verb.LEAVE), "Leave"),
            *[button(route(Verb.ADD_BOT), "Add a bot")] * bool(game.lobby.map),
            *[button(route(Verb.DROP_BOT), "Remove a bot")] * has_bots,
        )
    ]
    if game.book.uses_posses or (game.book.calls_posses and game.campaign_id):
        rows.append(posse_menu(game, Verb.POSSE, "Pick a posse…"))
    if len(game.players) > 1:
        rows.append(menu_of(route(Verb.SIDE), "Team up on a side…", side_items(game)))
    rows += in_rows(
        [
            *[button(route(Verb.BOT), "Change a bot")] * has_bots,
            *[button(route(Verb.ALLY), "Field another posse")] * bool(game.book.most_posses),
            *size_buttons(game),
            *[button(route(Verb.ANOTHER_MAP), "Another map")] * _could_move(game),
        ]
    )
    labels = {
        Verb.HAND: "My plans",
        Verb.STATUS: "Rosters",
        Verb.SETTINGS: "Settings",
        Verb.MORE: "More",
    }
    if game.lobby.rosters:
        labels = {Verb.MY_POSSE: "Line-up"} | labels
    rows.append(tuple(button(route(verb), label) for verb, label in labels.items()))
    return tuple(rows)


def side_items(game: Game) -> list[Item]:
    last = max(len(game.players), *(entrant.side for entrant in game.lobby.entrants))
    return [Item(value=str(side), label=f"Side {side}") for side in range(1, last + 1)]
