"""Which posse each seat of a lobby brings."""

from collections import Counter

from bot.campaign import OpenCampaign
from bot.game import Game
from bot.refusals import RefusalError
from bot.services.job_lobbies import sync_job, unseat_the_enemy
from rules.campaign.muster import muster
from rules.campaign.roster import Roster
from rules.content.catalogue import CATALOGUE_TEXT
from rules.content.county.schema import Aim
from rules.content.ready_made import READY_MADE
from rules.figures import Posse


def least_used_posse(game: Game) -> Posse:
    """The ready-made posse whose figures are here least often, counting players' copies."""
    here = Counter(figure.name for entrant in game.lobby.entrants for figure in entrant.own_figures)
    return min(
        READY_MADE.values(), key=lambda posse: max(here[figure.name] for figure in posse.figures)
    )


def _available_posses(campaign: OpenCampaign | None, user_id: int) -> list[Roster]:
    """A user's posses that are free to fight, the most recent first."""
    if campaign is None:
        return []
    own = campaign.state.owned_by(user_id)
    return [roster for roster in own if roster.members and roster.key not in campaign.engaged]


def bring_own_posse(game: Game, seat: int, campaign: OpenCampaign | None) -> None:
    """Unless its player has picked a posse, give a seat their most recent."""
    entrant = game.lobby.entrants[seat]
    own = _available_posses(campaign, game.players[seat].user_id)
    if entrant.by_default and own and own[0].key not in game.lobby.rosters:
        entrant.roster = own[0].key


def attach_to_campaign(game: Game, campaign: OpenCampaign | None) -> None:
    """Put a lobby under a campaign and its referees. Only the lobby's referee may do this."""
    sync_with_campaign(game, None)
    game.campaign_id, game.adopted = campaign.id if campaign else None, False
    sync_with_campaign(game, campaign)


def sync_with_campaign(game: Game, campaign: OpenCampaign | None) -> None:
    """Bring a game up to date with its campaign. Once it has started, only its referees change.

    A lobby with no campaign adopts the one in force when one of its players has a posse there.
    """
    free = game.campaign_id is None and game.fight is None
    if free and campaign and any(campaign.state.owned_by(p.user_id) for p in game.players):
        game.campaign_id, game.adopted = campaign.id, True
    if campaign and campaign.id != game.campaign_id:
        campaign = None
    referees = campaign.state.referees if campaign and not game.adopted else []
    game.campaign_referees = tuple(referee.id for referee in referees)
    if game.fight is None:
        _sync_posses(game, campaign)


def _sync_posses(game: Game, campaign: OpenCampaign | None) -> None:
    lobby = game.lobby
    game.campaign_id, game.campaign_name = (
        (campaign.id, campaign.state.name) if campaign else (None, "")
    )
    if game.job:
        unseat_the_enemy(game)
    before = [entrant.figures for entrant in lobby.entrants]
    for player, entrant in zip(game.players, lobby.entrants, strict=True):
        own = campaign.state.owned_by(player.user_id) if campaign else []
        allowed = {0, *(roster.key for roster in own)}
        entrant.allies = [ally for ally in entrant.allies if ally.roster in allowed]
        if entrant.roster not in allowed:
            entrant.roster = 0
            entrant.posse = least_used_posse(game) if game.book.uses_posses else None
        entrant.lent = ()
    lobby.overrides, lobby.catalogue = {}, CATALOGUE_TEXT
    if game.job:
        sync_job(game, campaign)
    elif campaign:
        muster(campaign.state, lobby)
    for seat, figures in enumerate(before):
        if lobby.entrants[seat].figures != figures:
            drop_plans(game, seat)


def drop_plans(game: Game, seat: int) -> None:
    """Drop a seat's plans, which name figures by position and so break when those change."""
    entrant = game.lobby.entrants[seat]
    standing = {order.topic for order in game.book.standing_orders(seat)}
    entrant.orders = {topic: order for topic, order in entrant.orders.items() if topic in standing}


def require_all_free(game: Game, campaign: OpenCampaign | None) -> None:
    """Raises RefusalError if one of a lobby's posses is in another fight.

    A showdown's enemy counts even if it has no seat, since it may be fighting that elsewhere.
    """
    job = game.job.job if game.job else None
    awaited = [job.enemy] if job and job.aim is Aim.SHOWDOWN else []
    for key in (*game.lobby.rosters, *awaited):
        if campaign and key in campaign.engaged:
            name = campaign.state.roster(key).name
            instead = ", or take another job" if job else ", or pick another posse"
            raise RefusalError(f"{name} is in another fight. Wait for it{instead * (not awaited)}.")
