"""The interrupts that Battleground adds to those of the gunfight."""

from rules.engine.questions import Interrupt
from rules.gunfight.rerolls import REROLL, Stakes

KEEP, FIRE, HOLD, ACCEPT, REFUSE = "keep", "fire", "hold", "accept", "refuse"

REROLLS = {
    Stakes.HARM: Interrupt(
        "reroll-harm", "A Hero Point when hurt or routed", "Re-roll", {KEEP: "Keep the point"}
    ),
    Stakes.ATTACK: Interrupt(
        "reroll-attack",
        "A Hero Point when an attack, a rally or a lock fails",
        "Keep the point",
        {REROLL: "Re-roll"},
    ),
    Stakes.FRIEND: Interrupt(
        "reroll-friend", "A Hero Point to help a friend", "Keep the point", {REROLL: "Re-roll"}
    ),
    Stakes.TRIFLE: Interrupt(
        "reroll-trifle",
        "A Hero Point on reactions and other small rolls",
        "Keep the point",
        {REROLL: "Re-roll"},
        initial="default",
    ),
}
SUICIDE_SAM = Interrupt(
    "suicide-sam", "Suicide Sam's re-roll", "Re-roll if no blow lands", {KEEP: "Never re-roll"}
)
SPECIAL_CARD = Interrupt("special-card", "Who gets a special card", "Whoever gains most")
SPECIAL_DEAL = Interrupt("special-deal", "Who gets a special deal", "Whoever gains most")
OPPORTUNITY = Interrupt("opportunity", "Opportunity fire", "Fire", {HOLD: "Hold fire"})
SHOWDOWN = Interrupt(
    "showdown",
    "Being called out",
    "Accept unless outclassed",
    {ACCEPT: "Accept", REFUSE: "Refuse"},
)
