"""Turns a file of any kind that Faro takes into a map."""

from dataclasses import dataclass, replace

from bot.art import backdrops
from bot.art.backdrops import Backdrop
from rules import toml_files
from rules.errors import InvalidInputError
from rules.maps import charts, importing
from rules.maps.compiled import CompiledMap
from rules.maps.readers import vtt
from rules.maps.reading import read_upload

KINDS = "Universal VTT (.dd2vtt, .df2vtt or .uvtt), PNG, JPEG, WebP, or Faro's own TOML"
_OTHER_PICTURES = (b"GIF8", b"BM", b"II*\0", b"MM\0*", b"%PDF", b"PK\3\4", b"<svg", b"<?xml")
"""How other kinds of file start, which would be refused as faulty TOML. A phone's have `ftyp`."""
_FEWEST_PIXELS = 4
"""To a square. Some people swap an export's picture for a single pixel."""


@dataclass(frozen=True, slots=True)
class NewMap:
    """A map that has passed every check. `text` is what to store."""

    text: str
    name: str
    backdrop: Backdrop | None = None
    is_unicode: bool = True


def check_size(filename: str, size: int) -> None:
    """Refuse a file before it is fetched. Raises InvalidInputError."""
    if filename.lower().endswith(".toml"):
        toml_files.check_size(size, "map")
    importing.check_size(size)


def read_map_file(content: bytes, name: str, width: int | None = None) -> NewMap:
    """`name` is for a file that has none in it, and `width` for a plain picture, in squares.

    Raises InvalidInputError.
    """
    importing.check_size(len(content))
    if backdrops.is_picture(content):
        return _from_a_picture(content, name, width)
    if vtt.is_vtt(content):
        export = vtt.read(content, name)
        if width not in (None, export.compiled.width):
            raise InvalidInputError(
                f"That file says that it is {export.compiled.width} squares wide. Leave out width."
            )
        return _with_picture(export.compiled, export.picture, export.extent)
    if content.startswith(_OTHER_PICTURES) or content[4:8] == b"ftyp":
        raise InvalidInputError(f"Faro cannot read that kind of file. A map can be {KINDS}.")
    return _from_toml(content)


def _from_toml(content: bytes) -> NewMap:
    """TOML is only the last guess, so its refusal also says what else the file might be."""
    try:
        file = read_upload(content)
    except toml_files.TomlError as error:
        raise InvalidInputError(
            f"{error} If it is a Universal VTT export, remove any code fence or comment, "
            "so that it starts with { and ends with }."
        ) from None
    return NewMap(file.text, file.name, is_unicode=file.is_unicode)


def _from_a_picture(content: bytes, name: str, width: int | None) -> NewMap:
    across, down = backdrops.size_of(content)
    if width is None:
        raise InvalidInputError(
            "A picture does not say how large its squares are. Send it again with its width in "
            "squares, as in width: 24. A square is where one figure stands."
        )
    if across < _FEWEST_PIXELS * width:
        raise InvalidInputError(
            f"That picture is only {across} pixels wide, which is too few for {width} squares. "
            "Send a larger one."
        )
    extent = width, width * down / across
    return _with_picture(CompiledMap(name, *importing.table_for(*extent), {}), content, extent)


def _with_picture(compiled: CompiledMap, picture: bytes, extent: tuple[float, float]) -> NewMap:
    is_shown = bool(picture) and backdrops.size_of(picture)[0] >= _FEWEST_PIXELS * extent[0]
    compiled = importing.with_starts(compiled)
    table = compiled.width, compiled.height
    backdrop = backdrops.fitted(picture, extent, table) if is_shown else None
    text = charts.write(replace(compiled, picture=backdrop.hash if backdrop else ""))
    return NewMap(text, compiled.name, backdrop)
