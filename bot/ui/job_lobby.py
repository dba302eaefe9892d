"""The lobby of a county's job, whose scenario, map and enemy are given."""

from bot.art.board import Board
from bot.game import Game, JobSheet
from bot.ui.lobby import mustered, seat_line
from bot.ui.message import Button, Message, Post, Row, Style, button
from bot.ui.pace import PACE, PACES, pace_words
from bot.ui.routes import Route, Verb
from bot.ui.scenarios import goals
from rules.campaign.county.lobbies import has_an_enemy
from rules.content.county.schema import Aim
from rules.forms import Choice, Form, OneOf
from rules.narration.text import bold, plain, sentence
from rules.rulebooks import POSSE_RULEBOOKS
from rules.skirmish.scenarios.library import scenario_of
from rules.skirmish.scenarios.mustering import sides_of

RULEBOOK = "rulebook"


def job_lobby_post(game: Game, news: str) -> Post:
    """Write the lobby into the game's scene, and return the post. `news` is for its opener."""
    sheet, lobby, scene = game.job, game.lobby, game.scene
    if game.cancelled or sheet is None:
        return Post(number=scene.post, message=Message(text="This job is off."))
    fielded, scenario = mustered(game), scenario_of(lobby)
    parts = [f"{bold(figure.name)} is {part}." for part, (_, figure) in lobby.parts.items()]
    scene.title = sheet.title
    scene.lines = [
        f"{bold(scenario.name)}. {plain(scenario.briefing)} {' '.join(parts)}".strip(),
        *goals(scenario, sides_of(fielded)),
        "",
        *[f"At stake: {plain(sheet.stake)}."] * bool(sheet.stake),
        f"{game.book.title}. {sentence(game.book.length(lobby.turn_limit))}, {pace_words(game)}.",
        "",
        *(seat_line(game, seat, fielded) for seat in range(len(fielded.entrants))),
    ]
    called, call = _call(game, sheet, news)
    message = Message(
        content=call,
        pings=(called,) if called else (),
        title=scene.title,
        text="\n".join(scene.lines),
        rows=_rows(game, sheet),
        board=Board(map=lobby.map) if lobby.map else None,
    )
    return Post(number=scene.post, message=message, final=False)


def settings_form(game: Game) -> Form:
    books = tuple(Choice(key, book.title) for key, book in POSSE_RULEBOOKS.items())
    lobby = game.lobby
    return Form(
        "Job settings",
        (
            OneOf(RULEBOOK, "Rulebook", books, lobby.rulebook),
            OneOf(PACE, "Pace", PACES, lobby.pace),
        ),
    )


def _call(game: Game, sheet: JobSheet, news: str) -> tuple[int, str]:
    """Whom the lobby waits for, if they may not know it, and what they are told."""
    if game.awaits_a_defender and game.due:
        return sheet.invited, (
            f"<@{sheet.invited}>, {bold(game.referee.name)} is riding against you. Unless you "
            f"answer, hired guards take over the defence <t:{int(game.due.timestamp())}:R>."
        )
    if news:
        return game.referee.user_id, f"{news} <@{game.referee.user_id}>, press **Start**."
    return 0, ""


def _rows(game: Game, sheet: JobSheet) -> tuple[Row, ...]:
    def to(verb: Verb, label: str, style: Style = Style.SECONDARY) -> tuple[Button]:
        return (button(Route(verb, game.id), label, style),)

    is_open, is_waiting = sheet.job.aim is not Aim.DUEL, game.awaits_a_defender
    first = (
        to(Verb.JOIN_ENEMY, "Defend", Style.SUCCESS) + to(Verb.DECLINE, "Leave it to the guards")
        if is_waiting
        else to(Verb.START, "Start", Style.SUCCESS)
    )
    has_two_sides = has_an_enemy(game.lobby) and not is_waiting
    seats = (
        *to(Verb.JOIN, "Ride along") * is_open,
        *to(Verb.JOIN_ENEMY, "Ride against") * (is_open and has_two_sides),
        *to(Verb.LEAVE, "Leave"),
    )
    more = (
        *to(Verb.MY_POSSE, "Line-up") * is_open,
        *to(Verb.PLACE_OWN, "Place my own") * (is_open and _has_scouts(game, sheet)),
        *to(Verb.STATUS, "Rosters"),
        *to(Verb.JOB_SETTINGS, "Settings"),
        *to(Verb.MORE, "More"),
    )
    return (*first, *seats), more


def _has_scouts(game: Game, sheet: JobSheet) -> bool:
    return any(e.roster in sheet.scouts and not e.opponent for e in game.lobby.entrants)
