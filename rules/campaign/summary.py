"""A plain account of a finished fight: the posses in it, and who put out whom.

It is all that the aftermath knows of a fight, whether Faro played that or only heard of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.campaign.annals import Downfall
from rules.campaign.roster import STRANGER, STRANGERS, Member, Mention, Roster
from rules.engine.position import Ending, Fall, Status
from rules.figures import Figure
from rules.tables import RuleTables


@dataclass(frozen=True, slots=True)
class Combatant:
    """A figure as it came out of a fight. `put_out_by` is the id of another."""

    id: str
    figure: Figure
    side: int
    status: Status = Status.STANDING
    put_out_by: str | None = None
    fall: Fall | None = None
    bystander: bool = False
    reward: int = 0
    """The bounty that a scenario has put on it."""


@dataclass(frozen=True, slots=True)
class Party:
    """A posse with its figures in the fight. One that has since left the campaign is `gone`."""

    name: str
    side: int
    combatants: Sequence[Combatant]
    roster: Roster | None = None
    gone: bool = False
    unknown: bool = False
    """Whether its figures only stand in for people that Faro knows nothing of."""
    role: int = 0
    """Which of the scenario's sides it played, counting from 1."""
    hired: int = 0
    quit: bool = False
    loot: int = 0
    """What its whole side has to share."""

    def mention(self) -> Mention:
        if self.roster:
            return self.roster.mention()
        return Mention(name=STRANGERS if self.gone else self.name)


@dataclass(frozen=True, kw_only=True)
class FightSummary:
    """A finished fight. Its `combatants` include any who were in no party, such as townsfolk."""

    parties: Sequence[Party]
    combatants: Sequence[Combatant]
    winner: int | None
    ending: Ending
    tables: RuleTables
    """The numbers that its aftermath goes by."""
    rulebook: str = ""
    scenario: str = ""
    title: str = ""
    place: str = ""
    turns: int = 0
    recorded: bool = False

    @cached_property
    def by_id(self) -> dict[str, Combatant]:
        return {combatant.id: combatant for combatant in self.combatants}

    @cached_property
    def party_of(self) -> dict[str, Party]:
        return {one.id: party for party in self.parties for one in party.combatants}

    @cached_property
    def members(self) -> dict[str, Member]:
        """The roster member that each combatant is, if any. The dead stay here once buried."""
        return {
            one.id: party.roster.member(one.figure.key)
            for party in self.parties
            for one in party.combatants
            if party.roster and one.figure.key
        }

    @property
    def fallen(self) -> list[Combatant]:
        return [combatant for combatant in self.combatants if combatant.status.fallen]

    def victims(self, combatant: Combatant) -> list[Combatant]:
        """The enemies that somebody put out. Bystanders and friends do not count."""
        return [
            other
            for other in self.combatants
            if other.put_out_by == combatant.id
            and other.status.fallen
            and other.side != combatant.side
            and not other.bystander
        ]

    def best_fighter(self) -> Combatant | None:
        """Whoever put out most enemies. A tie goes to a winner, then to the better class."""

        def fame(one: Combatant) -> tuple[int, bool, int]:
            return len(self.victims(one)), one.side == self.winner, one.figure.grade.level

        known = (party for party in self.parties if not (party.gone or party.unknown))
        return max((one for party in known for one in party.combatants), key=fame, default=None)

    def downfall(self, combatant: Combatant) -> Downfall:
        by, fall = self.by_id.get(combatant.put_out_by or ""), combatant.fall
        return Downfall(
            figure=self.mention(combatant),
            status=combatant.status,
            by=by and self.mention(by),
            friendly_fire=by is not None and by.side == combatant.side and not combatant.bystander,
            bystander=combatant.bystander,
            turn=fall.turn if fall else 0,
            weapon=fall.weapon if fall else "",
        )

    def mention(self, combatant: Combatant) -> Mention:
        """How the annals name somebody: as a stranger, if their posse left in mid-fight."""
        party = self.party_of.get(combatant.id)
        if party and party.roster:
            name = self.members.get(combatant.id, combatant).figure.name
            return Mention(name=name, posse=party.roster.key)
        return Mention(name=STRANGER if party and party.gone else combatant.figure.name)
