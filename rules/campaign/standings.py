"""Who leads the campaign, and closing a season."""

from dataclasses import dataclass
from fractions import Fraction

from rules.campaign.annals import Season
from rules.campaign.campaign import Campaign
from rules.campaign.roster import Roster, Score
from rules.errors import IllegalActionError
from rules.figures import capped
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


def points(campaign: Campaign, roster: Roster) -> int:
    """What a posse's holdings and wins count for in a county's season."""
    held = len(campaign.county.held_by(roster.key)) if campaign.county else 0
    holding, win = (campaign.tables.number(f"county-season.{key}") for key in ("holding", "win"))
    return capped(holding * held + win * roster.score.won * (not roster.is_rival))


def standings(campaign: Campaign) -> list[Standing]:
    """The active posses, best first. Those that are level in everything keep the older first.

    A county's are all ranked, by their points. Of two that are level, a player's comes first.
    """
    tables, county = campaign.tables, campaign.county

    def ranked(roster: Roster) -> bool:
        if county:
            return county.outfit(roster.key) is not None
        return roster.score.fights >= tables.number("standings.ranked")

    def merit(roster: Roster) -> tuple[Fraction | int, ...]:
        record = roster.score.share, infamy(roster, tables), -roster.key
        if county is None:
            return ranked(roster), *record
        lead = county.is_dominated_by(roster.key), points(campaign, roster)
        return ranked(roster), *lead, not roster.is_rival, len(county.held_by(roster.key)), *record

    ordered = sorted(campaign.active, key=merit, reverse=True)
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


def close_season(campaign: Campaign, day: str, best: Roster | None = None) -> Season:
    """Name the champion, and start every posse's score again."""
    best = best or champion(campaign)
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
