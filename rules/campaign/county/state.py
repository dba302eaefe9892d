"""A county as it stands. It knows posses and figures only by their keys."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import FailFast, Field, model_validator

from rules.campaign.county.tidings import Key, Meeting, PlaceName, Tiding
from rules.content.county.library import HOLDINGS, JOBS
from rules.content.county.schema import HIDEOUT, Aim, Favour
from rules.engine.lobby import Pace
from rules.figures import Count, Name
from rules.model import State, Value
from rules.tables import RuleTables

MOST_HOLDINGS = 20
MOST_PLAYERS_POSSES = 12
MOST_GANGS = 3
COLUMNS, ROWS = 5, 11
"""Of the lattice on which a county's places lie."""

Cell = tuple[Annotated[int, Field(ge=0, lt=COLUMNS)], Annotated[int, Field(ge=0, lt=ROWS)]]
Side = Annotated[int, Field(ge=1, le=2)]


class Repute(StrEnum):
    LAWMEN = "lawmen"
    DRIFTERS = "drifters"
    OUTLAWS = "outlaws"


class Threat(Value):
    """A gang's design on a holding. `since` is the county's count of fights when it was made."""

    gang: Count
    since: Count


class Holding(State):
    """A place in the county, which may be a hideout. Its `key` is its place in the list."""

    key: Count
    kind: Key
    name: Name
    number: Count
    """The number that its map is generated from."""
    cell: Cell
    trails: tuple[Count, ...] = ()
    """The earlier places that it is joined to."""
    holder: Count = 0
    threat: Threat | None = None

    @property
    def is_hideout(self) -> bool:
        return self.kind == HIDEOUT

    @property
    def favour(self) -> Favour | None:
        return HOLDINGS[self.kind].favour


class Job(Value):
    """A fight that a posse is offered. With no `enemy`, it is against hired guards."""

    kind: Key
    posse: Count
    enemy: Count
    place: Count
    scenario: Key
    side: Side
    figure: Count = 0
    """The quarry, the prisoner, or whoever has the grudge."""
    other: Count = 0
    """Whom the grudge is against."""
    season: Count = 0
    number: Count = 0
    """The season and the number are 0 until it is offered. No number is used twice."""

    @property
    def aim(self) -> Aim:
        return JOBS[self.kind].aim

    @property
    def enemy_side(self) -> int:
        return 3 - self.side


class Habit(Value):
    """How jobs are played, unless their lobby's settings are changed."""

    rulebook: Key
    pace: Pace


class Dilemma(Value):
    """A card whose choice has yet to be made, and the fight after which it was turned."""

    card: Key
    figure: Count
    fight: Count


class Recent(State):
    """The scenarios and the maps of the last few jobs, of a posse or of the whole county."""

    scenarios: list[Key] = []
    maps: list[Count] = []


class Outfit(State):
    """A posse's affairs in the county."""

    posse: Count
    gang: Key = ""
    """Which of the content's gangs it is, if it is a rival."""
    repute: Annotated[int, Field(ge=-100, le=100)] = 0
    is_new: bool = True
    """Whether it has yet to take a job."""
    fights: Count = 0
    """In this season."""
    jobs: Annotated[list[Job], FailFast()] = []
    spent: Count = 0
    """The number of the newest job when it last fought. No job up to that can be taken."""
    recent: Recent = Field(default_factory=Recent)
    lead: Key = ""
    """The kind of job that a card has led it to."""
    dilemma: Dilemma | None = None
    habit: Habit | None = None


class Grudge(Value):
    """What a gang's figure has against the figure of a posse that shot it down."""

    gang: Count
    figure: Count
    posse: Count
    culprit: Count
    scene: PlaceName


class Notice(Value):
    """A job that a referee has posted. `holding` says whether the place is part of the stake."""

    scenario: Key
    script: str
    place: Count
    holding: bool
    dollars: Count


class Showdown(Value):
    leader: Count
    second: Count
    place: Count
    since: Count


class County(State):
    """The places, who holds them, and what the posses have against one another."""

    seed: Count
    season: Count
    habit: Habit
    places: Annotated[list[Holding], Field(max_length=COLUMNS * ROWS, fail_fast=True)] = []
    outfits: Annotated[list[Outfit], Field(max_length=20, fail_fast=True)] = []
    grudges: Annotated[list[Grudge], FailFast()] = []
    meetings: Annotated[list[Meeting], FailFast()] = []
    recent: Recent = Field(default_factory=Recent)
    deck: list[Key] = []
    fights: Count = 0
    """In this season, with one for each player's posse in each fight."""
    last_job: Count = 0
    gangs_seen: Count = 0
    names_given: Count = 0
    notice: Notice | None = None
    showdown: Showdown | None = None
    chronicle: Annotated[list[Tiding], FailFast()] = []
    """What the season's last front page is told from."""

    @model_validator(mode="after")
    def _its_places_exist(self) -> Self:
        named = [trail for place in self.places for trail in place.trails]
        named += [job.place for outfit in self.outfits for job in outfit.jobs]
        named += [each.place for each in (self.notice, self.showdown) if each]
        in_order = all(place.key == number for number, place in enumerate(self.places))
        if not in_order or any(key >= len(self.places) for key in named):
            raise ValueError("its places must be numbered from 0, and only those be named")
        return self

    @property
    def holdings(self) -> list[Holding]:
        """The places that can be taken."""
        return [place for place in self.places if not place.is_hideout]

    @property
    def gangs(self) -> list[Outfit]:
        return [outfit for outfit in self.outfits if outfit.gang]

    @property
    def players(self) -> list[Outfit]:
        return [outfit for outfit in self.outfits if not outfit.gang]

    def outfit(self, posse: int) -> Outfit | None:
        return next((outfit for outfit in self.outfits if outfit.posse == posse), None)

    def habit_of(self, posse: int) -> Habit:
        return outfit.habit if (outfit := self.outfit(posse)) and outfit.habit else self.habit

    def held_by(self, posse: int) -> list[Holding]:
        return [place for place in self.holdings if place.holder == posse]

    def is_dominated_by(self, posse: int) -> bool:
        """Whether a posse has more than half of the holdings."""
        return 2 * len(self.held_by(posse)) > len(self.holdings)

    def ground_of(self, posse: int) -> list[Holding]:
        """A posse's holdings and its hideout."""
        return [place for place in self.places if place.holder == posse]

    def hideout_of(self, posse: int) -> Holding:
        return next(place for place in self.ground_of(posse) if place.is_hideout)

    def cell_block_of(self, posse: int) -> Holding:
        """Where a posse keeps its prisoners."""
        jails = (place for place in self.held_by(posse) if place.favour is Favour.JAIL)
        return next(jails, None) or self.hideout_of(posse)

    def joined_to(self, place: Holding) -> list[Holding]:
        return [p for p in self.places if p.key in place.trails or place.key in p.trails]

    def bordering(self, posse: int) -> list[Holding]:
        """The holdings that a trail leads to from a posse's own ground."""
        near = {other.key for own in self.ground_of(posse) for other in self.joined_to(own)}
        return [place for place in self.holdings if place.key in near and place.holder != posse]

    def enjoys(self, posse: int, favour: Favour) -> bool:
        return bool(posse) and any(place.favour is favour for place in self.held_by(posse))

    def repute_of(self, posse: int, tables: RuleTables) -> Repute:
        steps = outfit.repute if (outfit := self.outfit(posse)) else 0
        if abs(steps) < tables.number("repute.name"):
            return Repute.DRIFTERS
        return Repute.LAWMEN if steps > 0 else Repute.OUTLAWS

    def meeting(self, one: int, other: int) -> Meeting | None:
        return next((each for each in self.meetings if {*each.posses} == {one, other}), None)

    def grudges_of(self, gang: int, against: int) -> list[Grudge]:
        return [each for each in self.grudges if (each.gang, each.posse) == (gang, against)]

    def income(self, posse: int, tables: RuleTables) -> int:
        """What a posse's holdings bring in, less their upkeep."""
        held = self.held_by(posse)
        dear = max(len(held) - tables.number("holdings.free"), 0)
        upkeep = tables.number("holdings.upkeep") * dear * (dear + 1) // 2
        return max(sum(takings(place, tables) for place in held) - upkeep, 0)


def takings(holding: Holding, tables: RuleTables) -> int:
    return tables.number("holdings.rich" if holding.favour is Favour.MONEY else "holdings.income")
