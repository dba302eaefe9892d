"""Every job that a posse could be offered, as the county stands."""

import itertools
from collections.abc import Iterable, Iterator

from rules.campaign.campaign import Campaign
from rules.campaign.county.change import county_of
from rules.campaign.county.state import Holding, Job, Outfit, Repute
from rules.campaign.prices import bounty_on
from rules.campaign.roster import Roster
from rules.content.county.library import HOLDINGS, JOBS
from rules.content.county.schema import Aim


def openings(campaign: Campaign, outfit: Outfit) -> list[Job]:
    return list(_Openings(campaign, outfit).jobs())


def unnumbered(job: Job) -> Job:
    """A job as it was before it was offered."""
    return job.model_copy(update={"number": 0, "season": 0})


def is_open(campaign: Campaign, job: Job) -> bool:
    """Whether a job that was once offered could still be taken."""
    outfit = campaign.county and campaign.county.outfit(job.posse)
    if not outfit or job.season != campaign.season or job.number <= outfit.spent:
        return False
    return unnumbered(job) in openings(campaign, outfit)


class _Openings:
    def __init__(self, campaign: Campaign, outfit: Outfit) -> None:
        self.campaign, self.outfit, self.tables = campaign, outfit, campaign.tables
        self.county, self.roster = county_of(campaign), campaign.roster(outfit.posse)
        self.gangs = [campaign.roster(gang.posse) for gang in self.county.gangs]

    def jobs(self) -> Iterator[Job]:
        if showdown := list(self.showdown()):
            return iter(showdown)
        kinds = (self.posted, self.for_holdings, self.hunts, self.prisoners, self.duels)
        every = itertools.chain(*(kind() for kind in kinds), self.for_money())
        return (job for job in every if self.suits(job))

    def suits(self, job: Job) -> bool:
        """Whether a job is for a posse of its name. A card's lead is for anybody."""
        kind, repute = JOBS[job.kind], self.county.repute_of(job.posse, self.tables)
        shunned = {Repute.LAWMEN: kind.repute < 0, Repute.OUTLAWS: kind.repute > 0}
        return job.kind == self.outfit.lead or not (kind.by_card or shunned.get(repute))

    def each(
        self, kind: str, enemy: int, places: Iterable[Holding], figure: int = 0, other: int = 0
    ) -> Iterator[Job]:
        """A job in each of some places, with each scenario that it can have there."""
        for place in places:
            for scenario, side in (JOBS[kind].scenarios or HOLDINGS[place.kind].scenarios).items():
                yield Job(
                    kind=kind,
                    posse=self.roster.key,
                    enemy=enemy,
                    place=place.key,
                    scenario=scenario,
                    side=3 - side if JOBS[kind].aim is Aim.DEFEND else side,
                    figure=figure,
                    other=other,
                )

    def showdown(self) -> Iterator[Job]:
        if (showdown := self.county.showdown) is None:
            return
        pair = showdown.leader, showdown.second
        for side, (posse, enemy) in enumerate(itertools.permutations(pair), 1):
            if posse == self.roster.key:
                jobs = self.each("showdown", enemy, [self.county.places[showdown.place]])
                yield from (job.model_copy(update={"side": side}) for job in jobs)

    def posted(self) -> Iterator[Job]:
        if notice := self.county.notice:
            holder = self.county.places[notice.place].holder
            gangs = [gang.key for gang in self.gangs]
            yield Job(
                kind="posted",
                posse=self.roster.key,
                enemy=holder if holder in gangs else next(iter(gangs), 0),
                place=notice.place,
                scenario=notice.scenario,
                side=1,
            )

    def for_holdings(self) -> Iterator[Job]:
        for holding in self.county.bordering(self.roster.key):
            if (holder := self.campaign.find(holding.holder)) is None:
                for gang in self.gangs:
                    yield from self.each("claim", gang.key, [holding])
            elif holder.is_rival or not (self.outfit.is_new or self.is_own(holder)):
                yield from self.each("take", holder.key, [holding])
        for holding in self.county.held_by(self.roster.key):
            if holding.threat:
                yield from self.each("defend", holding.threat.gang, [holding])

    def is_own(self, roster: Roster) -> bool:
        return roster.owner.id == self.roster.owner.id

    def hunts(self) -> Iterator[Job]:
        ground_of = self.county.ground_of
        for gang in self.gangs:
            for key in self.wanted(gang, 1):
                yield from self.each("hunt", gang.key, ground_of(gang.key), key)
            for key in self.wanted(self.roster, self.tables.number("jobs.hunted")):
                yield from self.each("hunted", gang.key, ground_of(self.roster.key), key)

    def wanted(self, roster: Roster, least: int) -> list[int]:
        return [m.key for m in roster.members if m.is_fit and bounty_on(m, self.tables) >= least]

    def prisoners(self) -> Iterator[Job]:
        cells = self.county.cell_block_of
        for member in self.roster.members:
            if captor := member.held_by:
                yield from self.each("rescue", captor, [cells(captor)], member.key)
        for gang in self.gangs:
            for member in (m for m in gang.members if m.held_by == self.roster.key):
                yield from self.each("guard", gang.key, [cells(self.roster.key)], member.key)

    def duels(self) -> Iterator[Job]:
        for gang in self.gangs:
            for grudge in self.county.grudges_of(gang.key, self.roster.key):
                pair = gang.find(grudge.figure), self.roster.find(grudge.culprit)
                if all(member and member.is_fit for member in pair):
                    keys = grudge.figure, grudge.culprit
                    yield from self.each("duel", gang.key, self.county.holdings, *keys)

    def for_money(self) -> Iterator[Job]:
        """The paid jobs. Nobody robs their own place, and only its gang is at a hideout."""
        for key, kind in JOBS.items():
            places = [place for place in self.county.places if place.kind in kind.at]
            for enemy in [0] if kind.guarded else [gang.key for gang in self.gangs] or [0]:
                robber = self.roster.key if kind.repute < 0 else enemy if kind.repute else None
                suited = (
                    place
                    for place in places
                    if (place.holder == enemy if place.is_hideout else place.holder != robber)
                )
                yield from self.each(key, enemy, suited)
