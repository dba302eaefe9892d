"""The classes, roles, weapons, traits and injuries, by the words that people use for them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules.campaign.files.cells import is_nothing, squash
from rules.campaign.files.faults import bad_value, nearest, quoted
from rules.campaign.files.limits import LONGEST_LIST
from rules.content.catalogue import CATALOGUE, DYNAMITE, HORSE, Kind
from rules.content.kit import kit_name
from rules.errors import InvalidInputError
from rules.figures import Grade, Role, title_of
from rules.names import fold

Id = TypeVar("Id", bound=str)

_BETWEEN = re.compile(r"[;,/|&+\r\n]|\band\b", re.IGNORECASE)
_AMERICAN = {"practiced": "practised", "saber": "sabre", "barreled": "barrelled"}
_VAGUE = ("", "gun", "of", "stick")
"""Each is a word for only one thing, which is seldom the thing that is meant."""
_A_SLIP = 80
"""How alike two words are, out of 100, when one is the other misspelt."""
_KINDS = {
    Kind.REVOLVER: "revolver pistol",
    Kind.RIFLE: "rifle carbine repeater",
    Kind.SHOTGUN: "shotgun",
}


def parts_of(typed: str) -> list[str]:
    """The things in a cell that holds a list. Raises InvalidInputError if there are too many."""
    parts = [] if is_nothing(typed) else _BETWEEN.split(typed)
    parts = [" ".join(part.split()) for part in parts if not is_nothing(part)]
    if len(parts) > LONGEST_LIST:
        raise InvalidInputError(f"{quoted(typed)} lists over {LONGEST_LIST} things. Shorten it.")
    return parts


@dataclass(frozen=True)
class Vocabulary(Generic[Id]):
    """A closed set of things. Each answers to its id, its title, or words that only it has."""

    noun: str
    """With its article."""
    titles: Mapping[Id, str]
    also: Mapping[Id, str] = field(default_factory=dict)
    """Words that people add to a title, as in `Winchester rifle`."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.titles.values())

    def spellings(self, thing: Id) -> tuple[str, str, str]:
        """Its title, its id, and its title with all that may be added."""
        title = self.titles[thing]
        return title, thing, f"{title} {self.also.get(thing, '')}"

    def write(self, things: Iterable[Id]) -> str:
        return "; ".join(self.titles[thing] for thing in things)

    def meanings(self, typed: str) -> list[Id]:
        """The thing with just that name, or else all that answer to every word of it."""
        words = [_AMERICAN.get(word, word) for word in fold(typed).split()]
        if called := self._names.get("".join(words)):
            return [called]
        if " ".join(words) in _VAGUE:
            return []
        return [thing for thing, known in self._words.items() if known.issuperset(words)]

    def resembles(self, typed: str) -> bool:
        """Whether it could be meant for one of these things, however badly it is spelt."""
        known = set(self._names).union(*self._words.values()).difference(_VAGUE)
        return any(
            process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=_A_SLIP)
            for word in fold(typed).split()
        )

    def read(self, typed: str) -> Id:
        """Raises InvalidInputError, with the nearest title, unless just one thing matches."""
        found = self.meanings(typed)
        if len(found) == 1:
            return found[0]
        if found:
            titles = [self.titles[thing] for thing in found]
            raise bad_value(typed, f"could be {' or '.join(titles)}", nearest(typed, titles))
        raise bad_value(typed, f"is not {self.noun} that Faro knows", nearest(typed, self.words))

    def read_list(self, typed: str) -> tuple[Id, ...]:
        return tuple(map(self.read, parts_of(typed)))

    @cached_property
    def _names(self) -> dict[str, Id]:
        return {
            squash(name): thing for thing, title in self.titles.items() for name in (thing, title)
        }

    @cached_property
    def _words(self) -> dict[Id, set[str]]:
        return {thing: set(fold(" ".join(self.spellings(thing))).split()) for thing in self.titles}


def _role_title(role: Role) -> str:
    return title_of(role) if role in (Role.A_LIST, Role.B_LIST) else title_of(role).lower()


GRADES = Vocabulary("a class", {grade: title_of(grade) for grade in Grade})
ROLES = Vocabulary("a role", {role: _role_title(role) for role in Role})
WEAPONS: Vocabulary[str] = Vocabulary(
    "a weapon",
    {weapon.id: weapon.name for weapon in CATALOGUE.armoury.values()},
    {weapon.id: _KINDS.get(weapon.kind, "") for weapon in CATALOGUE.armoury.values()},
)
KIT = Vocabulary(
    "a weapon or other kit",
    {**WEAPONS.titles, HORSE: kit_name(HORSE), DYNAMITE: kit_name(DYNAMITE)},
    {**WEAPONS.also, DYNAMITE: "stick sticks of"},
)
TRAITS = Vocabulary("a trait", {trait: title_of(trait) for trait in CATALOGUE.traits})
INJURIES = Vocabulary("an injury", {injury: title_of(injury) for injury in CATALOGUE.injuries})
