"""Conceding a fight, and ending a game. A command does it at once, and a button asks first."""

import logging

from bot.actors import Actor
from bot.game import Game
from bot.handlers.request import Request
from bot.refusals import RuleFaultError
from bot.ui.message import confirmation
from bot.ui.routes import SURE, Route, Verb
from bot.ui.staging import A_DRAW, one_of, winners
from rules.engine.actions import Concede, Declare, Forfeit
from rules.forms import choose
from rules.narration.text import bold

log = logging.getLogger(__name__)


async def concede(request: Request) -> None:
    game = await request.game()
    game.require_fight()
    game.require_seat(request.actor)
    if not await request.confirmed("Give up this fight? It counts as a loss.", "Yes, concede"):
        return
    async with request.changing() as change:
        seat = change.game.require_seat(request.actor)
        try:
            await change.play(Concede(seat=seat))
        except RuleFaultError:
            if not await change.would_end_without(seat):
                raise
            log.warning("Game %s was conceded in a step that fails", game.id, exc_info=True)
            await change.play(Forfeit(seat=seat))
    request.done("You have conceded.")


async def end(request: Request) -> None:
    """Call a game off. It runs no step, so it works even when the rules fail."""
    _require_right_to_end(await request.game(replaying=False), request.actor)
    question = "End this game for everybody? Nobody wins, and it cannot be taken up again."
    if not await request.confirmed(question, "Yes, end it"):
        return
    async with request.changing(replaying=False) as change:
        _require_right_to_end(change.game, request.actor)
        await change.call_off()
    request.done("The game is over.")


async def declare(request: Request, winner: str = "") -> None:
    """End the fight with a winner of the referee's naming, and so with an aftermath."""
    game = await request.refereed_fight(replaying=False)
    choices, route = winners(game, await game.look(None)), Route(Verb.DECLARE, game.id)
    if not (winner := winner or request.key or request.item):
        await request.show(one_of(route, "Who has won?", choices))
        return
    key = choose(winner, choices, "winner")
    if request.route and request.item != SURE:
        named = next(choice.label for choice in choices if choice.key == key)
        question = f"End the fight as it stands? The result: {bold(named)}."
        await request.show(confirmation(question, Route(Verb.DECLARE, game.id, key), "Yes, end it"))
        return
    async with request.changing(replaying=False) as change:
        await change.play(Declare(winner=None if key == A_DRAW else int(key)))
    request.done("The fight is over.")


def _require_right_to_end(game: Game, actor: Actor) -> None:
    held_up = game.faulted and game.seat_of(actor) is not None
    if not (held_up or game.is_empty_lobby):
        game.require_referee(actor)
