"""One figure of a file, read from its cells."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.campaign.files.cells import check_length
from rules.campaign.files.columns import COLUMNS
from rules.campaign.files.faults import at
from rules.campaign.files.headings import EQUIPMENT, ID
from rules.campaign.files.kit import itemise, read_items
from rules.campaign.files.numbers import read_number
from rules.campaign.files.vocabulary import KIT, WEAPONS
from rules.campaign.roster import Member
from rules.content.catalogue import DYNAMITE, HORSE
from rules.errors import InvalidInputError
from rules.figures import LARGEST_COUNT, MOST_WEAPONS, Figure, Grade

_KIT_LISTS = ("weapons", EQUIPMENT)


@dataclass
class Entry:
    """A figure as a file gives it. It is in no campaign yet, so its key and deposit are 0."""

    member: Member
    details: set[str] = field(default_factory=set)
    """The keys in DETAILS of all that the file speaks of, if only with a blank cell."""
    key: int = 0
    """The id that the file gives it, or 0."""
    unread: list[str] = field(default_factory=list)
    """Equipment that is not in the game, and an id that is not a number."""

    def amend(self, key: str, typed: str) -> None:
        self.member = COLUMNS[key].amended(self.member, typed)
        self.details.add(key)


def read_entry(place: str, cells: Mapping[str, str]) -> Entry:
    """Cells are keyed as `column_headed` does it. A refusal starts with the place and column."""
    entry, kit = Entry(Member(figure=Figure(name="Nobody", grade=Grade.GREENHORN))), []
    for key, typed in {"name": "", **cells}.items():
        with at(f"{place}, column {key}"):
            check_length(typed)
            if key in _KIT_LISTS:
                kit += _read_kit(entry, typed, only_kit=key != EQUIPMENT)
            elif key == ID:
                _read_id(entry, typed)
            else:
                entry.amend(key, typed)
    if lists := [key for key in _KIT_LISTS if key in cells]:
        with at(f"{place}, column {lists[-1]}"):
            _hand_out(entry, kit)
    if EQUIPMENT in cells:
        entry.details |= {HORSE, DYNAMITE}
    return entry


def _read_id(entry: Entry, typed: str) -> None:
    try:
        entry.key = read_number(typed, LARGEST_COUNT)
    except InvalidInputError:
        entry.unread.append(typed)


def _read_kit(entry: Entry, typed: str, only_kit: bool) -> list[str]:
    items = itemise(typed)
    strange = [] if only_kit else [name for name, _ in items if not KIT.resembles(name)]
    entry.unread += strange
    return read_items((item for item in items if item[0] not in strange), KIT)


def _hand_out(entry: Entry, kit: list[str]) -> None:
    weapons = [item for item in kit if item in WEAPONS.titles]
    entry.amend("weapons", WEAPONS.write(weapons[: MOST_WEAPONS + 1]))
    if kit.count(HORSE) > 1:
        raise InvalidInputError("A figure has one horse at most. Remove the others.")
    if HORSE in kit:
        entry.amend(HORSE, "yes")
    if sticks := kit.count(DYNAMITE):
        if (given := entry.member.figure.dynamite) not in (0, sticks):
            raise InvalidInputError(
                f"The dynamite is {sticks} here, and {given} in its own column. Make them agree."
            )
        entry.amend(DYNAMITE, str(sticks))
