"""A finished fight in a campaign's terms: the posses in it, and who put out whom."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.campaign.annals import Downfall
from rules.campaign.campaign import Campaign
from rules.campaign.roster import STRANGER, STRANGERS, Mention, Roster
from rules.engine.lobby import Lobby
from rules.engine.position import NOBODY, AnyPosition, Fighter, Seat, Status
from rules.skirmish.scenarios.cast import FAROS_BAND


@dataclass(frozen=True, slots=True)
class Party:
    """A posse with its figures in the fight. One that has since left the campaign is `gone`."""

    name: str
    seat: Seat
    fighters: list[Fighter]
    hired: int
    roster: Roster | None
    gone: bool

    def mention(self) -> Mention:
        if self.roster:
            return self.roster.mention()
        return Mention(name=STRANGERS if self.gone else self.name)


class FightSummary:
    """A finished fight's posses, with the roster member that each fighter is, if any."""

    def __init__(self, campaign: Campaign, lobby: Lobby, position: AnyPosition) -> None:
        assert position.result is not None
        self.position, self.result = position, position.result
        self.parties = list(_parties(campaign, lobby, position))
        self.party_of = {f.id: party for party in self.parties for f in party.fighters}
        self.members = {
            fighter.id: party.roster.member(fighter.figure.key)
            for party in self.parties
            for fighter in party.fighters
            if party.roster and fighter.figure.key
        }

    def victims(self, fighter: Fighter) -> list[Fighter]:
        """The enemies that a fighter put out. Bystanders and friends do not count."""
        side_of = self.position.side_of
        return [
            other
            for other in self.position.fighters
            if other.put_out_by == fighter.id
            and other.status.fallen
            and side_of(other) != side_of(fighter)
            and not _is_bystander(other)
        ]

    def best_fighter(self) -> Fighter | None:
        """Whoever put out most enemies. A tie goes to a winner, then to the better class."""

        def fame(fighter: Fighter) -> tuple[int, bool, int]:
            won = self.position.side_of(fighter) == self.result.winner
            return len(self.victims(fighter)), won, fighter.figure.grade.level

        known = [f for party in self.parties if not party.gone for f in party.fighters]
        return max(known, key=fame, default=None)

    def downfall(self, fighter: Fighter) -> Downfall:
        position, fall = self.position, fighter.fall
        by = position.fighter(fighter.put_out_by) if fighter.put_out_by else None
        return Downfall(
            figure=self.mention(fighter),
            status=fighter.status,
            by=by and self.mention(by),
            friendly_fire=by is not None
            and position.side_of(by) == position.side_of(fighter)
            and not _is_bystander(fighter),
            bystander=_is_bystander(fighter),
            turn=fall.turn if fall else 0,
            weapon=fall.weapon if fall else "",
        )

    def mention(self, fighter: Fighter) -> Mention:
        """How the annals name a fighter: as a stranger, if its posse left in mid-fight."""
        party = self.party_of.get(fighter.id)
        if party and party.roster:
            return Mention(
                name=self.members.get(fighter.id, fighter).figure.name, posse=party.roster.key
            )
        return Mention(name=STRANGER if party and party.gone else fighter.figure.name)


def _parties(campaign: Campaign, lobby: Lobby, position: AnyPosition) -> Iterator[Party]:
    for seat, entrant in zip(position.seats, lobby.entrants, strict=True):
        for number, band in enumerate(entrant.bands):
            # The figures that Faro plays are in no band, and are counted with the first.
            bands = (number,) if number else (0, FAROS_BAND)
            posse = [f for f in position.posse(seat.number) if f.status is not Status.REMOVED]
            if fighters := [fighter for fighter in posse if fighter.figure.band in bands]:
                roster, hired = campaign.find(band.roster), 0 if number else len(entrant.lent)
                gone, name = (
                    bool(band.roster) and roster is None,
                    band.posse.name if band.posse else seat.posse,
                )
                yield Party(name, seat, fighters, hired, roster, gone)


def _is_bystander(fighter: Fighter) -> bool:
    return fighter.seat == NOBODY and fighter.foe is None
