"""A server's maps: listing them, showing one, and uploading more."""

import asyncio
import tomllib
from dataclasses import dataclass

import discord

from bot.art.board import Board
from bot.game import RefusalError
from bot.handlers.request import Request
from bot.store import maps
from bot.store.maps import Upload
from bot.ui.message import Message, TextFile
from rules.forms import Choice, choose
from rules.maps.reading import OWN_TABLE, SHIPPED, read_map, read_upload
from rules.names import find, fold
from rules.narration.text import bold, listed
from rules.skirmish.planner.wording import pin
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.toml_files import check_size

MOST_UPLOADS = 15
_SHIPPED_NAMES = {key: tomllib.loads(text)["name"] for key, text in SHIPPED.items()}


@dataclass(frozen=True, slots=True)
class OfferedMap:
    """A map that a game can be played on. The choice of an own table has no text."""

    choice: Choice
    text: str | None


async def offered_maps(request: Request) -> list[OfferedMap]:
    """Faro's maps, the server's own, and an own table."""
    return [
        *(OfferedMap(Choice(key, _SHIPPED_NAMES[key]), text) for key, text in SHIPPED.items()),
        *(OfferedMap(Choice(u.key, u.name, "Uploaded"), u.text) for u in await _uploads(request)),
        OfferedMap(Choice(OWN_TABLE, "Your own table", "You state range and cover"), None),
    ]


async def find_map(request: Request, name: str) -> OfferedMap:
    offered = await offered_maps(request)
    key = choose(name, [each.choice for each in offered], "map")
    return next(each for each in offered if each.choice.key == key)


async def show(request: Request, name: str) -> None:
    found = await find_map(request, name)
    if found.text is None:
        raise RefusalError("Only you can see your own table. Name one of the maps.")
    file = TextFile(name="map.toml", text=found.text)
    advice = "Edit the file to make your own."
    await request.reply(await asyncio.to_thread(_preview, found.text, advice, file))


async def upload(request: Request, file: discord.Attachment) -> None:
    check_size(file.size, "map")
    uploaded = await asyncio.to_thread(read_upload, await request.download(file))
    text, name = uploaded.text, uploaded.name
    key = fold(name).replace(" ", "-")[:60]
    if key in (OWN_TABLE, *SHIPPED) or name in _SHIPPED_NAMES.values():
        raise RefusalError(f"One of Faro's own maps is called {name}. Change the name in the file.")
    async with request.service.database.transaction() as db:
        kept = {other.key: other for other in await maps.uploads(db, request.guild_id)}
        if key in kept:
            _require_owner(request, kept[key])
        elif len(kept) >= MOST_UPLOADS:
            raise RefusalError(f"A server keeps {MOST_UPLOADS} maps. Make room with /map remove.")
        await maps.save(db, request.guild_id, Upload(key, name, request.actor.user_id, text))
    advice = "It is saved. Pick it with `/game new map:`."
    if not uploaded.is_unicode:
        advice += (
            "\nThe file is not Unicode, so check the names. If one is wrong, pick UTF-8 as the "
            "encoding under Save As in your editor, and upload it again."
        )
    await request.reply(await asyncio.to_thread(_preview, text, advice))


async def remove(request: Request, name: str) -> None:
    found = find(name, await _uploads(request), lambda u: (u.name, u.key), "uploaded map")
    _require_owner(request, found)
    async with request.service.database.transaction() as db:
        await maps.remove(db, request.guild_id, found.key)
    await request.reply(Message(content=f"{bold(found.name)} is gone. Games on it play on."))


async def _uploads(request: Request) -> list[Upload]:
    async with request.service.database.reading() as db:
        return await maps.uploads(db, request.guild_id)


def _require_owner(request: Request, upload: Upload) -> None:
    if upload.user_id != request.actor.user_id and not request.actor.manages_channel:
        raise RefusalError(
            f"{upload.name} is somebody else's map. Use another name, "
            "or ask anyone who can manage this channel."
        )


def _preview(text: str, advice: str, file: TextFile | None = None) -> Message:
    field = read_map(text)
    plan = field.compiled
    suits = listed([scenario.title for scenario in SCENARIOS.values() if not scenario.lacks(field)])
    key = ", ".join(f"{pin(number)} {name}" for number, name in enumerate(plan.landmarks))
    return Message(
        text=f"{bold(plan.name)}, {plan.width}″ by {plan.height}″.\nLandmarks: {key}.\n"
        f"Scenarios: {suits}.\n{advice}",
        board=Board(map=text, pins=tuple(map(str, plan.landmarks.values()))),
        file=file,
    )
