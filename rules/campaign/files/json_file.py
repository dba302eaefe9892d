"""A posse as Faro's own JSON, which keeps the history that a sheet has no columns for."""

import json
from collections.abc import Iterable, Sequence

from rules.campaign.files.cells import check_length, read_figure_name, read_yes_or_no, squash
from rules.campaign.files.columns import COLUMNS, JSON_ONLY
from rules.campaign.files.entries import Entry, read_entry
from rules.campaign.files.faults import at, listed, quoted
from rules.campaign.files.headings import EQUIPMENT, ID, LISTS, column_headed
from rules.campaign.files.numbers import read_number
from rules.campaign.files.posse_file import PosseFile, check_head_count, muster
from rules.campaign.files.vocabulary import GRADES
from rules.campaign.roster import MOST_MENTIONS, Member, Mention
from rules.errors import InvalidInputError
from rules.figures import LARGEST_COUNT, Grade

KIND = "faro-posse"
FORMAT = 1

_OUTLINE = ("kind", "format", "name", "members")
_CELLS = (*COLUMNS, EQUIPMENT, ID)
_FIELDS = {squash(key): key for key in (*_OUTLINE, *JSON_ONLY)}
_START_AFRESH = "Export the posse again, or send it as CSV."

Fields = dict[str, object]


def write_json(name: str, members: Sequence[Member]) -> str:
    """The posse with its whole history, but nothing about its owner or its purse."""
    posse = {"kind": KIND, "format": FORMAT, "name": name, "members": list(map(_written, members))}
    return json.dumps(posse, ensure_ascii=False, indent=2) + "\n"


def _written(member: Member) -> Fields:
    return {
        **{key: column.value(member) for key, column in COLUMNS.items()},
        "victims": [victim.name for victim in member.victims],
        "felled-by": [enemy.name for enemy in member.felled_by],
        "advances": member.advances,
        "at-home": member.at_home,
        ID: member.key,
    }


def read_json(name: str, text: str) -> PosseFile:
    """Raises InvalidInputError. `name` is used if the file gives none."""
    posse = _parse(text)
    figures = _figures(posse.get("members") or [])
    entries = {place: _entry(place, figure) for place, figure in figures.items()}
    with at("The posse's name"):
        name = read_figure_name(_cell(posse.get("name")).strip() or name)
    read = muster(name, entries)
    read.warnings += _fields_left_out(posse, figures.values())
    return read


def _parse(text: str) -> Fields:
    try:
        # Numbers stay as text, to be read as any cell is.
        posse = json.loads(
            text, object_pairs_hook=_fields, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        raise InvalidInputError(
            f"That JSON breaks off or goes wrong at line {error.lineno}, character {error.colno}. "
            "Check the commas, quotes and brackets there, or export the posse again."
        ) from None
    except RecursionError:
        raise InvalidInputError(f"That JSON nests too deeply. {_START_AFRESH}") from None
    fields = posse if isinstance(posse, dict) else {}
    _check_kind(fields.get("kind"))
    _check_format(fields.get("format"))
    return fields


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    fields: Fields = {}
    for written, value in pairs:
        key = column_headed(written) or _FIELDS.get(squash(written), written)
        if key in fields:
            raise InvalidInputError(f"That JSON gives {quoted(key)} twice in one place. Keep one.")
        fields[key] = value
    return fields


def _check_kind(kind: object) -> None:
    said = squash(kind) if isinstance(kind, str) else ""
    if said == squash("faro-campaign"):
        raise InvalidInputError("That file is a whole campaign. Use /campaign import for it.")
    if said != squash(KIND):
        raise InvalidInputError(
            f'That JSON is not a posse of Faro\'s, which has "kind": "{KIND}". {_START_AFRESH}'
        )


def _check_format(version: object) -> None:
    try:
        number = read_number(_cell(version), LARGEST_COUNT)
    except InvalidInputError:
        number = 0
    if number > FORMAT:
        raise InvalidInputError(
            f"That file is in format {number}, from a newer Faro. This one reads format {FORMAT}. "
            "Ask the host to update Faro, or send the posse as CSV."
        )
    if not number:
        raise InvalidInputError(f'That file does not say its format. Add "format": {FORMAT}.')


def _figures(members: object) -> dict[str, Fields]:
    if not isinstance(members, list) or not all(isinstance(entry, dict) for entry in members):
        raise InvalidInputError('"members" must be a list of figures, as in [{"name": "Lou"}].')
    check_head_count(len(members))
    return {f"Figure {number}": entry for number, entry in enumerate(members, start=1)}


def _entry(place: str, figure: Fields) -> Entry:
    cells = {}
    for key in filter(figure.__contains__, _CELLS):
        with at(f"{place}, column {key}"):
            value = figure[key]
            cells[key] = "; ".join(_cells(value, MOST_MENTIONS)) if key in LISTS else _cell(value)
    entry = read_entry(place, cells)
    entry.details |= figure.keys() & JSON_ONLY
    member = entry.member
    with at(f"{place}, victims"):
        member.victims = _mentions(figure.get("victims"))
    with at(f"{place}, felled-by"):
        member.felled_by = _mentions(figure.get("felled-by"))
    with at(f"{place}, advances"):
        member.advances = list(map(GRADES.read, _cells(figure.get("advances"), len(Grade))))
    with at(f"{place}, at-home"):
        member.at_home = read_yes_or_no(_cell(figure.get("at-home")))
    return entry


def _mentions(names: object) -> list[Mention]:
    return [Mention(name=read_figure_name(name)) for name in _cells(names, MOST_MENTIONS)]


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        raise InvalidInputError("This must be a word or a number. Remove the brackets round it.")
    cell = "" if value is None else str(value)
    check_length(cell)
    return cell


def _cells(value: object, most: int) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if len(values) > most:
        raise InvalidInputError(f"This list holds {most} at most. Shorten it.")
    return [cell for cell in map(_cell, values) if cell]


def _fields_left_out(posse: Fields, entries: Iterable[Fields]) -> list[str]:
    known = {*_CELLS, *JSON_ONLY}
    unknown = [key for key in posse if key not in _OUTLINE]
    unknown += [key for entry in entries for key in entry if key not in known]
    names = [quoted(key) for key in dict.fromkeys(unknown)]
    return (
        [f"Faro left out these fields, which it does not know: {listed(names)}."] if names else []
    )
