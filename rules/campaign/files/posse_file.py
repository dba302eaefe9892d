"""What a file holds, and the checks that are the same for every kind of file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.campaign.files.entries import Entry
from rules.campaign.files.faults import listed, quoted
from rules.campaign.roster import Member
from rules.errors import InvalidInputError
from rules.figures import MOST_FIGURES, Role
from rules.names import fold


@dataclass
class PosseFile:
    """A posse as a file gives it, with all that its sender should know about the reading."""

    name: str
    entries: list[Entry]
    warnings: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    """Each row that was taken for a title, a heading or a sum."""
    is_unicode: bool = True

    @property
    def members(self) -> list[Member]:
        return [entry.member for entry in self.entries]


def check_head_count(figures: int) -> None:
    if not figures:
        raise InvalidInputError("That file has no figures. Add at least one, with a name.")
    if figures > MOST_FIGURES:
        raise InvalidInputError(
            f"That file has {figures} figures, and a posse has {MOST_FIGURES} at most. "
            "Remove some, or split them between files."
        )


def muster(name: str, entries: Mapping[str, Entry]) -> PosseFile:
    """The entries, given by their places in the file, if they can be one posse."""
    members = {place: entry.member for place, entry in entries.items()}
    _check_names(members)
    _check_leader(members)
    posse = PosseFile(name, list(entries.values()))
    if unread := dict.fromkeys(quoted(text) for entry in posse.entries for text in entry.unread):
        posse.warnings.append(
            f"Faro left out this equipment or id, which it does not know: {listed(list(unread))}."
        )
    return posse


def _check_names(members: Mapping[str, Member]) -> None:
    places: dict[str, str] = {}
    for place, member in members.items():
        if (first := places.setdefault(fold(member.name), place)) != place:
            raise InvalidInputError(
                f"{place}, column name: {quoted(member.name)} is too like "
                f"{quoted(members[first].name)} in {first.lower()}. Rename one of them."
            )


def _check_leader(members: Mapping[str, Member]) -> None:
    leaders = [place for place, member in members.items() if Role.LEADER in member.figure.roles]
    if len(leaders) > 1:
        first, second = leaders[:2]
        raise InvalidInputError(
            f"{second}, column role: a posse has one leader, and {quoted(members[first].name)} "
            f"in {first.lower()} leads this one. Remove “leader” from one of them."
        )
