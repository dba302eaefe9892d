"""The rival gangs as posses: riding in, spending their money, and breaking up."""

from rules.campaign import experience
from rules.campaign.county.change import CountyChange
from rules.campaign.county.state import County, Outfit
from rules.campaign.county.tidings import News
from rules.campaign.dealings import Dealings
from rules.campaign.founding import unused_name
from rules.campaign.prices import price
from rules.campaign.roster import FARO, Member, Roster
from rules.content.county.library import GANGS, WORDS
from rules.dice import seeded_dice, shuffled
from rules.figures import Figure, Grade

_FEWEST = 3
"""The figures at large without which a gang breaks up."""


def found_gang(change: CountyChange) -> Outfit:
    """The next gang of the content. Once all have been seen, each comes under another boss."""
    campaign, county = change.campaign, change.county
    order = shuffled(GANGS, seeded_dice(str(county.seed).encode(), "gangs"))
    lap, place = divmod(county.gangs_seen, len(order))
    gang, county.gangs_seen = GANGS[order[place]], county.gangs_seen + 1
    boss = gang.boss.but(name=_fresh_name(county)) if lap else gang.boss
    name = unused_name(campaign, f"{boss.name.split()[-1]} Gang" if lap else gang.name)
    purse = campaign.starting_purse * change.number("rivals.purse") // 100
    roster = Roster(key=campaign.next_key(), name=name, owner=FARO, cash=purse)
    campaign.rosters.insert(0, roster)
    _hire(change, roster, boss).bounty = change.number("rivals.bounty")
    county.outfits.append(outfit := Outfit(posse=roster.key, gang=order[place]))
    spend(change, outfit)
    return outfit


def spend(change: CountyChange, outfit: Outfit) -> list[Member]:
    """Pick a gang's advances, and hire up to its usual size, and past that only one good hand.

    A gang pays its way even where prices are off. Returns those whom it has hired.
    """
    roster, gang, hired = change.roster(outfit), GANGS[outfit.gang], []
    for member in roster.members:
        while picks := experience.picks(member):
            experience.advance(member, "accuracy" if "accuracy" in picks else picks[0])
    while (
        len(roster.members) < change.number("posses.roster") and len(roster.at_large) <= gang.size
    ):
        wanted = gang.size - len(roster.at_large)
        weapon = gang.weapons[len(roster.members) % len(gang.weapons)]
        grades = [g for g in Grade if g.level <= Grade.EXPERT.level and (wanted > 0 or g.level > 1)]
        hands = [Figure(name=gang.name, grade=grade, weapons=(weapon,)) for grade in grades]
        fair = [f for f in hands if price(f, change.tables) <= roster.cash / max(wanted, 1)]
        if price(hand := (fair or hands[:1])[-1], change.tables) > roster.cash:
            break
        hired.append(_hire(change, roster, hand.but(name=_fresh_name(change.county))))
    roster.revision += bool(hired)
    return hired


def is_finished(change: CountyChange, roster: Roster, lost_its_boss: bool) -> bool:
    return len(roster.at_large) < _FEWEST or (
        lost_its_boss and not change.county.held_by(roster.key)
    )


def break_up(change: CountyChange, roster: Roster) -> None:
    """Remove a gang. Its holdings and prisoners are let go when the county is next tended."""
    change.tell(News.BROKE_UP, roster)
    change.campaign.rosters.remove(roster)


def _hire(change: CountyChange, roster: Roster, figure: Figure) -> Member:
    roster.cash = max(roster.cash - price(figure, change.tables), 0)
    dealings = Dealings(change.campaign, roster)
    while any(member.name.casefold() == figure.name.casefold() for member in roster.members):
        figure = figure.but(name=_fresh_name(change.county))
    dealings.enrol(member := Member(figure=figure))
    return member


def _fresh_name(county: County) -> str:
    """The next name in turn, so that nobody seems to come back from the dead."""
    county.names_given += 1
    number = county.seed + county.names_given
    return " ".join(WORDS[part][number % len(WORDS[part])] for part in ("nicknames", "surnames"))
