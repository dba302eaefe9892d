"""A campaign as it stands. Its past is in its annals."""

import statistics
from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import FailFast, Field, model_validator

from rules.campaign.county.state import County
from rules.campaign.own_weapons import OwnWeapon, catalogue_text
from rules.campaign.prices import worth
from rules.campaign.roster import Person, ProperName, Roster
from rules.content.catalogue import Catalogue, read_catalogue
from rules.content.county.schema import Favour
from rules.content.tables import TABLES
from rules.documents import Document
from rules.errors import IllegalActionError, InvalidInputError
from rules.figures import Count
from rules.model import State
from rules.tables import Overrides, RuleTables

MOST_POSSES = 100
MOST_REFEREES = 25
CAMPAIGN_SCOPE = "campaign"
"""The key in `Campaign.overrides` for the numbers that hold in every rulebook."""


class Rewind(State):
    """All that the last fight changed, as it was before, for taking its aftermath back."""

    fight: Annotated[Count, Field(ge=1)]
    rosters: Annotated[list[Roster], FailFast()]
    county: County | None = None


class Campaign(Document, State):
    """A channel's posses, referees, overrides and own weapons."""

    format: Literal[1] = 1
    name: ProperName
    referees: Annotated[list[Person], Field(max_length=MOST_REFEREES, fail_fast=True)] = []
    priced: bool = True
    overrides: dict[str, Overrides] = {}
    """By rulebook."""
    weapons: Annotated[tuple[OwnWeapon, ...], FailFast()] = ()
    season: Count = 1
    fights: Count = 0
    last_key: Count = 0
    """Posses and figures share one run of keys, and none is used twice."""
    rosters: Annotated[list[Roster], Field(max_length=MOST_POSSES, fail_fast=True)] = []
    """The one that was made or picked for a fight most recently comes last."""
    rewind: Rewind | None = None
    county: County | None = None

    @model_validator(mode="after")
    def _keys_are_distinct(self) -> Self:
        for rosters in (self.rosters, self.rewind.rosters if self.rewind else []):
            keys = Counter(key for r in rosters for key in (r.key, *(m.key for m in r.members)))
            if any(uses > 1 or not 0 < key <= self.last_key for key, uses in keys.items()):
                raise ValueError("each posse and figure needs its own key, from 1 to last_key")
        return self

    @property
    def catalogue(self) -> Catalogue:
        return read_catalogue(self.catalogue_text)

    @property
    def catalogue_text(self) -> str:
        return catalogue_text(self.weapons, has_a_county=self.county is not None)

    @property
    def tables(self) -> RuleTables:
        return TABLES.overridden(self.overrides.get(CAMPAIGN_SCOPE, {}), self.catalogue)

    def overrides_for(self, rulebook: str) -> Overrides:
        return self.overrides.get(rulebook, {}) | self.overrides.get(CAMPAIGN_SCOPE, {})

    @property
    def active(self) -> list[Roster]:
        return [roster for roster in self.rosters if not roster.retired]

    def owned_by(self, person: int) -> list[Roster]:
        """Somebody's active posses, the most recent first."""
        return [roster for roster in reversed(self.active) if roster.owner.id == person]

    def enjoys(self, roster: Roster, favour: Favour) -> bool:
        return self.county is not None and self.county.enjoys(roster.key, favour)

    def has_referee(self, person: int) -> bool:
        return any(referee.id == person for referee in self.referees)

    def find(self, key: int) -> Roster | None:
        return next((roster for roster in self.rosters if roster.key == key), None)

    def roster(self, key: int) -> Roster:
        if (roster := self.find(key)) is None:
            raise InvalidInputError("That posse is no longer here. See /campaign status.")
        return roster

    def last_aftermath(self) -> Rewind:
        if self.rewind is None:
            raise IllegalActionError(
                "There is no aftermath to take back: only this season's last can be, and once. "
                "Use /campaign correct."
            )
        return self.rewind

    def next_key(self) -> int:
        self.last_key += 1
        return self.last_key

    @property
    def starting_purse(self) -> int:
        posses = (roster for roster in self.active if roster.members and not roster.is_rival)
        worths = [worth(roster.figures, self.tables) for roster in posses]
        return max(self.tables.number("prices.purse"), int(statistics.median(worths or [0])))
