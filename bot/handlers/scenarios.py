"""A server's scenarios: listing them, showing one, uploading more, and saving a staged fight."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.handlers.maps.finding import OfferedMap, key_of, map_named, offered_maps
from bot.handlers.request import Request
from bot.handlers.uploads import NOT_UNICODE, UploadKind
from bot.refusals import RefusalError
from bot.store.uploads import Kind
from bot.ui.message import TextFile
from bot.ui.scenarios import scenario_message
from rules.figures import read_name
from rules.forms import Choice, choose
from rules.maps.reading import SHIPPED, read_map
from rules.rulebooks import read_new_scenario
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.scenarios.library import SCENARIOS, SCRIPTS
from rules.skirmish.scenarios.naming import faulting
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.saving import as_file
from rules.skirmish.scenarios.schema import Scenario
from rules.skirmish.scenarios.vetting import check_places, home_of, lacks
from rules.toml_files import check_size, read_toml_text

MOST_UPLOADS = 13
USUAL_NAME = "Staged fight"
_SHIPPED_NAMES = {key: scenario.name for key, scenario in SCENARIOS.items()}
UPLOADED = UploadKind(Kind.SCENARIO, "scenario", MOST_UPLOADS, _SHIPPED_NAMES, prefix="own-")


@dataclass(frozen=True, slots=True)
class OfferedScenario:
    choice: Choice
    text: str


async def offered_scenarios(request: Request) -> list[OfferedScenario]:
    """Faro's scenarios, and the server's own."""
    shipped = (Choice(key, each.name, each.briefing) for key, each in SCENARIOS.items())
    uploads = await UPLOADED.contents(request)
    return [
        *(OfferedScenario(choice, SCRIPTS[choice.key]) for choice in shipped),
        *(OfferedScenario(Choice(u.key, u.name, "Uploaded"), u.text) for u in uploads),
    ]


async def find_scenario(request: Request, name: str) -> OfferedScenario:
    offered = await offered_scenarios(request)
    key = choose(name, [each.choice for each in offered], "scenario")
    return next(each for each in offered if each.choice.key == key)


def home_among(scenario: Scenario, maps: Sequence[OfferedMap]) -> OfferedMap:
    """The map that a scenario names, or else the first that suits it. Raises InvalidInputError."""
    shipped = (each.choice.key for each in maps if each.text == SHIPPED.get(home_of(scenario), ""))
    named = map_named(next(shipped, home_of(scenario)), maps)
    others = () if scenario.map else maps
    return next((m for m in (named, *others) if m.text and not lacks(scenario, m.text)), named)


async def show(request: Request, name: str) -> None:
    found = await find_scenario(request, name)
    scenario = await asyncio.to_thread(read_scenario, found.text)
    file = TextFile(name="scenario.toml", text=found.text)
    advice = "Edit the file to make your own, and add it with `/scenario upload`."
    await request.reply(scenario_message(scenario, advice, file))


async def upload(request: Request, file: discord.Attachment) -> None:
    check_size(file.size, "scenario")
    read = await asyncio.to_thread(read_toml_text, await request.download(file), "scenario")
    scenario = await asyncio.to_thread(_vetted, read.text, await offered_maps(request))
    await UPLOADED.keep(request, scenario.name, read.text)
    advice = "It is saved. Pick it with `/game new scenario:`."
    await request.reply(scenario_message(scenario, advice + NOT_UNICODE * (not read.is_unicode)))


async def save(request: Request, name: str = USUAL_NAME) -> None:
    """Give the fight as it stands as a scenario's file, with no more than the actor can see."""
    game = await request.refereed_fight()
    position = (await game.look(game.seat_of(request.actor))).position
    if not isinstance(position, SkirmishPosition):
        raise RefusalError(f"{game.book.title} has no figures to save. Stage it in another game.")
    key = await asyncio.to_thread(key_of, game.lobby.map, await offered_maps(request))
    text = await asyncio.to_thread(as_file, position, read_name(name), key)
    scenario = await asyncio.to_thread(read_scenario, text)
    file = TextFile(name="scenario.toml", text=text)
    advice = "Edit the file if you like, and then keep it with `/scenario upload`."
    await request.reply(scenario_message(scenario, advice, file))


def _vetted(text: str, maps: Sequence[OfferedMap]) -> Scenario:
    variants = read_new_scenario(text)
    for scenario in variants:
        with faulting("map"):
            home = home_among(scenario, maps)
        if home.text:
            check_places(scenario, read_map(home.text))
    return variants[0]
