"""Takes back the aftermath of a campaign's last fight."""

from rules.campaign.campaign import Campaign, Rewind
from rules.campaign.county.change import county_of
from rules.campaign.county.state import County
from rules.campaign.roster import Roster


def take_back(campaign: Campaign) -> str:
    """Put the last fight's posses back as they were before it. They keep their names and owners."""
    rewind = campaign.last_aftermath()
    for before in rewind.rosters:
        if roster := campaign.find(before.key):
            roster.cash, roster.members, roster.score = before.cash, before.members, before.score
            roster.revision += 1
    if rewind.county:
        _take_back_the_county(campaign, rewind, rewind.county)
    campaign.fights, campaign.rewind = rewind.fight - 1, None
    return f"took back the aftermath of fight {rewind.fight}"


def _take_back_the_county(campaign: Campaign, rewind: Rewind, was: County) -> None:
    """Gangs come and go with it. A card that some other posse has settled since stays settled."""
    now, restored = county_of(campaign), {roster.key for roster in rewind.rosters}
    gone = [r for r in rewind.rosters if r.is_rival and not campaign.find(r.key)]
    arrived = {roster.key for roster in gangs_since(campaign)}
    campaign.rosters = [*gone, *(r for r in campaign.rosters if r.key not in arrived)]
    for outfit in was.outfits:
        if outfit.posse not in restored and (since := now.outfit(outfit.posse)):
            outfit.dilemma, outfit.lead, outfit.repute = since.dilemma, since.lead, since.repute
    was.last_job = now.last_job
    campaign.county, campaign.season = was, was.season


def gangs_since(campaign: Campaign) -> list[Roster]:
    """The gangs that have ridden in since the last fight began."""
    was = campaign.last_aftermath().county
    return [r for r in campaign.active if was and r.is_rival and not was.outfit(r.key)]
