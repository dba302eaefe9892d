import re
import sys

import pytest

from tests.wire.machine import machine
from tests.wire.standin import TOKEN, stand_in
from tests.wire.table import Table
from tests.wire.witness import Witness

_SECRETS = {
    "the bot's token": re.escape(TOKEN),
    "an interaction's token": r"simcord_interaction_",
    "a seed": r"[0-9a-f]{64}",
    "a card": r"(?i)spades|hearts|diamonds|clubs|[♠♥♦♣]|['\"](10|[2-9TJQKA])[SHDC]['\"]",
}


@pytest.fixture
def shards():
    return 1


@pytest.fixture
def forking():
    return sys.platform == "linux"


@pytest.fixture
async def discord(shards):
    async with stand_in(shards) as discord:
        yield discord
    assert discord.gaps == []


@pytest.fixture
async def host(discord, tmp_path, forking):
    """Whatever a test does to Faro, it must print no secret and no traceback."""
    async with machine(discord, tmp_path, forking) as host:
        yield host
    for process in host.processes:
        assert "Traceback" not in process.output, process.output
        for secret, pattern in _SECRETS.items():
            assert not re.search(pattern, process.output), f"Faro printed {secret}"


@pytest.fixture
async def witness(host):
    """Faro is running, and being watched."""
    await host.start()
    return Witness(host)


@pytest.fixture
async def table(discord, witness):
    """A fight of two turns, which waits for its first answer."""
    table = Table(discord)
    await table.start(turns=2)
    await witness.all_delivered()
    return table
