"""The options that name something of a campaign's, each with what it suggests."""

import re
from typing import Annotated

from bot.cogs.base import LONGEST_TEXT
from bot.cogs.fight_options import rulebook_so_far
from bot.cogs.suggesting import Choices, Suggested, Suggestions, offer
from bot.handlers import tools
from bot.handlers.campaign.county import holdings_of
from bot.handlers.posse import posters
from bot.handlers.posse.lookup import choice_of, figures_for, find_figure, rosters_for
from bot.handlers.request import Request
from bot.ui.choices import ready_made_choices
from bot.ui.posse_forms import classes, wares
from rules.campaign.files import COLUMNS, Column, columns_for
from rules.campaign.gunsmith import describe, in_use
from rules.campaign.overrides import label, written
from rules.campaign.prices import for_sale
from rules.campaign.roster import Member
from rules.content.kit import kit_name, kit_of
from rules.content.tables import TABLES
from rules.forms import Choice
from rules.names import matching


async def _ready_made(_: Request) -> Choices:
    return ready_made_choices()


async def _posses(request: Request) -> Choices:
    return map(choice_of, rosters_for(await request.campaign(), request.actor))


async def _own_posses(request: Request) -> Choices:
    campaign, actor = await request.campaign(), request.actor
    return [choice_of(r) for r in rosters_for(campaign, actor) if campaign.has_a_say(actor, r)]


async def _own_figures(request: Request) -> Choices:
    campaign, actor = await request.campaign(), request.actor
    found = (f for f in figures_for(campaign, actor) if campaign.has_a_say(actor, f.roster))
    return (choice_of(f.roster, f.member) for f in found)


async def _suspects(request: Request) -> Choices:
    return (suspect.choice for group in await posters.suspects(request) for suspect in group)


async def _classes(request: Request) -> Choices:
    return classes((await request.campaign()).state)


async def _wares(request: Request) -> Choices:
    campaign = (await request.campaign()).state
    return wares(campaign, for_sale(campaign.catalogue))


async def _weapons(request: Request) -> Choices:
    campaign = (await request.campaign()).state
    return wares(campaign, campaign.catalogue.armoury)


async def _own_weapons(request: Request) -> Choices:
    own = in_use((await request.campaign()).state.weapons)
    return [Choice(weapon.name, weapon.name, describe(weapon)) for weapon in own.values()]


async def _carried(request: Request) -> Choices:
    items = dict.fromkeys(kit_of((await member_so_far(request)).figure))
    catalogue = (await request.campaign()).state.catalogue
    return [Choice(item, kit_name(item, catalogue)) for item in items]


async def _holdings(request: Request) -> Choices:
    return holdings_of((await request.campaign()).state)


async def _numbers(request: Request) -> Choices:
    book = await tools.usual_book(request, await rulebook_so_far(request))
    campaign = await request.find_campaign()
    overrides = campaign.state.overrides_for(book.id) if campaign else {}
    tables = book.tables | TABLES
    return [
        Choice(path, label(tables, path), written(overrides.get(path, entry.value)))
        for path, entry in tables.entries.items()
    ]


async def member_so_far(request: Request) -> Member:
    """The figure that the command's `figure` option names. Raises RulesError if it names none."""
    return (await find_figure(request, await _OWN_FIGURES.given(request, "figure") or "")).member


async def columns_here(request: Request) -> dict[str, Column]:
    campaign = await request.find_campaign()
    return columns_for(campaign.state.catalogue) if campaign else COLUMNS


def words(column: Column, typed: str) -> Suggestions:
    """Ways to finish the last word of a cell."""
    *before, last = re.split(r"[;,]", typed) if column.several else [typed]
    cells = [
        "; ".join([*map(str.strip, before), word])
        for word in matching(last, column.words, lambda word: (word,))
    ]
    return offer((cell, cell) for cell in cells)


_OWN_FIGURES = Suggested(_own_figures)

ReadyMade = Annotated[str, Suggested(_ready_made)]
AnyPosse = Annotated[str, Suggested(_posses)]
OwnPosse = Annotated[str, Suggested(_own_posses)]
OwnFigure = Annotated[str, _OWN_FIGURES]
Suspect = Annotated[str, Suggested(_suspects)]
ClassName = Annotated[str, Suggested(_classes)]
Wares = Annotated[str, Suggested(_wares, LONGEST_TEXT)]
Carried = Annotated[str, Suggested(_carried, LONGEST_TEXT)]
WeaponName = Annotated[str, Suggested(_weapons)]
OwnWeaponName = Annotated[str, Suggested(_own_weapons)]
NumberName = Annotated[str, Suggested(_numbers)]
HoldingName = Annotated[str, Suggested(_holdings)]
