"""What has happened in a county, as the annals keep it."""

from enum import StrEnum
from typing import Annotated

from pydantic import FailFast, Field

from rules.campaign.roster import Mention
from rules.figures import LARGEST_COUNT, Count
from rules.model import Value

Key = Annotated[str, Field(max_length=100)]
"""The id of something in the county's content, or of a scenario or a rulebook."""
PlaceName = Annotated[str, Field(max_length=200)]


class News(StrEnum):
    """A kind of tiding. Each has its sentences in the county's `words.toml`."""

    TOOK = "took"
    CLAIMED = "claimed"
    HELD = "held"
    TOO_LATE = "too-late"
    OUT_OF_SEASON = "out-of-season"
    THREATENED = "threatened"
    SEIZED = "seized"
    REPULSED = "repulsed"
    LAY_LOW = "lay-low"
    HIRED = "hired"
    CAPTURED = "captured"
    FREED = "freed"
    ESCAPED = "escaped"
    JAILED = "jailed"
    SCARRED = "scarred"
    AVENGED = "avenged"
    BOSS_KILLED = "boss-killed"
    NEW_BOSS = "new-boss"
    BROKE_UP = "broke-up"
    RODE_IN = "rode-in"
    LAWMEN = "lawmen"
    OUTLAWS = "outlaws"
    DRIFTERS = "drifters"
    HORSE = "horse"
    SHOWDOWN_SET = "showdown-set"
    SHOWDOWN_WON = "showdown-won"
    SHOWDOWN_HEARD = "showdown-heard"


class Tiding(Value):
    """One thing that happened, with the posses and the figures by the names that they had."""

    news: News
    posse: Mention
    rival: Mention | None = None
    figure: Mention | None = None
    other: Mention | None = None
    place: PlaceName = ""


Tidings = Annotated[tuple[Tiding, ...], FailFast()]


class Turned(Value):
    """A card that a posse has turned. `choice` is the effect that it had, if it has had one."""

    posse: Mention
    card: Key
    figure: Mention | None = None
    choice: Annotated[int, Field(ge=0, le=1)] | None = None
    dollars: Annotated[int, Field(ge=-LARGEST_COUNT, le=LARGEST_COUNT)] = 0
    recruit: Mention | None = None


class Meeting(Value):
    """How often two posses have fought each other, and how that last went."""

    posses: tuple[Count, Count]
    times: Count
    place: PlaceName
    winner: Count = 0


class Tally(Value):
    posse: Mention
    holdings: Count


Tallies = Annotated[tuple[Tally, ...], FailFast()]


class Errand(Value):
    """The job that a fight was. `guards` says whether hired guards stood in for the `rival`."""

    kind: Key
    posse: Mention
    side: Count
    rival: Mention | None = None
    guards: bool = False
    figure: Mention | None = None
    other: Mention | None = None
    before: Meeting | None = None


class Dispatch(Value):
    """The county's part of a fight's report: what came of the fight, and what went on elsewhere."""

    job: Errand | None = None
    outcome: Tidings = ()
    elsewhere: Tidings = ()
    cards: Annotated[tuple[Turned, ...], FailFast()] = ()
    tallies: Tallies = ()
