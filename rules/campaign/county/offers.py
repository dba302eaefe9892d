"""Which of a posse's openings it is offered."""

from collections.abc import Hashable, Sequence

from rules.campaign.county.change import CountyChange
from rules.campaign.county.openings import openings, unnumbered
from rules.campaign.county.state import County, Job, Outfit
from rules.campaign.prices import bounty_on
from rules.content.county.library import JOBS
from rules.content.county.schema import Aim, Favour

_IN_A_ROW, _SCENARIOS, _MAPS = 10, 6, 5
"""Of so many jobs in a row, at least so many differ in scenario, and in map."""
_LATELY = 3
_PLAYED_LATELY, _PLAYED_BEFORE, _BESIDE_ITS_LIKE, _SAME_SORT = 4, 1, 3, 9
"""What makes a job less likely to be offered, on the scale of its `appeal`."""
_SORTS = {Aim.TAKE: "ground", Aim.MONEY: "money"}
"""Any other job is a personal matter. A posse is usually offered one of each sort."""


def renew_offers(change: CountyChange, outfit: Outfit) -> None:
    """Keep the offers that still stand, unless something presses, and fill the gaps."""
    county = change.county
    wanted = change.number("jobs.offered")
    wanted += change.number("favours.jobs") * county.enjoys(outfit.posse, Favour.NEWS)
    current = (j for j in outfit.jobs if j.season == county.season and j.number > outfit.spent)
    standing = {unnumbered(job): job for job in current}
    pool = [
        (
            standing.get(job, job),
            (is_varied(county, job), _presses(outfit, job), job in standing),
            _appeal(change, outfit, job),
        )
        for job in openings(change.campaign, outfit)
    ]
    chosen: list[Job] = []
    while pool and len(chosen) < wanted:
        best, *_ = max(pool, key=lambda each: (each[1], each[2] - _likeness(each[0], chosen)))
        chosen.append(best if best.number else _numbered(change, best))
        pool = [each for each in pool if _gist(each[0]) != _gist(best)]
    outfit.jobs = sorted(chosen, key=lambda job: job.number)


def is_varied(county: County, job: Job) -> bool:
    """Whether there would still be enough variety after a job, for its posses and the channel."""

    def repeats(past: Sequence[Hashable], new: Hashable) -> int:
        return len(past) + 1 - len({*past, new})

    return all(
        repeats(each.recent.scenarios, job.scenario) <= _IN_A_ROW - _SCENARIOS
        and repeats(each.recent.maps, county.places[job.place].number) <= _IN_A_ROW - _MAPS
        for each in (county, county.outfit(job.posse), county.outfit(job.enemy))
        if each
    )


def note_taken(county: County, job: Job, players: Sequence[Outfit]) -> None:
    for outfit in players:
        outfit.is_new = False
    for recent in (county.recent, *(outfit.recent for outfit in players)):
        recent.scenarios = [*recent.scenarios, job.scenario][1 - _IN_A_ROW :]
        recent.maps = [*recent.maps, county.places[job.place].number][1 - _IN_A_ROW :]


def _presses(outfit: Outfit, job: Job) -> bool:
    return job.aim in (Aim.DEFEND, Aim.RESCUE, Aim.POSTED) or job.kind == outfit.lead


def _gist(job: Job) -> Hashable:
    """What no two offers have in common."""
    return job.place if job.aim is Aim.TAKE else job.kind


def _appeal(change: CountyChange, outfit: Outfit, job: Job) -> float:
    county, enemy = change.county, change.campaign.find(job.enemy)
    appeal = JOBS[job.kind].appeal + change.dice.roll(400) / 100
    for past, new in (
        (outfit.recent.scenarios, job.scenario),
        (outfit.recent.maps, county.places[job.place].number),
    ):
        appeal -= _PLAYED_LATELY * (new in past[-_LATELY:]) + _PLAYED_BEFORE * (new in past)
    if enemy and (figure := enemy.find(job.figure)):
        appeal += min(bounty_on(figure, change.tables) / 10, 3)
    return appeal + bool(county.grudges_of(job.enemy, job.posse))


def _likeness(job: Job, chosen: Sequence[Job]) -> int:
    return sum(
        _SAME_SORT * (_SORTS.get(job.aim) == _SORTS.get(other.aim))
        + _BESIDE_ITS_LIKE * ((job.scenario == other.scenario) + (job.place == other.place))
        + (job.enemy == other.enemy)
        for other in chosen
    )


def _numbered(change: CountyChange, job: Job) -> Job:
    county = change.county
    county.last_job += 1
    return job.model_copy(update={"number": county.last_job, "season": county.season})
