"""The maps that a server can play on: Faro's own, its uploads, and any that can be generated."""

import asyncio
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass

from bot.handlers.request import Request
from bot.handlers.uploads import UploadKind
from bot.store.uploads import Kind
from rules.dice import secure_dice
from rules.forms import Choice, choose
from rules.maps.generated.making import KINDS, RANDOM, Recipe, generate
from rules.maps.reading import OWN_TABLE, SHIPPED, read_map
from rules.names import fold, matching

MOST_UPLOADS = 15

_SHIPPED_NAMES = {key: tomllib.loads(text)["name"] for key, text in SHIPPED.items()}
_FAROS = "faro:"
"""Starts the key of one of Faro's own maps, where an upload has the same."""
_ANY_OF_A_KIND = {"town": "A new town", "ranch": "A new ranch", "wilds": "New wilds"}

MAPS = UploadKind(
    Kind.MAP,
    "map",
    MOST_UPLOADS,
    _SHIPPED_NAMES | {OWN_TABLE: "Your own table"},
    renaming="Change the name, with the name option or in a TOML file.",
)


@dataclass(frozen=True, slots=True)
class OfferedMap:
    """A map that a game can be played on. The choice of an own table has no text."""

    choice: Choice
    text: str | None
    wish: str = ""
    """For a generated map, the kind that was asked for, or `random`."""


async def offered_maps(request: Request) -> list[OfferedMap]:
    """Faro's maps, the server's own, and an own table.

    An upload keeps its key, even if a later release ships a map with the same.
    """
    uploads = await MAPS.contents(request)
    keys = {key: key for key in SHIPPED} | {each.key: _FAROS + each.key for each in uploads}
    return [
        *(OfferedMap(Choice(keys[k], _SHIPPED_NAMES[k]), text) for k, text in SHIPPED.items()),
        *(OfferedMap(Choice(u.key, u.name, "Uploaded"), u.text) for u in uploads),
        OfferedMap(Choice(OWN_TABLE, "Your own table", "You state range and cover"), None),
    ]


def new_places(offered: Sequence[OfferedMap], typed: str = "") -> list[Choice]:
    """The choices that generate a map: of any kind, of each, and the one that has been typed."""
    labels = {RANDOM: "A random place", **_ANY_OF_A_KIND}
    if recipe := Recipe.parse(typed):
        labels[str(recipe)] = str(recipe)
    taken = {each.choice.key for each in offered}
    return [Choice(_FAROS * (k in taken) + k, label, "Generated") for k, label in labels.items()]


def map_named(name: str, offered: Sequence[OfferedMap]) -> OfferedMap:
    """One that is on offer, or else a generated one, which is slow. Raises InvalidInputError."""
    choices, wanted = [each.choice for each in offered], fold(name.removeprefix(_FAROS))
    if not any(fold(name) in map(fold, choice.spellings) for choice in choices):
        if recipe := Recipe.parse(wanted):
            return _generated(recipe, recipe.kind)
        is_unlike_any = not matching(name, choices, lambda choice: choice.spellings)
        if wanted == RANDOM or (wanted in KINDS and is_unlike_any):
            return any_map(wanted)
    key = choose(name, choices, "map")
    return next(each for each in offered if each.choice.key == key)


def any_map(wish: str) -> OfferedMap:
    return _generated(Recipe.any_of(wish, secure_dice()), wish)


def _generated(recipe: Recipe, wish: str) -> OfferedMap:
    text = generate(recipe)
    return OfferedMap(Choice(str(recipe), read_map(text).compiled.name), text, wish)


def key_of(text: str | None, offered: Sequence[OfferedMap]) -> str:
    """What a game's map can be asked for by, or nothing if it has been changed or removed."""
    listed = (each.choice.key for each in offered if each.text == text)
    return next(listed, read_map(text).compiled.key if text else "")


async def find_map(request: Request, name: str) -> OfferedMap:
    return await asyncio.to_thread(map_named, name, await offered_maps(request))
