"""Shows what a request has changed, in as few trips to Discord as can be."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import discord

from bot.handlers.permissions import cannot_post
from bot.handlers.request import Request
from bot.outbox.errors import NO_CONNECTION
from bot.refusals import RefusalError
from bot.services.campaign_change import CampaignChange
from bot.services.game_change import GameChange
from bot.services.syncing import sync_games
from bot.store import games, people, posts
from bot.store.database import DiskError
from bot.store.posts import Address
from bot.ui.message import Message
from bot.ui.questions import private_question

log = logging.getLogger(__name__)

BOTS_AWAITED = 0.5
"""The seconds for which a click's result is held back, so that the bots' reply can join it."""

_CLOSED_DMS = "Your DMs are closed to me, so I will stop trying. **My hand** shows your cards here."
_NOT_IN_THREAD = (
    "I am not in this private thread, so my messages cannot appear. "
    "Mention {} in a message here, and they will."
)


async def follow_up(request: Request) -> None:
    """Deliver the messages that a handled request owes, and confirm or acknowledge it.

    An edit of the public message that was clicked goes out as the click's own response.
    """
    clicked = None if request.in_private else request.interaction.message
    courier = request.service.outbox.courier
    with courier.answering(clicked.id, request.update) if clicked else nullcontext():
        if clicked and request.picked:
            await _clear_menu(request, clicked)
        if request.game_change:
            await _follow_up_game(request, request.game_change)
        elif request.campaign_change or (clicked and request.picked):
            await _answer(request)
        else:
            await _sign_off(request)
            with logging_no_answer(request):
                await request.defer()
    if request.campaign_change:
        await _update_games(request, request.campaign_change)
    if request.game_change or request.campaign_change:
        with logging_no_answer(request):
            await _warn_of_undelivered(request)


@contextmanager
def logging_no_answer(request: Request) -> Iterator[None]:
    """Carry on if a response fails. What is owed to the channel is delivered all the same."""
    try:
        yield
    except NO_CONNECTION as error:
        log.warning("Could not answer interaction %s: %s", request.interaction.id, error)


async def _clear_menu(request: Request, clicked: discord.Message) -> None:
    """Have a public message edited, or its menu would not send the same pick again."""
    with suppress(DiskError):
        async with request.service.database.transaction() as db:
            await posts.owe_again(db, clicked.id)


async def _follow_up_game(request: Request, change: GameChange) -> None:
    service, channel = request.service, Address(change.game.channel_id)

    async def show_the_table() -> None:
        if bots := service.play_on(change):
            await asyncio.wait([bots], timeout=BOTS_AWAITED)
        await _answer(request)
        if bots:
            await asyncio.wait([bots])
            await service.outbox.deliver([channel])
        if request.ask_in_private:
            with suppress(RefusalError), logging_no_answer(request):
                await _ask_in_private(request)

    await asyncio.gather(show_the_table(), service.outbox.deliver(change.addresses - {channel}))


async def _answer(request: Request) -> None:
    """Bring the channel up to date, and acknowledge the request if that has not done so."""
    here = Address(request.place.channel_id)
    await asyncio.gather(request.service.outbox.deliver([here]), _sign_off(request))
    with logging_no_answer(request):
        await request.defer()


async def _sign_off(request: Request) -> None:
    with logging_no_answer(request):
        await request.sign_off()


async def _ask_in_private(request: Request) -> None:
    """Put the actor's private question, if they have one, under the newest message."""
    game = await request.game()
    view = await game.look(game.seat_of(request.actor))
    if view.question and view.question.private:
        await request.reply(await asyncio.to_thread(private_question, game, view, view.question))


async def _update_games(request: Request, change: CampaignChange) -> None:
    """Bring a campaign's open games up to date."""
    async with request.service.database.reading() as db:
        affected = await games.open_under(db, change.campaign.id, request.place.channel_id)
    await sync_games(request.service, affected, request.actor.cause, change)


async def _warn_of_undelivered(request: Request) -> None:
    """Tell the actor, in private, of whatever keeps Faro's messages from arriving."""
    database, user_id = request.service.database, request.actor.user_id
    warnings = [cannot_post(request.interaction) or _thread_warning(request)]
    async with database.reading() as db:
        dms = await people.dms(db, user_id)
    if dms is people.Dms.REFUSED:
        async with database.transaction() as db:
            await people.set_dms(db, user_id, people.Dms.CLOSED)
        warnings.append(_CLOSED_DMS)
    if content := "\n".join(filter(None, warnings)):
        await request.reply(Message(content=content))


def _thread_warning(request: Request) -> str:
    """What to do if Faro has every permission in a thread, but has not been added to it."""
    place, faro = request.place, request.interaction.client.user
    if faro and place.parent_id and request.service.outbox.lacks_access(Address(place.channel_id)):
        return _NOT_IN_THREAD.format(faro.mention)
    return ""
