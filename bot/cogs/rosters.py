"""Autocomplete for what is on a campaign's rosters."""

import re

from bot.cogs.base import Suggestions, offer, suggest
from bot.handlers.posse.lookup import FoundFigure, choice_of, figures_for, find_figure, rosters_for
from bot.handlers.request import Request
from rules.campaign.files import Column
from rules.errors import RulesError
from rules.names import matching


async def posses(request: Request, typed: str, changing: bool) -> Suggestions:
    campaign, actor = await request.find_campaign(), request.actor
    if campaign is None:
        return []
    rosters = [
        r for r in rosters_for(campaign, actor) if not changing or campaign.has_a_say(actor, r)
    ]
    return await suggest(typed, map(choice_of, rosters))


async def figures(request: Request, typed: str) -> Suggestions:
    campaign, actor = await request.find_campaign(), request.actor
    if campaign is None:
        return []
    found = (f for f in figures_for(campaign, actor) if campaign.has_a_say(actor, f.roster))
    return await suggest(typed, (choice_of(f.roster, f.member) for f in found))


async def figure_so_far(request: Request) -> FoundFigure | None:
    """The figure that the command's `figure` option names, if it names one yet."""
    try:
        return await find_figure(request, str(request.interaction.namespace.figure or ""))
    except RulesError:
        return None


def words(column: Column, typed: str) -> Suggestions:
    """Ways to finish the last word of a cell."""
    *before, last = re.split(r"[;,]", typed) if column.several else [typed]
    cells = [
        "; ".join([*map(str.strip, before), word])
        for word in matching(last, column.words, lambda word: (word,))
    ]
    return offer((cell, cell) for cell in cells)
