"""What a fight does to the posses that fought it."""

import math
from collections.abc import Callable, Iterator

from rules.campaign.annals import Account, Casualty, Claim, Fate, Grave, Honour, Report
from rules.campaign.campaign import Campaign, Rewind
from rules.campaign.county.state import Repute
from rules.campaign.dealings import Dealings
from rules.campaign.experience import promotion, set_advances
from rules.campaign.muster import STAND_IN
from rules.campaign.prices import bounty_on
from rules.campaign.roster import Member, Mention, Roster
from rules.campaign.summary import Combatant, FightSummary, Party
from rules.content.catalogue import CATALOGUE, SkillId
from rules.content.county.schema import Favour
from rules.content.grades import next_grade
from rules.dice import Throw
from rules.engine.lobby import Lobby
from rules.engine.position import AnyPosition, Ending, Status
from rules.figures import HARDY, LEGENDARY, capped

Roller = Callable[[str, int], tuple[int, ...]]
"""Rolls so many d6, under a label."""


def has_aftermath(campaign: Campaign, lobby: Lobby, position: AnyPosition) -> bool:
    """Whether a fight has an aftermath, which a friendly or one that was called off has not."""
    decided = position.result is not None and position.result.ending is not Ending.CALLED_OFF
    return decided and not lobby.friendly and any(map(campaign.find, lobby.rosters))


def settle(
    campaign: Campaign, summary: FightSummary, roll: Roller, day: str
) -> tuple[Report, list[Grave]]:
    """Change the campaign by a finished fight, wherever it was played.

    Figures are taken as their rosters have them, so whatever a rulebook gave them in the fight
    is counted once.
    """
    settlement = _Settlement(campaign, summary, roll, day)
    return settlement.report(), settlement.graves


class _Settlement:
    """Works out one fight's aftermath, and changes the rosters as it goes."""

    def __init__(self, campaign: Campaign, summary: FightSummary, roll: Roller, day: str) -> None:
        self.campaign, self.summary, self.roll, self.day = campaign, summary, roll, day
        self.tables = summary.tables
        self.graves: list[Grave] = []

    def report(self) -> Report:
        campaign, summary = self.campaign, self.summary
        campaign.fights += 1
        before = [party.roster.working_copy() for party in summary.parties if party.roster]
        campaign.rewind = Rewind(fight=campaign.fights, rosters=before)
        for fighter in summary.combatants:
            self.update_history(fighter)
        claims = [tuple(self.collect_bounties(party)) for party in summary.parties]
        out = [f for f in summary.combatants if f.status.fallen or f.status is Status.FLED]
        out.sort(key=lambda fighter: fighter.fall.order if fighter.fall else 0)
        accounts = tuple(map(self.settle_posse, summary.parties, claims))
        face = summary.best_fighter()
        return Report(
            day=self.day,
            fight=campaign.fights,
            season=campaign.season,
            rulebook=summary.rulebook,
            scenario=summary.scenario,
            title=summary.title,
            recorded=summary.recorded,
            place=summary.place,
            turns=summary.turns,
            ending=summary.ending,
            winner=summary.winner,
            downfalls=tuple(map(summary.downfall, out)),
            accounts=accounts,
            face=face and summary.members.get(face.id, face).figure,
            face_of=face and summary.party_of[face.id].mention(),
        )

    def update_history(self, fighter: Combatant) -> None:
        if member := self.summary.members.get(fighter.id):
            victims = self.summary.victims(fighter)
            member.fights, member.deposit = capped(member.fights + 1), 0
            member.victims += map(self.summary.mention, victims)
            dollars = len(victims) * self.tables.number("pay.bounty")
            repute = self.repute(self.summary.party_of[fighter.id])
            if repute is not Repute.DRIFTERS:
                dollars = dollars * self.tables.number(f"repute.{repute}") // 100
            member.bounty = capped(member.bounty + dollars)
            if by := self.summary.downfall(fighter).by:
                member.felled_by.append(by)

    def repute(self, party: Party) -> Repute:
        county = self.campaign.county
        if county is None or party.roster is None:
            return Repute.DRIFTERS
        return county.repute_of(party.roster.key, self.tables)

    def collect_bounties(self, party: Party) -> Iterator[Claim]:
        for hunter in party.combatants:
            for victim in self.summary.victims(hunter):
                member = self.summary.members.get(victim.id)
                dollars = bounty_on(member, self.tables) if member else victim.reward
                if member:
                    member.bounty = 0
                if self.repute(party) is Repute.LAWMEN:
                    dollars = capped(dollars * self.tables.number("repute.claims") // 100)
                if dollars:
                    yield Claim(figure=self.summary.mention(victim), dollars=dollars)

    def settle_posse(self, party: Party, claims: tuple[Claim, ...]) -> Account:
        roster, fighters, side = party.roster, party.combatants, party.side
        account = Account(
            posse=party.mention(),
            side=side,
            fielded=len(fighters),
            hired=party.hired,
            quit=party.quit,
            role=party.role,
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
            **self.pay(party),
            "recruits": tuple(self.fill_up(roster)),
            "promoted": self.promote(roster),
        }
        account = account.model_copy(update=gains)
        roster.earn(account.takings)
        roster.revision += 1
        self.record_result(roster, side)
        return account.model_copy(update={"cash": roster.cash})

    def roll_recovery(self, roster: Roster, fighter: Combatant) -> Casualty:
        member = self.summary.members[fighter.id]
        helps = {"lead": bool(member.figure.billing), "sawbones": self.has_sawbones(roster)}
        modifiers = self.tables.modifiers("casualties", helps) + self.tables.modifiers(
            "favours", {"doctor": self.campaign.enjoys(roster, Favour.DOCTOR)}
        )
        throw = Throw(dice=self.roll(f"{fighter.figure.name} recovers", 2), modifiers=modifiers)
        captor = 0 if member.held_by else self.captor_of(roster, fighter)
        fate = self.fate_for(throw.total, can_be_captured=bool(captor))
        if fate is Fate.CAPTURED:
            member.held_by = captor
        injury = None
        if fate in (Fate.MAIMED, Fate.INJURED):
            injury = list(CATALOGUE.injuries)[
                self.roll(f"{fighter.figure.name} lasting injury", 1)[0] - 1
            ]
            if injury not in member.figure.injuries:
                member.figure = member.figure.but(injuries=(*member.figure.injuries, injury))
        member.laid_up = fate in (Fate.MAIMED, Fate.LAID_UP)
        if fate is Fate.HARDY:
            member.figure = member.figure.with_trait(HARDY)
        if fate is Fate.DEAD:
            self.bury(roster, fighter)
        return Casualty(figure=self.summary.mention(fighter), throw=throw, fate=fate, injury=injury)

    def fate_for(self, total: int, can_be_captured: bool) -> Fate:
        def highest(fate: Fate) -> float:
            if fate is Fate.CAPTURED:
                return self.tables.number("capture.total") if can_be_captured else -math.inf
            return math.inf if fate is Fate.HARDY else self.tables.number(f"casualties.{fate}")

        return next(fate for fate in Fate if total <= highest(fate))

    def captor_of(self, roster: Roster, fighter: Combatant) -> int:
        """In a county, the key of the posse that could take a loser prisoner, or else 0."""
        county, winner = self.campaign.county, self.summary.winner
        if county is None or fighter.side == winner or not county.outfit(roster.key):
            return 0
        winners = (p.roster for p in self.summary.parties if p.roster and p.side == winner)
        return next((other.key for other in winners if county.outfit(other.key)), 0)

    def has_sawbones(self, roster: Roster) -> bool:
        """Whether a posse has one who did not fall, in the fight or at home."""
        fallen = [self.summary.members.get(f.id) for f in self.summary.fallen]
        return any(m.figure.has(SkillId.SAWBONES) and m not in fallen for m in roster.at_large)

    def bury(self, roster: Roster, fighter: Combatant) -> None:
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

    def award_points(self, roster: Roster, fighter: Combatant) -> Honour | None:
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

    def pay(self, party: Party) -> dict[str, int]:
        won, number = party.side == self.summary.winner, self.tables.number
        team = sum(other.side == party.side for other in self.summary.parties)
        return {"pay": number("pay.posse") + won * number("pay.winner"), "loot": party.loot // team}

    def record_result(self, roster: Roster, side: int) -> None:
        if self.summary.winner is None:
            roster.score.drawn += 1
        elif self.summary.winner == side:
            roster.score.won += 1
        else:
            roster.score.lost += 1

    def fill_up(self, roster: Roster) -> Iterator[Mention]:
        dealings = Dealings(self.campaign, roster)
        while not roster.is_rival and len(roster.members) < self.tables.number("posses.fewest"):
            dealings.enrol(recruit := Member(figure=STAND_IN.but(name=dealings.spare_name())))
            yield roster.mention(recruit)

    def promote(self, roster: Roster) -> Mention | None:
        if (leader := promotion(roster.figures)) is None:
            return None
        member = roster.member(leader.key)
        member.figure = leader
        return roster.mention(member)
