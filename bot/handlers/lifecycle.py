"""What happens around every handler: errors are answered, and then messages are delivered."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.handlers.follow_up import follow_up, logging_no_answer
from bot.handlers.request import Request
from bot.outbox.errors import NO_CONNECTION
from bot.refusals import RefusalError
from bot.store.database import DiskError
from bot.ui.message import Message, button
from bot.ui.panels import present_moment
from rules.errors import RulesError, StaleQuestionError
from rules.narration.text import plain

log = logging.getLogger(__name__)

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
    async with request.service.delaying_shutdown(), request.deferring_if_slow():
        with logging_no_answer(request):
            async with _explaining_errors(request):
                yield
        await follow_up(request)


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
