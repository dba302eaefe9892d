"""The catalogue: weapons, traits, skills and injuries, as data for every rulebook.

A game keeps the text of its catalogue, as it does that of its map, and so plays on unchanged.
"""

import tomllib
from enum import StrEnum
from functools import cached_property, lru_cache
from importlib import resources
from typing import Any, ClassVar, Literal, Self

from pydantic import field_validator

from rules.documents import Document, Json
from rules.model import Value

DYNAMITE, HORSE = "dynamite", "horse"
"""The kit that a figure owns apart from its list of weapons."""


class Kind(StrEnum):
    REVOLVER = "revolver"
    RIFLE = "rifle"
    SHOTGUN = "shotgun"
    BOW = "bow"
    THROWN = "thrown"
    HAND = "hand"
    EXPLOSIVE = "explosive"


class Tuning(Value):
    """How a weapon differs from its lines in the tables, in terms that every rulebook can play."""

    shots: int = 0
    """Between reloads. 0 leaves that to the tables."""
    range: int = 100
    """In per cent."""
    power: int = 0

    def stretched(self, distance: int) -> int:
        """A distance from the tables, in whatever unit, to the nearest whole one."""
        return (distance * self.range + 50) // 100


class Weapon(Value):
    """A kind of weapon. A rulebook reads its own part of `rows` through a `WeaponRow`."""

    id: str
    name: str
    kind: Kind
    price: int
    barrels: int = 1
    one_shot: bool = False
    muzzle_loading: bool = False
    rows: dict[str, Json] = {}
    like: str = ""
    tuning: Tuning = Tuning()
    withdrawn: bool = False
    """Nobody can have one, and it is listed only so that history can name it."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def is_gun(self) -> bool:
        return self.kind in (Kind.REVOLVER, Kind.RIFLE, Kind.SHOTGUN)


class WeaponRow(Value):
    """What one way of fighting knows of a weapon. A subclass names its key in `Weapon.rows`."""

    key: ClassVar[str]
    tuning: Tuning = Tuning()
    """The weapon's own."""

    @classmethod
    def of(cls, weapon: Weapon) -> Self:
        row: Self = _read_row(cls, weapon)
        return row


@lru_cache(maxsize=4096)
def _read_row(kind: type[WeaponRow], weapon: Weapon) -> Any:  # noqa: ANN401 - an instance of `kind`
    return kind.model_validate(weapon.rows.get(kind.key, {}) | {"tuning": weapon.tuning})


class RollKind(StrEnum):
    """The rolls that a trait can modify. A rulebook gives each to its nearest like."""

    SHOOT = "shoot"
    BRAWL = "brawl"
    BLOCK = "block"
    NERVE = "nerve"
    SPEED = "speed"
    """Who goes first: a draw, or initiative."""
    NOTICE = "notice"
    """Spotting an enemy, or reacting to one."""
    MOVE = "move"
    """The inches of a move on foot."""
    OTHER = "other"


class Trait(Value):
    """A trait or a lasting injury. A modifier above zero is good for the figure."""

    name: str
    gain: str = ""
    """What it does, for the menu in which it is picked."""
    looks: str = ""
    """For a WANTED poster, as words to follow the figure's name."""
    modifies: dict[RollKind, int] = {}
    ignores_woods: bool = False
    signature_weapon: bool = False
    """Whether the figure's first weapon is its signature, in a rulebook that has such a thing."""
    by_advance: bool = True
    at_hire: bool = False


class SkillId(StrEnum):
    """The skills that the rules know how to play."""

    SAWBONES = "sawbones"
    TWO_GUN = "two-gun"
    MARKSMAN = "marksman"
    QUICK_LOADER = "quick-loader"
    HORSEMAN = "horseman"
    SCOUT = "scout"
    SKULKER = "skulker"
    GRIT = "grit"
    RALLYING_CRY = "rallying-cry"
    HARD_STARE = "hard-stare"
    ROPER = "roper"
    POWDER_MAN = "powder-man"
    SAFECRACKER = "safecracker"
    BODYGUARD = "bodyguard"
    GAMBLER = "gambler"
    MANHUNTER = "manhunter"


class Skill(Value):
    """Something that changes what a player does with a figure."""

    name: str
    gain: str
    """What it does, for the menu in which it is picked."""
    price: int


class Catalogue(Document, Value):
    """Every weapon, trait, skill and lasting injury, by id."""

    format: Literal[1] = 1
    weapons: dict[str, Weapon]
    traits: dict[str, Trait]
    injuries: dict[str, Trait]
    skills: dict[str, Skill] = {}

    @field_validator("weapons", mode="before")
    @classmethod
    def _completed(cls, entries: dict[str, Json]) -> dict[str, Json]:
        """Give each weapon its id, and all that it leaves to the weapon that it is `like`."""
        done: dict[str, Json] = {}
        for key, entry in entries.items():
            own = dict(entry, id=key)
            like = own.get("like", "")
            if like and like not in done:
                raise ValueError(f"{key} is like {like}, which is not listed before it")
            model = done.get(like, {})
            done[key] = model | own | {"rows": model.get("rows", {}) | own.get("rows", {})}
        return done

    def __hash__(self) -> int:
        return len(self.weapons)

    @cached_property
    def armoury(self) -> dict[str, Weapon]:
        """The weapons that can be on a figure's list, which dynamite cannot."""
        stocked = (weapon for weapon in self.weapons.values() if not weapon.withdrawn)
        return {weapon.id: weapon for weapon in stocked if weapon.kind is not Kind.EXPLOSIVE}

    @cached_property
    def traits_and_injuries(self) -> dict[str, Trait]:
        return self.traits | self.injuries

    @property
    def traits_by_advance(self) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.by_advance]

    @property
    def traits_at_hire(self) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.at_hire]


@lru_cache(maxsize=32)
def read_catalogue(text: str) -> Catalogue:
    """A catalogue from its TOML. Every fight that has the same text shares the one object."""
    return Catalogue.load(tomllib.loads(text))


CATALOGUE_TEXT = "\n".join(
    resources.files("rules.content").joinpath(name).read_text(encoding="utf-8")
    for name in ("weapons.toml", "traits.toml", "skills.toml")
)
CATALOGUE = read_catalogue(CATALOGUE_TEXT)
"""The one that ships, to which a campaign adds its own weapons."""
