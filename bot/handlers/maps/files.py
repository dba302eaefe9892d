"""Showing a map, and uploading one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

import discord

from bot.handlers.maps.finding import MAPS, find_map
from bot.handlers.request import Request
from bot.handlers.uploads import NOT_UNICODE, may_change, slug_of
from bot.map_files import NewMap, check_size, read_map_file
from bot.refusals import RefusalError
from bot.store import pictures, uploads
from bot.store.uploads import Upload
from bot.ui.maps import preview
from bot.ui.marking import Focus, marking_panel, tag_of
from bot.ui.message import TextFile
from rules.maps.charts import is_chart
from rules.maps.readers.toml_schema import LONGEST_TITLE

_IMPORTING_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="importing")
"""A large picture takes hundreds of megabytes to decode, so only one is read at a time."""
_SAVED = "It is saved. Pick it with `/game new map:`."


async def show(request: Request, name: str) -> None:
    found = await find_map(request, name)
    if found.text is None:
        raise RefusalError("Only you can see your own table. Name one of the maps.")
    own = None if found.wish else await _upload_of(request, found.choice.key)
    if not is_chart(found.text):
        file = TextFile(name="map.toml", text=found.text)
        await request.show_panel(preview, found.text, "Edit the file to make your own.", file)
    elif own and may_change(request, own):
        await show_marking(request, own, Focus(tag_of(own.key)))
    else:
        await request.show_panel(preview, found.text, "Pick it with `/game new map:`.")


async def upload(
    request: Request, file: discord.Attachment, name: str | None, width: int | None
) -> None:
    check_size(file.filename, file.size)
    content, title = await request.download(file), _title(name or _stem(file.filename))
    loop = asyncio.get_running_loop()
    new = await loop.run_in_executor(_IMPORTING_THREAD, read_map_file, content, title, width)
    if not is_chart(new.text) and (width or (name and slug_of(name) != slug_of(new.name))):
        raise RefusalError("A TOML map has its own name and width. Leave out those options.")
    old = await _upload_of(request, slug_of(new.name))
    if old and is_chart(new.text) and not name:
        await _require_unmarked(request, old)
    await _keep(request, new)
    saved = _SAVED + " It replaces the one of that name." * bool(old)
    if is_chart(new.text):
        kept = Upload(slug_of(new.name), new.name, request.actor.user_id, new.text)
        await show_marking(request, kept, Focus(tag_of(kept.key)), saved)
    else:
        await request.show_panel(preview, new.text, saved + NOT_UNICODE * (not new.is_unicode))


async def show_marking(request: Request, kept: Upload, focus: Focus, note: str = "") -> None:
    async with request.service.database.reading() as db:
        can_undo = bool(await uploads.earlier_map(db, request.guild_id, kept.key))
    await request.show_panel(marking_panel, kept.text, focus, note, can_undo)


async def _upload_of(request: Request, key: str) -> Upload | None:
    return next((each for each in await MAPS.contents(request) if each.key == key), None)


async def _require_unmarked(request: Request, old: Upload) -> None:
    """Refuse to replace a marked map by accident, as phones give many pictures the same name."""
    MAPS.require_owner(request, old)
    async with request.service.database.reading() as db:
        if await uploads.earlier_map(db, request.guild_id, old.key):
            raise RefusalError(
                f"There is a map called {old.name} already, with marks on it. Send the file again "
                "with a name: another to keep both, or the same to replace it."
            )


async def _keep(request: Request, new: NewMap) -> None:
    async with MAPS.keeping(request, new.name, new.text) as db:
        if new.backdrop:
            await pictures.save(db, new.backdrop)
            size = await pictures.bytes_of_server(db, request.guild_id)
            request.service.limits.check_pictures(size)
        await pictures.free_unused(db)


def _stem(filename: str) -> str:
    """Discord turns the spaces in a file's name into underscores."""
    words = PurePosixPath(filename).stem.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]


def _title(typed: str) -> str:
    words = " ".join("".join(filter(str.isprintable, typed)).split())[:LONGEST_TITLE].strip()
    return words if any(map(str.isalnum, words)) else "Our map"
