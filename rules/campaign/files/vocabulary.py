"""The classes, roles, weapons, traits and injuries, by the words that people use for them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.armoury import ARMOURY
from rules.campaign.files.cells import is_nothing, squash
from rules.campaign.files.faults import bad_value, nearest
from rules.figures import Grade, Injury, Role, Trait, title_of
from rules.names import fold

Id = TypeVar("Id", bound=str)

_BETWEEN = re.compile(r"[;,/\r\n]")
_AMERICAN = {"practiced": "practised", "saber": "sabre", "barreled": "barrelled"}
_VAGUE = ("gun", "pistol")
"""Each is part of only one weapon's name, which is seldom the weapon that is meant."""


@dataclass(frozen=True)
class Vocabulary(Generic[Id]):
    """A closed set of things. Each answers to its id, its title, or words that only it has."""

    noun: str
    """With its article."""
    titles: Mapping[Id, str]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.titles.values())

    def write(self, things: Iterable[Id]) -> str:
        return "; ".join(self.titles[thing] for thing in things)

    def read(self, typed: str) -> Id:
        """Raises InvalidInputError, with the nearest title, unless just one thing matches."""
        words = [_AMERICAN.get(word, word) for word in fold(typed).split()]
        found = self._called(words) or self._containing(words)
        if len(found) == 1:
            return found[0]
        if found:
            titles = [self.titles[thing] for thing in found]
            raise bad_value(typed, f"could be {' or '.join(titles)}", nearest(typed, titles))
        raise bad_value(typed, f"is not {self.noun} that Faro knows", nearest(typed, self.words))

    def read_list(self, typed: str) -> tuple[Id, ...]:
        parts = [] if is_nothing(typed) else _BETWEEN.split(typed)
        return tuple(self.read(part) for part in parts if not is_nothing(part))

    def _called(self, words: list[str]) -> list[Id]:
        return [
            thing
            for thing, title in self.titles.items()
            if "".join(words) in (squash(thing), squash(title))
        ]

    def _containing(self, words: list[str]) -> list[Id]:
        if " ".join(words) in ("", *_VAGUE):
            return []
        return [
            thing
            for thing, title in self.titles.items()
            if set(words) <= set(fold(f"{thing} {title}").split())
        ]


def _role_title(role: Role) -> str:
    return title_of(role) if role in (Role.A_LIST, Role.B_LIST) else title_of(role).lower()


GRADES = Vocabulary("a class", {grade: title_of(grade) for grade in Grade})
ROLES = Vocabulary("a role", {role: _role_title(role) for role in Role})
WEAPONS = Vocabulary("a weapon", {weapon.id: weapon.name for weapon in ARMOURY.values()})
TRAITS = Vocabulary("a trait", {trait: title_of(trait) for trait in Trait})
INJURIES = Vocabulary("an injury", {injury: title_of(injury) for injury in Injury})
