"""Which posses a player brings to a lobby."""

from bot.campaign import OpenCampaign
from bot.handlers.fight import lobby
from bot.handlers.posse.lookup import choice_of, key_of
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.game_change import GameChange
from bot.services.seating import drop_plans
from bot.ui.choices import ready_made_choices
from bot.ui.lobby import NO_POSSE, OWN, posse_menu
from bot.ui.message import Item, Message, menu_of
from bot.ui.posse_forms import line_up_form
from bot.ui.roster import route_to
from bot.ui.routes import Verb
from rules.content.ready_made import READY_MADE
from rules.engine.lobby import Band
from rules.forms import Choice, choose
from rules.names import matching


async def join_with(request: Request, posse: str | None) -> None:
    if posse is None:
        await lobby.join(request)
        return
    async with request.changing() as change:
        seat = await lobby.seat_for(request, change)
        band, entrant = band_named(change, posse), change.game.lobby.entrants[seat]
        if (sheet := change.game.job) and entrant.roster == sheet.job.posse != band.roster:
            raise RefusalError("This job is that posse's own. Press Leave to give it up.")
        entrant.posse, entrant.roster, entrant.allies = band.posse, band.roster, []
        entrant.by_default = False
        drop_plans(change.game, seat)
    request.done("You are in.")


async def pick_posse(request: Request) -> None:
    if key := await picked_posse(request):
        await join_with(request, key)


async def add_posse(request: Request) -> None:
    if not request.item:
        game = await request.game()
        game.require_lobby()
        game.require_seat(request.actor)
        menu = posse_menu(game, Verb.ALLY, "Field another posse as well…")
        await request.show(Message(rows=(menu,)))
        return
    if (key := await picked_posse(request)) is None:
        return
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        entrant = game.lobby.entrants[game.require_seat(request.actor)]
        band = band_named(change, key)
        if band.roster in game.lobby.rosters:
            raise RefusalError("That posse is here already. Pick another.")
        if not game.book.most_posses:
            raise RefusalError(f"In {game.book.title} a player fields one posse. Pick just one.")
        game.lobby.add_ally(entrant, band)
    request.done("It rides with you.")


async def picked_posse(request: Request) -> str | None:
    """The key of the posse, or None if the player has been asked which of their own."""
    if request.item != OWN:
        return request.item
    game = await request.game()
    campaign = await request.service.campaigns.for_game(game)
    own = campaign.state.owned_by(request.actor.user_id) if campaign else []
    if not own:
        raise RefusalError("You have no posse in this campaign. Make one with /posse create.")
    if len(own) == 1:
        return choice_of(own[0]).key
    assert request.route is not None
    items = (Item(value=choice.key, label=choice.label) for choice in map(choice_of, own))
    await request.show(Message(rows=(menu_of(request.route, "Which one?", items),)))
    return None


async def leave_some_at_home(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    key = game.lobby.entrants[game.require_seat(request.actor)].roster
    campaign = await request.service.campaigns.for_game(game)
    if not (campaign and (roster := campaign.state.find(key)) and roster.members):
        raise RefusalError("A ready-made posse rides as it is. Make your own with /posse create.")
    form = line_up_form(campaign.state, roster)
    await request.open_form(form, route_to(Verb.LINE_UP, campaign, roster))


def posses_for(campaign: OpenCampaign | None, user_id: int) -> list[Choice]:
    own = campaign.state.owned_by(user_id) if campaign else []
    return [*map(choice_of, own), *ready_made_choices()]


def band_named(change: GameChange, typed: str) -> Band:
    """The posse that a name means. A player's own goes before a ready-made one."""
    game, campaign = change.game, change.campaign
    if not (game.book.uses_posses or (game.book.calls_posses and campaign)):
        raise RefusalError(f"{game.book.title} is played without posses. Just press Join.")
    if typed == NO_POSSE and not game.book.uses_posses:
        return Band()
    offered = posses_for(campaign, change.actor.user_id)
    own = [choice for choice in offered if choice.key not in READY_MADE]
    if not (game.book.uses_posses or matching(typed, own, lambda c: c.spellings)):
        raise RefusalError(f"{game.book.title} calls only a posse of your own. Name one, or Join.")
    is_own = typed not in READY_MADE and matching(typed, own, lambda c: (c.label,))
    meant = own if is_own or not game.book.uses_posses else offered
    if (key := choose(typed, meant, "posse")) in READY_MADE:
        return Band(posse=READY_MADE[key])
    assert campaign is not None
    roster = campaign.state.roster(key_of(key))
    campaign.require_idle(roster)
    roster.require_members()
    return Band(roster=roster.key)
