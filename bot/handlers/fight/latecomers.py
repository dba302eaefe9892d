"""Seating a player in a fight that is under way."""

import asyncio

from bot.game import Game, Player
from bot.handlers.fight import posse_choice
from bot.handlers.fight.staging import fight_with_figures
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.game_change import GameChange
from bot.services.seating import least_used_posse
from bot.ui import staging as ui
from bot.ui.lobby import posse_menu
from bot.ui.message import Message, Style, button
from bot.ui.routes import Route, Verb
from rules.campaign.muster import field_posses
from rules.engine.actions import BringOn
from rules.engine.lobby import MOST_SEATS, Entrant, Namesakes
from rules.engine.questions import PrivateOrders
from rules.forms import choose
from rules.narration.text import bold


async def open_seat(request: Request, side: str = "") -> None:
    """Offer a seat to whoever takes it first. They must do that themselves, as hands come by DM."""
    game, view = await fight_with_figures(request)
    sides = ui.sides_to_join(game, view)
    if not (side := side or request.item):
        await request.show(ui.one_of(Route(Verb.OPEN_SEAT, game.id), "On which side?", sides))
        return
    number = int(choose(side, sides, "side"))
    if not number and len(view.position.sides) >= game.book.most_sides:
        raise RefusalError(
            f"{game.book.title} has no room for another side. Pick one that is here."
        )
    async with request.changing() as change:
        game = change.game
        if len(game.players) + len(game.open_seats) >= MOST_SEATS:
            raise RefusalError(f"All {MOST_SEATS} seats are taken. Use /game handover instead.")
        game.open_seats.append(number)
        where = f"side {number}" if number else "a side of its own"
        words = f"🪑 {bold(request.actor.name)} opens a seat on {where}."
        take = button(Route(Verb.RIDE_IN, game.id), "Ride in", Style.SUCCESS)
        change.notices.append(Message(content=words, rows=((take,),)))
    request.done("The seat is open.")


async def join(request: Request, posse: str | None) -> None:
    """`/game join`, which in a fight takes any seat that is open."""
    game = await request.game()
    if game.open_seats:
        await ride_in(request, posse or least_used_posse(game).name)
    else:
        await posse_choice.join_with(request, posse)


async def ride_in(request: Request, posse: str = "") -> None:
    actor, game = request.actor, await request.game()
    if not (posse or request.item):
        _require_a_way_in(game, actor.user_id)
        await request.show(Message(rows=(posse_menu(game, Verb.RIDE_IN, "Ride in with…"),)))
        return
    if not (key := posse or await posse_choice.picked_posse(request)):
        return
    orders = await request.saved_orders()
    async with request.changing() as change:
        game, seat = change.game, len(change.game.players)
        _require_a_way_in(game, actor.user_id)
        change.campaign = await request.service.campaigns.for_game(game)
        entrant = await asyncio.to_thread(_enter, change, key, orders)
        game.players.append(Player(user_id=actor.user_id, name=actor.name))
        names = Namesakes(other.posse for other in (await change.look(None)).position.seats)
        figures = game.lobby.fielded().entrants[seat].figures
        newcomer = entrant.as_seat(seat, names)
        await change.play(BringOn(figures=figures, seat=seat, newcomer=newcomer, orders=orders))
        change.seated = change.new_message = True
    request.done("You are in.")


def _require_a_way_in(game: Game, user_id: int) -> None:
    if game.seats_of(user_id):
        raise RefusalError("You have a seat already. That one is for a latecomer.")
    if not game.open_seats:
        raise RefusalError("That seat has been taken. Ask the referee to open another.")
    if game.require_fight().mid_action:
        raise RefusalError("An action is under way. Try again when it is over.")


def _enter(change: GameChange, posse: str, orders: PrivateOrders) -> Entrant:
    lobby, band = change.game.lobby, posse_choice.band_named(change, posse)
    entrant = lobby.seat(band.posse, orders)
    entrant.roster, entrant.side = band.roster, change.game.open_seats.pop(0) or entrant.side
    if change.campaign:
        field_posses(change.campaign.state, lobby, entrant)
    return entrant
