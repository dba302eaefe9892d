import logging

import pytest

from tests.e2e.driver import open_town

SEED = bytes(range(32))


@pytest.fixture(autouse=True)
def _seeded_and_free_of_errors(monkeypatch, caplog):
    monkeypatch.setattr("bot.master.change.new_seed", lambda: SEED)
    yield
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
async def town(tmp_path):
    async with open_town(tmp_path / "faro.db") as opened:
        yield opened
