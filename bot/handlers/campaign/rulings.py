"""What a campaign's referee can do. All of it is logged, and said in the channel."""

import asyncio

import discord

from bot.handlers.posse.editing import editing
from bot.handlers.posse.lookup import Found, FoundFigure, find_figure, find_posse
from bot.handlers.posse.posses import person_of
from bot.handlers.request import Request
from bot.handlers.tools import usual_book
from bot.refusals import RefusalError
from bot.ui.campaign import FORM, LIMITS, NAME, ON, PRICES, settings_form, settings_panel
from bot.ui.county import season_messages
from bot.ui.message import confirmation
from bot.ui.posse_forms import DETAIL, REASON, VALUE, correction_form
from bot.ui.roster import route_to
from bot.ui.routes import SURE, PosseKey, Route, Verb
from rules.campaign import overrides, refereeing, standings, taking_back
from rules.campaign.county import seasons
from rules.campaign.county.tending import tend
from rules.narration.text import bold, listed, plain


async def settings(request: Request) -> None:
    campaign = await request.campaign()
    if request.item != FORM:
        await request.show(settings_panel(campaign, request.actor, request.page))
        return
    campaign.require_referee(request.actor)
    route = Route(Verb.HOUSE_RULES, campaign.id, item=FORM)
    if (chosen := await request.ask_form(settings_form(campaign.state), route)) is None:
        return
    async with request.changing_campaign() as change:
        state, done = change.campaign.state, []
        if (name := chosen.choice(NAME)) != state.name:
            state.name = name
            done.append(f"renamed the campaign to {name}")
        if (priced := chosen.choice(PRICES) == ON) != state.priced:
            state.priced = priced
            done.append(f"switched prices {chosen.choice(PRICES)}")
        done += [
            overrides.set_number(state, None, path, chosen.whole(path))
            for path in LIMITS
            if chosen.whole(path) != state.tables.number(path)
        ]
        if done:
            change.add_ruling(listed(done))
    await request.show(settings_panel(change.campaign, request.actor))


async def appoint(request: Request, user: discord.Member | discord.User, remove: bool) -> None:
    person = person_of(user)
    async with request.changing_campaign() as change:
        change.campaign.require_referee(request.actor)
        change.add_ruling(
            refereeing.appoint(change.campaign.state, person, not remove), about=person
        )
    request.done("Done.")


async def override(request: Request, number: str, value: str, rulebook: str | None) -> None:
    book = await usual_book(request, rulebook)
    async with request.changing_campaign() as change:
        change.campaign.require_referee(request.actor)
        change.add_ruling(overrides.override(change.campaign.state, book, number, value))
    request.done("Changed. A fight that has started keeps its old numbers.")


async def correct(
    request: Request,
    figure: str | None = None,
    detail: str | None = None,
    value: str | None = None,
    posse: str | None = None,
    reason: str = "",
) -> None:
    """Correct a figure, or else a purse. With prices off, owners may correct their figures."""
    found: Found
    if figure is not None or PosseKey.parse(request.key).member:
        found = await find_figure(request, figure or "", posse)
    elif detail is None:
        found = await find_posse(request, posse)
    else:
        raise RefusalError(
            "Name the figure as well. For a purse, give only the posse and the value."
        )
    campaign, member = found.campaign, found.member if isinstance(found, FoundFigure) else None
    if member is None or campaign.state.priced:
        campaign.require_referee(request.actor)
    campaign.require_may_change(request.actor, found.roster)
    if value is None or (member and detail is None):
        given = {
            key: text
            for key, text in {DETAIL: detail, VALUE: value, REASON: reason}.items()
            if text
        }
        route = route_to(Verb.CORRECT, campaign, found.roster, member)
        chosen = await request.ask_form(
            correction_form(campaign.state, found.roster, member), route, given
        )
        if chosen is None:
            return
        detail = chosen.choice(DETAIL) if member else None
        value, reason = chosen.choice(VALUE), chosen.choice(REASON)
    async with editing(request, found) as change:
        if detail is None:
            change.did = refereeing.correct_purse(change.roster, value)
        else:
            change.did = refereeing.correct_figure(change.dealings, change.member, detail, value)
        change.public, change.reason = True, reason


async def take_back(request: Request) -> None:
    campaign = await request.campaign()
    campaign.require_referee(request.actor)
    rewind = campaign.state.last_aftermath()
    if (request.item, request.key) != (SURE, str(rewind.fight)):
        question = (
            f"Strike fight {rewind.fight} from the record? "
            f"{plain(listed([roster.name for roster in rewind.rosters]))} will be as they rode out "
            "to it, without anything bought, picked or corrected since."
            + " So will the county."
            * bool(rewind.county)
        )
        route = Route(Verb.TAKE_BACK, campaign.id, str(rewind.fight))
        await request.show(confirmation(question, route, "Take it back"))
        return
    async with request.changing_campaign() as change:
        if change.campaign.state.last_aftermath() != rewind:
            raise RefusalError("Another fight has just ended. Use /campaign takeback again.")
        for roster in (*rewind.rosters, *taking_back.gangs_since(change.campaign.state)):
            change.campaign.require_idle(roster)
        change.add_ruling(taking_back.take_back(change.campaign.state))
        change.fight_to_delete = rewind.fight
    request.done("It is taken back.")


async def close_season(request: Request) -> None:
    campaign = await request.campaign()
    campaign.require_referee(request.actor)
    number, best = campaign.state.season, standings.champion(campaign.state)
    if (request.item, request.key) != (SURE, str(number)):
        question = (
            f"Close season {number}, with {bold(best.name)} as champion? "
            "Posses keep their figures and money, and their wins and losses start again."
        )
        route = Route(Verb.SEASON, campaign.id, str(number))
        await request.show(confirmation(question, route, "Close the season"))
        return
    async with request.changing_campaign() as change:
        if change.campaign.state.season != number:
            raise RefusalError(f"Season {number} has just closed. See /campaign status.")
        season = seasons.close(change.campaign.state, change.day)
        # The commit tends the county too, but the messages must show its new ground.
        await asyncio.to_thread(tend, change.campaign.state)
        change.annals.append(season)
        change.messages += season_messages(change.campaign, season)
    request.done("The season is closed.")
