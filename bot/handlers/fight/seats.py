"""Handing a seat to another player, or to the bot, in the middle of a fight."""

import discord

from bot.game import Game, Player
from bot.handlers.posse.posses import person_of
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.game_change import GameChange
from bot.ui.message import Message, Style, button
from bot.ui.routes import Route, Verb
from rules.engine.actions import Rearrange
from rules.engine.questions import PrivateOrders
from rules.forms import Choice, choose
from rules.narration.text import bold
from rules.opponents import USUAL_OPPONENT


def seats_of(game: Game) -> list[Choice]:
    return [Choice(f"#{seat}", player.name) for seat, player in enumerate(game.players)]


async def hand_over(
    request: Request, recipient: discord.Member | None = None, whose: str | None = None
) -> None:
    """Give a seat to the bot, or offer it to a person, who must accept since hands come by DM."""
    actor = request.actor
    question = "Let the bot play your posse? Only a referee can give you the seat back."
    if not await request.confirmed(question, "Yes, hand it over"):
        return
    async with request.changing() as change:
        game = change.game
        game.require_fight()
        seat = (
            int(choose(whose, seats_of(game), "player")[1:]) if whose else game.require_seat(actor)
        )
        if seat != game.seat_of(actor):
            game.require_referee(actor)
        await _require_in_play(change, seat)
        if recipient:
            _offer(change, seat, person_of(recipient).id)
        elif game.lobby.map is None:
            raise RefusalError("The bot cannot see your table. Hand the seat to a player.")
        elif game.lobby.entrants[seat].opponent:
            raise RefusalError("The bot has that seat already. Name a player to take it.")
        else:
            await _reseat(change, seat, Player(user_id=0, name=USUAL_OPPONENT.title()))
    request.done("It is offered." if recipient else "The bot has the seat.")


def _offer(change: GameChange, seat: int, recipient: int) -> None:
    game = change.game
    _require_no_seat(game, recipient)
    game.offers[seat] = recipient
    accept = button(Route(Verb.TAKE_SEAT, game.id, str(seat)), "Take the seat", Style.SUCCESS)
    whose = bold(game.players[seat].name)
    content = f"<@{recipient}>, {bold(change.actor.name)} offers you the seat of {whose}."
    change.notices.append(Message(content=content, pings=(recipient,), rows=((accept,),)))


async def take(request: Request) -> None:
    actor, seat = request.actor, int(request.key)
    own_orders = await request.saved_orders()
    async with request.changing() as change:
        if change.game.offers.get(seat) != actor.user_id:
            raise RefusalError("That seat is not on offer to you. Ask the referee.")
        await _require_in_play(change, seat)
        _require_no_seat(change.game, actor.user_id)
        change.seated = True
        change.hands_owed.add(seat)
        _bring_standing_orders(change.game, seat, own_orders)
        await _reseat(change, seat, Player(user_id=actor.user_id, name=actor.name))
    request.done("The seat is yours.")


def _bring_standing_orders(game: Game, seat: int, own: PrivateOrders) -> None:
    """Give a seat its new player's standing orders, and keep its plans for this fight."""
    fight, standing = game.require_fight(), {q.topic for q in game.book.standing_orders(seat)}
    plans = {topic: order for topic, order in fight.orders[seat].items() if topic not in standing}
    fight.orders[seat] = plans | own


async def _require_in_play(change: GameChange, seat: int) -> None:
    if (await change.look(None)).position.seats[seat].withdrawn:
        raise RefusalError("That seat is out of the fight, so there is nothing to hand over.")


def _require_no_seat(game: Game, user_id: int) -> None:
    if game.seats_of(user_id):
        raise RefusalError("Nobody can hold two seats, or they would see two hands. Pick another.")


async def _reseat(change: GameChange, seat: int, player: Player) -> None:
    game, fight = change.game, change.game.require_fight()
    change.preface = f"🪑 {bold(player.name)} takes over from {bold(game.players[seat].name)}."
    change.new_message = True
    game.players[seat] = player
    game.lobby.entrants[seat].opponent = None if player.user_id else USUAL_OPPONENT
    for by_seat in (game.queues, game.absent, game.offers):
        by_seat.pop(seat, None)
    if game.undo_asked_by == seat:
        game.undo_asked_by = None
    automatic = tuple(n for n, entrant in enumerate(game.lobby.entrants) if entrant.opponent)
    if automatic != fight.automatic:
        await change.play(Rearrange(pace=fight.pace, automatic=automatic))
    change.restart_timer()
