"""A county's map, in a picture and in words."""

import re
from collections.abc import Iterator

from bot.art.ink import romanised
from bot.art.survey import Claimant, Site, SurveyMap
from bot.art.tokens import Token
from bot.campaign import OpenCampaign
from bot.ui.choices import in_rows
from bot.ui.gazette import last_page_message
from bot.ui.history import season_line
from bot.ui.message import Message, Style, button
from bot.ui.paging import page_of_lines
from bot.ui.routes import SHARE, Route, Verb
from rules.campaign.annals import Season
from rules.campaign.campaign import Campaign
from rules.campaign.county import seasons, stories
from rules.campaign.county.change import CountyChange, county_of
from rules.campaign.county.state import County, Holding, Repute
from rules.campaign.county.survey import spot
from rules.campaign.roster import Mention
from rules.campaign.standings import points
from rules.content.county.library import GANGS, HOLDINGS, WORDS
from rules.names import counted
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain, sentence

_COLOURS = 10
_PAGE_LENGTH = 1800
"""Fits a plain message, under which a picture is shown large."""
_GANGS_COLOURS = (2, 9, 5)
"""The sides whose colours the gangs have, so that the first player is blue."""


def welcome(campaign: OpenCampaign, note: str) -> Message:
    """What the channel is told of a new county."""
    state = campaign.state
    lines = [
        "Take jobs. Wins and holdings are points, and the two with most meet in a showdown.",
        "",
        *(line.partition("\n")[0] for line in _posses(state)),
    ]
    buttons = (
        button(Route(Verb.JOBS, campaign.id), "Jobs", Style.SUCCESS),
        button(Route(Verb.COUNTY, campaign.id), "The county"),
    )
    return Message(
        content=note,
        title=_title(state),
        text="\n".join(lines),
        rows=(buttons,),
        illustration=picture_of(state),
    )


def season_messages(campaign: OpenCampaign, season: Season) -> list[Message]:
    """The close of a season, and in a county, its last front page and the new ground."""
    if campaign.state.county is None:
        return [Message(content=season_line(season))]
    last_page = last_page_message(campaign.state, season).with_note(season_line(season))
    return [last_page, welcome(campaign, "🌵 The posses move on to new ground.")]


def county_panel(campaign: OpenCampaign, number: int, public: bool) -> Message:
    state = campaign.state
    holdings = [_holding(state, holding) for holding in county_of(state).holdings]
    lines = [_clock(state), "", *_posses(state), "", *holdings]
    page, here = page_of_lines(lines, number, _PAGE_LENGTH), Route(Verb.COUNTY, campaign.id)
    buttons = [
        button(Route(Verb.JOBS, campaign.id), "Jobs", Style.PRIMARY),
        button(Route(Verb.STANDINGS, campaign.id), "Standings"),
        *[button(here.to(SHARE), "Show everyone")] * (not public),
        *page.buttons(here),
    ]
    return Message(
        title=page.titled(_title(state)),
        text="\n".join(page.entries).strip(),
        rows=tuple(in_rows(buttons)),
        illustration=picture_of(state),
    )


def picture_of(campaign: Campaign) -> SurveyMap:
    county = county_of(campaign)
    tallies = seasons.tallies(campaign)
    places = {tally.posse.posse: place for place, tally in enumerate(tallies)}
    return SurveyMap(
        title=_county_name(campaign),
        caption=f"Season {county.season}",
        seed=county.places[0].number,
        claimants=tuple(
            Claimant(name=t.posse.name, token=_token(county, t.posse), holdings=t.holdings)
            for t in tallies
        ),
        sites=tuple(
            Site(
                name=place.name,
                kind=place.kind,
                at=spot(place.cell),
                trails=place.trails,
                holder=places.get(place.holder),
                threat=places.get(place.threat.gang) if place.threat else None,
            )
            for place in county.places
        ),
    )


def _county_name(campaign: Campaign) -> str:
    return campaign.name + " County" * (not campaign.name.lower().endswith("county"))


def _title(campaign: Campaign) -> str:
    return f"{_county_name(campaign)}, season {campaign.season}"


def _token(county: County, posse: Mention) -> Token:
    """A posse's token. When the colours run out, posses are told apart by their rims."""
    gangs = sorted((o.posse for o in county.gangs), key=lambda key: county.hideout_of(key).key)
    words = re.findall(r"[^\W_]+", romanised(posse.name))
    mark = "".join(word[0] for word in words if word.lower() != "the")[:2].upper() or "?"
    if posse.posse in gangs:
        return Token(mark=mark, side=_GANGS_COLOURS[gangs.index(posse.posse)])
    sides = [side for side in range(1, _COLOURS + 1) if side not in _GANGS_COLOURS]
    ring, place = divmod([outfit.posse for outfit in county.players].index(posse.posse), len(sides))
    return Token(mark=mark, side=sides[place], ring=ring)


def _clock(campaign: Campaign) -> str:
    county = county_of(campaign)
    if showdown := county.showdown:
        pair = (bold(campaign.roster(key).name) for key in (showdown.leader, showdown.second))
        return f"🏆 The showdown: {' against '.join(pair)}."
    left = counted(max(seasons.fights_left(CountyChange(campaign)), 1), "more fight")
    enough = len(county.holdings) // 2 + 1
    return f"The showdown comes in {left} at most, or when a posse has {enough} holdings."


def _posses(campaign: Campaign) -> Iterator[str]:
    county, tables = county_of(campaign), campaign.tables
    for tally in seasons.tallies(campaign):
        roster, outfit = campaign.roster(tally.posse.posse), county.outfit(tally.posse.posse)
        assert outfit is not None
        hideout, repute = county.hideout_of(roster.key), county.repute_of(roster.key, tables)
        facts = [f"Hideout: {hideout.name}, by {_trails(county, hideout)}."]
        if outfit.gang:
            facts.append(f"They {WORDS['manners'][GANGS[outfit.gang].manner]}.")
        elif outfit.repute:
            steps = stories.repute_words(outfit.repute)
            facts.append(sentence(f"{steps}." if repute is Repute.DRIFTERS else f"{repute}."))
        if held := [m.name for r in campaign.rosters for m in r.members if m.held_by == roster.key]:
            facts.append(f"Prisoners: {listed(held)}.")
        chief = roster.boss.name if outfit.gang and roster.boss else roster.owner.name
        yield (
            f"{badge(_token(county, tally.posse).side)} {bold(roster.name)} ({plain(chief)}): "
            f"{counted(tally.holdings, 'holding')}, {counted(points(campaign, roster), 'point')}"
            f"\n*{plain(' '.join(facts))}*"
        )


def _holding(campaign: Campaign, holding: Holding) -> str:
    county, holder = county_of(campaign), campaign.find(holding.holder)
    state = plain(holder.name) if holder else "nobody's"
    if holding.threat:
        state += (
            f", ⚠️ threatened by {plain(stories.the(campaign.roster(holding.threat.gang).name))}"
        )
    worth = stories.favour_words(holding, campaign.tables, campaign.priced)
    facts = f"{sentence(HOLDINGS[holding.kind].noun)}: {worth}. Trails: {_trails(county, holding)}."
    return f"{bold(holding.name)}: {state}\n*{plain(facts)}*"


def _trails(county: County, place: Holding) -> str:
    return listed([other.name for other in county.joined_to(place) if not other.is_hideout])
