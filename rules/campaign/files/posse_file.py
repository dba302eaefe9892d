"""What a posse file holds, and how figures are read from the cells of any kind of file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.campaign.files.columns import COLUMNS, EQUIPMENT, ID
from rules.campaign.roster import Member
from rules.content.catalogue import DYNAMITE, HORSE
from rules.content.cells import check_length, read_number
from rules.content.faults import at, quoted, warning
from rules.content.vocabulary import KIT, WEAPONS, split_kit
from rules.errors import InvalidInputError
from rules.figures import MOST_FIGURES, MOST_WEAPONS, Figure, Grade, Role
from rules.names import fold

Cells = dict[str, str]
"""One figure's cells, under the keys that `column_headed` gives."""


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


@dataclass
class PosseFile:
    """A posse as a file gives it, with all that its sender should know about the reading."""

    name: str
    entries: list[Entry]
    warnings: list[str]
    passed_over: list[str] = field(default_factory=list)
    """Each row that was taken for a title, a heading or a sum."""
    is_unicode: bool = True

    @classmethod
    def of(cls, name: str, entries: Mapping[str, Entry]) -> "PosseFile":
        """The entries, given by their places in the file, if they can be one posse."""
        figures = {place: entry.member.figure for place, entry in entries.items()}
        _check_names(figures)
        _check_leader(figures)
        unread = dict.fromkeys(quoted(text) for each in entries.values() for text in each.unread)
        warnings = warning("Faro left out this equipment or id, which it does not know:", unread)
        return cls(name, list(entries.values()), warnings)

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


def _check_names(figures: Mapping[str, Figure]) -> None:
    places: dict[str, str] = {}
    for place, figure in figures.items():
        if (first := places.setdefault(fold(figure.name), place)) != place:
            raise InvalidInputError(
                f"{place}, column name: {quoted(figure.name)} is too like "
                f"{quoted(figures[first].name)} in {first.lower()}. Rename one of them."
            )


def _check_leader(figures: Mapping[str, Figure]) -> None:
    leaders = [place for place, figure in figures.items() if Role.LEADER in figure.roles]
    if len(leaders) > 1:
        first, second = leaders[:2]
        raise InvalidInputError(
            f"{second}, column role: a posse has one leader, and {quoted(figures[first].name)} "
            f"in {first.lower()} leads this one. Remove “leader” from one of them."
        )


def read_entry(place: str, cells: Cells) -> Entry:
    """Raises InvalidInputError, starting with the place in the file and the column."""
    entry = Entry(Member(figure=Figure(name="Nobody", grade=Grade.GREENHORN)))
    kit: list[str] = []
    for key, typed in {"name": "", **cells}.items():
        with at(f"{place}, column {key}"):
            check_length(typed)
            if key == "weapons":
                kit += map(KIT.read, split_kit(typed))
            elif key == EQUIPMENT:
                names = split_kit(typed)
                unknown = [name for name in dict.fromkeys(names) if not KIT.resembles(name)]
                kit += (KIT.read(name) for name in names if name not in unknown)
                entry.unread += unknown
                entry.details |= {HORSE, DYNAMITE}
            elif key == ID:
                try:
                    entry.key = read_number(typed)
                except InvalidInputError:
                    entry.unread.append(typed)
            else:
                entry.amend(key, typed)
    if EQUIPMENT in cells or "weapons" in cells:
        with at(f"{place}, column {EQUIPMENT if EQUIPMENT in cells else 'weapons'}"):
            _equip(entry, kit)
    return entry


def _equip(entry: Entry, kit: list[str]) -> None:
    """Share a list of kit between the columns for weapons, a horse and dynamite."""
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
