"""Keeps Faro under Discord's global rate limit, which discord.py heeds only once it is broken."""

import aiohttp
from aiolimiter import AsyncLimiter

_A_SECOND, _BURST = 42, 5
"""Together they stay under Discord's 50, in any one second."""


def pacing() -> aiohttp.TraceConfig:
    """A hook for the client's HTTP session. Answers to interactions are exempt."""
    limiter = AsyncLimiter(_BURST, _BURST / _A_SECOND)

    async def wait(
        _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" in request.headers:
            await limiter.acquire()

    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(wait)
    return hooks
