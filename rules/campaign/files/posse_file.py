"""What a posse file holds, and how figures are read from the cells of any kind of file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.campaign.files.columns import EQUIPMENT, ID, columns_for
from rules.campaign.roster import Member
from rules.content.catalogue import CATALOGUE, DYNAMITE, HORSE, Catalogue
from rules.content.cells import check_length, nearest, read_number
from rules.content.faults import at, quoted, warning
from rules.content.vocabulary import (
    SKILLS,
    kit_words,
    read_kit,
    split_kit,
    split_list,
    weapon_words,
)
from rules.errors import InvalidInputError
from rules.figures import LONGEST_NOTES, MOST_FIGURES, MOST_LINES, MOST_WEAPONS, Figure, Grade, Role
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
    unknown_skills: list[str] = field(default_factory=list)
    unfit_notes: bool = False
    """Whether it has notes that were left out, as too long or not printable."""

    def amend(self, key: str, typed: str, catalogue: Catalogue = CATALOGUE) -> None:
        self.member = columns_for(catalogue)[key].amended(self.member, typed)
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
        skills = dict.fromkeys(quoted(s) for each in entries.values() for s in each.unknown_skills)
        warnings += warning("Faro left out these skills, which it does not know:", skills)
        warnings += warning(
            "Faro left out the notes of",
            (quoted(each.member.name) for each in entries.values() if each.unfit_notes),
            f"Notes are plain text, of {LONGEST_NOTES} characters on {MOST_LINES} lines at most.",
        )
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


def read_entry(place: str, cells: Cells, catalogue: Catalogue) -> Entry:
    """Raises InvalidInputError, starting with the place in the file and the column."""
    entry = Entry(Member(figure=Figure(name="Nobody", grade=Grade.GREENHORN)))
    kit: list[str] = []
    known = kit_words(catalogue)
    for key, typed in {"name": "", **cells}.items():
        with at(f"{place}, column {key}"):
            if key == "notes":
                _read_notes(entry, typed)
                continue
            check_length(typed)
            if key == "weapons":
                kit += _read_weapons(typed, catalogue)
            elif key == "skills":
                _read_skills(entry, typed)
            elif key == EQUIPMENT:
                names = split_kit(typed, catalogue)
                unknown = [name for name in dict.fromkeys(names) if not known.resembles(name)]
                kit += (known.read(name) for name in names if name not in unknown)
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
            _equip(entry, kit, catalogue)
    return entry


def _read_weapons(typed: str, catalogue: Catalogue) -> list[str]:
    """The kit in a cell. A name that is like no other may be a weapon from another campaign."""
    known = kit_words(catalogue)
    for name in split_kit(typed, catalogue):
        if not (known.meanings(name) or known.resembles(name)):
            raise InvalidInputError(
                f"{quoted(name)} is not a weapon in this campaign. Have a referee make it with "
                f"/campaign weapon, or name another, such as “{nearest(name, known.words)}”."
            )
    return read_kit(typed, catalogue)


def _read_skills(entry: Entry, typed: str) -> None:
    """A sheet from another game may list that game's skills, which do not stop an import."""
    names = split_list(typed)
    ours = [name for name in names if SKILLS.meanings(name) or SKILLS.misspells(name)]
    entry.unknown_skills += (name for name in names if name not in ours)
    if ours or not names:
        entry.amend("skills", "; ".join(ours))


def _read_notes(entry: Entry, typed: str) -> None:
    try:
        entry.amend("notes", typed)
    except InvalidInputError:
        entry.unfit_notes = True


def _equip(entry: Entry, kit: list[str], catalogue: Catalogue) -> None:
    """Share a list of kit between the columns for weapons, a horse and dynamite."""
    weapons = [item for item in kit if item in catalogue.armoury]
    entry.amend("weapons", weapon_words(catalogue).write(weapons[: MOST_WEAPONS + 1]), catalogue)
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
