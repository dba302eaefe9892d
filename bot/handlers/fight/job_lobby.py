"""The controls that only the lobby of a county's job has."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.game import JobSheet
from bot.handlers.fight.lobby import seat_for
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.game_change import GameChange
from bot.services.job_lobbies import set_deadline
from bot.services.seating import drop_plans
from bot.services.timers import stop_waiting
from bot.ui.job_lobby import RULEBOOK, settings_form
from bot.ui.pace import PACE
from bot.ui.routes import Route, Verb
from rules.engine.lobby import Pace
from rules.narration.text import bold
from rules.skirmish.scenarios.library import turns_of


async def join_the_enemy(request: Request) -> None:
    """Take a seat against the job's posse, or go over to that side."""
    async with _changing(request) as (change, sheet):
        entrant = change.game.lobby.entrants[await seat_for(request, change)]
        if entrant.roster == sheet.job.posse:
            raise RefusalError("It is your job, so you cannot be against it. Press Start.")
        entrant.side = sheet.job.enemy_side
    request.done("You are in.")


async def decline(request: Request) -> None:
    async with _changing(request) as (change, sheet):
        if sheet.invited != request.actor.user_id or not change.game.awaits_a_defender:
            raise RefusalError("Only the player who is asked to defend can decline.")
        stop_waiting(change, f"{bold(request.actor.name)} declines")
    request.done("Hired guards will defend it, and your own figures are safe.")


async def place_own(request: Request) -> None:
    async with _changing(request) as (change, sheet):
        entrant = change.game.lobby.entrants[change.game.require_seat(request.actor)]
        if entrant.roster not in sheet.scouts:
            raise RefusalError("That is a favour of a rail halt, a ferry or a telegraph. Take one.")
        entrant.places_own = not entrant.places_own
    request.done("You will place your own." if entrant.places_own else "Faro will place them.")


async def settings(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    if game.referee.user_id != request.actor.user_id:
        game.require_referee(request.actor)
    route = Route(Verb.JOB_SETTINGS, game.id)
    if (chosen := await request.ask_form(settings_form(game), route)) is None:
        return
    async with _changing(request) as (change, _):
        game, lobby = change.game, change.game.lobby
        lobby.rulebook, lobby.pace = chosen.choice(RULEBOOK), Pace(chosen.choice(PACE))
        lobby.turn_limit = turns_of(lobby, game.book.tables)
        for seat in range(len(lobby.entrants)):
            drop_plans(game, seat)
        if change.campaign:
            set_deadline(game, change.campaign)
    request.done("The settings are changed, and your next jobs will have them too.")


@asynccontextmanager
async def _changing(request: Request) -> AsyncIterator[tuple[GameChange, JobSheet]]:
    async with request.changing() as change:
        change.game.require_lobby()
        assert change.game.job is not None
        yield change, change.game.job
