"""Opening a game, and changing its settings."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.actors import Actor
from bot.game import Game, Player, Scene
from bot.handlers.fight.lobby import seat_for
from bot.handlers.maps.finding import (
    OfferedMap,
    any_map,
    find_map,
    map_named,
    new_places,
    offered_maps,
)
from bot.handlers.permissions import cannot_post, plain_text_warning
from bot.handlers.request import Request
from bot.handlers.scenarios import OfferedScenario, find_scenario, home_among, offered_scenarios
from bot.refusals import RefusalError
from bot.services.seating import drop_plans
from bot.ui.lobby import (
    FRIENDLY,
    MAP,
    NO_GUNS,
    OWN_DEPLOYMENT,
    SCENARIO,
    STAGED,
    STAKES,
    TURNS,
    settings_form,
)
from bot.ui.pace import PACE
from bot.ui.posse_sizes import SIZES, can_be_shortened
from bot.ui.routes import Route, Verb
from rules.engine.lobby import Lobby, Pace
from rules.forms import Choice
from rules.maps.generated.making import RANDOM
from rules.maps.reading import read_map
from rules.names import find
from rules.rulebooks import find_rulebook
from rules.skirmish.scenarios.library import scenario_of, script_of, turns_of
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.vetting import check_map, lacks

_ASKED_FOR = {"rulebook", "map", "scenario", "pace"}
_THIS_MAP = "faro:this-map"


async def new_game(
    request: Request, rulebook: str, ground: str | None, scenario: str, pace: Pace
) -> None:
    interaction, actor = request.interaction, request.actor
    book = find_rulebook(rulebook)
    lobby = Lobby(rulebook=book.id, pace=pace)
    picked = await find_scenario(request, scenario)
    where = await (find_map(request, ground) if ground else _home(request, picked))
    if not book.uses_posses and ((ground and where.text) or picked.choice.key != lobby.scenario):
        raise RefusalError(f"{book.title} has no figures, so leave out the map and the scenario.")
    game = game_here(request, lobby)
    if book.uses_posses:
        await _set_scenario(game, picked, where)
    await close_lobby_if(request, partial(_is_replaced_by, lobby, actor))
    async with request.opening(game) as change:
        if book.uses_posses:
            lobby.turn_limit = turns_of(lobby, game.book.tables)
        await seat_for(request, change)
    request.done(f"The lobby is open, and you are its referee. {plain_text_warning(interaction)}")


def game_here(request: Request, lobby: Lobby) -> Game:
    """A game for the request's channel, with the actor as its referee. It is not yet open."""
    interaction, actor = request.interaction, request.actor
    if trouble := cannot_post(interaction):
        raise RefusalError(trouble)
    assert interaction.guild is not None and interaction.channel_id is not None
    return Game(
        id=interaction.id,
        guild_id=interaction.guild.id,
        channel_id=interaction.channel_id,
        parent_id=request.place.parent_id,
        place=f"#{interaction.channel}, {interaction.guild.name}",
        referee=Player(user_id=actor.user_id, name=actor.name),
        lobby=lobby,
        scene=Scene(),
    )


async def close_lobby_if(request: Request, gives_way: Callable[[Game], bool]) -> None:
    """Make room for a new game, if the channel's present one is a lobby that gives way to it."""
    old = await request.service.game_in(request.place.channel_id)
    if old and old.id != request.interaction.id and gives_way(old):
        async with request.service.changing(old.id, request.actor) as change:
            if gives_way(change.game):
                await change.call_off()


def _is_replaced_by(wanted: Lobby, actor: Actor, old: Game) -> bool:
    """Whether a lobby is empty, or the actor is alone in it and wants another."""
    repeated = old.lobby.model_dump(include=_ASKED_FOR) == wanted.model_dump(include=_ASKED_FOR)
    return old.is_empty_lobby or (old.is_only_for(actor) and not repeated)


async def settings(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    game.require_referee(request.actor)
    offered = await offered_maps(request)
    playing = await asyncio.to_thread(_map_of, game, offered)
    offered = offered if playing in offered else [playing, *offered]
    scenarios = await _scenarios_for(request, game.lobby)
    grounds = [*(ground.choice for ground in offered), new_places(offered)[0]]
    form = settings_form(game, [each.choice for each in scenarios], grounds, playing.choice.key)
    if (chosen := await request.ask_form(form, Route(Verb.SETTINGS, game.id))) is None:
        return
    async with request.changing() as change:
        change.game.require_lobby()
        lobby = change.game.lobby
        limit = lobby.turn_limit
        if change.game.book.uses_posses:
            where = await asyncio.to_thread(map_named, chosen.choice(MAP), offered)
            picked = next(s for s in scenarios if s.choice.key == chosen.choice(SCENARIO))
            if where.text and where.text == lobby.map and await _is_lacking(picked, where.text):
                where = await _home(request, picked)
            await _set_scenario(change.game, picked, where)
        if chosen.whole(TURNS) != limit:
            lobby.turn_limit = chosen.whole(TURNS)
        lobby.pace = Pace(chosen.choice(PACE))
        stakes = chosen.several(STAKES)
        lobby.friendly, lobby.hired_guns = FRIENDLY in stakes, NO_GUNS not in stakes
        lobby.own_deployment, lobby.staged = OWN_DEPLOYMENT in stakes, STAGED in stakes
    request.done("The settings are changed.")


async def another_map(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        game.require_referee(request.actor)
        where = await asyncio.to_thread(any_map, game.map_wish or RANDOM)
        present = OfferedScenario(Choice(game.lobby.scenario, ""), script_of(game.lobby))
        await _set_scenario(game, present, where)
    request.done("The map is changed.")


async def set_posse_size(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        game.require_referee(request.actor)
        if not can_be_shortened(game):
            raise RefusalError("This game has no posses to cut down. Press Start as it is.")
        before = game.lobby.fielded().entrants
        game.lobby.posse_size = find(request.item, SIZES, lambda s: (s.key,), "size").figures
        for seat, entrant in enumerate(game.lobby.fielded().entrants):
            if entrant.figures != before[seat].figures:
                drop_plans(game, seat)
    request.done("The posses are changed.")


async def _scenarios_for(request: Request, lobby: Lobby) -> list[OfferedScenario]:
    """Those on offer, with the lobby's own copy if its file has been removed."""
    offered = await offered_scenarios(request)
    if any(each.choice.key == lobby.scenario for each in offered):
        return offered
    name = (await asyncio.to_thread(scenario_of, lobby)).name
    return [OfferedScenario(Choice(lobby.scenario, name), lobby.script), *offered]


def _map_of(game: Game, offered: list[OfferedMap]) -> OfferedMap:
    """The lobby's map, which may be a generated one, or its own copy of one that has changed."""
    text = game.lobby.map
    if listed := next((each for each in offered if each.text == text), None):
        return listed
    assert text is not None
    return OfferedMap(Choice(_THIS_MAP, read_map(text).compiled.name), text, game.map_wish)


async def _home(request: Request, picked: OfferedScenario) -> OfferedMap:
    maps = await offered_maps(request)
    return await asyncio.to_thread(lambda: home_among(read_scenario(picked.text), maps))


async def _is_lacking(picked: OfferedScenario, text: str) -> bool:
    return bool(await asyncio.to_thread(lambda: lacks(read_scenario(picked.text), text)))


async def _set_scenario(game: Game, picked: OfferedScenario, where: OfferedMap) -> None:
    text = where.text
    lobby, scenario = (
        game.lobby,
        await asyncio.to_thread(read_scenario, picked.text, game.lobby.rulebook),
    )
    await asyncio.to_thread(check_map, scenario, text)
    if text is None and any(entrant.opponent for entrant in lobby.entrants):
        raise RefusalError("The bot cannot see your table. Remove it first, or keep a map.")
    is_new = picked.text != script_of(lobby)
    lobby.map, lobby.scenario, lobby.script = text, picked.choice.key, picked.text
    game.map_wish = where.wish
    if is_new:
        lobby.turn_limit = turns_of(lobby, game.book.tables)
    if scenario.duel:
        lobby.posse_size = None
