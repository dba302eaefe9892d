"""One change to a county, with the dice that it rolls and the tidings that it gives."""

from collections.abc import Set

from rules.campaign.campaign import Campaign
from rules.campaign.county.state import County, Holding, Outfit
from rules.campaign.county.tidings import News, Tiding
from rules.campaign.roster import Member, Roster
from rules.dice import seeded_dice
from rules.errors import IllegalActionError


def county_of(campaign: Campaign) -> County:
    if campaign.county is None:
        raise IllegalActionError("There is no county here. A referee makes one with /county start.")
    return campaign.county


def count_players(campaign: Campaign) -> int:
    """How many people have a posse in the county, and never less than one."""
    outfits = campaign.county.players if campaign.county else []
    return len({campaign.roster(outfit.posse).owner.id for outfit in outfits}) or 1


class CountyChange:
    """A county that is being changed, with the dice to roll and the tidings so far.

    The dice follow from the county and the `occasion`, so a change can be worked out again.
    `engaged` has the keys of the posses that are in a fight, whose figures must be left alone.
    """

    def __init__(
        self, campaign: Campaign, occasion: str = "", engaged: Set[int] = frozenset()
    ) -> None:
        self.campaign = campaign
        self.tables = campaign.tables
        self.number = self.tables.number
        self.engaged = engaged
        county = county_of(campaign)
        cause = f"{county.season} {county.last_job} {campaign.last_key} {occasion}"
        self.dice = seeded_dice(str(county.seed).encode(), cause)
        self._tidings: list[Tiding] = []

    @property
    def county(self) -> County:
        return county_of(self.campaign)

    @property
    def players(self) -> int:
        return count_players(self.campaign)

    def roster(self, outfit: Outfit) -> Roster:
        return self.campaign.roster(outfit.posse)

    def rolls(self, path: str) -> bool:
        """Whether a d6 comes up to a number in the tables."""
        return self.dice.roll(6) >= self.number(path)

    def tell(
        self,
        news: News,
        posse: Roster,
        rival: Roster | None = None,
        figure: Member | None = None,
        place: str = "",
    ) -> None:
        """Add a tiding about a posse, and perhaps about one of its own figures."""
        self.add(
            Tiding(
                news=news,
                posse=posse.mention(),
                rival=rival and rival.mention(),
                figure=figure and posse.mention(figure),
                place=place,
            )
        )

    def add(self, tiding: Tiding) -> None:
        self._tidings.append(tiding)

    def take_tidings(self) -> tuple[Tiding, ...]:
        """The tidings that have been added since this was last called."""
        tidings, self._tidings = tuple(self._tidings), []
        return tidings

    def hand_over(self, holding: Holding, taker: Roster, news: News = News.TOOK) -> None:
        if holding.holder != taker.key:
            loser = self.campaign.find(holding.holder)
            holding.holder, holding.threat = taker.key, None
            self.tell(news if loser else News.CLAIMED, taker, loser, place=holding.name)

    def shift_repute(self, outfit: Outfit, steps: int) -> None:
        was, most = self.county.repute_of(outfit.posse, self.tables), self.number("repute.most")
        outfit.repute = max(min(outfit.repute + steps, most), -most)
        if (now := self.county.repute_of(outfit.posse, self.tables)) is not was:
            self.tell(News(now), self.roster(outfit))
