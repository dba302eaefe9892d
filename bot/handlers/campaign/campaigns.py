"""A campaign as a whole: beginning it, reading it, moving it and ending it."""

import asyncio

import discord

from bot.campaign import AnnalPage, OpenCampaign
from bot.game import RefusalError
from bot.handlers.request import Request
from bot.store import annals, campaigns
from bot.ui import history
from bot.ui.aftermath import report_message
from bot.ui.campaign import standings_panel
from bot.ui.gazette import front_page_message
from bot.ui.message import Message, TextFile, confirmation
from bot.ui.routes import SHARE, SURE, Route, Verb
from bot.ui.text import file_name
from rules.campaign import archive
from rules.campaign.annals import Annal, Report
from rules.campaign.archive import Archive
from rules.campaign.campaign import Campaign
from rules.campaign.roster import read_name
from rules.errors import InvalidInputError
from rules.names import counted
from rules.narration.text import bold


async def start(request: Request, name: str) -> None:
    actor = request.actor
    async with request.opening_campaign(
        Campaign(name=read_name(name), referees=[actor.person])
    ) as business:
        news = f"🌵 {bold(business.campaign.name)} begins, with {bold(actor.name)} as its referee."
        business.messages.append(Message(content=f"{news} Ride in with `/posse create`."))
    await request.done("It has begun. `/campaign settings` has its limits and prices.")


async def status(request: Request) -> None:
    ledger = await request.ledger()
    if request.item == SHARE:
        standings = await asyncio.to_thread(standings_panel, ledger, public=True)
        await request.reply(standings, private=False)
    else:
        await request.show_panel(standings_panel, ledger, request.page)


async def show_history(request: Request) -> None:
    ledger = await request.ledger()
    await request.show(history.history_panel(ledger, await _leaf(request, ledger, graves=False)))


async def boot_hill(request: Request) -> None:
    ledger = await request.ledger()
    await request.show(history.boot_hill_panel(ledger, await _leaf(request, ledger, graves=True)))


async def _leaf(request: Request, ledger: OpenCampaign, graves: bool) -> AnnalPage:
    async with request.service.database.reading() as db:
        return await annals.leaf(db, ledger.id, graves, request.page, history.PAGE_SIZE)


async def report(request: Request) -> None:
    ledger = await request.ledger()
    found = await _report(request, ledger, int(request.key or request.picked))
    await request.show(report_message(ledger, found, request.page, stored=True))


async def newspaper(request: Request, fight: int | None = None) -> None:
    ledger = await request.ledger()
    found = await _report(request, ledger, fight or int(request.key or ledger.campaign.fights))
    await request.reply(front_page_message(ledger.campaign, found), private=False)


async def _report(request: Request, ledger: OpenCampaign, fight: int) -> Report:
    async with request.service.database.reading() as db:
        found = await annals.report(db, ledger.id, fight)
    if found is None:
        fought = counted(ledger.campaign.fights, "fight")
        raise RefusalError(f"There is no such fight: the campaign has had {fought}.")
    return found


async def export(request: Request) -> None:
    await request.defer()
    ledger = await request.ledger()
    async with request.service.database.reading() as db:
        # Read again with the annals, so that no aftermath falls between the two.
        fetched, rows = await campaigns.fetch(db, ledger.id), await annals.every(db, ledger.id)
    campaign = (await fetched.parse() if fetched else ledger).campaign
    text, shortened = await asyncio.to_thread(_written, campaign, await annals.parse(rows))
    if text is None or len(text.encode()) > request.interaction.filesize_limit:
        raise RefusalError("The campaign is too large for a file. Ask your host for a backup.")
    note = "`/campaign import` reads it, in any channel."
    note += " The longest lists of victims and enemies have only their newest names." * shortened
    await request.reply(
        Message(content=note, file=TextFile(name=file_name(campaign.name, "json"), text=text))
    )


def _written(campaign: Campaign, past: list[Annal]) -> tuple[str | None, bool]:
    """The file, if it could be imported, and whether any history was shortened for that."""
    whole = Archive(campaign=campaign, annals=tuple(past))
    shortened, text = whole.shorten_histories(), whole.write()
    try:
        archive.FILE.parse(text.encode())
    except InvalidInputError:
        return None, shortened
    return text, shortened


async def import_file(request: Request, file: discord.Attachment) -> None:
    archive.FILE.check_size(file.size)
    read = await asyncio.to_thread(Archive.read, await request.download(file))
    campaign = read.campaign
    campaign.referees = campaign.referees or [request.actor.person]
    async with request.opening_campaign(campaign) as business:
        business.annals += read.annals
        size = f"{counted(len(campaign.rosters), 'posse')} and {counted(campaign.fights, 'fight')}"
        news = f"🌵 {bold(request.actor.name)} has brought {bold(campaign.name)} here, with {size}."
        business.messages.append(Message(content=news))
    await request.done("Imported, with its owners and referees as they were.")


async def delete(request: Request) -> None:
    ledger = await request.ledger()
    ledger.require_referee(request.actor)
    campaign = ledger.campaign
    if request.item != SURE:
        question = (
            f"Delete {bold(campaign.name)} from <#{ledger.channel_id}>, with its "
            f"{counted(len(campaign.rosters), 'posse')} and all its history? That is for good, "
            "so keep a copy with `/campaign export` first."
        )
        await request.show(confirmation(question, Route(Verb.DELETE, ledger.id), "Delete it"))
        return
    async with request.changing_campaign() as business:
        business.ledger.require_referee(request.actor)
        if business.ledger.engaged:
            raise RefusalError("Its posses are in a fight. Finish that, or use /game end, first.")
        business.rule(f"deleted the campaign {campaign.name}")
        business.deleted = True
    await request.done("It is gone.")
