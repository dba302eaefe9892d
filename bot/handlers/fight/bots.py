"""Adding a bot to a lobby, changing its strength, posse or side, and removing it."""

import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.game import Game, Player
from bot.handlers.fight.lobby import SIDE, require_part_in_lobby
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.seating import least_used_posse
from bot.ui.bots import STRENGTHS, bot_panel
from rules.content.ready_made import READY_MADE
from rules.names import find
from rules.opponents import USUAL_OPPONENT


async def add(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        require_part_in_lobby(request, game)
        if game.lobby.map is None:
            raise RefusalError("The bot cannot see your table. Pick a map under Settings first.")
        game.lobby.seat(least_used_posse(game), opponent=USUAL_OPPONENT)
        bots = [entrant for entrant in game.lobby.entrants if entrant.opponent]
        # Further bots join the first, for games of people against the machine.
        bots[-1].side = bots[0].side
        game.players.append(_player(game, USUAL_OPPONENT))
    request.done("The bot is in.")


async def remove(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        require_part_in_lobby(request, game)
        for seat in _seats(game)[-1:]:
            del game.players[seat], game.lobby.entrants[seat]
    request.done("The bot is out.")


async def show(request: Request) -> None:
    """Open the panel of the bot that was picked, or else of the newest."""
    game = await request.game()
    require_part_in_lobby(request, game)
    await request.show(bot_panel(game, _seat(game, request.picked)))


async def pick_strength(request: Request) -> None:
    strength = find(request.item, STRENGTHS, lambda key: (key,), "strength")
    async with _changing_bot(request) as (game, seat):
        if strength != game.lobby.entrants[seat].opponent:
            game.lobby.entrants[seat].opponent = strength
            game.players[seat] = _player(game, strength)


async def pick_posse(request: Request) -> None:
    key = find(request.item, READY_MADE, lambda key: (key,), "posse")
    async with _changing_bot(request) as (game, seat):
        game.lobby.entrants[seat].posse = READY_MADE[key]


async def pick_side(request: Request) -> None:
    async with _changing_bot(request) as (game, seat):
        game.lobby.entrants[seat].side = int(SIDE.read(request.item))


@asynccontextmanager
async def _changing_bot(request: Request) -> AsyncIterator[tuple[Game, int]]:
    """Yield the game and the seat of the control's bot. Its panel is shown again afterwards."""
    async with request.changing() as change:
        require_part_in_lobby(request, change.game)
        seat = _seat(change.game, request.key)
        yield change.game, seat
    await request.show(bot_panel(change.game, seat))


def _seats(game: Game) -> list[int]:
    return [seat for seat, entrant in enumerate(game.lobby.entrants) if entrant.opponent]


def _seat(game: Game, tag: str) -> int:
    """The seat of the bot with a tag, or with no tag, of the newest."""
    found = [seat for seat in _seats(game) if tag in ("", game.lobby.entrants[seat].tag)]
    if not found:
        raise RefusalError("That bot has left the lobby. Press Add a bot for another.")
    return found[-1]


def _player(game: Game, strength: str) -> Player:
    """A bot's player, named for its strength, with a number if somebody here has that name."""
    taken = {player.name for player in game.players}
    names = (strength.title() + f" {number}" * (number > 1) for number in itertools.count(1))
    return Player(user_id=0, name=next(name for name in names if name not in taken))
