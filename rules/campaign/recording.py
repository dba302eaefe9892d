"""A fight that was settled away from Faro, as a referee writes it down."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, Self

from rules.campaign.campaign import Campaign
from rules.campaign.roster import Roster
from rules.campaign.summary import Combatant, FightSummary, Party
from rules.documents import Document
from rules.engine.lobby import MOST_SEATS, Lobby
from rules.engine.position import NO_SIDE, AnyPosition, Ending, Status
from rules.errors import IllegalActionError, InvalidInputError
from rules.figures import LONGEST_NAME, Figure
from rules.model import State

MOST_POSSES = MOST_SEATS
A_DRAW = NO_SIDE
OUTSIDERS = "the strangers"
"""What the figures of a player who brought no posse are called."""


class Contingent(State):
    """One of the campaign's posses in a recorded fight."""

    roster: int
    side: int
    riders: dict[int, Status]
    """How each figure came out of it, by key. Any other stayed at home."""

    @classmethod
    def of(cls, roster: Roster, side: int) -> Self:
        fit = (member.key for member in roster.members if member.would_ride)
        return cls(roster=roster.key, side=side, riders=dict.fromkeys(fit, Status.STANDING))


class Outsider(State):
    """An opponent from outside the campaign. Of its figures, only the fallen are counted."""

    name: str
    side: int
    fallen: int = 0


class Recording(Document, State):
    """A fight that awaits its aftermath. It holds keys, so it names nobody in the campaign."""

    format: Literal[1] = 1
    title: str = ""
    rulebook: str = ""
    """Set if Faro called the game, which fixes its sides."""
    turns: int = 0
    contingents: list[Contingent] = []
    outsiders: list[Outsider] = []
    winner: int | None = None
    """A side, or `A_DRAW`, or None until the referee says."""
    culprits: dict[str, str] = {}
    """Who put down whom, by the ids that the summary gives them, with the victim's as the key."""

    @classmethod
    def of_game(cls, lobby: Lobby, position: AnyPosition) -> Self:
        """As much as Faro knows of a finished game in which it only called the figures."""
        result = position.result
        assert result is not None
        contingents, unknown = [], set()
        for seat, entrant in zip(position.seats, lobby.entrants, strict=True):
            if entrant.roster:
                riders = {
                    f.figure.key: Status.STANDING if f.status is Status.WITHDRAWN else f.status
                    for f in position.posse(seat.number)
                }
                contingents.append(Contingent(roster=entrant.roster, side=seat.side, riders=riders))
            else:
                unknown.add(seat.side)
        return cls(
            rulebook=lobby.rulebook,
            turns=position.turn,
            contingents=contingents,
            outsiders=[Outsider(name=OUTSIDERS, side=side) for side in sorted(unknown)],
            winner=result.winner or (A_DRAW if result.ending is Ending.DECLARED else None),
        )

    @property
    def teams(self) -> dict[int, list[int]]:
        """The keys of the posses on each side that has any."""
        teams: dict[int, list[int]] = {}
        for contingent in self.contingents:
            teams.setdefault(contingent.side, []).append(contingent.roster)
        return teams

    def rosters(self, campaign: Campaign) -> list[Roster]:
        """Its posses that are still in the campaign."""
        return list(filter(None, (campaign.find(each.roster) for each in self.contingents)))

    def contingent(self, roster: int) -> Contingent:
        for contingent in self.contingents:
            if contingent.roster == roster:
                return contingent
        raise InvalidInputError("That posse is no longer on a side. Use /campaign record again.")

    def draw_up(
        self, campaign: Campaign, teams: Mapping[int, Sequence[int]], outsider: str
    ) -> None:
        """Set the sides, with any outsider on its own. A posse that stays keeps its casualties.

        Raises InvalidInputError, and then changes nothing.
        """
        teams = {side: keys for side, keys in sorted(teams.items()) if keys}
        _check_sides(campaign, teams, outsider)
        if (self.teams, bool(self.outsiders)) != (teams, bool(outsider)):
            self.winner = None
        known = {contingent.roster: contingent for contingent in self.contingents}
        self.contingents = [
            known[key].model_copy(update={"side": side})
            if key in known
            else Contingent.of(campaign.roster(key), side)
            for side, keys in teams.items()
            for key in keys
        ]
        fallen = sum(old.fallen for old in self.outsiders)
        free = min(set(range(1, MOST_SEATS + 1)) - set(teams))
        self.outsiders = [Outsider(name=outsider, side=free, fallen=fallen)] if outsider else []

    def check_complete(self, campaign: Campaign) -> None:
        """Raises IllegalActionError unless its aftermath can be run."""
        if self.winner is None:
            raise IllegalActionError("Say who won first, or that it was a draw.")
        if not self.rosters(campaign):
            raise IllegalActionError("None of its posses is in the campaign now. Discard it.")

    def summary(self, campaign: Campaign) -> FightSummary:
        """The fight as the campaign stands now, without any figures that have left it since."""
        parties = [self._party(campaign, contingent) for contingent in self.contingents]
        parties += map(self._outside_party, range(len(self.outsiders)))
        parties.sort(key=lambda party: party.side)
        return FightSummary(
            parties=parties,
            combatants=[one for party in parties for one in party.combatants],
            winner=self.winner or None,
            ending=Ending.DECLARED,
            tables=campaign.tables,
            rulebook=self.rulebook,
            title=self.title,
            turns=self.turns,
            recorded=True,
        )

    def _party(self, campaign: Campaign, contingent: Contingent) -> Party:
        roster, side = campaign.find(contingent.roster), contingent.side
        if roster is None:
            return Party("", side, [], gone=True)
        riders = [
            self._combatant(f"#{member.key}", member.figure, side, status)
            for member in roster.members
            if (status := contingent.riders.get(member.key))
        ]
        return Party(roster.name, side, riders, roster)

    def _outside_party(self, number: int) -> Party:
        """One figure stands for all of them as a culprit, and one more for each who fell."""
        outsider = self.outsiders[number]
        one = Figure(name=f"one of {outsider.name}"[:LONGEST_NAME].strip())
        fallen = (
            self._combatant(f"#x{number}.{nth}", one, outsider.side, Status.SHOT_DOWN)
            for nth in range(outsider.fallen)
        )
        band = Combatant(f"#x{number}", Figure(name=outsider.name), outsider.side)
        return Party(outsider.name, outsider.side, [band, *fallen], unknown=True)

    def _combatant(self, key: str, figure: Figure, side: int, status: Status) -> Combatant:
        return Combatant(
            key, figure, side, status, self.culprits.get(key) if status.fallen else None
        )


def _check_sides(campaign: Campaign, teams: Mapping[int, Sequence[int]], outsider: str) -> None:
    places = Counter(key for keys in teams.values() for key in keys)
    if twice := next((key for key, count in places.items() if count > 1), 0):
        raise InvalidInputError(f"{campaign.roster(twice).name} is on two sides. Leave it on one.")
    if len(teams) + bool(outsider) < 2:
        raise InvalidInputError(
            "A fight needs two sides. Put a posse on each, or name an opponent from outside."
        )
    if len(places) > MOST_POSSES:
        raise InvalidInputError(f"A fight has room for {MOST_POSSES} posses. Pick fewer.")
