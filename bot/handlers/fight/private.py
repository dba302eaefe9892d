"""What a player sees and sets in private: their hand, plans and standing orders."""

import asyncio

from bot.game import Game
from bot.handlers.fight.answers import pick
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.store import last_seen, people, workings
from bot.store.people import Dms
from bot.ui.choices import options_page
from bot.ui.details import details_panel, scenes_in
from bot.ui.hand import hand_panel
from bot.ui.map_panel import CLOSE_UP, map_panel, sight_panel
from bot.ui.message import Button, button
from bot.ui.panels import more_panel, orders_panel, status_panel
from bot.ui.recap import recap_panel
from bot.ui.routes import Route, Verb
from rules.engine.actions import SetOrder
from rules.engine.questions import Question
from rules.engine.view import View
from rules.errors import StaleQuestionError
from rules.ground.last_seen import LastSeen
from rules.ground.placement import placement_of


async def hand(request: Request) -> None:
    game = await request.game()
    await request.show_panel(hand_panel, game, await game.look(game.require_seat(request.actor)))


async def status(request: Request) -> None:
    game = await request.game()
    await request.show_panel(
        status_panel, game, await game.look(game.seat_of(request.actor)), request.page
    )


async def status_and_controls(request: Request) -> None:
    async with request.changing() as change:
        change.new_message = True
    game = change.game
    await request.show_panel(status_panel, game, await change.look(game.seat_of(request.actor)))


async def show_map(request: Request) -> None:
    game = await request.game()
    view = await game.look(game.seat_of(request.actor))
    if placement_of(view.position) is None:
        raise RefusalError("This game is at your own table, so I have no map of it.")
    if request.picked:
        await request.show_panel(sight_panel, game, view, request.picked)
    else:
        await request.show_panel(map_panel, game, view, request.key == CLOSE_UP, request.page)


async def recap(request: Request) -> None:
    game = await request.game()
    game.require_fight()
    view = await game.look(seat := game.require_seat(request.actor))
    async with request.service.database.reading() as db:
        then = await last_seen.load(db, game.id, seat) or LastSeen.of(view)
    await request.show_panel(recap_panel, game, view, then, request.page)


async def details(request: Request) -> None:
    """Show a scene in full. Its game may be over."""
    route = request.route
    assert route is not None
    async with request.service.database.reading() as db:
        lines = await workings.load(db, request.place.channel_id, route.game, scenes_in(route))
    if not lines:
        raise RefusalError("The details of that scene have been erased.")
    await request.show_panel(details_panel, route, lines, request.page)


async def more(request: Request) -> None:
    await request.show(more_panel(await request.game(), request.actor))


async def orders(request: Request) -> None:
    """Show the standing orders, or the choices for the one that was picked from their menu."""
    game = await request.find_game()
    view = await _own_view(request, game)
    if game and view and (question := await asyncio.to_thread(view.order, request.item)):
        route = Route(Verb.ORDER, game.id, question.topic)
        await request.show(options_page(question, route, 0, _back(game, view, question)))
    else:
        await _show_orders(request, game, view)


async def order(request: Request) -> None:
    game = await request.game()
    view = await game.look(game.require_seat(request.actor))
    question = await _order(view, request.key)
    route = Route(Verb.ORDER, game.id, question.topic)
    if (chosen := await pick(request, question, route, _back(game, view, question))) is None:
        return
    standing = question in view.standing_orders
    async with request.changing() as change:
        game = change.game
        seat = game.require_seat(request.actor)
        if game.fight:
            await change.play(SetOrder(seat=seat, topic=question.topic, answer=chosen))
        else:
            checked = (await _order(await game.look(seat), question.topic)).check(chosen)
            game.lobby.entrants[seat].orders[question.topic] = checked
        if standing:
            change.orders_to_save = {question.topic: chosen}
    if standing:
        await _show_orders(request, game, await change.look(seat), "Noted.")
    else:
        await request.show_panel(hand_panel, game, await change.look(seat), "Noted.")


async def switch_dms(request: Request) -> None:
    async with request.service.database.transaction() as db:
        await people.set_dms(db, request.actor.user_id, Dms.ON if request.item == "on" else Dms.OFF)
    game = await request.service.game_in(request.place.channel_id)
    await _show_orders(request, game, await _own_view(request, game))


async def _own_view(request: Request, game: Game | None) -> View | None:
    seat = game.seat_of(request.actor) if game else None
    return await game.look(seat) if game and seat is not None else None


async def _order(view: View, topic: str) -> Question:
    if (question := await asyncio.to_thread(view.order, topic)) is None:
        raise StaleQuestionError
    return question


def _back(game: Game, view: View, question: Question) -> list[Button]:
    verb = Verb.ORDERS if question in view.standing_orders else Verb.HAND
    return [button(Route(verb, game.id), "Back")]


async def _show_orders(
    request: Request, game: Game | None, view: View | None, note: str = ""
) -> None:
    async with request.service.database.reading() as db:
        dms = await people.dms(db, request.actor.user_id)
    await request.show_panel(orders_panel, game, view, dms is Dms.ON, note)
