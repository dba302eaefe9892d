"""A campaign's own weapons, and the catalogue that has them beside those that ship."""

from functools import lru_cache

import tomlkit

from rules.content.catalogue import CATALOGUE, CATALOGUE_TEXT, Tuning
from rules.content.county.library import RARE_GUN_TEXT
from rules.documents import Json
from rules.model import Value


class OwnWeapon(Value):
    """A weapon that a referee has made, like one that ships."""

    name: str
    like: str
    price: int
    tuning: Tuning = Tuning()
    withdrawn: bool = False
    """It has been removed, and is kept so that the dead and the newspapers can name it."""

    def as_entry(self) -> Json:
        """Its table in a catalogue's text."""
        entry = self.model_dump(exclude_defaults=True)
        if shots := self.tuning.shots:
            barrels = min(CATALOGUE.weapons[self.like].barrels, shots)
            entry |= {"one_shot": shots == 1, "barrels": barrels}
        return entry


def weapon_id(place: int) -> str:
    """The id of the weapon at a place in its campaign's list, from which none is ever taken."""
    return f"own{place + 1}"


@lru_cache(maxsize=64)
def catalogue_text(weapons: tuple[OwnWeapon, ...], has_a_county: bool = False) -> str:
    entries = {weapon_id(place): weapon.as_entry() for place, weapon in enumerate(weapons)}
    own = [tomlkit.dumps({"weapons": entries})] if entries else []
    return "\n".join([CATALOGUE_TEXT, *[RARE_GUN_TEXT] * has_a_county, *own])
