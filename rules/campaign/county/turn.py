"""All that follows a fight: the aftermath, and in a county, the stake, the gangs and the cards."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from rules.campaign.aftermath import Roller, settle
from rules.campaign.annals import Account, Annal, Grave, Report, Season
from rules.campaign.campaign import Campaign, Rewind
from rules.campaign.county import gangs, seasons, tending
from rules.campaign.county.cards import turn_card
from rules.campaign.county.change import CountyChange
from rules.campaign.county.memory import remember
from rules.campaign.county.moves import move_gangs
from rules.campaign.county.offers import note_taken
from rules.campaign.county.stakes import pay_of, settle_stake
from rules.campaign.county.state import Habit, Job, Outfit
from rules.campaign.county.tidings import Dispatch, Errand, News
from rules.campaign.experience import promotion
from rules.campaign.roster import Mention, Roster
from rules.campaign.summary import FightSummary
from rules.content.county.library import JOBS
from rules.content.county.schema import Favour
from rules.figures import capped

_SEEDING_DICE = 12
"""The d6 from which all the county's chances follow, so that a fight's record has them."""


@dataclass(frozen=True, slots=True)
class Reckoning:
    """A fight's report and its graves, and the close of the season if it brought that."""

    report: Report
    graves: list[Grave]
    season: Season | None = None

    @property
    def annals(self) -> list[Annal]:
        return [self.report, *self.graves, *filter(None, [self.season])]


@dataclass(frozen=True, slots=True)
class Occasion:
    """What the county must know of a fight besides its summary.

    `engaged` has the keys of the posses that are in some other fight.
    """

    job: Job | None = None
    habit: Habit | None = None
    engaged: Set[int] = frozenset()


def reckon(
    campaign: Campaign, summary: FightSummary, roll: Roller, day: str, occasion: Occasion
) -> Reckoning:
    """Change a campaign by a finished fight. All of it can be taken back together."""
    if campaign.county is None:
        return Reckoning(*settle(campaign, summary, roll, day))
    county = campaign.county.working_copy()
    before = {roster.key: roster.working_copy() for roster in campaign.rosters}
    report, graves = settle(campaign, summary, roll, day)
    seed = "".join(map(str, roll("The county turns", _SEEDING_DICE)))
    turn = _Turn(CountyChange(campaign, seed, occasion.engaged), report, before, occasion)
    report, season = turn.play()
    changed = [roster for key, roster in before.items() if roster != campaign.find(key)]
    campaign.rewind = Rewind(fight=report.fight, rosters=changed, county=county)
    return Reckoning(report, graves, season)


class _Turn:
    """The county's part of one aftermath. `before` has the posses as they rode out, by key."""

    def __init__(
        self, change: CountyChange, report: Report, before: Mapping[int, Roster], occasion: Occasion
    ) -> None:
        self.change, self.report, self.before = change, report, before
        self.campaign, self.county = change.campaign, change.county
        job, self.habit = occasion.job, occasion.habit
        self.job = job if job and self.still_stands(job) else None
        if job and job.season != self.county.season and job.posse in before:
            change.tell(News.OUT_OF_SEASON, before[job.posse])
        outfits = (self.county.outfit(account.posse.posse) for account in report.accounts)
        self.fought = [outfit for outfit in outfits if outfit]
        self.players = [outfit for outfit in self.fought if not outfit.gang]

    def still_stands(self, job: Job) -> bool:
        """Whether the job's season, posse and place have outlasted the fight."""
        county = self.county
        is_here = county.outfit(job.posse) is not None and job.place < len(county.places)
        return job.season == county.season and is_here

    def play(self) -> tuple[Report, Season | None]:
        change, job, winner = self.change, self.job, self.report.winner
        errand, reward = (self.errand(job), pay_of(self.campaign, job)) if job else (None, 0)
        if job:
            settle_stake(change, job, winner)
            note_taken(self.county, job, self.players)
        remember(change, self.report, self.before)
        accounts = tuple(self.pay(account, reward) for account in self.report.accounts)
        for outfit in self.fought:
            self.count_the_fight(outfit)
        champion = seasons.decide_showdown(change, job, winner)
        for outfit in self.fought:
            if outfit.gang:
                self.take_stock(outfit, is_safe=champion is not None)
        outcome = change.take_tidings()
        tending.bring_up_to_date(change)
        if self.players and not champion:
            move_gangs(change, self.fought)
            seasons.call_showdown(change)
            champion = seasons.decide_showdown(change, None, None)
        elsewhere, tallies = change.take_tidings(), seasons.tallies(self.campaign)
        seasons.chronicle(self.county, (*outcome, *elsewhere))
        season = self.close_the_season(champion) if champion else None
        cards = tuple(turn_card(change, outfit) for outfit in self.players)
        tending.renew_all_offers(change)
        elsewhere += change.take_tidings()
        dispatch = Dispatch(
            job=errand, outcome=outcome, elsewhere=elsewhere, cards=cards, tallies=tallies
        )
        return self.report.model_copy(update={"accounts": accounts, "county": dispatch}), season

    def errand(self, job: Job) -> Errand:
        posse, enemy = self.before[job.posse], self.before.get(job.enemy)

        def mention(key: int) -> Mention | None:
            rosters = filter(None, (posse, enemy))
            return next((r.mention(member) for r in rosters if (member := r.find(key))), None)

        guards = all(outfit.posse != job.enemy for outfit in self.fought)
        return Errand(
            kind=job.kind,
            posse=posse.mention(),
            side=job.side,
            rival=enemy and enemy.mention(),
            guards=guards,
            figure=mention(job.figure),
            other=mention(job.other),
            before=None if guards else self.county.meeting(job.posse, job.enemy),
        )

    def pay(self, account: Account, reward: int) -> Account:
        """A posse's share of the job, and its income from all that it now holds."""
        if (outfit := self.county.outfit(account.posse.posse)) is None:
            return account
        roster, job = self.change.roster(outfit), self.job
        team = sum(other.side == account.side for other in self.report.accounts)
        share = reward // team if job and account.side == job.side == self.report.winner else 0
        income = self.county.income(outfit.posse, self.change.tables)
        roster.earn(share + income)
        if job and account.side == job.side:
            self.change.shift_repute(outfit, JOBS[job.kind].repute)
        return account.model_copy(update={"reward": share, "income": income, "cash": roster.cash})

    def count_the_fight(self, outfit: Outfit) -> None:
        county = self.county
        outfit.fights, outfit.spent = capped(outfit.fights + 1), county.last_job
        outfit.jobs, outfit.lead, outfit.dilemma = [], "", None
        county.fights = capped(county.fights + (not outfit.gang))
        if self.job and outfit.posse == self.job.posse:
            outfit.habit = self.habit
        self.roll_to_escape(self.change.roster(outfit))
        self.send_a_horse(self.change.roster(outfit))

    def roll_to_escape(self, roster: Roster) -> None:
        """Roll for each prisoner, but for one just taken, or whose rescue has just failed."""
        for member in roster.members:
            was = self.before[roster.key].find(member.key)
            is_due = was and was.held_by and not (self.job and self.job.figure == member.key)
            if not (is_due and member.held_by) or self.county.enjoys(member.held_by, Favour.JAIL):
                continue
            if self.change.rolls("capture.escape"):
                self.change.tell(News.ESCAPED, roster, self.campaign.find(member.held_by), member)
                member.held_by = 0

    def send_a_horse(self, roster: Roster) -> None:
        ranches = [h for h in self.county.held_by(roster.key) if h.favour is Favour.HORSES]
        afoot = [member for member in roster.at_large if not member.figure.horse]
        horses = sum(figure.horse for figure in roster.figures)
        if ranches and afoot and horses < self.change.number("favours.horses"):
            afoot[0].figure = afoot[0].figure.but(horse=True)
            self.change.tell(News.HORSE, roster, figure=afoot[0], place=ranches[0].name)

    def take_stock(self, outfit: Outfit, is_safe: bool) -> None:
        """A gang finds another boss if it must, or breaks up. None does as the season ends."""
        change, roster = self.change, self.change.roster(outfit)
        boss = self.before[roster.key].leader
        is_gone = boss is not None and roster.find(boss.key) is None
        if is_gone and boss and not (self.job and self.job.figure == boss.key and boss.held_by):
            change.tell(News.BOSS_KILLED, roster, figure=boss, place=self.report.place)
        if not is_safe and gangs.is_finished(change, roster, is_gone):
            gangs.break_up(change, roster)
            return
        if heir := promotion(roster.figures):
            roster.member(heir.key).figure = heir
        if is_gone and roster.leader:
            change.tell(News.NEW_BOSS, roster, figure=roster.leader)

    def close_the_season(self, champion: Roster) -> Season:
        season = seasons.close(self.campaign, self.report.day, champion)
        tending.bring_up_to_date(self.change)
        return season.model_copy(update={"fight": self.report.fight})
