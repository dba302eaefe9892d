"""Keeping the lobby of a county's job in step with the county, and its waits."""

from datetime import datetime, timedelta

from bot.campaign import OpenCampaign
from bot.game import Game, Player
from rules.campaign.campaign import Campaign
from rules.campaign.county.change import count_players, county_of
from rules.campaign.county.lobbies import muster_job
from rules.campaign.county.openings import is_open
from rules.campaign.county.state import Job
from rules.campaign.county.stories import brief
from rules.content.county.schema import Favour
from rules.engine.lobby import Pace


def patience(campaign: Campaign, pace: Pace) -> timedelta:
    """How long a job waits for a player."""
    if pace is Pace.LIVE:
        return timedelta(minutes=campaign.tables.number("jobs.minutes"))
    return timedelta(hours=campaign.tables.number("jobs.hours"))


def set_deadline(game: Game, campaign: OpenCampaign) -> None:
    """Where others share the county, Faro acts for a player who goes silent in a job."""
    if count_players(campaign.state) > 1:
        game.deadline = patience(campaign.state, game.lobby.pace)


def unseat_the_enemy(game: Game) -> None:
    """Take Faro's seat out of a job's lobby, for `sync_job` to put back as it should now be."""
    seats = [(p, e) for p, e in zip(game.players, game.lobby.entrants, strict=True) if p.user_id]
    game.players, game.lobby.entrants = [p for p, _ in seats], [entrant for _, entrant in seats]


def sync_job(game: Game, campaign: OpenCampaign | None) -> None:
    """Muster a job's lobby, or call it off if the job has gone or its posse has left."""
    sheet, lobby = game.job, game.lobby
    assert sheet is not None
    job = sheet.job
    if not (campaign and job.posse in lobby.rosters and is_open(campaign.state, job)):
        game.cancelled, game.due = True, None
        return
    state = campaign.state
    muster_job(state, lobby, job, campaign.engaged)
    game.players += [Player(user_id=0, name="Faro")] * (len(lobby.entrants) - len(game.players))
    words = brief(state, job)
    sheet.title, sheet.stake = words.title, words.stake
    sheet.scouts = tuple(k for k in lobby.rosters if state.enjoys(state.roster(k), Favour.NEWS))
    for entrant in lobby.entrants:
        entrant.places_own &= entrant.roster in sheet.scouts
    if sheet.invited:
        sheet.invited = state.roster(job.enemy).owner.id
    game.due = _answer_by(game, state, job) if game.open and game.awaits_a_defender else None


def _answer_by(game: Game, campaign: Campaign, job: Job) -> datetime:
    """When a defender's time is up, at the slower of two paces. It never comes forward."""
    assert game.asked is not None
    paces = game.lobby.pace, county_of(campaign).habit_of(job.enemy).pace
    times = (game.asked + patience(campaign, pace) for pace in paces)
    return max(*times, game.due or game.asked)
