"""The ways in which a request to Discord fails."""

from enum import IntEnum

import aiohttp
import discord

NO_CONNECTION = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


class ErrorCode(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    DMS_TOO_FAST = 40003
    TOO_LARGE = 40005
    MISSING_ACCESS = 50001
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    AUTOMOD = 200000
