"""Who leads the campaign, and closing a season."""

from dataclasses import dataclass

from rules.campaign.annals import Season
from rules.campaign.campaign import Campaign
from rules.campaign.roster import Roster, Score
from rules.errors import IllegalActionError
from rules.names import counted
from rules.tables import RuleTables


@dataclass(frozen=True, slots=True)
class Standing:
    """A posse's place in the standings. `rank` is None if it has fought too little."""

    roster: Roster
    rank: int | None
    infamy: int


def infamy(roster: Roster, tables: RuleTables) -> int:
    return sum(figure.points + tables.number("standings.figure") for figure in roster.figures)


def standings(campaign: Campaign) -> list[Standing]:
    """The active posses, best first. Those that are level in everything keep the older first."""
    tables = campaign.tables

    def ranked(roster: Roster) -> bool:
        return roster.score.fights >= tables.number("standings.ranked")

    ordered = sorted(
        campaign.active, key=lambda r: (not ranked(r), -r.score.share, -infamy(r, tables), r.key)
    )
    return [
        Standing(roster, place if ranked(roster) else None, infamy(roster, tables))
        for place, roster in enumerate(ordered, 1)
    ]


def champion(campaign: Campaign) -> Roster:
    """Who would be named if the season closed now. Raises IllegalActionError if nobody would."""
    for standing in standings(campaign):
        if standing.rank:
            return standing.roster
    fights = counted(campaign.tables.number("standings.ranked"), "fight")
    raise IllegalActionError(f"No posse is ranked yet, which takes {fights}. Play on.")


def close_season(campaign: Campaign, day: str) -> Season:
    """Name the champion, and start every posse's score again."""
    best = champion(campaign)
    season = Season(
        day=day,
        season=campaign.season,
        champion=best.mention(),
        won=best.score.won,
        fights=best.score.fights,
    )
    campaign.season, campaign.rewind = campaign.season + 1, None
    for roster in campaign.rosters:
        roster.score = Score()
    return season
