"""The end of a county's season: the showdown, the champion, and the season's story."""

from collections.abc import Iterable, Sequence

from rules.campaign.annals import Season
from rules.campaign.campaign import Campaign
from rules.campaign.county.change import CountyChange, county_of
from rules.campaign.county.state import County, Job, Showdown
from rules.campaign.county.tidings import News, Tally, Tiding
from rules.campaign.roster import Roster
from rules.campaign.standings import close_season, standings
from rules.dice import shuffled

_WORTH_TELLING = {
    News.SHOWDOWN_WON: 9,
    News.SHOWDOWN_HEARD: 9,
    News.BOSS_KILLED: 5,
    News.BROKE_UP: 5,
    News.RODE_IN: 4,
    News.JAILED: 3,
    News.FREED: 3,
    News.TOOK: 3,
    News.SEIZED: 2,
    News.AVENGED: 2,
    News.CLAIMED: 2,
    News.HELD: 1,
}
_LONGEST_CHRONICLE, _LONGEST_STORY = 100, 10


def tallies(campaign: Campaign) -> tuple[Tally, ...]:
    """The county's posses with their holdings, the leader first."""
    county = county_of(campaign)
    return tuple(
        Tally(posse=each.roster.mention(), holdings=len(county.held_by(each.roster.key)))
        for each in standings(campaign)
        if county.outfit(each.roster.key)
    )


def fights_left(change: CountyChange) -> int:
    """How many more there can be before the showdown, if nobody takes half the county first."""
    county = change.county
    busiest = max((outfit.fights for outfit in county.players), default=0)
    in_all = change.number("county-season.fights") * change.players - county.fights
    return max(in_all, 0) if busiest < change.number("county-season.longest") else 0


def call_showdown(change: CountyChange) -> None:
    """If the season has run its course, name the two who will fight for it, and the place."""
    county, ranking = change.county, tallies(change.campaign)
    if county.showdown or len(ranking) < 2:
        return
    leader, second = (change.campaign.roster(tally.posse.posse) for tally in ranking[:2])
    if fights_left(change) and not county.is_dominated_by(leader.key):
        return
    finalists = (o.recent for o in county.outfits if o.posse in (leader.key, second.key))
    seen = [number for recent in (county.recent, *finalists) for number in recent.maps]
    places = shuffled(county.places, change.dice)
    place = min(places, key=lambda each: (seen.count(each.number), each.is_hideout))
    county.showdown = Showdown(
        leader=leader.key, second=second.key, place=place.key, since=county.fights
    )
    if not (leader.is_rival and second.is_rival):
        change.tell(News.SHOWDOWN_SET, leader, second, place=place.name)


def decide_showdown(change: CountyChange, job: Job | None, winner: int | None) -> Roster | None:
    """The champion, if the fight was the showdown, or if that is now settled without one."""
    county = change.county
    if (showdown := county.showdown) is None:
        return None
    pair = [change.campaign.roster(key) for key in (showdown.leader, showdown.second)]
    patience = change.number("county-season.patience") * change.players
    if job and job.kind == "showdown":
        news, is_upset = News.SHOWDOWN_WON, winner == 2
    elif all(each.is_rival for each in pair) or county.fights - showdown.since >= patience:
        first, second = (
            change.dice.roll(6) + change.dice.roll(6) + len(county.held_by(each.key))
            for each in pair
        )
        news, is_upset = News.SHOWDOWN_HEARD, second > first
    else:
        return None
    champion, beaten = reversed(pair) if is_upset else pair
    change.tell(news, champion, beaten, place=county.places[showdown.place].name)
    return champion


def chronicle(county: County, tidings: Iterable[Tiding]) -> None:
    told = [*county.chronicle, *(each for each in tidings if each.news in _WORTH_TELLING)]
    county.chronicle = _best(told, _LONGEST_CHRONICLE, 0)


def close(campaign: Campaign, day: str, champion: Roster | None = None) -> Season:
    """Close the season of a campaign, with its story if it has a county. Raises RulesError."""
    if (county := campaign.county) is None:
        return close_season(campaign, day)
    ranking = tallies(campaign)
    season = close_season(campaign, day, champion)
    story = _best(county.chronicle, _LONGEST_STORY, season.champion.posse)
    return season.model_copy(update={"story": tuple(story), "tallies": ranking})


def _best(tidings: Sequence[Tiding], most: int, hero: int) -> list[Tiding]:
    """The most worth telling, in their order. A hero's doings count for more."""

    def worth(place: int) -> int:
        tiding = tidings[place]
        return _WORTH_TELLING.get(tiding.news, 0) + 2 * (tiding.posse.posse == hero)

    places = sorted(range(len(tidings)), key=worth, reverse=True)[:most]
    return [tidings[place] for place in sorted(places)]
