"""A campaign's past: its fights, its dead, its rulings and its seasons."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, FailFast, Field, TypeAdapter

from rules.campaign.county.tidings import Dispatch, Tallies, Tidings, Turned
from rules.campaign.roster import Member, Mention, Person
from rules.dice import Throw
from rules.documents import Document, Json
from rules.engine.lobby import MOST_SEATS
from rules.engine.position import Ending, Status
from rules.figures import Count, Figure, Grade
from rules.model import Value

LONGEST_REASON = 200
LONGEST_PARAGRAPH = 500

Day = Annotated[str, Field(pattern=r"^[12][0-9]{3}-(0[1-9]|1[0-2])-[0-3][0-9]$")]
Words = Annotated[str, Field(max_length=LONGEST_REASON)]


def _without_notes(figure: Figure) -> Figure:
    """Notes stay on their owner's roster, from where they can be forgotten."""
    return figure.but(notes="")


class Fate(StrEnum):
    """What becomes of a figure that was shot down, from worst to best."""

    DEAD = "dead"
    MAIMED = "maimed"
    INJURED = "injured"
    LAID_UP = "laid-up"
    CAPTURED = "captured"
    RECOVERS = "recovers"
    HARDY = "hardy"


class Downfall(Value):
    """How a figure went out of a fight. `turn` is 0 if that was the referee's doing."""

    figure: Mention
    status: Status
    by: Mention | None = None
    friendly_fire: bool = False
    bystander: bool = False
    turn: Count = 0
    weapon: Words = ""


class Casualty(Value):
    """A figure's roll to recover, and what came of it. `injury` is an id in the catalogue."""

    figure: Mention
    throw: Throw
    fate: Fate
    injury: str | None = None


class Honour(Value):
    """What a figure has earned: points, and perhaps a class or the Legendary trait."""

    figure: Mention
    points: Count
    grade: Grade | None = None
    legendary: bool = False


class Claim(Value):
    """A bounty that was collected."""

    figure: Mention
    dollars: Count


class Account(Value):
    """How one posse came out of a fight. A ready-made one has nothing from `casualties` on."""

    posse: Mention
    side: Annotated[int, Field(ge=1, le=MOST_SEATS)]
    fielded: Count
    hired: Count = 0
    quit: bool = False
    role: Count = 0
    """Which of the scenario's sides it played, counting from 1, if that is known."""
    casualties: Annotated[tuple[Casualty, ...], FailFast()] = ()
    honours: Annotated[tuple[Honour, ...], FailFast()] = ()
    pay: Count = 0
    loot: Count = 0
    reward: Count = 0
    income: Count = 0
    """In a county: its share of what the job paid, and what its holdings brought in."""
    claims: Annotated[tuple[Claim, ...], FailFast()] = ()
    cash: Count = 0
    recruits: Annotated[tuple[Mention, ...], FailFast()] = ()
    promoted: Mention | None = None

    @property
    def takings(self) -> int:
        return self.pay + self.loot + sum(claim.dollars for claim in self.claims)


class _Annal(Document, Value):
    format: Literal[1] = 1


class Report(_Annal):
    """A fight and its aftermath."""

    kind: Literal["fight"] = "fight"
    day: Day
    fight: Count
    season: Count
    rulebook: Words
    scenario: Words
    title: Words = ""
    """The name of its scenario, or the one that the referee gave it."""
    recorded: bool = False
    """Whether it rests on a referee's word, which gives no order to the downfalls."""
    place: Words
    """The name of its map, if it had one."""
    turns: Count
    ending: Ending
    winner: Count | None
    downfalls: Annotated[tuple[Downfall, ...], FailFast()]
    accounts: Annotated[tuple[Account, ...], Field(min_length=2, max_length=100, fail_fast=True)]
    face: Annotated[Figure, AfterValidator(_without_notes)] | None = None
    """The figure that the newspaper pictures: whoever put out most."""
    face_of: Mention | None = None
    """That figure's posse."""
    county: Dispatch | None = None
    paragraph: Annotated[str, Field(max_length=LONGEST_PARAGRAPH)] = ""
    """What a referee has added to its front page."""


class Grave(_Annal):
    """A figure that died, as it was then."""

    kind: Literal["grave"] = "grave"
    day: Day
    fight: Count
    posse: Mention
    member: Member
    downfall: Downfall


class Ruling(_Annal):
    """Something that a referee did. `by` is None once they have asked to be forgotten."""

    kind: Literal["ruling"] = "ruling"
    day: Day
    by: Person | None
    change: Annotated[str, Field(max_length=1000)]
    posse: Count = 0
    """The posse that it names, if any."""
    about: Person | None = None
    """The person that it concerns, whose name follows `change`."""
    reason: Words = ""


class Season(_Annal):
    """The close of a season, with its champion's record."""

    kind: Literal["season"] = "season"
    day: Day
    season: Count
    champion: Mention
    won: Count
    fights: Count
    fight: Count | None = None
    """The number of the fight whose aftermath closed it, if a referee did not."""
    story: Tidings = ()
    tallies: Tallies = ()
    """The story and the tallies are empty unless there is a county."""


class Decision(_Annal):
    """The choice that a posse made on a card, which it turned after a fight."""

    kind: Literal["card"] = "card"
    day: Day
    fight: Count
    turned: Turned


Annal = Annotated[Report | Grave | Ruling | Season | Decision, Field(discriminator="kind")]
_ANNAL: TypeAdapter[Annal] = TypeAdapter(Annal)


def load_annal(fields: Json) -> Annal:
    """Like `Document.load`, for an annal of any kind."""
    return _ANNAL.validate_python({"format": 1} | fields)
