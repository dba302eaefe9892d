"""Sends every button, menu and form to its handler.

They are routed from the raw interaction, not as discord.py's DynamicItems. Those drop a click whose
control has just been edited away, such as the second of a double tap, and cannot take a modal that
was opened before a restart.
"""

from collections.abc import Awaitable, Callable

import discord

from bot.handlers import (
    campaigns,
    fielding,
    figures,
    leaving,
    lobby,
    opening,
    pace,
    play,
    posses,
    posters,
    privacy,
    private,
    queueing,
    referee,
    rulings,
    seats,
    undoing,
)
from bot.handlers.handling import handling
from bot.handlers.request import Request
from bot.master.bookkeeper import NoCampaignError
from bot.master.master import Master
from bot.ui.letter import Letter
from bot.ui.routes import Verb

HANDLERS: dict[Verb, Callable[[Request], Awaitable[None]]] = {
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.START: lobby.start,
    Verb.POSSE: fielding.pick_posse,
    Verb.SIDE: lobby.pick_side,
    Verb.ADD_BOT: lobby.add_bot,
    Verb.DROP_BOT: lobby.drop_bot,
    Verb.MAP: private.show_map,
    Verb.SETTINGS: opening.settings,
    Verb.ANSWER: play.answer,
    Verb.HAND: private.hand,
    Verb.ORDER: private.order,
    Verb.ORDERS: private.orders,
    Verb.DMS: private.switch_dms,
    Verb.STATUS: private.status,
    Verb.MORE: private.more,
    Verb.UNDO: undoing.undo,
    Verb.ALLOW_UNDO: undoing.allow,
    Verb.REFUSE_UNDO: undoing.refuse,
    Verb.SKIP: referee.skip,
    Verb.ADJUST: referee.adjust,
    Verb.CONCEDE: leaving.concede,
    Verb.END: leaving.end,
    Verb.RETRY: referee.retry,
    Verb.QUEUE: queueing.queue,
    Verb.RECAP: private.recap,
    Verb.PACE: pace.set_pace,
    Verb.TO_BOT: seats.hand_over,
    Verb.TAKE_SEAT: seats.take,
    Verb.ALLY: fielding.add_posse,
    Verb.MY_POSSE: fielding.leave_some_at_home,
    Verb.FORGET: privacy.forget_me,
    Verb.SHEET: posses.show,
    Verb.FIGURE: figures.show,
    Verb.RECRUIT: figures.recruit,
    Verb.BUY: figures.buy,
    Verb.SELL: figures.sell,
    Verb.EDIT: figures.edit,
    Verb.DISMISS: figures.dismiss,
    Verb.ADVANCE: figures.advance,
    Verb.DOCTOR: figures.doctor,
    Verb.LINE_UP: posses.line_up,
    Verb.RENAME: posses.rename,
    Verb.RETIRE: posses.retire,
    Verb.CORRECT: rulings.correct,
    Verb.WANTED: posters.wanted,
    Verb.STANDINGS: campaigns.status,
    Verb.HISTORY: campaigns.show_history,
    Verb.REPORT: campaigns.report,
    Verb.PAPER: campaigns.newspaper,
    Verb.BOOT_HILL: campaigns.boot_hill,
    Verb.HOUSE_RULES: rulings.settings,
    Verb.TAKE_BACK: rulings.take_back,
    Verb.SEASON: rulings.close_season,
    Verb.DELETE: campaigns.delete,
}


async def route_control(interaction: discord.Interaction, master: Master) -> None:
    request = Request(interaction, master)
    async with handling(request):
        if request.route is None:
            await request.reply(Letter(content="I do not know that control. Try /game status."))
            return
        try:
            await HANDLERS[request.route.verb](request)
        except NoCampaignError:
            await posses.show_present(request)
