"""A server's maps: listing them, showing one, and uploading more."""

import asyncio
import tomllib
from dataclasses import dataclass

import discord

from bot.art.board import Board
from bot.game import RefusalError
from bot.handlers.request import Request
from bot.handlers.uploads import NOT_UNICODE, Shelf
from bot.store.uploads import Kind
from bot.ui.message import Message, TextFile
from rules.forms import Choice, choose
from rules.maps.reading import OWN_TABLE, SHIPPED, read_map, read_upload
from rules.narration.text import bold, listed
from rules.skirmish.planner.wording import pin
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import lacks
from rules.toml_files import check_size

MOST_UPLOADS = 15
_SHIPPED_NAMES = {key: tomllib.loads(text)["name"] for key, text in SHIPPED.items()}
MAPS = Shelf(Kind.MAP, "map", MOST_UPLOADS, _SHIPPED_NAMES | {OWN_TABLE: "Your own table"})


@dataclass(frozen=True, slots=True)
class OfferedMap:
    """A map that a game can be played on. The choice of an own table has no text."""

    choice: Choice
    text: str | None


async def offered_maps(request: Request) -> list[OfferedMap]:
    """Faro's maps, the server's own, and an own table.

    An upload keeps its key, even if a later release ships a map with the same.
    """
    uploads = await MAPS.contents(request)
    keys = {key: key for key in SHIPPED} | {each.key: f"faro:{each.key}" for each in uploads}
    return [
        *(OfferedMap(Choice(keys[k], _SHIPPED_NAMES[k]), text) for k, text in SHIPPED.items()),
        *(OfferedMap(Choice(u.key, u.name, "Uploaded"), u.text) for u in uploads),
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
    await MAPS.keep(request, uploaded.name, uploaded.text)
    advice = "It is saved. Pick it with `/game new map:`." + NOT_UNICODE * (not uploaded.is_unicode)
    await request.reply(await asyncio.to_thread(_preview, uploaded.text, advice))


def _preview(text: str, advice: str, file: TextFile | None = None) -> Message:
    field = read_map(text)
    plan = field.compiled
    suits = listed([scenario.name for scenario in SCENARIOS.values() if not lacks(scenario, text)])
    key = ", ".join(f"{pin(number)} {name}" for number, name in enumerate(plan.landmarks))
    return Message(
        text=f"{bold(plan.name)}, {plan.width}″ by {plan.height}″.\nLandmarks: {key}.\n"
        f"Scenarios: {suits}.\n{advice}",
        board=Board(map=text, pins=tuple(map(str, plan.landmarks.values()))),
        file=file,
    )
