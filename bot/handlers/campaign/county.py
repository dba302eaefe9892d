"""A county as a whole: starting it, its map, and what a referee can do to it."""

import asyncio

from bot.handlers.posse.lookup import find_posse
from bot.handlers.posse.posses import changing_for_a_posse
from bot.handlers.request import Request
from bot.handlers.scenarios import find_scenario
from bot.refusals import RefusalError
from bot.ui.county import county_panel, welcome
from bot.ui.routes import SHARE
from rules.campaign.campaign import Campaign
from rules.campaign.county import rulings
from rules.campaign.county.change import county_of
from rules.campaign.county.state import Habit, Holding, Notice
from rules.campaign.county.tending import start_county
from rules.content.county.library import HOLDINGS
from rules.dice import pick, secure_dice
from rules.engine.lobby import Pace
from rules.figures import LARGEST_COUNT
from rules.forms import Choice, choose
from rules.narration.text import bold
from rules.rulebooks import DEFAULT_RULEBOOK, find_rulebook


def new_seed() -> int:
    return secure_dice().roll(LARGEST_COUNT)


async def start(request: Request, rulebook: str = DEFAULT_RULEBOOK, pace: Pace = Pace.LIVE) -> None:
    book = find_rulebook(rulebook)
    if not book.uses_posses:
        raise RefusalError(f"{book.title} has no figures, so it cannot play a job. Pick another.")
    async with changing_for_a_posse(request) as change:
        campaign, habit = change.campaign, Habit(rulebook=book.id, pace=pace)
        campaign.require_referee(request.actor)
        await asyncio.to_thread(start_county, campaign.state, new_seed(), habit)
        note = f"🌵 {bold(request.actor.name)} has had a county surveyed."
        change.messages.append(welcome(campaign, note))
    request.done("The county is open.")


async def show(request: Request) -> None:
    campaign, public = await request.campaign(), request.item == SHARE
    panel = await asyncio.to_thread(county_panel, campaign, request.page, public)
    await (request.reply(panel, private=False) if public else request.show(panel))


async def give(request: Request, holding: str, posse: str | None) -> None:
    key = 0 if posse is None else (await find_posse(request, posse)).roster.key
    async with request.changing_campaign() as change:
        state = change.campaign.state
        change.campaign.require_referee(request.actor)
        roster = state.roster(key) if key else None
        change.add_ruling(rulings.give(state, _holding_named(state, holding), roster), roster)
    request.done("It is done.")


async def post(request: Request, scenario: str | None, pay: int, holding: str | None) -> None:
    picked = None if scenario is None else await find_scenario(request, scenario)
    async with request.changing_campaign() as change:
        state = change.campaign.state
        change.campaign.require_referee(request.actor)
        notice, anywhere = None, pick(county_of(state).holdings, secure_dice())
        if picked:
            notice = Notice(
                scenario=picked.choice.key,
                script=picked.text,
                place=(anywhere if holding is None else _holding_named(state, holding)).key,
                holding=holding is not None,
                dollars=pay,
            )
        change.add_ruling(await asyncio.to_thread(rulings.post, state, notice))
    request.done("Every posse is offered it, until one wins it." if picked else "It is down.")


def holdings_of(campaign: Campaign) -> list[Choice]:
    return [
        Choice(f"#{holding.key}", holding.name, HOLDINGS[holding.kind].noun)
        for holding in county_of(campaign).holdings
    ]


def _holding_named(campaign: Campaign, typed: str) -> Holding:
    return county_of(campaign).places[int(choose(typed, holdings_of(campaign), "holding")[1:])]
