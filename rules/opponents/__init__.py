"""Players that need no human. Each chooses among the legal options from its own view."""

from collections.abc import Callable

from rules.dice import Dice
from rules.engine.view import View
from rules.opponents import random
from rules.opponents.strengths import DEADEYE, RECKLESS, SHARP, TENDERFOOT, WARY, Decision

Opponent = Callable[[View, Dice], Decision]
"""Given a view in which it is awaited, says what it does next."""

OPPONENTS: dict[str, Opponent] = {
    "tenderfoot": TENDERFOOT.decide,
    "sharp": SHARP.decide,
    "deadeye": DEADEYE.decide,
    "reckless": RECKLESS.decide,
    "wary": WARY.decide,
    "random": random.decide,
}
USUAL_OPPONENT = "sharp"
NEEDS_A_MAP = frozenset(OPPONENTS) - {"random"}
