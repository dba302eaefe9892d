"""Leaving orders for later."""

import asyncio

from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui.queue import CLEAR, order_form, queue_panel, read_order
from bot.ui.routes import Route, Verb
from rules.errors import StaleQuestionError
from rules.opponents.queue import Queue


async def queue(request: Request) -> None:
    game = await request.game()
    game.require_fight()
    seat, slot = game.require_seat(request.actor), request.item
    view, queued = await game.look(seat), game.queues.get(seat, Queue())
    if not view.position.standing(seat):
        raise RefusalError("You have no figures in this fight, so there is nothing to queue.")
    if not slot:
        await request.show_panel(queue_panel, game, view, queued)
        return
    order = None
    if slot != CLEAR:
        route = Route(Verb.QUEUE, game.id, request.key, slot)
        form = await asyncio.to_thread(order_form, view, queued, slot)
        if (chosen := await request.ask_form(form, route)) is None:
            return
        order = await asyncio.to_thread(read_order, view, slot, chosen)
    async with request.changing() as change:
        game = change.game
        if game.require_seat(request.actor) != seat or (
            order and order.turn and request.key != str((await change.look(seat)).position.turn)
        ):
            raise StaleQuestionError
        queued = game.queues.setdefault(seat, Queue())
        if order:
            queued.add(order)
            await change.run_rules(change.stand_in)
        else:
            queued.plans.clear()
    if game.open:
        await request.show_panel(queue_panel, game, await change.look(seat), queued, "Noted.")
    else:
        request.done("That finished the fight.")
