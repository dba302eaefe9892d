"""Whole seasons in a county, with real fights or with a quick model of them."""

import hashlib
import itertools
import math
import random
import statistics
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from unittest.mock import patch

from rules.campaign.campaign import Campaign
from rules.campaign.county import cards, lobbies, tending
from rules.campaign.county.state import Habit
from rules.campaign.county.turn import Occasion, reckon
from rules.campaign.founding import found
from rules.campaign.played import summary_of_play
from rules.campaign.prices import worth
from rules.campaign.roster import Member, Person
from rules.campaign.standings import standings
from rules.campaign.summary import Combatant, FightSummary, Party
from rules.content.county.schema import Aim
from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.position import Ending, Status
from rules.errors import RulesError
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS
from tests.balance.campaigns import keep_house

DAY = "1876-08-02"
_FOR_THE_COUNTY = (Aim.SHOWDOWN, Aim.DEFEND, Aim.TAKE)
_AMBITION = 0.7
"""How often a player takes a job for a holding, if there is one, and not any job at all."""
_STEEPNESS, _WINNERS_DOWN, _LOSERS_DOWN = 3, 0.22, 0.45
"""The quick model: odds go by this power of the sides' worths, and such shares of them fall."""


def real_fight(campaign, lobby, seed):
    book = RULEBOOKS[lobby.rulebook].overridden(lobby.overrides, campaign.catalogue)
    players = [OPPONENTS[entrant.opponent] for entrant in lobby.entrants]
    (last,) = deque(play_out(book, lobby, players, seed), maxlen=1)
    return summary_of_play(campaign, lobby, last.moment.position)


def quick_fight(campaign, lobby, seed):
    whims = random.Random(seed)
    figures = {entrant.side: list(entrant.figures) for entrant in lobby.entrants}
    figures[2] += [figure for part, (_, figure) in lobby.parts.items() if part == "the quarry"]
    one, two = (worth(figures[side], campaign.tables) ** _STEEPNESS for side in (1, 2))
    winner = 1 if whims.random() < one / (one + two) else 2

    def combatant(side, number, figure):
        is_down = whims.random() < (_WINNERS_DOWN if side == winner else _LOSERS_DOWN)
        by = f"{3 - side} {whims.randrange(len(figures[3 - side]))}" if is_down else None
        status = Status.SHOT_DOWN if is_down else Status.STANDING
        return Combatant(f"{side} {number}", figure, side, status, by)

    parties = [
        Party(
            entrant.posse.name,
            entrant.side,
            [combatant(entrant.side, *each) for each in enumerate(figures[entrant.side])],
            campaign.find(entrant.roster),
        )
        for entrant in lobby.entrants
    ]
    return FightSummary(
        parties=parties,
        combatants=[one for party in parties for one in party.combatants],
        winner=winner,
        ending=Ending.LAST_SIDE,
        tables=campaign.tables,
        scenario=lobby.scenario,
        place=lobby.map or "",
    )


@dataclass
class Record:
    """What is measured of a season. `jobs` has each one's players, scenario, place and result."""

    jobs: list = field(default_factory=list)
    leaders: list = field(default_factory=list)
    fewest_offers: int = 3
    champion: int = 0
    player_won: bool = False
    newcomer_won: bool | None = None


class Players:
    """Some people who take it in turns to do a job, and who always turn out to defend."""

    def __init__(self, number, players, fight=quick_fight, numbers=None):
        self.number, self.fight, self.whims = number, fight, random.Random(number)
        self.campaign = Campaign(name="Trial", overrides={"campaign": numbers or {}})
        self.keys = [self.join(self.campaign).key for _ in range(players)]
        self.annals = []
        tending.start_county(self.campaign, number, Habit(rulebook="battleground", pace="live"))

    def join(self, campaign):
        owner = Person(id=campaign.last_key + 1, name="Player")
        posse = self.whims.choice(list(READY_MADE.values()))
        name = posse.name + f" {owner.id}" * bool(campaign.rosters)
        return found(campaign, owner, name, [Member(figure=figure) for figure in posse.figures])

    def get_ready(self, campaign, key):
        if dilemma := campaign.county.outfit(key).dilemma:
            with suppress(RulesError):
                cards.choose(campaign, key, dilemma.fight, self.whims.randrange(2))
        keep_house(campaign, campaign.roster(key), seeded_dice(self.whims.randbytes(8), ""))
        tending.tend(campaign)

    def pick(self, jobs):
        wanted = [job for aim in _FOR_THE_COUNTY for job in jobs if job.aim is aim]
        return wanted[0] if wanted and self.whims.random() < _AMBITION else self.whims.choice(jobs)

    def do(self, campaign, job):
        with patch.object(lobbies, "map_of", self.map_of):
            lobby = lobbies.open_job(campaign, job)
        if job.enemy in self.keys:
            keep_house(campaign, campaign.roster(job.enemy), seeded_dice(b"", ""))
            lobby.seat(None).roster = job.enemy
        lobbies.muster_job(campaign, lobby, job)
        for entrant in lobby.entrants:
            entrant.opponent = entrant.opponent or "sharp"
        seed = hashlib.sha256(f"{self.number} {campaign.fights} {job.posse}".encode()).digest()
        dice = seeded_dice(seed, "aftermath")

        def roll(_, count):
            return tuple(dice.roll(6) for _ in range(count))

        return reckon(campaign, self.fight(campaign, lobby, seed), roll, DAY, Occasion(job))

    def map_of(self, holding, real=lobbies.map_of):
        """The quick model needs only a name."""
        return holding.name if self.fight is quick_fight else real(holding)

    def season(self):
        campaign, record = self.campaign, Record()
        for _ in range(100):
            county = campaign.county
            key = min(self.keys, key=lambda key: (county.outfit(key).fights, self.whims.random()))
            if county.showdown:
                pair = county.showdown.leader, county.showdown.second
                key = next(key for key in pair if key in self.keys)
            self.get_ready(campaign, key)
            offers = [len(outfit.jobs) for outfit in county.players]
            record.fewest_offers = min(record.fewest_offers, *offers)
            record.leaders.append(standings(campaign)[0].roster.key)
            if record.newcomer_won is None and county.fights >= 5 * len(self.keys):
                record.newcomer_won = self.newcomer_wins()
            done = self.do(campaign, job := self.pick(county.outfit(key).jobs))
            self.annals += done.annals
            players = {job.posse, job.enemy} & {*self.keys}
            won = done.report.winner == job.side
            record.jobs.append((players, job.scenario, job.place, won, job.side, job.kind))
            if done.season:
                record.champion = done.season.champion.posse
                record.player_won = record.champion in self.keys
                break
        return record

    def newcomer_wins(self):
        aside = self.campaign.model_copy(deep=True)
        key = self.join(aside).key
        tending.tend(aside)
        self.get_ready(aside, key)
        job = self.whims.choice(aside.county.outfit(key).jobs)
        return self.do(aside, job).report.winner == job.side


def _play(number, players, fight, numbers):
    return Players(number, players, fight, numbers).season()


def _least_variety(runs, column):
    tens = (run[at : at + 10] for run in runs for at in range(len(run) - 9))
    return min((len({job[column] for job in ten}) for ten in tens), default=math.inf)


def measure(fight, alone, in_fours, numbers=None):
    for players, count in ((1, alone), (4, in_fours)):
        with ProcessPoolExecutor() as pool:
            play = partial(_play, players=players, fight=fight, numbers=numbers)
            records = list(pool.map(play, range(count)))
        yield from _report(players, records)


def _report(players, records):
    jobs = [job for record in records for job in record.jobs]
    each = [sum(len(job[0]) for job in record.jobs) / players for record in records]
    runs = [
        [job for job in record.jobs if key in job[0]]
        for record in records
        for key in set().union(*(job[0] for job in record.jobs))
    ]
    late = [record.newcomer_won for record in records if record.newcomer_won is not None]
    led = sum(r.leaders[len(r.leaders) // 2] == r.champion for r in records)
    ended, median = sum(bool(record.champion) for record in records), statistics.median(each)
    yield f"{len(records)} seasons for {players}, of which {ended} end:"
    yield f"  Fights for each player: median {median:g}, from {min(each):g} to {max(each):g}"
    yield f"  Showdowns that a player fights: {sum(job[1] == 'showdown' for job in jobs)}"
    yield f"  Fewest jobs on offer: {min(record.fewest_offers for record in records)}"
    for whose, among in (("a player's", runs), ("the channel's", [r.jobs for r in records])):
        scenarios, maps = _least_variety(among, 1), _least_variety(among, 2)
        yield f"  In ten of {whose} fights, at least {scenarios} scenarios and {maps} maps"
    yield f"  The leader at half-time wins {led}, and a player {sum(r.player_won for r in records)}"
    yield f"  A late joiner wins {sum(late)} of {len(late)} first jobs"
    yield f"  Players win {sum(job[3] for job in jobs)} of {len(jobs)} jobs"
    for (scenario, side), played in itertools.groupby(
        sorted(jobs, key=lambda job: (job[1], job[4])), key=lambda job: (job[1], job[4])
    ):
        results = Counter(job[3] for job in played)
        yield f"    {scenario}, side {side}: {results[True]} of {results.total()}"


def seasons():
    return measure(real_fight, 40, 20)


def quick_seasons():
    return measure(quick_fight, 200, 100)
