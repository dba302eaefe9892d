"""A posse as Faro's own JSON, which keeps the history that a sheet has no columns for."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import FailFast, ValidationError

from rules.campaign.files.columns import COLUMNS, DETAILS, EQUIPMENT, ID, LISTS, column_headed
from rules.campaign.files.posse_file import Entry, PosseFile, check_head_count, read_entry
from rules.campaign.roster import MOST_MENTIONS, Member, Mention
from rules.content import cells
from rules.content.catalogue import CATALOGUE, Catalogue
from rules.content.faults import at, quoted, warning
from rules.content.vocabulary import GRADES
from rules.documents import Document, Json, upgraded
from rules.errors import InvalidInputError
from rules.figures import Grade

_START_AFRESH = "Export the posse again, or send it as CSV."


class PosseDocument(Document):
    """An exported posse. People edit it, so its values are read as the cells of a sheet are.

    An upgrader is given numbers as text, and any heading that `column_headed` knows as its key.
    """

    format: Literal[1] = 1
    kind: Literal["faro-posse"] = "faro-posse"
    name: object = None
    members: Annotated[list[Json], FailFast()] = []


def write_json(name: str, members: Sequence[Member], catalogue: Catalogue = CATALOGUE) -> str:
    """The posse with its whole history, but nothing about its owner or its purse."""
    figures = [
        {key: detail.value(member) for key, detail in DETAILS.items()}
        | {
            "weapons": [_weapon(key, catalogue) for key in member.figure.weapons],
            "victims": [victim.name for victim in member.victims],
            "felled-by": [enemy.name for enemy in member.felled_by],
            ID: member.key,
        }
        for member in members
    ]
    return PosseDocument(name=name, members=figures).model_dump_json(indent=2) + "\n"


def _weapon(key: str, catalogue: Catalogue) -> str:
    """A campaign's own weapon goes by its name, since its id means another in another campaign."""
    return key if key in CATALOGUE.weapons else catalogue.weapons[key].name


def read_json(name: str, text: str, catalogue: Catalogue) -> PosseFile:
    """Raises InvalidInputError. `name` is used if the file gives none."""
    fields = _parse(text)
    _check_kind(fields.pop("kind", None))
    fields = upgraded(fields | {"format": _format(fields)}, PosseDocument.upgraders)
    try:
        document = PosseDocument.load(fields)
    except ValidationError:
        shape = '"members" must be a list of figures, as in [{"name": "Lou"}].'
        raise InvalidInputError(shape) from None
    check_head_count(len(document.members))
    figures = {f"Figure {n}": figure for n, figure in enumerate(document.members, start=1)}
    entries = {place: _entry(place, figure, catalogue) for place, figure in figures.items()}
    with at("The posse's name"):
        name = cells.read_figure_name(_text(document.name).strip() or name)
    posse = PosseFile.of(name, entries)
    unknown = [key for key in fields if key not in PosseDocument.model_fields]
    unknown += [key for f in document.members for key in f if key not in (*DETAILS, EQUIPMENT, ID)]
    names = map(quoted, dict.fromkeys(unknown))
    posse.warnings += warning("Faro left out these fields, which it does not know:", names)
    return posse


def _parse(text: str) -> Json:
    try:
        parsed = json.loads(
            text, object_pairs_hook=_fields, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        raise InvalidInputError(
            f"That JSON breaks off or goes wrong at line {error.lineno}, character {error.colno}. "
            "Check the commas, quotes and brackets there, or export the posse again."
        ) from None
    except RecursionError:
        raise InvalidInputError(f"That JSON nests too deeply. {_START_AFRESH}") from None
    return parsed if isinstance(parsed, dict) else {}


def _fields(pairs: list[tuple[str, object]]) -> Json:
    fields: Json = {}
    for written, value in pairs:
        key = column_headed(written) or _FIELDS.get(cells.squash(written), written)
        if key in fields:
            raise InvalidInputError(f"That JSON gives {quoted(key)} twice in one place. Keep one.")
        fields[key] = value
    return fields


def _check_kind(kind: object) -> None:
    said = cells.squash(kind) if isinstance(kind, str) else ""
    if said == "farocampaign":
        raise InvalidInputError("That file is a whole campaign. Use /campaign import for it.")
    if said != "faroposse":
        raise InvalidInputError(
            f'That JSON is not a posse of Faro\'s, which has "kind": "faro-posse". {_START_AFRESH}'
        )


def _format(fields: Json) -> int:
    """Raises InvalidInputError unless the file gives a format that this Faro can read."""
    number, newest = 0, len(PosseDocument.upgraders) + 1
    with suppress(InvalidInputError):
        number = cells.read_number(_text(fields.get("format")))
    if not number:
        raise InvalidInputError(f'That file does not say its format. Add "format": {newest}.')
    if number > newest:
        raise InvalidInputError(
            f"That file is in format {number}, from a newer Faro. This one reads format {newest}. "
            "Ask the host to update Faro, or send the posse as CSV."
        )
    return number


def _entry(place: str, figure: Json, catalogue: Catalogue) -> Entry:
    row = {}
    for key in filter(figure.__contains__, (*COLUMNS, EQUIPMENT, ID)):
        with at(f"{place}, column {key}"):
            row[key] = _cell(key, figure[key])
    entry = read_entry(place, row, catalogue)
    for key in filter(figure.__contains__, _HISTORY):
        with at(f"{place}, {key}"):
            DETAILS[key].set(entry.member, _HISTORY[key](figure[key]))
        entry.details.add(key)
    return entry


def _cell(key: str, value: object) -> str:
    if key == "notes":
        return value if isinstance(value, str) else "\n".join(_texts(value))
    return "; ".join(_texts(value)) if key in LISTS else _text(value)


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        raise InvalidInputError("This must be a word or a number. Remove the brackets round it.")
    text = "" if value is None else str(value)
    cells.check_length(text)
    return text


def _texts(value: object, most: int = MOST_MENTIONS) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if len(values) > most:
        raise InvalidInputError(f"This list holds {most} at most. Shorten it.")
    return [text for text in map(_text, values) if text]


def _mentions(names: object) -> list[Mention]:
    return [Mention(name=cells.read_figure_name(name)) for name in _texts(names)]


_HISTORY: dict[str, Callable[[object], object]] = {
    "victims": _mentions,
    "felled-by": _mentions,
    "advances": lambda grades: list(map(GRADES.read, _texts(grades, len(Grade)))),
    "at-home": lambda value: cells.read_yes_or_no(_text(value)),
}
"""How to read each detail that is not a column."""
_FIELDS = {cells.squash(key): key for key in (*PosseDocument.model_fields, *_HISTORY)}
