"""What a fight does to the posses that fought it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.campaign.annals import Account, Casualty, Claim, Downfall, Fate, Grave, Honour, Report
from rules.campaign.campaign import Campaign, Rewind
from rules.campaign.dealings import Dealings
from rules.campaign.experience import next_grade, promotion, with_trait
from rules.campaign.muster import GREENHORN
from rules.campaign.prices import bounty_on
from rules.campaign.roster import STRANGER, STRANGERS, Member, Mention, Roster, capped
from rules.dice import Throw
from rules.engine.lobby import Lobby
from rules.engine.position import NOBODY, AnyPosition, Ending, Fighter, Seat, Status
from rules.figures import Injury, Trait
from rules.maps.reading import read_map
from rules.scenarios import SCENARIOS
from rules.shelf import RULEBOOKS

Roller = Callable[[str, int], tuple[int, ...]]
"""Rolls so many d6, under a label."""


def leaves_a_mark(campaign: Campaign, lobby: Lobby, position: AnyPosition) -> bool:
    decided = position.result is not None and position.result.ending is not Ending.CALLED_OFF
    return decided and not lobby.friendly and any(map(campaign.find, lobby.rosters))


def aftermath(
    campaign: Campaign, lobby: Lobby, position: AnyPosition, roll: Roller, day: str
) -> tuple[Report, list[Grave]]:
    """Change the campaign by a finished fight, under the numbers that the fight was played with.

    Figures are taken as their rosters have them, so whatever a rulebook gave them in the fight
    is counted once.
    """
    reckoning = _Reckoning(campaign, lobby, position, roll, day)
    return reckoning.report(), reckoning.graves


@dataclass(frozen=True, slots=True)
class _Party:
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


def _parties(campaign: Campaign, lobby: Lobby, position: AnyPosition) -> Iterator[_Party]:
    for seat, entrant in zip(position.seats, lobby.entrants, strict=True):
        for number, band in enumerate(entrant.bands):
            fighters = [f for f in position.posse(seat.number) if f.figure.band == number]
            if fighters and band.posse:
                roster, hired = campaign.find(band.roster), 0 if number else len(entrant.lent)
                gone = bool(band.roster) and roster is None
                yield _Party(band.posse.name, seat, fighters, hired, roster, gone)


def _is_bystander(fighter: Fighter) -> bool:
    return fighter.seat == NOBODY and fighter.foe is None


class _Reckoning:
    def __init__(
        self, campaign: Campaign, lobby: Lobby, position: AnyPosition, roll: Roller, day: str
    ) -> None:
        assert position.result is not None
        self.campaign, self.lobby, self.position = campaign, lobby, position
        self.result, self.roll, self.day = position.result, roll, day
        self.tables = RULEBOOKS[lobby.rulebook].tables.overridden(lobby.overrides)
        self.parties = list(_parties(campaign, lobby, position))
        self.party_of = {f.id: party for party in self.parties for f in party.fighters}
        self.members = {
            fighter.id: party.roster.member(fighter.figure.key)
            for party in self.parties
            for fighter in party.fighters
            if party.roster and fighter.figure.key
        }
        self.graves: list[Grave] = []

    def report(self) -> Report:
        campaign, position = self.campaign, self.position
        campaign.fights += 1
        before = [party.roster.working_copy() for party in self.parties if party.roster]
        campaign.rewind = Rewind(fight=campaign.fights, rosters=before)
        for fighter in position.fighters:
            self.remember(fighter)
        claims = [tuple(self.claims(party)) for party in self.parties]
        out = [f for f in position.fighters if f.status.fallen or f.status is Status.FLED]
        out.sort(key=lambda fighter: fighter.fall.order if fighter.fall else 0)
        accounts = tuple(map(self.account, self.parties, claims))
        face = self.face()
        return Report(
            day=self.day,
            fight=campaign.fights,
            season=campaign.season,
            rulebook=self.lobby.rulebook,
            scenario=self.lobby.scenario,
            place=read_map(self.lobby.map).plan.name if self.lobby.map else "",
            turns=position.turn,
            ending=self.result.ending,
            winner=self.result.winner,
            downfalls=tuple(map(self.downfall, out)),
            accounts=accounts,
            face=face and self.members.get(face.id, face).figure,
            face_of=face and self.party_of[face.id].mention(),
        )

    def victims(self, fighter: Fighter) -> list[Fighter]:
        side_of = self.position.side_of
        return [
            other
            for other in self.position.fighters
            if other.put_out_by == fighter.id
            and other.status.fallen
            and side_of(other) != side_of(fighter)
            and not _is_bystander(other)
        ]

    def remember(self, fighter: Fighter) -> None:
        if member := self.members.get(fighter.id):
            victims = self.victims(fighter)
            member.fights, member.deposit = capped(member.fights + 1), 0
            member.victims += map(self.mention, victims)
            member.bounty = capped(member.bounty + len(victims) * self.tables.number("pay.bounty"))
            if by := self.downfall(fighter).by:
                member.felled_by.append(by)

    def claims(self, party: _Party) -> Iterator[Claim]:
        for hunter in party.fighters:
            for victim in self.victims(hunter):
                member = self.members.get(victim.id)
                if member and (dollars := bounty_on(member, self.tables)):
                    member.bounty = 0
                    yield Claim(figure=self.mention(victim), dollars=dollars)

    def account(self, party: _Party, claims: tuple[Claim, ...]) -> Account:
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
        own = [fighter for fighter in fighters if fighter.id in self.members]
        down = [f for f in own if f.status in (Status.SHOT_DOWN, Status.DROWNED)]
        gains = {
            "casualties": tuple(self.casualty(roster, fighter) for fighter in down),
            "honours": tuple(filter(None, (self.honour(roster, fighter) for fighter in own))),
            "claims": claims,
            **self.pay(side),
            "recruits": tuple(self.fill_up(roster)),
            "promoted": self.promote(roster),
        }
        account = account.model_copy(update=gains)
        roster.earn(account.takings)
        roster.revision += 1
        self.score(roster, side)
        return account.model_copy(update={"cash": roster.cash})

    def casualty(self, roster: Roster, fighter: Fighter) -> Casualty:
        member, number = self.members[fighter.id], self.tables.number
        lead = self.tables.modifiers("casualties", {"lead": bool(member.figure.billing)})
        throw = Throw(dice=self.roll(f"{fighter.name} recovers", 2), modifiers=lead)
        fate = next(f for f in Fate if f is Fate.HARDY or throw.total <= number(f"casualties.{f}"))
        injury = None
        if fate in (Fate.MAIMED, Fate.INJURED):
            injury = list(Injury)[self.roll(f"{fighter.name} lasting injury", 1)[0] - 1]
            if injury not in member.figure.injuries:
                member.figure = member.figure.but(injuries=(*member.figure.injuries, injury))
        member.laid_up = fate in (Fate.MAIMED, Fate.LAID_UP)
        if fate is Fate.HARDY:
            member.figure = with_trait(member.figure, Trait.HARDY)
        if fate is Fate.DEAD:
            self.bury(roster, fighter)
        return Casualty(figure=self.mention(fighter), throw=throw, fate=fate, injury=injury)

    def bury(self, roster: Roster, fighter: Fighter) -> None:
        member = self.members[fighter.id]
        roster.members.remove(member)
        self.graves.append(
            Grave(
                day=self.day,
                fight=self.campaign.fights,
                posse=roster.mention(),
                member=member,
                downfall=self.downfall(fighter),
            )
        )

    def honour(self, roster: Roster, fighter: Fighter) -> Honour | None:
        member = self.members[fighter.id]
        if member not in roster.members:
            return None
        points = len(self.victims(fighter)) * self.tables.number("experience.enemy")
        figure = member.figure.but(points=capped(member.figure.points + points))
        if grade := next_grade(figure, self.tables):
            figure = figure.but(grade=grade)
            member.advances = sorted({*member.advances, grade}, key=lambda one: one.level)
        famous = figure.points >= self.tables.number("experience.legendary")
        legendary = famous and Trait.LEGENDARY not in figure.traits
        member.figure = with_trait(figure, Trait.LEGENDARY) if legendary else figure
        if not (points or grade or legendary):
            return None
        return Honour(figure=self.mention(fighter), points=points, grade=grade, legendary=legendary)

    def pay(self, side: int) -> dict[str, int]:
        won, number = side == self.result.winner, self.tables.number
        team = sum(party.seat.side == side for party in self.parties)
        loot = SCENARIOS[self.lobby.scenario].loot(self.tables) // team
        return {"pay": number("pay.posse") + won * number("pay.winner"), "loot": won * loot}

    def score(self, roster: Roster, side: int) -> None:
        if self.result.winner is None:
            roster.score.drawn += 1
        elif self.result.winner == side:
            roster.score.won += 1
        else:
            roster.score.lost += 1

    def fill_up(self, roster: Roster) -> Iterator[Mention]:
        dealings = Dealings(self.campaign, roster)
        while len(roster.members) < self.tables.number("posses.fewest"):
            dealings.enrol(recruit := Member(figure=GREENHORN.but(name=dealings.spare_name())))
            yield roster.mention(recruit)

    def promote(self, roster: Roster) -> Mention | None:
        if (leader := promotion(roster.figures)) is None:
            return None
        member = roster.member(leader.key)
        member.figure = leader
        return roster.mention(member)

    def face(self) -> Fighter | None:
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
        """A posse that has gone from the campaign in mid-fight leaves no names in it."""
        party = self.party_of.get(fighter.id)
        if party and party.roster:
            return Mention(
                name=self.members.get(fighter.id, fighter).figure.name, posse=party.roster.key
            )
        return Mention(name=STRANGER if party and party.gone else fighter.figure.name)
