"""Sends every button, menu and form to its handler.

They are routed from the raw interaction, not as discord.py's DynamicItems. Those drop a click whose
control has just been edited away, such as the second of a double tap, and cannot take a modal that
was opened before a restart.
"""

from collections.abc import Awaitable, Callable

import discord

from bot.handlers import privacy, scenarios
from bot.handlers.campaign import campaigns, county, jobs, recording, rulings
from bot.handlers.fight import (
    bots,
    ending,
    job_lobby,
    latecomers,
    lobby,
    new_game,
    pace,
    play,
    posse_choice,
    private,
    queue,
    referee,
    seats,
    staging,
    tutorial,
    undo,
)
from bot.handlers.lifecycle import handling
from bot.handlers.maps import marking
from bot.handlers.posse import figures, posses, posters
from bot.handlers.request import Request
from bot.services.campaigns import NoCampaignError
from bot.services.games import GameService
from bot.ui.message import Message
from bot.ui.routes import Verb

HANDLERS: dict[Verb, Callable[[Request], Awaitable[None]]] = {
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.START: lobby.start,
    Verb.POSSE: posse_choice.pick_posse,
    Verb.SIDE: lobby.pick_side,
    Verb.ADD_BOT: bots.add,
    Verb.DROP_BOT: bots.remove,
    Verb.BOT: bots.show,
    Verb.BOT_STRENGTH: bots.pick_strength,
    Verb.BOT_POSSE: bots.pick_posse,
    Verb.BOT_SIDE: bots.pick_side,
    Verb.POSSE_SIZE: new_game.set_posse_size,
    Verb.MAP: private.show_map,
    Verb.ANOTHER_MAP: new_game.another_map,
    Verb.MARK: marking.mark,
    Verb.SETTINGS: new_game.settings,
    Verb.ANSWER: play.answer,
    Verb.HAND: private.hand,
    Verb.ORDER: private.order,
    Verb.ORDERS: private.orders,
    Verb.DMS: private.switch_dms,
    Verb.STATUS: private.status,
    Verb.DETAILS: private.details,
    Verb.MORE: private.more,
    Verb.UNDO: undo.undo,
    Verb.ALLOW_UNDO: undo.allow,
    Verb.REFUSE_UNDO: undo.refuse,
    Verb.SKIP: referee.skip,
    Verb.ADJUST: referee.adjust,
    Verb.CONCEDE: ending.concede,
    Verb.END: ending.end,
    Verb.RETRY: referee.retry,
    Verb.QUEUE: queue.queue,
    Verb.RECAP: private.recap,
    Verb.PACE: pace.set_pace,
    Verb.TO_BOT: seats.hand_over,
    Verb.TAKE_SEAT: seats.take,
    Verb.ALLY: posse_choice.add_posse,
    Verb.MY_POSSE: posse_choice.leave_some_at_home,
    Verb.FORGET: privacy.forget_me,
    Verb.TUTORIAL: tutorial.start,
    Verb.STAGE: staging.show_panel,
    Verb.PLACE: staging.place,
    Verb.ADD: staging.add,
    Verb.REMOVE: staging.remove,
    Verb.OPEN_SEAT: latecomers.open_seat,
    Verb.RIDE_IN: latecomers.ride_in,
    Verb.DECLARE: ending.declare,
    Verb.SAVE: scenarios.save,
    Verb.JOIN_ENEMY: job_lobby.join_the_enemy,
    Verb.DECLINE: job_lobby.decline,
    Verb.PLACE_OWN: job_lobby.place_own,
    Verb.JOB_SETTINGS: job_lobby.settings,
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
    Verb.RECORD: recording.show,
    Verb.RECORD_SIDES: recording.sides,
    Verb.RECORD_WINNER: recording.winner,
    Verb.RECORD_FALLEN: recording.fallen,
    Verb.RECORD_CULPRITS: recording.culprits,
    Verb.RECORD_DONE: recording.finish,
    Verb.RECORD_DISCARD: recording.discard,
    Verb.NEW_COUNTY: county.start,
    Verb.COUNTY: county.show,
    Verb.JOBS: jobs.show,
    Verb.TAKE_JOB: jobs.take,
    Verb.CARD: jobs.choose,
    Verb.SADDLE_UP: jobs.saddle_up,
}


async def route_control(interaction: discord.Interaction, service: GameService) -> None:
    """Run the handler for the verb in a control's id."""
    request = Request(interaction, service)
    async with handling(request):
        if request.route is None:
            await request.reply(Message(content="I do not know that control. Try /game status."))
            return
        try:
            await HANDLERS[request.route.verb](request)
        except NoCampaignError:
            await posses.show_present(request)
