"""Founding, naming, retiring and handing over posses."""

import itertools
from collections.abc import Sequence

from rules.campaign.campaign import MOST_POSSES, Campaign
from rules.campaign.dealings import Dealings
from rules.campaign.earned import HISTORY, UnearnedHistory, as_recruit
from rules.campaign.files import PosseFile
from rules.campaign.prices import worth
from rules.campaign.roster import Member, Person, Roster
from rules.errors import IllegalActionError
from rules.figures import LONGEST_NAME, read_name
from rules.names import fold

MOST_EACH = 10
"""The active posses that one player can have."""


def found(campaign: Campaign, owner: Person, name: str, members: Sequence[Member] = ()) -> Roster:
    """Add a posse, and pay for its first figures out of the starting purse."""
    if len(campaign.rosters) >= MOST_POSSES:
        raise IllegalActionError(
            f"A campaign has room for {MOST_POSSES} posses. Start another in a thread."
        )
    _check_room(campaign, owner)
    purse, cost = campaign.starting_purse, worth((m.figure for m in members), campaign.tables)
    if campaign.priced and cost > purse:
        raise IllegalActionError(
            f"Those figures cost ${cost}, and a new posse has ${purse}. Leave some out, "
            "or ask the referee to switch prices off in /campaign settings."
        )
    name = _free_name(campaign, name)
    roster = Roster(key=campaign.next_key(), name=name, owner=owner, cash=purse)
    Dealings(campaign, roster).hire(members)
    campaign.rosters.append(roster)
    return roster


def found_from_file(
    campaign: Campaign, owner: Person, file: PosseFile, by_referee: bool
) -> tuple[Roster, UnearnedHistory]:
    """Add a posse, named after its file. Its figures are hired, and their history is noted."""
    recruits = [as_recruit(member) for member in file.members]
    roster = found(campaign, owner, unused_name(campaign, file.name), recruits)
    claims, dealings = UnearnedHistory(campaign, by_referee), Dealings(campaign, roster)
    for member, wanted in zip(roster.members, file.members, strict=True):
        claims.settle(dealings, member, wanted, HISTORY)
    return roster, claims


def unused_name(campaign: Campaign, name: str) -> str:
    """The name, with a number after it if a posse has it already."""
    taken = {fold(roster.name) for roster in campaign.rosters}
    numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in itertools.count(2))
    return next(one for one in itertools.chain([name], numbered) if fold(one) not in taken)


def rename(campaign: Campaign, roster: Roster, name: str) -> None:
    roster.name = _free_name(campaign, name, roster)


def hand_over(campaign: Campaign, roster: Roster, new_owner: Person) -> None:
    if new_owner.id == roster.owner.id:
        raise IllegalActionError(
            f"{new_owner.name} has {roster.name} already. Pick another player."
        )
    if not roster.retired:
        _check_room(campaign, new_owner)
    roster.owner = new_owner


def set_retired(campaign: Campaign, roster: Roster, retired: bool) -> None:
    if retired == roster.retired:
        raise IllegalActionError(f"{roster.name} is {'' if retired else 'not '}retired.")
    if not retired:
        _check_room(campaign, roster.owner)
    roster.retired = retired


def _check_room(campaign: Campaign, owner: Person) -> None:
    if len(campaign.owned_by(owner.id)) >= MOST_EACH:
        raise IllegalActionError(
            f"{owner.name} has {MOST_EACH} posses here. Make room with /posse retire."
        )


def _free_name(campaign: Campaign, typed: str, own: Roster | None = None) -> str:
    name = read_name(typed)
    if any(fold(other.name) == fold(name) for other in campaign.rosters if other is not own):
        raise IllegalActionError(f"There is a posse called {name} already. Pick another name.")
    return name
