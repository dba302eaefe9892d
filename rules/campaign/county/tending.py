"""Starting a county, and keeping it in step with the campaign's posses and season."""

from rules.campaign.campaign import MOST_POSSES, Campaign
from rules.campaign.county import survey
from rules.campaign.county.change import CountyChange
from rules.campaign.county.gangs import found_gang
from rules.campaign.county.offers import renew_offers
from rules.campaign.county.state import (
    MOST_GANGS,
    MOST_HOLDINGS,
    MOST_PLAYERS_POSSES,
    County,
    Habit,
    Outfit,
)
from rules.campaign.county.tidings import News
from rules.errors import IllegalActionError

_A_CROWD = 3
"""The players from whom there is one gang more."""


def start_county(campaign: Campaign, seed: int, habit: Habit) -> None:
    if campaign.county:
        raise IllegalActionError("This campaign has a county already. See it with /county map.")
    if len(campaign.rosters) + MOST_GANGS > MOST_POSSES:
        raise IllegalActionError("There is no room here for the gangs. Start another campaign.")
    campaign.county = County(seed=seed, season=campaign.season, habit=habit)
    campaign.rewind = None
    tend(campaign)


def tend(campaign: Campaign) -> None:
    """Bring a campaign's county, if it has one, up to date with any change to the campaign."""
    if campaign.county:
        bring_up_to_date(change := CountyChange(campaign))
        renew_all_offers(change)


def bring_up_to_date(change: CountyChange) -> None:
    if change.county.season != change.campaign.season:
        _start_afresh(change)
    _drop_the_departed(change)
    _seat_newcomers(change)
    _grow(change)
    _house(change)


def renew_all_offers(change: CountyChange) -> None:
    for outfit in change.county.players:
        renew_offers(change, outfit)


def _drop_the_departed(change: CountyChange) -> None:
    """Let go of all that names a posse which has been retired or forgotten, or has broken up."""
    county, active = change.county, {roster.key: roster for roster in change.campaign.active}
    county.outfits = [outfit for outfit in county.outfits if outfit.posse in active]
    for outfit in county.outfits:
        outfit.gang *= active[outfit.posse].is_rival  # A referee can hand a gang to a player.
    here = {outfit.posse for outfit in county.outfits}
    gangs = {outfit.posse for outfit in county.gangs}
    for place in county.places:
        place.holder *= place.holder in here
        if place.threat and not (place.threat.gang in gangs and place.holder in here - gangs):
            place.threat = None
    county.meetings = [each for each in county.meetings if here >= {*each.posses}]
    county.grudges = [
        grudge
        for grudge in county.grudges
        if grudge.gang in gangs and grudge.posse in here and active[grudge.gang].find(grudge.figure)
    ]
    if county.showdown and not here >= {county.showdown.leader, county.showdown.second}:
        county.showdown = None
    for roster in change.campaign.rosters:
        for member in roster.members:
            member.held_by *= member.held_by in here


def _start_afresh(change: CountyChange) -> None:
    """New ground for the same posses, who keep their names and their quarrels."""
    county = change.county
    county.season, county.fights = change.campaign.season, 0
    county.places, county.chronicle, county.notice, county.showdown = [], [], None, None
    for outfit in county.outfits:
        outfit.fights, outfit.jobs, outfit.lead = 0, [], ""
    for roster in change.campaign.rosters:
        for member in roster.members:
            member.held_by = 0


def _seat_newcomers(change: CountyChange) -> None:
    campaign, county = change.campaign, change.county
    for roster in sorted(campaign.active, key=lambda roster: roster.key):
        has_room = len(county.players) < MOST_PLAYERS_POSSES
        if has_room and not (roster.is_rival or county.outfit(roster.key)):
            county.outfits.append(Outfit(posse=roster.key, spent=county.last_job))
    gangs = min(change.number("rivals.gangs") + (change.players >= _A_CROWD), MOST_GANGS)
    while len(county.gangs) < gangs and len(campaign.rosters) < MOST_POSSES:
        found_gang(change)


def _grow(change: CountyChange) -> None:
    more = change.number("holdings.more") * max(change.players - 2, 0)
    while len(change.county.holdings) < min(change.number("holdings.fewest") + more, MOST_HOLDINGS):
        survey.add_holding(change.county, change.dice)


def _house(change: CountyChange) -> None:
    """Give each posse a hideout. Until the season's first fight, a gang gets holdings with it."""
    county = change.county
    for outfit in (*county.gangs, *county.players):
        if any(place.is_hideout for place in county.ground_of(outfit.posse)):
            continue
        hideout, roster = survey.add_hideout(county, change.dice), change.roster(outfit)
        hideout.holder = outfit.posse
        if outfit.gang and county.fights:
            change.tell(News.RODE_IN, roster, figure=roster.leader, place=hideout.name)
        elif outfit.gang:
            for holding in survey.nearest_free(county, hideout)[: change.number("rivals.holdings")]:
                holding.holder = outfit.posse
