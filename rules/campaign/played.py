"""The summary of a fight that Faro played, read from its lobby and its last position."""

from collections.abc import Iterator

from rules.campaign.campaign import Campaign
from rules.campaign.summary import Combatant, FightSummary, Party
from rules.engine.lobby import Lobby
from rules.engine.position import NOBODY, AnyPosition, Fighter, Seat, Status
from rules.maps.reading import read_map
from rules.rulebooks import RULEBOOKS
from rules.skirmish.fighter import Skirmisher
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.scenarios.cast import FAROS_BAND
from rules.skirmish.scenarios.library import as_overridden, scenario_of


def summary_of_play(campaign: Campaign, lobby: Lobby, position: AnyPosition) -> FightSummary:
    """A finished fight, under the numbers that it was played with."""
    return _Reading(campaign, lobby, position).summary()


class _Reading:
    def __init__(self, campaign: Campaign, lobby: Lobby, position: AnyPosition) -> None:
        assert position.result is not None
        self.campaign, self.lobby, self.position = campaign, lobby, position
        self.result, self.scenario = position.result, scenario_of(lobby)
        self.tables = RULEBOOKS[lobby.rulebook].tables.overridden(lobby.overrides)
        self.objective = position.objective if isinstance(position, SkirmishPosition) else None
        # A figure that the referee took off was never there, unless it had left its mark.
        culprits = {fighter.put_out_by for fighter in position.fighters}
        self.combatants = {
            fighter.id: self.combatant(fighter)
            for fighter in position.fighters
            if fighter.status is not Status.REMOVED or fighter.id in culprits
        }

    def summary(self) -> FightSummary:
        lobby, position = self.lobby, self.position
        # The referee's side is left out if it had no figures, unless nobody else was faced.
        sides = position.sides
        seats = [seat for seat in position.seats if seat.side in sides or len(sides) < 2]
        return FightSummary(
            parties=[party for seat in seats for party in self.parties(seat)],
            combatants=list(self.combatants.values()),
            winner=self.result.winner,
            ending=self.result.ending,
            tables=self.tables,
            rulebook=lobby.rulebook,
            scenario=lobby.scenario,
            title=self.scenario.name,
            place=read_map(lobby.map).compiled.name if lobby.map else "",
            turns=position.turn,
        )

    def combatant(self, fighter: Fighter) -> Combatant:
        part = fighter.cast if isinstance(fighter, Skirmisher) else ""
        reward = next((entry.bounty for entry in self.scenario.cast if entry.name == part), 0)
        return Combatant(
            id=fighter.id,
            figure=fighter.figure,
            side=self.position.side_of(fighter),
            status=fighter.status,
            put_out_by=fighter.put_out_by,
            fall=fighter.fall,
            bystander=fighter.seat == NOBODY and fighter.foe is None and not reward,
            reward=reward,
        )

    def parties(self, seat: Seat) -> Iterator[Party]:
        """A seat's posses that took part, or if none of its figures ever came on, its first."""
        entrant, bands = self.lobby.entrants[seat.number], dict[int, list[Combatant]]()
        for fighter in self.position.posse(seat.number):
            if combatant := self.combatants.get(fighter.id):
                # The figures that Faro plays are in no band, and are counted with the first.
                number = 0 if fighter.figure.band == FAROS_BAND else fighter.figure.band
                bands.setdefault(number, []).append(combatant)
        for number in sorted(bands) or [0]:
            band = entrant.bands[number]
            roster = self.campaign.find(band.roster)
            yield Party(
                name=band.posse.name if band.posse else seat.posse,
                side=seat.side,
                combatants=bands.get(number, []),
                roster=roster,
                gone=bool(band.roster) and roster is None,
                role=self.role(seat.side),
                hired=0 if number else len(entrant.lent),
                quit=seat.withdrawn,
                loot=self.loot(seat.side),
            )

    def role(self, side: int) -> int:
        name = self.objective.name_of(side) if self.objective else ""
        return next((n for n, each in enumerate(self.scenario.sides, 1) if each.name == name), 0)

    def loot(self, side: int) -> int:
        prize = as_overridden(self.tables, self.lobby.scenario, "loot", self.scenario.loot)
        earned = self.objective.pay(side) if self.objective else 0
        return earned + prize * (side == self.result.winner)
