"""Players that need no human. Each chooses among the legal options from its own view."""

from collections.abc import Callable

from rules.dice import Dice
from rules.engine.actions import Reply, SetOrder
from rules.engine.view import View
from rules.opponents import random, sharp

Opponent = Callable[[View, Dice], Reply | SetOrder]
"""Given a view in which it is awaited, says what it does next."""

OPPONENTS: dict[str, Opponent] = {"random": random.decide, "sharp": sharp.decide}
USUAL_OPPONENT = "sharp"
NEEDS_A_MAP = frozenset({"sharp"})
