"""A posse as a whole: founding it, its sheet, and passing it on."""

import asyncio
from contextlib import AbstractAsyncContextManager

import discord

from bot.handlers.posse.editing import editing
from bot.handlers.posse.lookup import find_posse
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.campaign_change import CampaignChange
from bot.services.campaigns import NoCampaignError
from bot.ui.campaign import standings_panel
from bot.ui.message import Message
from bot.ui.posse_forms import NAME, line_up_form, rename_form
from bot.ui.roster import route_to, sheet
from bot.ui.routes import SHARE, PosseKey, Verb
from rules.campaign import founding
from rules.campaign.campaign import Campaign
from rules.campaign.roster import Member, Person, Roster
from rules.content.ready_made import READY_MADE
from rules.figures import LONGEST_NAME
from rules.names import find
from rules.narration.text import bold, plain


async def create(request: Request, name: str, ready_made: str | None) -> None:
    members = []
    if ready_made is not None:
        key = find(
            ready_made, READY_MADE, lambda key: (READY_MADE[key].name, key), "ready-made posse"
        )
        members = [Member(figure=figure) for figure in READY_MADE[key].figures]
    advice = "It is your default in `/game new`." if members else "Press **Recruit** to fill it."
    async with changing_for_a_posse(request) as change:
        owner = request.actor.person
        roster = await asyncio.to_thread(
            founding.found, change.campaign.state, owner, name, members
        )
        announce_arrival(change, roster)
    await request.reply(sheet(change.campaign, roster, request.actor).with_note(advice))


def changing_for_a_posse(request: Request) -> AbstractAsyncContextManager[CampaignChange]:
    """A change to the channel's campaign, which the first posse begins."""
    channel = request.interaction.channel
    home = channel.parent if isinstance(channel, discord.Thread) and channel.parent else channel
    title = str(home).replace("-", " ").title()[:LONGEST_NAME].strip() or "Frontier"
    return request.changing_campaign(
        otherwise=Campaign(name=title, referees=[request.actor.person])
    )


def announce_arrival(change: CampaignChange, roster: Roster, remark: str = "") -> None:
    who, where = change.actor.name, change.campaign.state.name
    news = f"🤠 {bold(who)} rides into {bold(where)} with {bold(roster.name)}.{remark}"
    if change.begun:
        news += f" That begins the campaign, and {plain(who)} is its referee."
    change.messages.append(Message(content=news))


async def show(request: Request, posse: str | None = None) -> None:
    found = await find_posse(request, f"#{request.picked}" if request.picked else posse)
    if request.item == SHARE:
        await request.reply(sheet(found.campaign, found.roster, None), private=False)
    else:
        await request.show(sheet(found.campaign, found.roster, request.actor, request.page))


async def show_present(request: Request) -> None:
    """Answer a control of a deleted campaign from the one that is here now, and change nothing."""
    campaign, actor = await request.service.campaigns.find(request.place), request.actor
    if campaign is None:
        raise NoCampaignError
    own = campaign.state.owned_by(actor.user_id)
    meant = [roster for roster in own if roster.key == PosseKey.parse(request.key).roster] or own
    present = sheet(campaign, meant[0], actor) if meant else standings_panel(campaign)
    await request.show(present.with_note("That was from an earlier campaign. Here is this one."))


async def rename(request: Request, posse: str | None = None, name: str | None = None) -> None:
    found = await find_posse(request, posse)
    found.campaign.require_may_change(request.actor, found.roster)
    if name is None:
        route = route_to(Verb.RENAME, found.campaign, found.roster)
        if (chosen := await request.ask_form(rename_form(found.roster), route)) is None:
            return
        name = chosen.choice(NAME)
    async with editing(request, found) as change:
        founding.rename(change.campaign.state, change.roster, name)
        change.did = f"renamed {found.roster.name} to {change.roster.name}"


async def line_up(request: Request) -> None:
    found = await find_posse(request)
    found.campaign.require_may_change(request.actor, found.roster)
    found.roster.require_members()
    form = line_up_form(found.campaign.state, found.roster)
    route = route_to(Verb.LINE_UP, found.campaign, found.roster)
    if chosen := await request.ask_form(form, route):
        at_home = {int(key) for field in form.fields for key in chosen.several(field.key)}
        async with editing(request, found) as change:
            for member in change.roster.members:
                member.at_home = member.key in at_home
            change.did = f"changed the line-up of {change.roster.name}"


async def retire(request: Request, posse: str | None = None) -> None:
    """Retire a posse. The button also brings a retired one back."""
    found = await find_posse(request, posse)
    retiring = not (request.route and found.roster.retired)
    async with editing(request, found, as_shown=True) as change:
        founding.set_retired(change.campaign.state, change.roster, retiring)
        change.did = f"{'retired' if retiring else 'brought back'} {change.roster.name}"
        change.public = True


async def hand_over(
    request: Request, recipient: discord.Member | discord.User, posse: str | None
) -> None:
    person, found = person_of(recipient), await find_posse(request, posse)
    async with request.changing_campaign() as change:
        roster = change.edit_posse(found.roster.key).roster
        founding.hand_over(change.campaign.state, roster, person)
        change.add_ruling(f"handed {roster.name} to", roster, person)
    request.done("It is handed over.")


def person_of(user: discord.Member | discord.User) -> Person:
    if user.bot:
        raise RefusalError("That is a bot. Pick a person.")
    return Person(id=user.id, name=user.display_name)
