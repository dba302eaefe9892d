"""A job's lobby: its scenario and map, who is against the posse, and the hired guns."""

from collections.abc import Set

import tomlkit

from rules.campaign import muster
from rules.campaign.campaign import Campaign
from rules.campaign.county.change import county_of
from rules.campaign.county.state import Job
from rules.campaign.county.survey import map_of
from rules.campaign.prices import worth
from rules.campaign.standings import points
from rules.content.county import library
from rules.content.county.schema import Aim, Favour
from rules.engine.lobby import Lobby
from rules.errors import InvalidInputError
from rules.figures import Figure, Posse, Role
from rules.rulebooks import RULEBOOKS, read_new_scenario
from rules.skirmish.scenarios.library import SCRIPTS, scenario_of, turns_of
from rules.toml_files import read_toml_text

GUARDS = "Hired guards"
JOB_SCRIPTS = SCRIPTS | library.SCRIPTS
_GUARDS_OPPONENT = "sharp"
_IN_PERSON = (Aim.HUNT, Aim.DUEL, Aim.GUARD, Aim.SHOWDOWN)
"""The jobs in which hired guards cannot stand in for a gang."""


def script_of_job(campaign: Campaign, job: Job) -> str:
    county = county_of(campaign)
    if job.aim is Aim.POSTED and county.notice:
        return county.notice.script
    if job.aim not in (Aim.RESCUE, Aim.GUARD):
        return JOB_SCRIPTS[job.scenario]
    in_jail, file = county.places[job.place].favour is Favour.JAIL, JOB_SCRIPTS[job.scenario]
    rescue = tomlkit.parse(file).unwrap()
    lock = campaign.tables.number("favours.jail" if in_jail else "capture.lock")
    rescue["events"][0]["when"]["lock"] = lock
    return tomlkit.dumps(rescue)


def open_job(campaign: Campaign, job: Job) -> Lobby:
    """A lobby with the job's posse in its first seat. `muster_job` does the rest."""
    county = county_of(campaign)
    habit = county.habit_of(job.posse)
    lobby = Lobby(
        rulebook=habit.rulebook,
        pace=habit.pace,
        scenario=job.scenario,
        script=script_of_job(campaign, job),
        map=map_of(county.places[job.place]),
    )
    tables = RULEBOOKS[habit.rulebook].tables.overridden(campaign.overrides_for(habit.rulebook))
    lobby.turn_limit = turns_of(lobby, tables)
    lobby.seat(None).roster = job.posse
    return lobby


def has_an_enemy(lobby: Lobby) -> bool:
    """Whether its scenario has a second side for a posse, as one that is posted may not."""
    return len(scenario_of(lobby).needed) > 1


def check_posted_script(script: str) -> None:
    """Raises InvalidInputError unless the text is a scenario that a job can be played with."""
    for scenario in read_new_scenario(read_toml_text(script.encode(), "scenario").text):
        if len(scenario.needed) > 2:
            raise InvalidInputError(
                f"{scenario.name} needs more than two posses. Post a scenario for one or two."
            )


def muster_job(campaign: Campaign, lobby: Lobby, job: Job, engaged: Set[int] = frozenset()) -> None:
    """Bring a lobby of people up to date, and add the enemy's seat last if none of them has it."""
    for entrant in lobby.entrants:
        is_against = entrant.roster == job.enemy != 0 or (
            entrant.side == job.enemy_side and entrant.roster != job.posse
        )
        entrant.side = job.enemy_side if is_against and has_an_enemy(lobby) else job.side
    if has_an_enemy(lobby) and job.enemy not in lobby.rosters:
        _seat_the_enemy(campaign, lobby, job, engaged)
    muster.field_all(campaign, lobby, without=0 if job.aim is Aim.DUEL else job.figure)
    for entrant in lobby.entrants:
        entrant.parts = _parts(campaign, lobby, job, entrant.roster)
    if job.aim is Aim.DUEL:
        _send_the_duellists(campaign, lobby, job)
    elif has_an_enemy(lobby):
        _even_up(campaign, lobby, job)


def _seat_the_enemy(campaign: Campaign, lobby: Lobby, job: Job, engaged: Set[int]) -> None:
    outfit, seat = county_of(campaign).outfit(job.enemy), lobby.seat(None)
    seat.side, seat.opponent = job.enemy_side, _GUARDS_OPPONENT
    if outfit and outfit.gang and (job.enemy not in engaged or job.aim in _IN_PERSON):
        seat.roster, seat.opponent = job.enemy, library.GANGS[outfit.gang].manner


def _parts(campaign: Campaign, lobby: Lobby, job: Job, posse: int) -> dict[str, Figure]:
    """A posse's quarry or prisoner, who is on foot and leads nobody."""
    roster = campaign.find(posse)
    if job.aim is Aim.DUEL or not (roster and (member := roster.find(job.figure))):
        return {}
    roles = tuple(role for role in member.figure.roles if role is not Role.LEADER)
    figure = member.figure.but(roles=roles, wanted=bool(member.bounty), horse=False)
    return {scenario_of(lobby).cast[0].name: figure}


def _send_the_duellists(campaign: Campaign, lobby: Lobby, job: Job) -> None:
    for entrant in lobby.entrants:
        if key := {job.posse: job.other, job.enemy: job.figure}.get(entrant.roster):
            roster = campaign.roster(entrant.roster)
            entrant.posse = Posse(name=roster.name, figures=(roster.member(key).figure,))


def _even_up(campaign: Campaign, lobby: Lobby, job: Job) -> None:
    """Size any hired guards to the attackers, and lend hired guns to the side that is due them."""
    county, tables, last = county_of(campaign), campaign.tables, lobby.entrants[-1]
    worths = muster.side_worths(lobby, tables)
    for entrant in lobby.entrants if job.aim in (Aim.HUNT, Aim.HUNTED) else ():
        worths[entrant.side] += worth(entrant.parts.values(), tables)
    gap = worths[job.enemy_side] - worths[job.side]
    is_a_gang = any(gang.posse == job.enemy for gang in county.gangs)
    if last.opponent and not last.roster:
        dollars = worths[job.side] * tables.number("jobs.guards") // 100 - worths[job.enemy_side]
        last.posse = muster.hired_posse(campaign, lobby, last, GUARDS, dollars)
        gap = 0
    is_new = (outfit := county.outfit(job.posse)) is not None and outfit.is_new
    due = gap if gap > 0 and (is_a_gang or is_new) else int(gap * tables.number("jobs.gap") / 100)
    if job.aim is Aim.SHOWDOWN and not is_a_gang:
        due += _leaders_edge(campaign, job) * (1 if job.side == 1 else -1)
    if is_new:
        due = max(due, 0) + tables.number("jobs.first")
    if not scenario_of(lobby).duel:
        muster.lend(campaign, lobby, job.side if due > 0 else job.enemy_side, abs(due))


def _leaders_edge(campaign: Campaign, job: Job) -> int:
    own, theirs = (points(campaign, campaign.roster(key)) for key in (job.posse, job.enemy))
    lead, number = own - theirs if job.side == 1 else theirs - own, campaign.tables.number
    return number("county-season.edge") + number("county-season.lead") * max(lead, 0)
