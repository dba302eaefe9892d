"""Which of a posse's figures each row of a posse file stands for."""

from collections.abc import Sequence

from rules.campaign.campaign import Campaign
from rules.campaign.files import DETAILS, Entry, PosseFile
from rules.campaign.roster import Member, Mention, Roster
from rules.errors import InvalidInputError
from rules.names import fold


def differences(entry: Entry, member: Member) -> list[str]:
    """The details, among those that a file gives, in which a figure is not as the file says."""
    return [key for key in DETAILS if key in entry.details and not agree(key, entry.member, member)]


def agree(key: str, one: Member, other: Member) -> bool:
    """Whether two figures are alike in a detail. Only the order of weapons means anything."""
    first, second = DETAILS[key].value(one), DETAILS[key].value(other)
    if key != "weapons" and isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return _unordered(first) == _unordered(second)
    return first == second


def _unordered(things: Sequence[object]) -> list[str]:
    return sorted(thing.name if isinstance(thing, Mention) else str(thing) for thing in things)


def has_own_ids(file: PosseFile, roster: Roster) -> bool:
    """Whether a file's ids are this posse's, and not another campaign's or mere row numbers.

    Raises InvalidInputError if they all could be, and nothing else in the file says that they are.
    """
    members = {member.key: member for member in roster.members}
    numbered = [entry for entry in file.entries if entry.key]
    pairs = [(entry, members[entry.key]) for entry in numbered if entry.key in members]
    unlisted = members.keys() - {entry.key for entry in numbered}
    unknown = [entry for entry in numbered if entry.key not in members]
    if any(_same_name(entry, members[key]) for entry in unknown for key in unlisted):
        return False
    if any(_same_name(*pair) for pair in pairs):
        return True
    if unknown or not pairs:
        return False
    swapped = {fold(entry.member.name) for entry, _ in pairs} == {fold(m.name) for _, m in pairs}
    if swapped or fold(file.name) == fold(roster.name) or all(_only_renamed(*p) for p in pairs):
        return True
    raise InvalidInputError(
        f"No figure in that file has the name that its id has in {roster.name}, so it may be from "
        "another campaign. To hire them all, delete the ids. If they are the same figures, leave "
        "one name as it was, and change that afterwards."
    )


def pair_off(entries: Sequence[Entry], roster: Roster, by_id: bool) -> list[Member | None]:
    """The figure that each entry stands for, or None for a new one."""
    paired: dict[int, Member] = {}
    free = list(roster.members)
    for test in (_same_id_and_name, _same_id, _same_name) if by_id else (_same_name,):
        for row, entry in enumerate(entries):
            if row not in paired and (found := next((m for m in free if test(entry, m)), None)):
                paired[row] = found
                free.remove(found)
    rows = {row: entry for row, entry in enumerate(entries) if row not in paired}
    # With fewer rows than figures left, the file is a list of newcomers, not the whole posse.
    if not by_id and len(rows) >= len(free):
        paired |= _renamed(rows, free)
    return [paired.get(row) for row in range(len(entries))]


def _renamed(rows: dict[int, Entry], members: Sequence[Member]) -> dict[int, Member]:
    """Each row and figure that agree in all but the name, with each other and nobody else."""
    alike = [(row, m) for row, entry in rows.items() for m in members if _only_renamed(entry, m)]
    return {
        row: member
        for row, member in alike
        if sum(row == other_row or member is other for other_row, other in alike) == 1
    }


def lookalike(campaign: Campaign, owner: int, file: PosseFile) -> Roster | None:
    """The posse of somebody's own that a file seems to be an export of."""
    for roster in campaign.owned_by(owner):
        pairs = [(entry, member) for entry in file.entries for member in roster.members]
        namesakes = sum(_same_name(*pair) for pair in pairs)
        same_title = fold(file.name) == fold(roster.name)
        if 2 * namesakes > len(file.entries) or any(
            _same_id(*pair) and (same_title or _same_name(*pair)) for pair in pairs
        ):
            return roster
    return None


def _same_id(entry: Entry, member: Member) -> bool:
    return entry.key == member.key


def _same_name(entry: Entry, member: Member) -> bool:
    return fold(entry.member.name) == fold(member.name)


def _same_id_and_name(entry: Entry, member: Member) -> bool:
    return _same_id(entry, member) and _same_name(entry, member)


def _only_renamed(entry: Entry, member: Member) -> bool:
    """Whether a row differs from a figure in nothing but the name."""
    # People leave the points blank, since a recruit is given those of his class.
    ignored = {"name"} if entry.member.figure.points else {"name", "points"}
    return ignored.issuperset(differences(entry, member))
