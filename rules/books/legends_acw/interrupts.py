"""The choices that break into play."""

from enum import Enum, auto

from rules.engine.questions import DEFAULT, Interrupt
from rules.ground.naming import NO, YES

SPEND, KEEP = "spend", "keep"


class Stakes(Enum):
    """What hangs on a die that Fame could shift."""

    PERIL = auto()
    WOUND = auto()
    TRIFLE = auto()


FAME = {
    Stakes.PERIL: Interrupt(
        "fame-peril", "Fame to win a fight, stop a rout or live", "Spend it", {KEEP: "Keep it"}
    ),
    Stakes.WOUND: Interrupt("fame-wound", "Fame to make a wound", "Spend it", {KEEP: "Keep it"}),
    Stakes.TRIFLE: Interrupt(
        "fame-trifle", "Fame to hit, pass cover or climb", "Keep it", {SPEND: "Spend it"}, DEFAULT
    ),
}
FORTUNE = Interrupt("fortune", "Fortune against a wound", "Spend it", {KEEP: "Keep it"}, DEFAULT)
HEROIC = Interrupt(
    "heroic",
    "A heroic action, ahead of the cards",
    "Wait for my card",
    {"heroic-shoot": "Shoot first when I can", "heroic-move": "Move first when I can"},
)
SWAP = Interrupt("swap", "My Major swapping a team-mate's card", "Leave the cards")
KEEP_UP = Interrupt(
    "keep-up", "A Major keeping up with a leader", "Keep up", {NO: "Stay put"}, DEFAULT
)
TO_THE_FLAG = Interrupt(
    "to-the-flag", "Fleeing to a nearer flag", "Run to the flag", {NO: "Run for the edge"}, DEFAULT
)
GAMBLER = Interrupt(
    "gambler",
    "A Gambler whose posse's card is beaten",
    "Change it after turn 1, if the odds are good",
    {YES: "Change it", NO: "Keep it"},
)
ALL = (HEROIC, *FAME.values(), FORTUNE, TO_THE_FLAG, SWAP, KEEP_UP, GAMBLER)
