"""The ids of controls. One holds all that is needed to handle it, however long ago it was sent."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

_ID = re.compile(r"faro:([a-z-]+):([0-9]{1,19}):([^:]*):(.*)")


class Verb(StrEnum):
    """Released ids stay in old messages, so a value here is never changed or reused."""

    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    POSSE = "posse"
    SIDE = "side"
    ADD_BOT = "add-bot"
    DROP_BOT = "drop-bot"
    MAP = "map"
    SETTINGS = "settings"
    ANSWER = "answer"
    HAND = "hand"
    ORDER = "order"
    ORDERS = "orders"
    DMS = "dms"
    STATUS = "status"
    MORE = "more"
    UNDO = "undo"
    ALLOW_UNDO = "allow-undo"
    REFUSE_UNDO = "refuse-undo"
    SKIP = "skip"
    ADJUST = "adjust"
    CONCEDE = "concede"
    END = "end"


@dataclass(frozen=True, slots=True)
class Route:
    """`key` names the question or the order, and `item` the option or the page."""

    verb: Verb
    game: int
    key: str = ""
    item: str = ""

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _ID.fullmatch(custom_id)
        if found is None or found[1] not in list(Verb):
            return None
        return cls(Verb(found[1]), int(found[2]), found[3], found[4])

    def to(self, item: str) -> Self:
        return replace(self, item=item)

    def __str__(self) -> str:
        return f"faro:{self.verb}:{self.game}:{self.key}:{self.item}"
