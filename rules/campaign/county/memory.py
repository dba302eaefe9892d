"""What a county remembers of a fight: who met whom, prisoners, scars, grudges and revenge."""

import itertools
from collections.abc import Mapping

from rules.campaign.annals import Downfall, Fate, Report
from rules.campaign.county.change import CountyChange
from rules.campaign.county.state import Grudge
from rules.campaign.county.tidings import Meeting, News, Tiding
from rules.campaign.roster import Member, Mention, Roster
from rules.engine.position import Status
from rules.figures import SCARRED, capped


def remember(change: CountyChange, report: Report, before: Mapping[int, Roster]) -> None:
    """Note what a fight leaves behind. `before` has the posses as they rode out, by key."""
    _note_meetings(change, report)
    for downfall in report.downfalls:
        if downfall.by and downfall.status.fallen and not downfall.friendly_fire:
            _note_revenge(change, report, downfall, before)
            _scar(change, report, downfall)
    for casualty in (each for account in report.accounts for each in account.casualties):
        roster = change.campaign.roster(casualty.figure.posse)
        if casualty.fate is Fate.CAPTURED and (member := _named(roster, casualty.figure)):
            change.tell(News.CAPTURED, roster, change.campaign.find(member.held_by), member)


def _note_meetings(change: CountyChange, report: Report) -> None:
    county = change.county
    present = [account for account in report.accounts if county.outfit(account.posse.posse)]
    for pair in itertools.combinations(present, 2):
        if pair[0].side == pair[1].side:
            continue
        one, other = (account.posse.posse for account in pair)
        earlier = county.meeting(one, other)
        meeting = Meeting(
            posses=(one, other),
            times=capped(earlier.times + 1) if earlier else 1,
            place=report.place,
            winner=next((each.posse.posse for each in pair if each.side == report.winner), 0),
        )
        county.meetings = [*(each for each in county.meetings if each is not earlier), meeting]


def _note_revenge(
    change: CountyChange, report: Report, downfall: Downfall, before: Mapping[int, Roster]
) -> None:
    """Tell of a figure that has, for the first time, put down whoever last put it down."""
    assert downfall.by is not None
    roster = before.get(downfall.by.posse)
    if not (roster and (avenger := _named(roster, downfall.by)) and downfall.figure.posse):
        return
    victim = downfall.figure
    if avenger.felled_by[-1:] == [victim] and victim not in avenger.victims:
        county, posse, place = change.county, roster.mention(), report.place
        county.grudges = [grudge for grudge in county.grudges if grudge.figure != avenger.key]
        news = News.AVENGED
        change.add(Tiding(news=news, posse=posse, figure=downfall.by, other=victim, place=place))


def _scar(change: CountyChange, report: Report, downfall: Downfall) -> None:
    """A gang's figure that lives is scarred. It has a grudge, if the culprit is on a roster."""
    assert downfall.by is not None
    gang, posse = map(change.campaign.find, (downfall.figure.posse, downfall.by.posse))
    member = _named(gang, downfall.figure) if gang and gang.is_rival else None
    if not (gang and member and downfall.status is Status.SHOT_DOWN):
        return
    if SCARRED not in member.figure.injuries:
        member.figure = member.figure.but(injuries=(*member.figure.injuries, SCARRED))
    if posse and (culprit := _named(posse, downfall.by)):
        grudge = Grudge(
            gang=gang.key,
            figure=member.key,
            posse=posse.key,
            culprit=culprit.key,
            scene=report.place,
        )
        county = change.county
        county.grudges = [*(each for each in county.grudges if each.figure != member.key), grudge]
        mentions = {"figure": downfall.figure, "other": downfall.by}
        change.add(Tiding(news=News.SCARRED, posse=gang.mention(), **mentions))


def _named(roster: Roster, mention: Mention) -> Member | None:
    return next((member for member in roster.members if member.name == mention.name), None)
