"""What a job changes, once it is won, lost or drawn."""

from rules.campaign.campaign import Campaign
from rules.campaign.county.change import CountyChange, county_of
from rules.campaign.county.state import Job
from rules.campaign.county.tidings import News
from rules.content.county.library import JOBS
from rules.content.county.schema import Aim


def pay_of(campaign: Campaign, job: Job) -> int:
    """What the job's side shares if it wins."""
    if job.aim is Aim.POSTED:
        notice = county_of(campaign).notice
        return notice.dollars if notice and notice.scenario == job.scenario else 0
    return JOBS[job.kind].pay and campaign.tables.number(f"county-pay.{job.kind}")


def settle_stake(change: CountyChange, job: Job, winner: int | None) -> None:
    """Apply a job's result to the county, which may have changed while the job was fought."""
    county, place = change.county, change.county.places[job.place]
    posse, enemy = change.campaign.roster(job.posse), change.campaign.find(job.enemy)
    won, lost = winner == job.side, winner == job.enemy_side
    holder = change.campaign.find(place.holder)
    is_a_third_players = holder and not holder.is_rival and holder not in (posse, enemy)
    match job.aim:
        case Aim.TAKE | Aim.DEFEND if holder and is_a_third_players:
            change.tell(News.TOO_LATE, posse, holder, place=place.name)
        case Aim.TAKE if won:
            change.hand_over(place, posse)
        case Aim.TAKE if enemy and place.holder == enemy.key:
            change.tell(News.HELD, enemy, posse, place=place.name)
        case Aim.TAKE if enemy and lost and not place.holder:
            change.hand_over(place, enemy)
        case Aim.DEFEND if enemy and lost:
            change.hand_over(place, enemy)
        case Aim.DEFEND if place.holder == posse.key or won:
            place.holder, place.threat = posse.key, None
            change.tell(News.HELD, posse, enemy, place=place.name)
        case Aim.RESCUE | Aim.GUARD:
            _settle_the_prisoner(change, job, won, lost)
        case Aim.DUEL:
            county.grudges = [each for each in county.grudges if each.figure != job.figure]
        case Aim.POSTED if won and (notice := county.notice) and notice.scenario == job.scenario:
            county.notice = None
            if notice.holding:
                change.hand_over(county.places[notice.place], posse)


def _settle_the_prisoner(change: CountyChange, job: Job, won: bool, lost: bool) -> None:
    is_own = job.aim is Aim.RESCUE
    roster = change.campaign.find(job.posse if is_own else job.enemy)
    if not (roster and (prisoner := roster.find(job.figure))):
        return
    if won if is_own else lost:
        prisoner.held_by = 0
        change.tell(News.FREED, roster, figure=prisoner, place=change.county.places[job.place].name)
    elif won:
        roster.members.remove(prisoner)
        change.tell(News.JAILED, roster, figure=prisoner)
