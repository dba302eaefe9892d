"""What happens to a scenario's objective."""

from enum import StrEnum

from rules.engine.events import Event


class Feat(StrEnum):
    LIFTED = "lifted"
    DROPPED = "dropped"
    GOT_AWAY = "got away"
    FREED = "freed"
    DREW = "drew"


class Happened(Event):
    figure: str
    feat: Feat
    prize: str = ""
