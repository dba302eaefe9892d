"""Opening a game, taking seats, and starting."""

from bot.game import Game, Player, RefusalError, Scene
from bot.handlers.permissions import cannot_post, falls_short
from bot.handlers.request import Request
from bot.master.change import Change
from bot.store import people
from bot.ui.lobby import PACE, TURNS, settings_form
from bot.ui.routes import Route, Verb
from rules.campaign.ready_made import READY_MADE
from rules.engine.lobby import MOST_SEATS, Lobby, Pace
from rules.figures import Posse
from rules.forms import Number, Values
from rules.names import find
from rules.shelf import find_rulebook

MAPS = {"own-table": "Your own table: you state range and cover"}

_SIDE = Number("side", "A side", 1, MOST_SEATS, whole=True)


async def new_game(request: Request, rulebook: str, ground: str) -> None:
    interaction, actor = request.interaction, request.actor
    book = find_rulebook(rulebook)
    find(ground, MAPS, lambda name: (name,), "map")
    if trouble := cannot_post(interaction):
        raise RefusalError(trouble)
    assert interaction.guild is not None and interaction.channel_id is not None
    game = Game(
        id=interaction.id,
        guild_id=interaction.guild.id,
        channel_id=interaction.channel_id,
        place=f"#{interaction.channel}, {interaction.guild.name}",
        referee=Player(user_id=actor.user_id, name=actor.name),
        lobby=Lobby(rulebook=book.id),
        scene=Scene(),
    )
    async with request.changing(game) as change:
        await _seat(request, change)
    await request.done(f"The lobby is open, and you are its referee. {falls_short(interaction)}")


async def join(request: Request, posse: str | None = None) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        if game.seat_of(request.actor) is None:
            await _seat(request, change)
        elif posse is None:
            raise RefusalError("You have a seat already. Press Start when everyone is in.")
        if posse is not None:
            _bring(game, game.require_seat(request.actor), posse)
    await request.done("You are in.")


async def pick_posse(request: Request) -> None:
    await join(request, request.item)


async def pick_side(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        if game.seat_of(request.actor) is None:
            await _seat(request, change)
        game.lobby.entrants[game.require_seat(request.actor)].side = int(_SIDE.read(request.item))
    await request.done("You have changed sides.")


async def leave(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        seat = game.require_seat(request.actor)
        del game.players[seat], game.lobby.entrants[seat]
    await request.done("You have left your seat.")


async def settings(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    game.require_referee(request.actor)
    form = settings_form(game.lobby)
    if request.filled is None:
        await request.open_form(form, Route(Verb.SETTINGS, game.id))
        return
    chosen = Values(values=form.read(request.filled))
    async with request.changing() as change:
        change.game.require_lobby()
        lobby = change.game.lobby
        lobby.turn_limit, lobby.pace = chosen.whole(TURNS), Pace(chosen.choice(PACE))
    await request.done("The settings are changed.")


async def start(request: Request) -> None:
    async with request.changing() as change:
        change.game.require_lobby()
        if not change.game.is_referee(request.actor):
            change.game.require_seat(request.actor)
        change.start()
    await request.done("Cards are out.")


async def _seat(request: Request, change: Change) -> None:
    game, actor = change.game, request.actor
    async with request.master.database.reading() as db:
        orders = await people.orders(db, actor.user_id)
    game.lobby.seat(_least_used_posse(game) if game.book.uses_posses else None, orders)
    game.players.append(Player(user_id=actor.user_id, name=actor.name))
    change.seated = True


def _least_used_posse(game: Game) -> Posse:
    taken = [entrant.posse for entrant in game.lobby.entrants]
    return min(READY_MADE.values(), key=taken.count)


def _bring(game: Game, seat: int, name: str) -> None:
    if not game.book.uses_posses:
        raise RefusalError(f"{game.book.title} is played without posses. Just press Join.")
    key = find(name, READY_MADE, lambda key: (READY_MADE[key].name, key), "posse")
    entrant = game.lobby.entrants[seat]
    standing = {order.topic for order in game.book.standing_orders(seat)}
    entrant.posse = READY_MADE[key]
    entrant.orders = {topic: order for topic, order in entrant.orders.items() if topic in standing}
