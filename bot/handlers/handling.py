"""The one error handler: every request gets an answer, and then what is owed goes out."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.game import RefusalError
from bot.handlers.permissions import cannot_post
from bot.handlers.request import Request
from bot.handlers.responder import NO_CONNECTION
from bot.master.business import Business
from bot.master.change import Change
from bot.master.refreshing import refresh
from bot.store import games, people
from bot.store.database import DiskError
from bot.store.posts import Address
from bot.ui.letter import Letter, button
from bot.ui.panels import present_moment
from bot.ui.text import plain
from rules.errors import RulesError, StaleQuestionError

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
    async with request.master.busy():
        try:
            async with request.in_time(), _explaining(request):
                yield
        except NO_CONNECTION as error:
            log.warning("Could not answer interaction %s: %s", request.interaction.id, error)
        if request.change_made:
            await _play_on(request, request.change_made)
        if request.business_done:
            await _spread_the_news(request, request.business_done)


@asynccontextmanager
async def _explaining(request: Request) -> AsyncIterator[None]:
    try:
        yield
    except RulesError as refusal:
        await request.reply(await _explain(request, refusal))
    except DiskError as error:
        log.error("%s", error)
        await request.reply(Letter(content=_NO_ROOM))
    except NO_CONNECTION:
        raise
    except Exception:
        log.exception("Could not handle interaction %s", request.interaction.id)
        await request.reply(Letter(content=_FAULT))


async def _explain(request: Request, refusal: RulesError) -> Letter:
    if isinstance(refusal, StaleQuestionError):
        with suppress(RefusalError):
            game = await request.game()
            seat = game.seat_of(request.actor)
            return await asyncio.to_thread(lambda: present_moment(game, game.view(seat)))
    could_be_mended = not isinstance(refusal, RefusalError | StaleQuestionError)
    if request.route and request.filled is not None and could_be_mended:
        request.keep_draft(request.filled)
        return Letter(content=plain(str(refusal)), rows=((button(request.route, "Try again"),),))
    return Letter(content=plain(str(refusal)))


async def _play_on(request: Request, change: Change) -> None:
    master = request.master
    if change.unfinished:
        # The bots' first moves then go out in the same edit as the click's.
        await asyncio.wait([master.play_on(change.game.id, change.actor.cause)])
    await master.courier.deliver(change.addresses)
    with suppress(RefusalError, *NO_CONNECTION):
        await _warn(request)
        if request.afterwards:
            await request.afterwards(request)
    await master.get_ready(change.game.id)


async def _warn(request: Request) -> None:
    """Tell the actor, in private, of whatever keeps Faro's messages from arriving."""
    database, user_id = request.master.database, request.actor.user_id
    warnings = [cannot_post(request.interaction)]
    async with database.reading() as db:
        dms = await people.dms(db, user_id)
    if dms is people.Dms.REFUSED:
        async with database.transaction() as db:
            people.set_dms(db, user_id, people.Dms.CLOSED)
        warnings.append(_CLOSED_DMS)
    if content := "\n".join(filter(None, warnings)):
        await request.reply(Letter(content=content))


async def _spread_the_news(request: Request, business: Business) -> None:
    master, channel_id = request.master, request.place.channel_id
    await master.courier.deliver([Address(channel_id)])
    async with master.database.reading() as db:
        affected = await games.open_under(db, business.ledger.id, channel_id)
    await refresh(master, affected, request.actor.cause, business)
