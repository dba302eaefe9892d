"""What a file holds, and the checks that are the same for every kind of file."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.campaign.files.columns import COLUMNS
from rules.campaign.files.faults import at, quoted
from rules.campaign.roster import Member
from rules.errors import InvalidInputError
from rules.figures import MOST_FIGURES, Figure, Grade, Role
from rules.names import fold


@dataclass(frozen=True)
class PosseFile:
    """A posse that belongs to no campaign yet, so its keys and deposits are all 0."""

    name: str
    members: list[Member]
    warnings: list[str]


def read_member(place: str, cells: Mapping[str, str]) -> Member:
    """A member from cells keyed as COLUMNS is. A refusal starts with the place and the column."""
    member = Member(figure=Figure(name="Nobody", grade=Grade.GREENHORN))
    for key, typed in {"name": "", **cells}.items():
        with at(f"{place}, column {key}"):
            member = COLUMNS[key].amended(member, typed)
    return member


def check_head_count(figures: int) -> None:
    if not figures:
        raise InvalidInputError("That file has no figures. Add at least one, with a name.")
    if figures > MOST_FIGURES:
        raise InvalidInputError(
            f"That file has {figures} figures, and a posse has {MOST_FIGURES} at most. "
            "Remove some, or split them between files."
        )


def muster(members: Mapping[str, Member]) -> list[Member]:
    """The members, given by their places in the file, if they can be one posse."""
    _check_names(members)
    _check_leader(members)
    return list(members.values())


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
