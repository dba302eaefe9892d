"""The ids of controls. An id holds all that its handler needs, so controls never expire."""

import re
import zlib
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

_ID = re.compile(r"faro:([a-z-]+):([0-9]{1,19}):([^:]*):(.*?)(?:~[0-9a-f]{8})?")

SURE = "sure"
"""The item of a button that confirms."""
SHARE = "share"
"""The item of a button that shows a private panel to the channel."""


class Verb(StrEnum):
    """What a control does. Old messages keep their ids, so a value is never changed or reused."""

    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    POSSE = "posse"
    SIDE = "side"
    ADD_BOT = "add-bot"
    DROP_BOT = "drop-bot"
    BOT = "bot"
    BOT_STRENGTH = "bot-strength"
    BOT_POSSE = "bot-posse"
    BOT_SIDE = "bot-side"
    POSSE_SIZE = "posse-size"
    MAP = "map"
    ANOTHER_MAP = "another-map"
    MARK = "mark"
    SETTINGS = "settings"
    ANSWER = "answer"
    HAND = "hand"
    ORDER = "order"
    ORDERS = "orders"
    DMS = "dms"
    STATUS = "status"
    DETAILS = "details"
    MORE = "more"
    UNDO = "undo"
    ALLOW_UNDO = "allow-undo"
    REFUSE_UNDO = "refuse-undo"
    SKIP = "skip"
    ADJUST = "adjust"
    CONCEDE = "concede"
    END = "end"
    RETRY = "retry"
    QUEUE = "queue"
    RECAP = "recap"
    PACE = "pace"
    TO_BOT = "to-bot"
    TAKE_SEAT = "take-seat"
    ALLY = "ally"
    MY_POSSE = "my-posse"
    FORGET = "forget"
    TUTORIAL = "tutorial"
    STAGE = "stage"
    PLACE = "place"
    ADD = "add"
    REMOVE = "remove"
    OPEN_SEAT = "open-seat"
    RIDE_IN = "ride-in"
    DECLARE = "declare"
    SAVE = "save"
    JOIN_ENEMY = "join-enemy"
    DECLINE = "decline"
    PLACE_OWN = "place-own"
    JOB_SETTINGS = "job-settings"
    # These are about a campaign, whose id stands in the place of a game's.
    SHEET = "sheet"
    FIGURE = "figure"
    RECRUIT = "recruit"
    BUY = "buy"
    SELL = "sell"
    EDIT = "edit"
    DISMISS = "dismiss"
    ADVANCE = "advance"
    DOCTOR = "doctor"
    LINE_UP = "line-up"
    RENAME = "rename"
    RETIRE = "retire"
    CORRECT = "correct"
    WANTED = "wanted"
    STANDINGS = "standings"
    HISTORY = "history"
    REPORT = "report"
    PAPER = "paper"
    BOOT_HILL = "boot-hill"
    HOUSE_RULES = "house-rules"
    TAKE_BACK = "take-back"
    SEASON = "season"
    DELETE = "delete"
    RECORD = "record"
    RECORD_SIDES = "record-sides"
    RECORD_WINNER = "record-winner"
    RECORD_FALLEN = "record-fallen"
    RECORD_CULPRITS = "record-culprits"
    RECORD_DONE = "record-done"
    RECORD_DISCARD = "record-discard"
    NEW_COUNTY = "new-county"
    COUNTY = "county"
    JOBS = "jobs"
    TAKE_JOB = "take-job"
    CARD = "card"
    SADDLE_UP = "saddle-up"


_VERBS = frozenset(Verb)


@dataclass(frozen=True, slots=True)
class Route:
    """A control's id. `key` names the question or the order, and `item` the option or page."""

    verb: Verb
    game: int
    key: str = ""
    item: str = ""

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _ID.fullmatch(custom_id)
        if found is None or found[1] not in _VERBS:
            return None
        return cls(Verb(found[1]), int(found[2]), found[3], found[4])

    def to(self, item: str) -> Self:
        return type(self)(self.verb, self.game, self.key, item)

    def once(self, interaction_id: int) -> str:
        """An id for the form that an interaction opens. Phones refill a form whose id they know."""
        return f"{self}~{zlib.crc32(str(interaction_id).encode()):08x}"

    def __str__(self) -> str:
        return f"faro:{self.verb}:{self.game}:{self.key}:{self.item}"


class PosseKey(NamedTuple):
    """The key of a route that is about a posse. `revision` is the one that was on show."""

    roster: int = 0
    member: int = 0
    revision: int = 0

    @classmethod
    def parse(cls, key: str) -> "PosseKey":
        return cls(*map(int, re.findall(r"[0-9]+", key)[:3]))

    def __str__(self) -> str:
        return ".".join(map(str, self))
