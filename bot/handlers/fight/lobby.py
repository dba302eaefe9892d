"""Taking seats in a lobby, and starting the fight."""

from bot.game import Game, Player
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.game_change import GameChange
from bot.services.seating import bring_own_posse, least_used_posse
from rules.campaign.county.state import Job
from rules.content.county.schema import Aim
from rules.engine.lobby import MOST_SEATS, Entrant
from rules.forms import Number

SIDE = Number("side", "A side", 1, MOST_SEATS, whole=True)


async def join(request: Request) -> None:
    async with request.changing() as change:
        change.game.require_lobby()
        if change.game.seat_of(request.actor) is not None:
            raise RefusalError("You have a seat already. Press Start when everyone is in.")
        await seat_for(request, change)
    request.done("You are in.")


async def pick_side(request: Request) -> None:
    async with request.changing() as change:
        seat = await seat_for(request, change)
        change.game.lobby.entrants[seat].side = int(SIDE.read(request.item))
    request.done("You have changed sides.")


async def leave(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        seat = game.require_seat(request.actor)
        del game.players[seat], game.lobby.entrants[seat]
        if not game.players:
            await change.call_off()
    request.done("You have left your seat.")


async def start(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        require_part_in_lobby(request, game)
        if game.awaits_a_defender and game.due:
            raise RefusalError(
                "The defender has been asked, and has yet to answer. If they do not, you can "
                "start against hired guards when the time in the lobby is up."
            )
        if game.open:
            await change.start()
    if game.cancelled:
        request.done("That job has gone. See /county jobs.")
        return
    request.ask_in_private = True
    request.done("The fight is on.")


def require_part_in_lobby(request: Request, game: Game) -> None:
    game.require_lobby()
    game.require_part(request.actor)


async def seat_for(request: Request, change: GameChange) -> int:
    """The actor's seat in the lobby, which they take now if they have none."""
    game, actor = change.game, request.actor
    game.require_lobby()
    if (seat := game.seat_of(actor)) is not None:
        return seat
    orders = await request.saved_orders()
    game.lobby.seat(least_used_posse(game) if game.book.uses_posses else None, orders)
    game.players.append(Player(user_id=actor.user_id, name=actor.name))
    seat, change.seated = len(game.players) - 1, True
    game.lobby.entrants[seat].by_default = game.book.uses_posses
    bring_own_posse(game, seat, change.campaign)
    if game.job:
        _take_sides(change, game.job.job, game.lobby.entrants[seat])
    return seat


def _take_sides(change: GameChange, job: Job, entrant: Entrant) -> None:
    """A newcomer to a job rides with its posse, unless the job is against their own."""
    if job.aim is Aim.DUEL:
        raise RefusalError("That duel is a private matter. See your own jobs with /county jobs.")
    enemy = change.campaign and change.campaign.state.find(job.enemy)
    entrant.side = job.side
    if change.campaign and enemy and enemy.owner.id == change.actor.user_id:
        change.campaign.require_idle(enemy)
        entrant.side, entrant.roster, entrant.by_default = job.enemy_side, enemy.key, False
