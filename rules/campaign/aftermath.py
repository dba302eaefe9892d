"""What a fight does to the posses that fought it."""

from collections.abc import Callable, Iterator

from rules.campaign.annals import Account, Casualty, Claim, Fate, Grave, Honour, Report
from rules.campaign.campaign import Campaign, Rewind
from rules.campaign.dealings import Dealings
from rules.campaign.experience import promotion, set_advances
from rules.campaign.muster import STAND_IN
from rules.campaign.prices import bounty_on
from rules.campaign.roster import Member, Mention, Roster
from rules.campaign.summary import FightSummary, Party
from rules.content.catalogue import CATALOGUE, SkillId
from rules.content.grades import next_grade
from rules.dice import Throw
from rules.engine.lobby import Lobby
from rules.engine.position import AnyPosition, Ending, Fighter, Status
from rules.figures import HARDY, LEGENDARY, capped
from rules.maps.reading import read_map
from rules.rulebooks import RULEBOOKS
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.scenarios.library import (
    as_overridden,
    scenario_of,
)

Roller = Callable[[str, int], tuple[int, ...]]
"""Rolls so many d6, under a label."""


def has_aftermath(campaign: Campaign, lobby: Lobby, position: AnyPosition) -> bool:
    """Whether a fight has an aftermath, which a friendly or one that was called off has not."""
    decided = position.result is not None and position.result.ending is not Ending.CALLED_OFF
    return decided and not lobby.friendly and any(map(campaign.find, lobby.rosters))


def aftermath(
    campaign: Campaign, lobby: Lobby, position: AnyPosition, roll: Roller, day: str
) -> tuple[Report, list[Grave]]:
    """Change the campaign by a finished fight, under the numbers that the fight was played with.

    Figures are taken as their rosters have them, so whatever a rulebook gave them in the fight
    is counted once.
    """
    settlement = _Settlement(campaign, lobby, position, roll, day)
    return settlement.report(), settlement.graves


class _Settlement:
    """Works out one fight's aftermath, and changes the rosters as it goes."""

    def __init__(
        self, campaign: Campaign, lobby: Lobby, position: AnyPosition, roll: Roller, day: str
    ) -> None:
        assert position.result is not None
        self.campaign, self.lobby, self.position = campaign, lobby, position
        self.result, self.roll, self.day = position.result, roll, day
        self.tables = RULEBOOKS[lobby.rulebook].tables.overridden(lobby.overrides)
        self.summary = FightSummary(campaign, lobby, position)
        self.graves: list[Grave] = []

    def report(self) -> Report:
        campaign, position = self.campaign, self.position
        campaign.fights += 1
        before = [party.roster.working_copy() for party in self.summary.parties if party.roster]
        campaign.rewind = Rewind(fight=campaign.fights, rosters=before)
        for fighter in position.fighters:
            self.update_history(fighter)
        claims = [tuple(self.collect_bounties(party)) for party in self.summary.parties]
        out = [f for f in position.fighters if f.status.fallen or f.status is Status.FLED]
        out.sort(key=lambda fighter: fighter.fall.order if fighter.fall else 0)
        accounts = tuple(map(self.settle_posse, self.summary.parties, claims))
        face = self.summary.best_fighter()
        return Report(
            day=self.day,
            fight=campaign.fights,
            season=campaign.season,
            rulebook=self.lobby.rulebook,
            scenario=self.lobby.scenario,
            place=read_map(self.lobby.map).compiled.name if self.lobby.map else "",
            turns=position.turn,
            ending=self.result.ending,
            winner=self.result.winner,
            downfalls=tuple(map(self.summary.downfall, out)),
            accounts=accounts,
            face=face and self.summary.members.get(face.id, face).figure,
            face_of=face and self.summary.party_of[face.id].mention(),
        )

    def update_history(self, fighter: Fighter) -> None:
        if member := self.summary.members.get(fighter.id):
            victims = self.summary.victims(fighter)
            member.fights, member.deposit = capped(member.fights + 1), 0
            member.victims += map(self.summary.mention, victims)
            member.bounty = capped(member.bounty + len(victims) * self.tables.number("pay.bounty"))
            if by := self.summary.downfall(fighter).by:
                member.felled_by.append(by)

    def collect_bounties(self, party: Party) -> Iterator[Claim]:
        for hunter in party.fighters:
            for victim in self.summary.victims(hunter):
                member = self.summary.members.get(victim.id)
                if member and (dollars := bounty_on(member, self.tables)):
                    member.bounty = 0
                    yield Claim(figure=self.summary.mention(victim), dollars=dollars)

    def settle_posse(self, party: Party, claims: tuple[Claim, ...]) -> Account:
        roster, fighters, side = party.roster, party.fighters, party.seat.side
        account = Account(
            posse=party.mention(),
            side=side,
            fielded=len(fighters),
            hired=party.hired,
            quit=party.seat.withdrawn,
        )
        if roster is None:
            return account
        for member in roster.members:
            member.laid_up = False
        own = [fighter for fighter in fighters if fighter.id in self.summary.members]
        down = [f for f in own if f.status in (Status.SHOT_DOWN, Status.DROWNED)]
        gains = {
            "casualties": tuple(self.roll_recovery(roster, fighter) for fighter in down),
            "honours": tuple(filter(None, (self.award_points(roster, fighter) for fighter in own))),
            "claims": claims,
            **self.pay(side),
            "recruits": tuple(self.fill_up(roster)),
            "promoted": self.promote(roster),
        }
        account = account.model_copy(update=gains)
        roster.earn(account.takings)
        roster.revision += 1
        self.record_result(roster, side)
        return account.model_copy(update={"cash": roster.cash})

    def roll_recovery(self, roster: Roster, fighter: Fighter) -> Casualty:
        member, number = self.summary.members[fighter.id], self.tables.number
        helps = {"lead": bool(member.figure.billing), "sawbones": self.has_sawbones(roster)}
        modifiers = self.tables.modifiers("casualties", helps)
        throw = Throw(dice=self.roll(f"{fighter.name} recovers", 2), modifiers=modifiers)
        fate = next(f for f in Fate if f is Fate.HARDY or throw.total <= number(f"casualties.{f}"))
        injury = None
        if fate in (Fate.MAIMED, Fate.INJURED):
            injury = list(CATALOGUE.injuries)[self.roll(f"{fighter.name} lasting injury", 1)[0] - 1]
            if injury not in member.figure.injuries:
                member.figure = member.figure.but(injuries=(*member.figure.injuries, injury))
        member.laid_up = fate in (Fate.MAIMED, Fate.LAID_UP)
        if fate is Fate.HARDY:
            member.figure = member.figure.with_trait(HARDY)
        if fate is Fate.DEAD:
            self.bury(roster, fighter)
        return Casualty(figure=self.summary.mention(fighter), throw=throw, fate=fate, injury=injury)

    def has_sawbones(self, roster: Roster) -> bool:
        """Whether a posse has one who did not fall, in the fight or at home."""
        fallen = [self.summary.members.get(f.id) for f in self.position.fighters if f.status.fallen]
        return any(m.figure.has(SkillId.SAWBONES) and m not in fallen for m in roster.members)

    def bury(self, roster: Roster, fighter: Fighter) -> None:
        member = self.summary.members[fighter.id]
        roster.members.remove(member)
        self.graves.append(
            Grave(
                day=self.day,
                fight=self.campaign.fights,
                posse=roster.mention(),
                member=member,
                downfall=self.summary.downfall(fighter),
            )
        )

    def award_points(self, roster: Roster, fighter: Fighter) -> Honour | None:
        member = self.summary.members[fighter.id]
        if member not in roster.members:
            return None
        points = len(self.summary.victims(fighter)) * self.tables.number("experience.enemy")
        figure = member.figure.but(points=capped(member.figure.points + points))
        if grade := next_grade(figure, self.tables):
            figure = figure.but(grade=grade)
            occasion = f"{self.day} {roster.name} {self.campaign.fights}"
            set_advances(member, [*member.advances, grade], self.tables, occasion)
        famous = figure.points >= self.tables.number("experience.legendary")
        legendary = famous and LEGENDARY not in figure.traits
        member.figure = figure.with_trait(LEGENDARY) if legendary else figure
        if not (points or grade or legendary):
            return None
        return Honour(
            figure=self.summary.mention(fighter), points=points, grade=grade, legendary=legendary
        )

    def pay(self, side: int) -> dict[str, int]:
        won, number = side == self.result.winner, self.tables.number
        team = sum(party.seat.side == side for party in self.summary.parties)
        loot = won * as_overridden(
            self.tables, self.lobby.scenario, "loot", scenario_of(self.lobby).loot
        )
        if isinstance(self.position, SkirmishPosition):
            loot += self.position.objective.pay(side)
        return {"pay": number("pay.posse") + won * number("pay.winner"), "loot": loot // team}

    def record_result(self, roster: Roster, side: int) -> None:
        if self.result.winner is None:
            roster.score.drawn += 1
        elif self.result.winner == side:
            roster.score.won += 1
        else:
            roster.score.lost += 1

    def fill_up(self, roster: Roster) -> Iterator[Mention]:
        dealings = Dealings(self.campaign, roster)
        while len(roster.members) < self.tables.number("posses.fewest"):
            dealings.enrol(recruit := Member(figure=STAND_IN.but(name=dealings.spare_name())))
            yield roster.mention(recruit)

    def promote(self, roster: Roster) -> Mention | None:
        if (leader := promotion(roster.figures)) is None:
            return None
        member = roster.member(leader.key)
        member.figure = leader
        return roster.mention(member)
