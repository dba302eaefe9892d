"""A posse's jobs and its card, and the lobby that a job opens."""

import asyncio
from datetime import datetime
from functools import partial

import discord

from bot.actors import Actor
from bot.campaign import OpenCampaign
from bot.game import Game, JobSheet
from bot.handlers.fight.new_game import close_lobby_if, game_here
from bot.handlers.maps.finding import offered_maps
from bot.handlers.posse.lookup import find_posse
from bot.handlers.posse.posses import announce_arrival
from bot.handlers.request import Request
from bot.handlers.scenarios import home_among
from bot.refusals import RefusalError
from bot.services.job_lobbies import patience, set_deadline
from bot.store import people
from bot.ui.event_cards import card_line
from bot.ui.jobs import jobs_message, saddle_up_panel
from bot.ui.routes import PosseKey
from rules.campaign import founding
from rules.campaign.annals import Decision
from rules.campaign.county import cards
from rules.campaign.county.change import county_of
from rules.campaign.county.lobbies import open_job
from rules.campaign.county.state import MOST_PLAYERS_POSSES, Job
from rules.campaign.roster import Member, Roster
from rules.content.ready_made import READY_MADE
from rules.engine.lobby import Lobby
from rules.names import find
from rules.skirmish.scenarios.library import scenario_of
from rules.skirmish.scenarios.vetting import lacks

_GONE = "That job is no longer on offer. These are."


async def show(request: Request, posse: str | None = None) -> None:
    campaign = await request.campaign()
    if posse is None and not request.key:
        await _show_own(request, campaign)
    else:
        await _show(request, campaign, (await find_posse(request, posse)).roster)


async def saddle_up(request: Request) -> None:
    """Found a posse from a ready-made one, for somebody who has none."""
    posse = READY_MADE[find(request.item, READY_MADE, lambda key: (key,), "posse")]
    async with request.changing_campaign() as change:
        state = change.campaign.state
        if state.owned_by(request.actor.user_id):
            raise RefusalError("You have a posse already. See its jobs with /county jobs.")
        members = [Member(figure=figure) for figure in posse.figures]
        name = founding.unused_name(state, posse.name)
        roster = await asyncio.to_thread(founding.found, state, request.actor.person, name, members)
        announce_arrival(change, roster)
    await _show(request, change.campaign, roster)


async def choose(request: Request) -> None:
    key, fight, choice = PosseKey.parse(request.key)
    async with request.changing_campaign() as change:
        campaign = change.campaign
        roster = change.edit_posse(key).roster
        turned = await asyncio.to_thread(cards.choose, campaign.state, key, fight, min(choice, 1))
        change.annals.append(Decision(day=change.day, fight=fight, turned=turned))
    await _show(request, campaign, roster, card_line(turned))


async def take(request: Request) -> None:
    campaign, (key, number, _) = await request.campaign(), PosseKey.parse(request.key)
    roster = campaign.state.find(key)
    if roster is None or roster.owner.id != request.actor.user_id:
        await _show_own(request, campaign, "That job is another posse's.")
        return
    offered = (job for outfit in county_of(campaign.state).players for job in outfit.jobs)
    if (job := next((j for j in offered if (j.posse, j.number) == (key, number)), None)) is None:
        await _show_own(request, campaign, _GONE)
        return
    campaign.require_idle(roster)
    roster.require_members()
    await _open_lobby(request, campaign, job)
    request.done("The lobby is open, below.")


async def _open_lobby(request: Request, campaign: OpenCampaign, job: Job) -> None:
    actor, now = request.actor, discord.utils.utcnow()
    lobby = await asyncio.to_thread(open_job, campaign.state, job)
    await _move_if_it_must(request, lobby)
    async with request.service.database.reading() as db:
        lobby.entrants[0].orders = await people.orders(db, actor.user_id)
    game, enemy = game_here(request, lobby), campaign.state.find(job.enemy)
    invited = enemy.owner.id if enemy and not enemy.is_rival else 0
    game.players, game.job = [game.referee], JobSheet(job=job, invited=invited)
    game.campaign_id, game.asked = campaign.id, now
    set_deadline(game, campaign)
    await close_lobby_if(request, partial(_gives_way, campaign, job, actor, now))
    if old := await request.service.game_in(game.channel_id):
        raise RefusalError(
            "Its lobby is open already. Press Start there."
            if old.job and old.job.job == job
            else "This channel has a game already. Wait for it, or use /county jobs in a thread."
        )
    async with request.opening(game) as change:
        if game.cancelled:
            raise RefusalError("That job cannot be taken here. See /county jobs.")
        change.seated = True


async def _move_if_it_must(request: Request, lobby: Lobby) -> None:
    """A posted scenario that needs its own map is played there, and not at the holding."""
    scenario = await asyncio.to_thread(scenario_of, lobby)
    if await asyncio.to_thread(lacks, scenario, lobby.map or ""):
        home = await asyncio.to_thread(home_among, scenario, await offered_maps(request))
        if home.text is None:
            raise RefusalError(f"{scenario.name} needs a map for Faro to play it. Take another.")
        lobby.map = home.text


def _gives_way(campaign: OpenCampaign, job: Job, actor: Actor, now: datetime, old: Game) -> bool:
    """Whether a lobby is empty, or the actor's alone, or a job's that has been left standing."""
    if old.job is None or old.fight:
        return old.is_empty_lobby or old.is_only_for(actor)
    if old.is_only_for(actor):
        return old.job.job != job
    return now - (old.asked or now) >= patience(campaign.state, old.lobby.pace) and not old.due


async def _show_own(request: Request, campaign: OpenCampaign, note: str = "") -> None:
    county, own = county_of(campaign.state), campaign.state.owned_by(request.actor.user_id)
    if own:
        roster = next((roster for roster in own if county.outfit(roster.key)), own[0])
        await _show(request, campaign, roster, note)
    else:
        await request.show(saddle_up_panel(campaign).with_note(note))


async def _show(request: Request, campaign: OpenCampaign, roster: Roster, note: str = "") -> None:
    outfit = county_of(campaign.state).outfit(roster.key)
    if outfit is None or outfit.gang:
        raise RefusalError(
            f"{roster.name} is offered no jobs. The county has room for {MOST_PLAYERS_POSSES} "
            "players' posses that are not retired."
        )
    await request.show((await asyncio.to_thread(jobs_message, campaign, roster)).with_note(note))
