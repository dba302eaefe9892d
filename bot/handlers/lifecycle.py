"""What happens around every handler: errors are answered, and then messages are delivered."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.game import RefusalError
from bot.handlers.permissions import cannot_post
from bot.handlers.request import Request
from bot.handlers.responder import NO_CONNECTION
from bot.services.campaign_change import CampaignChange
from bot.services.game_change import GameChange
from bot.services.syncing import sync_games
from bot.store import games, people
from bot.store.database import DiskError
from bot.store.posts import Address
from bot.ui.message import Message, button
from bot.ui.panels import present_moment
from bot.ui.questions import private_question
from rules.errors import RulesError, StaleQuestionError
from rules.narration.text import plain

log = logging.getLogger(__name__)

_CLOSED_DMS = "Your DMs are closed to me, so I will stop trying. **My hand** shows your cards here."
_NO_ROOM = (
    "My disk is full or failing, so nothing was changed. Tell your host, and try again later."
)
_FAULT = (
    "Something went wrong on my side. Use /game status to see where things stand, "
    "and tell your host if it happens again."
)


@asynccontextmanager
async def handling(request: Request) -> AsyncIterator[None]:
    """Wrap a handler: acknowledge in time, explain any error, and follow up what it changed."""
    async with request.service.delaying_shutdown():
        try:
            async with request.deferring_if_slow(), _explaining_errors(request):
                yield
        except NO_CONNECTION as error:
            log.warning("Could not answer interaction %s: %s", request.interaction.id, error)
        if request.game_change:
            await _follow_up_game(request, request.game_change)
        if request.campaign_change:
            await _follow_up_campaign(request, request.campaign_change)


@asynccontextmanager
async def _explaining_errors(request: Request) -> AsyncIterator[None]:
    try:
        yield
    except RulesError as refusal:
        await request.reply(await _explain(request, refusal))
    except DiskError as error:
        log.error("%s", error)
        await request.reply(Message(content=_NO_ROOM))
    except NO_CONNECTION:
        raise
    except Exception:
        log.exception("Could not handle interaction %s", request.interaction.id)
        await request.reply(Message(content=_FAULT))


async def _explain(request: Request, refusal: RulesError) -> Message:
    if isinstance(refusal, StaleQuestionError):
        with suppress(RefusalError):
            game = await request.game()
            seat = game.seat_of(request.actor)
            return await asyncio.to_thread(lambda: present_moment(game, game.view(seat)))
    can_be_retried = not isinstance(refusal, RefusalError | StaleQuestionError)
    if request.route and request.filled is not None and can_be_retried:
        request.keep_draft(request.filled)
        return Message(content=plain(str(refusal)), rows=((button(request.route, "Try again"),),))
    return Message(content=plain(str(refusal)))


async def _follow_up_game(request: Request, change: GameChange) -> None:
    await request.service.follow_up(change, wait_for_bots=True)
    with suppress(RefusalError, *NO_CONNECTION):
        await _warn_of_undelivered(request)
        if request.ask_in_private:
            await _ask_in_private(request)


async def _ask_in_private(request: Request) -> None:
    """Put the actor's private question, if they have one, under the newest message."""
    game = await request.game()
    view = await game.look(game.seat_of(request.actor))
    if view.question and view.question.private:
        await request.reply(await asyncio.to_thread(private_question, game, view, view.question))


async def _warn_of_undelivered(request: Request) -> None:
    """Tell the actor, in private, of whatever keeps Faro's messages from arriving."""
    database, user_id = request.service.database, request.actor.user_id
    warnings = [cannot_post(request.interaction)]
    async with database.reading() as db:
        dms = await people.dms(db, user_id)
    if dms is people.Dms.REFUSED:
        async with database.transaction() as db:
            await people.set_dms(db, user_id, people.Dms.CLOSED)
        warnings.append(_CLOSED_DMS)
    if content := "\n".join(filter(None, warnings)):
        await request.reply(Message(content=content))


async def _follow_up_campaign(request: Request, change: CampaignChange) -> None:
    """Deliver a campaign's announcements, and bring its open games up to date."""
    service, channel_id = request.service, request.place.channel_id
    await service.outbox.deliver([Address(channel_id)])
    async with service.database.reading() as db:
        affected = await games.open_under(db, change.campaign.id, channel_id)
    await sync_games(service, affected, request.actor.cause, change)
