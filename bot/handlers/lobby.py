"""Opening a game, taking seats, and starting."""

from bot.game import Game, Player, RefusalError, Scene
from bot.handlers.maps import find_ground, grounds
from bot.handlers.permissions import cannot_post, falls_short
from bot.handlers.request import Request
from bot.master.change import Change
from bot.store import people
from bot.ui.lobby import MAP, PACE, SCENARIO, TURNS, settings_form
from bot.ui.routes import Route, Verb
from rules.campaign.ready_made import READY_MADE
from rules.engine.lobby import MOST_SEATS, Lobby, Pace
from rules.figures import Posse
from rules.forms import Number, Values
from rules.names import find
from rules.scenarios import SCENARIOS, check_map, find_scenario
from rules.scenarios.scenario import Scenario
from rules.shelf import find_rulebook

_BOT = "sharp"
_SIDE = Number("side", "A side", 1, MOST_SEATS, whole=True)


async def new_game(request: Request, rulebook: str, ground: str | None, scenario: str) -> None:
    interaction, actor = request.interaction, request.actor
    book = find_rulebook(rulebook)
    lobby = Lobby(rulebook=book.id)
    staged = find_scenario(scenario)
    text = (await find_ground(request, ground or staged.home)).text
    if book.uses_posses:
        _stage(lobby, staged, text)
    elif (ground and text) or staged.id != lobby.scenario:
        raise RefusalError(f"{book.title} has no figures, so leave out the map and the scenario.")
    if trouble := cannot_post(interaction):
        raise RefusalError(trouble)
    assert interaction.guild is not None and interaction.channel_id is not None
    game = Game(
        id=interaction.id,
        guild_id=interaction.guild.id,
        channel_id=interaction.channel_id,
        place=f"#{interaction.channel}, {interaction.guild.name}",
        referee=Player(user_id=actor.user_id, name=actor.name),
        lobby=lobby,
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


async def add_bot(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _require_say(request, game)
        if game.lobby.map is None:
            raise RefusalError("The bot cannot see your table. Pick a map under Settings first.")
        game.lobby.seat(_least_used_posse(game), opponent=_BOT)
        bots = [entrant for entrant in game.lobby.entrants if entrant.opponent]
        # Further bots join the first, for games of people against the machine.
        bots[-1].side = bots[0].side
        game.players.append(
            Player(user_id=0, name=_BOT.title() + f" {len(bots)}" * (len(bots) > 1))
        )
    await request.done("The bot is in.")


async def drop_bot(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _require_say(request, game)
        for seat in [n for n, entrant in enumerate(game.lobby.entrants) if entrant.opponent][-1:]:
            del game.players[seat], game.lobby.entrants[seat]
    await request.done("The bot is out.")


async def settings(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    game.require_referee(request.actor)
    offered = await grounds(request)
    playing = next((g.choice.key for g in offered if g.text == game.lobby.map), None)
    form = settings_form(game, [ground.choice for ground in offered], playing)
    if request.filled is None:
        await request.open_form(form, Route(Verb.SETTINGS, game.id))
        return
    chosen = Values(values=form.read(request.filled))
    async with request.changing() as change:
        change.game.require_lobby()
        lobby = change.game.lobby
        limit = lobby.turn_limit
        if change.game.book.uses_posses:
            text = next(g.text for g in offered if g.choice.key == chosen.choice(MAP))
            _stage(lobby, SCENARIOS[chosen.choice(SCENARIO)], text)
        if chosen.whole(TURNS) != limit:
            lobby.turn_limit = chosen.whole(TURNS)
        lobby.pace = Pace(chosen.choice(PACE))
    await request.done("The settings are changed.")


async def start(request: Request) -> None:
    async with request.changing() as change:
        _require_say(request, change.game)
        await change.start()
    await request.done("Cards are out.")


def _require_say(request: Request, game: Game) -> None:
    game.require_lobby()
    if not game.is_referee(request.actor):
        game.require_seat(request.actor)


def _stage(lobby: Lobby, scenario: Scenario, text: str | None) -> None:
    check_map(scenario, text)
    if text is None and any(entrant.opponent for entrant in lobby.entrants):
        raise RefusalError("The bot cannot see your table. Remove it first, or keep a map.")
    if scenario.id != lobby.scenario:
        lobby.turn_limit = scenario.turns()
    lobby.map, lobby.scenario = text, scenario.id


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
