import logging

import pytest

from tests.e2e.campaigning import found_both
from tests.e2e.driver import open_town
from tests.e2e.shortcuts import take_shortcuts

SEED = bytes(range(32))


@pytest.fixture(autouse=True)
def _seeded_and_free_of_errors(monkeypatch, caplog):
    monkeypatch.setattr("bot.services.game_change.new_seed", lambda: SEED)
    monkeypatch.setattr("bot.handlers.responder.DEFER_AFTER", 3600)  # However slow the machine is.
    monkeypatch.setattr("bot.handlers.follow_up.BOTS_AWAITED", 3600)
    take_shortcuts(monkeypatch)
    yield
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
async def town(tmp_path):
    async with open_town(tmp_path / "faro.db") as opened:
        yield opened


@pytest.fixture
async def rivals(town):
    await found_both(town)
    return town


@pytest.fixture
async def street(town, dice):
    """Ann has played the King of Spades, and June Calloway is about to act. No card is special."""
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.start()
    await town.press(town.ann, "June Calloway")
    return town
