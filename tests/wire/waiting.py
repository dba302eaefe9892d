"""Waits that always end."""

import asyncio
import time

LONGEST = 180
"""In seconds. Only a failing test waits this long."""


async def within(seconds, condition):
    """Whether the condition came true in time."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if condition():
            return True
        await asyncio.sleep(0.01)
    return bool(condition())


async def until(condition, what):
    assert await within(LONGEST, condition), f"gave up waiting for {what}"
