"""Cells that name classes, roles, kit, traits, skills and injuries, in people's own words."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules.content.catalogue import CATALOGUE, DYNAMITE, HORSE, Catalogue, Kind
from rules.content.cells import is_nothing, nearest, squash
from rules.content.faults import bad_value, quoted
from rules.content.kit import kit_name
from rules.errors import InvalidInputError
from rules.figures import MOST_WEAPONS, RIVAL_ROLES, Grade, Role, title_of
from rules.names import find, fold

Id = TypeVar("Id", bound=str)

_LONGEST_LIST = 20
_BETWEEN_THINGS = re.compile(r"[;,/|&+\r\n]|\band\b", re.IGNORECASE)
_AMERICAN = {"practiced": "practised", "saber": "sabre", "barreled": "barrelled"}
_VAGUE = ("", "gun", "of", "stick")
"""Each is a word for only one thing, which is seldom the thing that is meant."""
_MISSPELT = 80
"""How alike two words are, out of 100, when one is the other misspelt."""
_KINDS = {
    Kind.REVOLVER: "revolver pistol",
    Kind.RIFLE: "rifle carbine repeater",
    Kind.SHOTGUN: "shotgun",
}
_COUNTS = {"a pair of": 2, "pair of": 2, "three": 3, "two": 2, "one": 1, "an": 1, "a": 1}
_COUNTED = (
    r"(?P<count>[1-9][0-9]?)(?: ?[x×*] ?| )(?P<name>.+)",
    # A number in brackets needs its x, since it could otherwise be a price.
    r"(?P<name>.+?) ?\(?[x×*] ?(?P<count>[1-9][0-9]?)\)?",
    rf"(?P<count>{'|'.join(_COUNTS)}) (?P<name>.+)",
)


class Vocabulary(Generic[Id]):
    """A set of things, each of which answers to its id, its title, or words that only it has.

    `also` gives words that people add to a title, as in `Winchester rifle`.
    """

    def __init__(self, noun: str, titles: Mapping[Id, str], also: Mapping[Id, str] = {}) -> None:
        self.noun, self.titles, self.words = noun, titles, tuple(titles.values())
        self.spellings = {
            key: (title, key, f"{title} {also.get(key, '')}") for key, title in titles.items()
        }
        self._names = {squash(name): key for key in titles for name in (key, titles[key])}
        self._parts = {key: set(fold(" ".join(self.spellings[key])).split()) for key in titles}

    def write(self, things: Iterable[Id]) -> str:
        return "; ".join(self.titles[thing] for thing in things)

    def meanings(self, typed: str) -> list[Id]:
        """The thing with just that name, or else all that answer to every word of it."""
        words = [_AMERICAN.get(word, word) for word in fold(typed).split()]
        if named := self._names.get("".join(words)):
            return [named]
        if " ".join(words) in _VAGUE:
            return []
        return [thing for thing, known in self._parts.items() if known.issuperset(words)]

    def resembles(self, typed: str) -> bool:
        """Whether it could be meant for one of these things, however badly it is spelt."""
        known = set(self._names).union(*self._parts.values()).difference(_VAGUE)
        return any(
            process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=_MISSPELT)
            for word in fold(typed).split()
        )

    def misspells(self, typed: str) -> bool:
        """Whether it is all but the whole name of one of these things."""
        names = list(self._names)
        return bool(
            process.extractOne(squash(typed), names, scorer=fuzz.ratio, score_cutoff=_MISSPELT)
        )

    def read(self, typed: str) -> Id:
        """Raises InvalidInputError, with the nearest title, unless just one thing matches."""
        found = self.meanings(typed)
        if len(found) == 1:
            return found[0]
        titles = [self.titles[thing] for thing in found or self.titles]
        fault = (
            f"could be {' or '.join(titles)}" if found else f"is not {self.noun} that Faro knows"
        )
        raise bad_value(typed, fault, nearest(typed, titles))

    def read_once_each(self, typed: str) -> tuple[Id, ...]:
        things = tuple(map(self.read, split_list(typed)))
        if len(distinct := dict.fromkeys(things)) < len(things):
            raise bad_value(typed, f"repeats {self.noun}", self.write(distinct))
        return things


GRADES = Vocabulary("a class", {grade: title_of(grade) for grade in Grade})
ROLES = Vocabulary(
    "a role",
    {role: title_of(role).lower() for role in Role}
    | {billing: title_of(billing) for billing in (Role.A_LIST, Role.B_LIST)},
)
TRAITS = Vocabulary("a trait", {key: trait.name for key, trait in CATALOGUE.traits.items()})
SKILLS = Vocabulary("a skill", {key: skill.name for key, skill in CATALOGUE.skills.items()})
INJURIES = Vocabulary("an injury", {key: each.name for key, each in CATALOGUE.injuries.items()})


@lru_cache(maxsize=32)
def weapon_words(catalogue: Catalogue) -> Vocabulary[str]:
    names = {key: weapon.name for key, weapon in catalogue.armoury.items()}
    return Vocabulary("a weapon", names, _kind_words(catalogue))


@lru_cache(maxsize=32)
def kit_words(catalogue: Catalogue) -> Vocabulary[str]:
    names = {key: kit_name(key, catalogue) for key in (*catalogue.armoury, HORSE, DYNAMITE)}
    also = _kind_words(catalogue) | {DYNAMITE: "stick sticks of"}
    return Vocabulary("a weapon or other kit", names, also)


def _kind_words(catalogue: Catalogue) -> dict[str, str]:
    return {key: _KINDS.get(weapon.kind, "") for key, weapon in catalogue.armoury.items()}


def split_list(typed: str) -> list[str]:
    """The things in a cell that holds a list. Raises InvalidInputError if there are too many."""
    parts = [] if is_nothing(typed) else _BETWEEN_THINGS.split(typed)
    parts = [" ".join(part.split()) for part in parts if not is_nothing(part)]
    if len(parts) > _LONGEST_LIST:
        raise InvalidInputError(f"{quoted(typed)} lists over {_LONGEST_LIST} things. Shorten it.")
    return parts


def split_kit(typed: str, catalogue: Catalogue = CATALOGUE) -> list[str]:
    """Like `split_list`, but `2x Peacemaker & a horse` is Peacemaker, Peacemaker and horse."""
    known = kit_words(catalogue)
    # A name such as `Smith & Wesson` or `4 Bore` would be taken apart, so its id stands in for it.
    for key, name in sorted(known.titles.items(), key=lambda pair: -len(pair[1])):
        if key not in CATALOGUE.weapons and split_list(name) + _each(name, known) != [name, name]:
            typed = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", key, typed)
    parts = (part for part in split_list(typed) if fold(part) != "unarmed")
    return [name for part in parts for name in _each(part, known)]


def _each(part: str, known: Vocabulary[str]) -> list[str]:
    for pattern in _COUNTED:
        if found := re.fullmatch(pattern, part, re.IGNORECASE | re.ASCII):
            name, count = found["name"], _COUNTS.get(fold(found["count"])) or int(found["count"])
            # A name that is known as it stands, such as `Sharps`, is not a plural.
            if count > 1 and not known.meanings(name):
                name = re.sub("(?i)s$", "", re.sub("(?i)ves$", "fe", name))
            return [name] * count
    return [part]


def read_class(typed: str) -> Grade:
    return Grade.GREENHORN if is_nothing(typed) else GRADES.read(typed)


def read_roles(typed: str) -> tuple[Role, ...]:
    """The roles in their usual order. A refusal keeps the first of any that are rivals."""
    roles = set(map(ROLES.read, split_list(typed)))
    held = [[role for role in rivals if role in roles] for rivals in RIVAL_ROLES]
    kept = tuple(role for role in Role if role in roles and not any(role in h[1:] for h in held))
    if clash := next((rivals for rivals in held if len(rivals) > 1), None):
        both = " and ".join(ROLES.titles[role] for role in clash)
        fault = f"has {both}, and a figure can have only one of those"
        raise bad_value(typed, fault, ROLES.write(kept))
    return kept


def read_kit(typed: str, catalogue: Catalogue) -> list[str]:
    """The ids of the weapons, horses and sticks of dynamite in a list."""
    return list(map(kit_words(catalogue).read, split_kit(typed, catalogue)))


def read_weapons(typed: str, catalogue: Catalogue = CATALOGUE) -> tuple[str, ...]:
    known = weapon_words(catalogue)
    weapons = tuple(map(known.read, split_kit(typed, catalogue)))
    if len(weapons) > MOST_WEAPONS:
        carried = known.write(weapons[:MOST_WEAPONS])
        raise bad_value(typed, f"is more than {MOST_WEAPONS} weapons", carried)
    return weapons


def find_kit(typed: str, among: Collection[str], what: str, catalogue: Catalogue) -> list[str]:
    """The id of each item that a command lists, where the start of a word will do."""
    names, spellings = split_kit(typed, catalogue) or [typed], kit_words(catalogue).spellings
    ids = {n: find(n, among, spellings.__getitem__, what) for n in dict.fromkeys(names)}
    return [ids[name] for name in names]
