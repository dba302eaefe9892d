from collections import deque

import pytest

from tests.loaded_dice import Loaded


class InOrder(Loaded):
    """Shuffles leave things as they are, unless an order has been queued for them."""

    def __init__(self):
        super().__init__()
        self.orders = deque()

    def __call__(self, seed, cause, counter, kind, sides, count):
        if kind == "shuffle":
            return self.orders.popleft() if self.orders else tuple(range(1, sides + 1))
        return super().__call__(seed, cause, counter, kind, sides, count)


@pytest.fixture
def dice(monkeypatch):
    loaded = InOrder()
    monkeypatch.setattr("rules.engine.play.draw_values", loaded)
    yield loaded
    assert not loaded.rolls, "scripted dice were never rolled"
