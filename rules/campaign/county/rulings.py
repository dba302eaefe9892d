"""What a referee can do to a county. Each function says what it did, for the public log."""

from rules.campaign.campaign import Campaign
from rules.campaign.county.change import county_of
from rules.campaign.county.lobbies import check_posted_script
from rules.campaign.county.state import (
    Holding,
    Notice,
)
from rules.campaign.roster import Roster
from rules.errors import IllegalActionError
from rules.skirmish.scenarios.reading import read_scenario


def give(campaign: Campaign, holding: Holding, roster: Roster | None) -> str:
    """Give a holding to a posse, or to nobody."""
    if roster and not county_of(campaign).outfit(roster.key):
        raise IllegalActionError(f"{roster.name} is not in the county. Pick a posse that is.")
    if holding.holder == (roster.key if roster else 0):
        raise IllegalActionError(f"That is how {holding.name} stands already.")
    holding.holder, holding.threat = roster.key if roster else 0, None
    return f"gave {holding.name} to {roster.name if roster else 'nobody'}"


def post(campaign: Campaign, notice: Notice | None) -> str:
    """Offer every posse a job in place of any that was posted before, or take that one down."""
    county = county_of(campaign)
    if not (notice or county.notice):
        raise IllegalActionError("No job is posted. Name a scenario to post one.")
    if notice:
        check_posted_script(notice.script)
    county.notice = notice
    if notice is None:
        return "took down the posted job"
    stake = f", with {county.places[notice.place].name} at stake" * notice.holding
    return f"posted a job, {read_scenario(notice.script).name}{stake}"
