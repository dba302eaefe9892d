"""A posse's files: exporting one, and founding or updating a posse from one."""

import asyncio
from functools import partial

import discord

from bot.handlers.posse.editing import editing
from bot.handlers.posse.lookup import Found, find_posse
from bot.handlers.posse.posses import announce_arrival, changing_for_a_posse
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui.message import Message, TextFile
from bot.ui.posse_files import EXPORTED, founding_report, log_entry, update_hint, update_report
from bot.ui.roster import sheet
from bot.ui.text import file_name
from rules.campaign import files, founding, updating
from rules.campaign.dealings import Dealings
from rules.campaign.files import PosseFile
from rules.campaign.matching import lookalike
from rules.content.catalogue import CATALOGUE
from rules.errors import IllegalActionError


async def export(request: Request, posse: str | None, kind: str) -> None:
    found = await find_posse(request, posse)
    roster = found.roster
    roster.require_members()
    write = partial(files.write_json, roster.name) if kind == "json" else files.write_csv
    text = await asyncio.to_thread(write, roster.members, found.campaign.state.catalogue)
    file = TextFile(name=file_name(roster.name, kind), text=text)
    await request.reply(Message(content=EXPORTED, file=file))


async def import_file(request: Request, file: discord.Attachment, posse: str | None) -> None:
    """Update a posse from a file, or found one if none is named."""
    files.check_size(file.size)
    content, campaign = await request.download(file), await request.find_campaign()
    catalogue = campaign.state.catalogue if campaign else CATALOGUE
    read = await asyncio.to_thread(files.read_posse, file.filename, content, catalogue)
    if posse is None:
        report = await _found(request, read)
    else:
        report = await _update(request, await find_posse(request, posse), read)
    for message in report:
        await request.reply(message)


async def _found(request: Request, file: PosseFile) -> list[Message]:
    actor = request.actor
    async with changing_for_a_posse(request) as change:
        campaign, by_referee = change.campaign.state, change.campaign.is_referee(actor)
        twin = await asyncio.to_thread(lookalike, campaign, actor.user_id, file)
        try:
            roster, claims = await asyncio.to_thread(
                founding.found_from_file, campaign, actor.person, file, by_referee
            )
        except IllegalActionError as error:
            if twin is None:
                raise
            raise RefusalError(f"{error} {update_hint(twin)}") from None
        announce_arrival(change, roster, " They come from a file.")
        if claims.kept:
            change.add_ruling(log_entry("founded", roster, claims), roster)
    await request.reply(sheet(change.campaign, roster, actor).with_note("Imported."))
    return founding_report(file, claims, twin)


async def _update(request: Request, found: Found, file: PosseFile) -> list[Message]:
    campaign, roster = found.campaign, found.roster
    campaign.require_may_change(request.actor, roster)
    by_referee = campaign.is_referee(request.actor)
    # A file that changes nothing must not be logged, or make the posse's open panels stale.
    update = await asyncio.to_thread(
        updating.preview, Dealings(campaign.state, roster), file, by_referee
    )
    if not update.is_empty:
        async with editing(request, found) as change:
            update = await asyncio.to_thread(updating.update, change.dealings, file, by_referee)
            roster = change.roster
            change.did = log_entry("updated", roster, update.claims)
            change.public |= bool(update.claims.kept)
    return update_report(file, update, roster, campaign.state.priced)
