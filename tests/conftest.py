import os

import pytest
from hypothesis import settings

from bot import Settings
from bot.shell.collector import tune_collector
from tests.loaded_dice import Loaded

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    tune_collector()


@pytest.fixture(autouse=True)
def _away_from_the_hosts_settings(monkeypatch, tmp_path):
    """No test may find a real token, in the environment or in a .env file."""
    for setting in Settings.model_fields:
        monkeypatch.delenv(f"FARO_{setting.upper()}", raising=False)
    if spec := os.environ.get("FARO_DISCORD_SPEC"):
        monkeypatch.setenv("FARO_DISCORD_SPEC", os.path.realpath(spec))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def dice(monkeypatch):
    loaded = Loaded()
    monkeypatch.setattr("rules.engine.play.draw_values", loaded)
    yield loaded
    assert not loaded.rolls, "scripted dice were never rolled"
