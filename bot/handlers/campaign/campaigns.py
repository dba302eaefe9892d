"""A campaign as a whole: beginning it, reading it, moving it and ending it."""

import asyncio

import discord

from bot.campaign import AnnalPage, OpenCampaign
from bot.handlers.request import Request
from bot.refusals import RefusalError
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
from rules.campaign.refereeing import read_paragraph
from rules.errors import InvalidInputError
from rules.figures import read_name
from rules.names import counted
from rules.narration.text import bold


async def start(request: Request, name: str) -> None:
    actor = request.actor
    new = Campaign(name=read_name(name), referees=[actor.person])
    async with request.opening_campaign(new) as change:
        news = f"🌵 {bold(new.name)} begins, with {bold(actor.name)} as its referee."
        change.messages.append(Message(content=f"{news} Ride in with `/posse create`."))
    request.done("It has begun. `/campaign settings` has its limits and prices.")


async def status(request: Request) -> None:
    campaign = await request.campaign()
    if request.item == SHARE:
        standings = await asyncio.to_thread(standings_panel, campaign, public=True)
        await request.reply(standings, private=False)
    else:
        await request.show_panel(standings_panel, campaign, request.page)


async def show_history(request: Request) -> None:
    campaign = await request.campaign()
    page = await _load_page(request, campaign, graves=False)
    await request.show(history.history_panel(campaign, page))


async def boot_hill(request: Request) -> None:
    campaign = await request.campaign()
    page = await _load_page(request, campaign, graves=True)
    await request.show(history.boot_hill_panel(campaign, page))


async def _load_page(request: Request, campaign: OpenCampaign, graves: bool) -> AnnalPage:
    async with request.service.database.reading() as db:
        return await annals.load_page(db, campaign.id, graves, request.page, history.PAGE_SIZE)


async def report(request: Request) -> None:
    campaign = await request.campaign()
    found = await _report(request, campaign, int(request.key or request.picked))
    await request.show(report_message(campaign, found, request.page, stored=True))


async def newspaper(
    request: Request, fight: int | None = None, paragraph: str | None = None
) -> None:
    campaign = await request.campaign()
    found = await _report(request, campaign, fight or int(request.key or campaign.state.fights))
    if paragraph is not None:
        campaign.require_referee(request.actor)
        found = found.model_copy(update={"paragraph": read_paragraph(paragraph)})
        async with request.changing_campaign() as change:
            did = "added a paragraph to" if found.paragraph else "took the paragraph off"
            change.add_ruling(f"{did} the front page of fight {found.fight}")
            change.amended_report = found
    await request.reply(front_page_message(campaign.state, found), private=False)


async def _report(request: Request, campaign: OpenCampaign, fight: int) -> Report:
    async with request.service.database.reading() as db:
        found = await annals.report(db, campaign.id, fight)
    if found is None:
        fought = counted(campaign.state.fights, "fight")
        raise RefusalError(f"There is no such fight: the campaign has had {fought}.")
    return found


async def export(request: Request) -> None:
    await request.defer()
    campaign = await request.campaign()
    async with request.service.database.reading() as db:
        # Read again with the annals, so that no aftermath falls between the two.
        row, rows = await campaigns.fetch(db, campaign.id), await annals.all_rows(db, campaign.id)
    state = (await row.parse() if row else campaign).state
    text, shortened = await asyncio.to_thread(_written, state, await annals.parse(rows))
    if text is None or len(text.encode()) > request.interaction.filesize_limit:
        raise RefusalError("The campaign is too large for a file. Ask your host for a backup.")
    note = "`/campaign import` reads it, in any channel."
    note += " The longest lists of victims and enemies have only their newest names." * shortened
    await request.reply(
        Message(content=note, file=TextFile(name=file_name(state.name, "json"), text=text))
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
    async with request.opening_campaign(campaign) as change:
        change.annals += read.annals
        size = f"{counted(len(campaign.rosters), 'posse')} and {counted(campaign.fights, 'fight')}"
        news = f"🌵 {bold(request.actor.name)} has brought {bold(campaign.name)} here, with {size}."
        change.messages.append(Message(content=news))
    request.done("Imported, with its owners and referees as they were.")


async def delete(request: Request) -> None:
    campaign = await request.campaign()
    campaign.require_referee(request.actor)
    state = campaign.state
    if request.item != SURE:
        question = (
            f"Delete {bold(state.name)} from <#{campaign.channel_id}>, with its "
            f"{counted(len(state.rosters), 'posse')} and all its history? That is for good, "
            "so keep a copy with `/campaign export` first."
        )
        await request.show(confirmation(question, Route(Verb.DELETE, campaign.id), "Delete it"))
        return
    async with request.changing_campaign() as change:
        change.campaign.require_referee(request.actor)
        if change.campaign.engaged:
            raise RefusalError("Its posses are in a fight. Finish that, or use /game end, first.")
        change.add_ruling(f"deleted the campaign {state.name}")
        change.deleted = True
    request.done("It is gone.")
