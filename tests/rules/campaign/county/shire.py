"""A small county whose jobs end as a test says."""

from rules.campaign.county import lobbies, tending
from rules.campaign.county.openings import openings
from rules.campaign.county.state import Habit
from tests.rules.campaign.territory import Territory, ended

PINNED = {
    "holdings.income": 8,
    "holdings.rich": 20,
    "holdings.free": 2,
    "holdings.upkeep": 3,
    "rivals.holdings": 1,
    "rivals.claim": 7,
    "rivals.raid": 7,
    "rivals.seize": 7,
    "capture.escape": 7,
    "county-season.fights": 10,
    "jobs.gap": 50,
    "jobs.first": 40,
}
"""So that the usual numbers can be retuned, and the gangs take nothing unless a test lets them."""


class Shire(Territory):
    def __init__(self, *posses, numbers=None, seed=1, **options):
        posses = posses or ["Doc Ada Tom Una Vic"]
        super().__init__(*posses, numbers=PINNED | (numbers or {}), **options)
        tending.start_county(self.campaign, seed, Habit(rulebook="battleground", pace="live"))
        self.posse = self.rosters[0]

    @property
    def county(self):
        return self.campaign.county

    @property
    def gangs(self):
        return [self.campaign.roster(outfit.posse) for outfit in self.county.gangs]

    @property
    def outfit(self):
        return self.county.outfit(self.posse.key)

    def tend(self):
        tending.tend(self.campaign)

    def give(self, *kinds, to=None):
        """Give a posse the first holding of each kind. Gives the last of those."""
        for kind in kinds:
            holding = next(place for place in self.county.holdings if place.kind == kind)
            holding.holder = (to or self.posse).key
        self.tend()
        return holding

    def openings(self, kind, posse=None):
        outfit = self.county.outfit((posse or self.posse).key)
        return [job for job in openings(self.campaign, outfit) if job.kind == kind]

    def job(self, kind, posse=None, **wanted):
        """A job that a posse could be offered, as if it had been."""
        job = next(
            job
            for job in self.openings(kind, posse)
            if all(getattr(job, key) == value for key, value in wanted.items())
        )
        self.county.last_job += 1
        return job.model_copy(update={"season": self.county.season, "number": self.county.last_job})

    def open(self, job, *guests, engaged=frozenset()):
        """Each guest is a posse with the side that it joins."""
        lobby = lobbies.open_job(self.campaign, job)
        for roster, side in guests:
            seat = lobby.seat(None)
            seat.roster, seat.side = roster.key, side
        lobbies.muster_job(self.campaign, lobby, job, engaged)
        return lobby

    def do(self, job, *downfalls, won=True, rolls=(), guests=(), engaged=frozenset()):
        """Settle a job that had those downfalls, on exactly those casualty rolls."""
        lobby = self.open(job, *guests, engaged=engaged)
        winner = {True: job.side, False: job.enemy_side, None: None}[won]
        return self.settle(lobby, ended(lobby, winner, downfalls), *rolls, job=job, engaged=engaged)

    def fight_gang(self, gang, *downfalls, **how):
        """A job for money, in which nothing else is at stake."""
        return self.do(self.job("raid", enemy=gang.key), *downfalls, **how)

    def stack(self, card):
        self.county.deck = [card, "lucky-night"]


def news_in(done):
    county = done.report.county
    return [tiding.news.value for tiding in (*county.outcome, *county.elsewhere)]


def account_of(done, roster):
    return next(each for each in done.report.accounts if each.posse.posse == roster.key)
