"""The options that name something of a fight's, each with what it suggests."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from bot.cogs.suggesting import Choices, Suggested, SuggestedAction
from bot.game import Game
from bot.handlers import scenarios, tools
from bot.handlers.fight import (
    commands,
    posse_choice,
    seats,
)
from bot.handlers.maps.finding import new_places, offered_maps
from bot.handlers.request import Request
from bot.ui import staging
from rules.engine.attacks import Attack
from rules.engine.questions import Option
from rules.engine.view import View
from rules.forms import Choice, OneOf
from rules.maps.reading import OWN_TABLE
from rules.names import matching
from rules.rulebooks import RULEBOOKS, find_attack


async def _rulebooks(_: Request) -> Choices:
    return [Choice(book.id, book.title, book.blurb) for book in RULEBOOKS.values()]


async def _scenarios(request: Request) -> Choices:
    return [each.choice for each in await scenarios.offered_scenarios(request)]


async def _grounds(request: Request) -> Choices:
    offered, typed = await offered_maps(request), request.interaction.namespace
    anywhere, *others = new_places(offered, str(typed.map or typed.name or ""))
    return [anywhere, *(ground.choice for ground in offered), *others]


async def _maps(request: Request) -> Choices:
    return [choice for choice in await _grounds(request) if choice.key != OWN_TABLE]


async def _posses(request: Request) -> Choices:
    game = await request.find_game()
    campaign = await request.service.campaigns.for_game(game) if game else None
    return posse_choice.posses_for(campaign, request.actor.user_id)


async def _seats(request: Request) -> Choices:
    return seats.seats_of(await request.game())


async def _correctable(request: Request) -> Sequence[Option]:
    game = await request.game()
    game.require_fight()
    return await asyncio.to_thread(lambda: game.view(None).corrections.options)


async def _corrections(request: Request) -> Choices:
    figure = await _CORRECTABLE.given(request, "figure") or ""
    options = matching(figure, await _correctable(request), lambda o: (o.label, o.key))
    fields = [field for option in options[:1] if option.form for field in option.form.fields]
    return [choice for field in fields if isinstance(field, OneOf) for choice in field.choices]


async def _staged(kind: Callable[[Game, View], Choices], request: Request) -> Choices:
    game = await request.game()
    game.require_fight()
    return await asyncio.to_thread(lambda: kind(game, game.view(None)))


async def attack_so_far(request: Request) -> Attack:
    """The attack that the options of /resolve or /odds describe so far."""
    book = await tools.attacking_book(request, await rulebook_so_far(request))
    return find_attack(book, request.interaction.namespace.attack or "shot")


async def _of_the_attack(key: str, request: Request) -> Choices:
    fields = [field for field in (await attack_so_far(request)).form.fields if field.key == key]
    return [choice for field in fields if isinstance(field, OneOf) for choice in field.choices]


async def rulebook_so_far(request: Request) -> str | None:
    return await _RULEBOOKS.given(request, "rulebook")


_RULEBOOKS, _CORRECTABLE = Suggested(_rulebooks), Suggested(_correctable)

RulebookName = Annotated[str, _RULEBOOKS]
ScenarioName = Annotated[str, Suggested(_scenarios)]
GroundName = Annotated[str, Suggested(_grounds)]
MapName = Annotated[str, Suggested(_maps)]
PosseToBring = Annotated[str, Suggested(_posses)]
SeatName = Annotated[str, Suggested(_seats)]
FigureOnTable = Annotated[str, Suggested(partial(_staged, staging.figures))]
PlaceName = Annotated[str, Suggested(partial(_staged, staging.places))]
SideToAddTo = Annotated[str, Suggested(partial(_staged, staging.owners))]
SideToJoin = Annotated[str, Suggested(partial(_staged, staging.sides_to_join))]
Winner = Annotated[str, Suggested(partial(_staged, staging.winners))]
Correctable = Annotated[str, _CORRECTABLE]
Correction = Annotated[str, Suggested(_corrections)]
Shot = Annotated[str, SuggestedAction(partial(commands.offered, verb="shoot"))]
Brawl = Annotated[str, SuggestedAction(partial(commands.offered, verb="brawl"))]
Destination = Annotated[str, SuggestedAction(partial(commands.offered, verb="move"))]
AttackWeapon = Annotated[str, Suggested(partial(_of_the_attack, "weapon"))]
CoverName = Annotated[str, Suggested(partial(_of_the_attack, "cover"))]
