"""What the gangs do by themselves, after every player's fight."""

from collections.abc import Sequence

from rules.campaign.county import gangs
from rules.campaign.county.change import CountyChange
from rules.campaign.county.state import Holding, Outfit, Threat
from rules.campaign.county.tidings import News
from rules.campaign.standings import standings
from rules.dice import pick

_AN_EMPTY_PLACE = 2
"""How much a gang wants a holding that nobody has, beside one that somebody does."""


def move_gangs(change: CountyChange, fought: Sequence[Outfit]) -> None:
    """Threats that are due are carried out, one gang moves, and they all spend their money."""
    county = change.county
    _carry_out_threats(change)
    if idle := [gang for gang in county.gangs if gang.posse not in change.engaged]:
        rested = [gang for gang in idle if gang not in fought] or idle
        _move(change, pick(rested, change.dice))
    for gang in idle:
        for recruit in gangs.spend(change, gang):
            change.tell(News.HIRED, change.roster(gang), figure=recruit)


def _carry_out_threats(change: CountyChange) -> None:
    county, patience = change.county, change.number("rivals.patience") * change.players
    for holding in county.holdings:
        if (threat := holding.threat) and county.fights - threat.since >= patience:
            gang, holding.threat = change.campaign.roster(threat.gang), None
            if change.rolls("rivals.seize"):
                change.hand_over(holding, gang, News.SEIZED)
            else:
                change.tell(News.REPULSED, gang, place=holding.name)


def _move(change: CountyChange, gang: Outfit) -> None:
    county, roster = change.county, change.roster(gang)
    roster.earn(county.income(gang.posse, change.tables))
    is_its_turn = change.dice.roll(change.players) <= change.number("rivals.moves")
    if not (is_its_turn and (targets := _targets(change, gang))):
        change.tell(News.LAY_LOW, roster)
        return
    holding = pick(targets, change.dice)
    holder = change.campaign.find(holding.holder)
    if holder and not holder.is_rival:
        holding.threat = Threat(gang=gang.posse, since=county.fights)
        change.tell(News.THREATENED, holder, roster, place=holding.name)
    elif change.rolls("rivals.raid" if holder else "rivals.claim"):
        change.hand_over(holding, roster)
    else:
        change.tell(News.REPULSED, roster, place=holding.name)


def _targets(change: CountyChange, gang: Outfit) -> list[Holding]:
    """Each holding that a gang might go for, as many times over as it wants it.

    A posse is threatened in one place at a time.
    """
    county, leader = change.county, standings(change.campaign)[0].roster.key
    threatened = {holding.holder for holding in county.holdings if holding.threat}
    near = county.bordering(gang.posse)

    def wish(holding: Holding) -> int:
        if holding.holder in (gang.posse, *threatened):
            return 0
        anger = 1 + bool(county.grudges_of(gang.posse, holding.holder))
        if holding.holder == leader:
            return anger * change.number("rivals.attention")
        return (anger if holding.holder else _AN_EMPTY_PLACE) * (holding in near)

    return [holding for holding in county.holdings for _ in range(wish(holding))]
