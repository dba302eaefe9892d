"""Making, changing and removing a campaign's own weapons. Each says what it did, for the log."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rules.campaign.campaign import Campaign
from rules.campaign.own_weapons import OwnWeapon, weapon_id
from rules.content.catalogue import CATALOGUE, Kind
from rules.content.cells import squash
from rules.content.faults import quoted
from rules.content.vocabulary import kit_words, split_kit, weapon_words
from rules.errors import IllegalActionError, InvalidInputError
from rules.figures import read_name
from rules.names import counted, find, signed

MOST_IN_USE = 10
"""As many as the menus of kit have room for."""
MOST_EVER = 100
LONGEST_WEAPON_NAME = 30
MOST_PRICE, MOST_SHOTS, MOST_POWER = 10_000, 30, 2
LEAST_RANGE, MOST_RANGE = 50, 200
_LIMITS = {
    "price": (0, MOST_PRICE),
    "shots": (0, MOST_SHOTS),
    "range": (LEAST_RANGE, MOST_RANGE),
    "power": (-MOST_POWER, MOST_POWER),
}
_PUNCTUATION = " .'’&-"
"""None of it is markup in a message, or parts the cells of a spreadsheet."""


@dataclass(frozen=True, slots=True)
class Design:
    """What a referee has said about a weapon. Whatever is None stays as it is."""

    rename: str | None = None
    like: str | None = None
    price: int | None = None
    shots: int | None = None
    range: int | None = None
    power: int | None = None


def in_use(weapons: Sequence[OwnWeapon]) -> dict[int, OwnWeapon]:
    """Those that have not been removed, by their places in the list."""
    return {place: weapon for place, weapon in enumerate(weapons) if not weapon.withdrawn}


def describe(weapon: OwnWeapon) -> str:
    tuning = weapon.tuning
    facts = [
        f"like the {CATALOGUE.weapons[weapon.like].name}",
        f"${weapon.price}",
        counted(tuning.shots, "shot") * bool(tuning.shots),
        f"{tuning.range}% range" * (tuning.range != 100),
        f"power {signed(tuning.power)}" * bool(tuning.power),
    ]
    return ", ".join(filter(None, facts))


def forge(campaign: Campaign, name: str, design: Design) -> str:
    """Change the weapon that has just that name, or else make one."""
    weapons, own = list(campaign.weapons), in_use(campaign.weapons)
    place = next((p for p, weapon in own.items() if squash(weapon.name) == squash(name)), None)
    if place is not None:
        old = weapons[place]
        new = weapons[place] = _redesigned(campaign, old, design)
        did = f"changed the weapon {old.name}" + f" to {new.name}" * (new.name != old.name)
    elif design.like is not None:
        model = _model(campaign, design.like).model_copy(update={"name": read_name(name)})
        weapons.append(new := _redesigned(campaign, model, design))
        did = f"made the weapon {new.name}"
    else:
        raise InvalidInputError(
            f"This campaign has no weapon of its own called {quoted(name)}. To make it, say which "
            "weapon it is like. To change a usual weapon's numbers, use /campaign override."
        )
    check(weapons)
    campaign.weapons = tuple(weapons)
    return f"{did}: {describe(new)}"


def remove(campaign: Campaign, name: str) -> str:
    """Withdraw a weapon that nobody carries."""
    own = in_use(campaign.weapons)
    place = find(name, own, lambda place: (own[place].name,), "weapon of this campaign's own")
    key, weapon = weapon_id(place), own[place]
    for roster in campaign.rosters:
        if bearer := next((figure for figure in roster.figures if key in figure.weapons), None):
            raise IllegalActionError(
                f"{bearer.name} of {roster.name} carries the {weapon.name}. "
                "Have it sold, or take it away with /campaign correct."
            )
    # Taking back the last fight must not put it into anybody's hands again.
    for roster in campaign.rewind.rosters if campaign.rewind else ():
        for member in roster.members:
            carried = tuple(weapon.like if w == key else w for w in member.figure.weapons)
            member.figure = member.figure.but(weapons=carried)
    withdrawn = weapon.model_copy(update={"withdrawn": True})
    campaign.weapons = (*campaign.weapons[:place], withdrawn, *campaign.weapons[place + 1 :])
    return f"removed the weapon {weapon.name}"


def check(weapons: Sequence[OwnWeapon]) -> None:
    """Raises unless a campaign can have those weapons."""
    names = [squash(weapon.name) for weapon in in_use(weapons).values()]
    if len(names) > MOST_IN_USE:
        raise IllegalActionError(
            f"A campaign has {MOST_IN_USE} weapons of its own at most. Change or remove one."
        )
    if len(weapons) > MOST_EVER:
        raise IllegalActionError(
            f"A campaign can make {MOST_EVER} weapons in all. Change one that it has."
        )
    if len(set(names)) < len(names):
        raise IllegalActionError("Two weapons cannot have the same name. Pick another.")
    for weapon in weapons:
        _check_name(weapon.name)
        _check_numbers(weapon)


def _model(campaign: Campaign, typed: str) -> OwnWeapon:
    """A copy of any weapon that is for sale, at what it costs here."""
    known, tables = weapon_words(campaign.catalogue), campaign.tables
    key = find(typed, known.titles, known.spellings.__getitem__, "weapon")
    own = {weapon_id(place): weapon for place, weapon in enumerate(campaign.weapons)}
    return own.get(key) or OwnWeapon(name="", like=key, price=tables.number(f"kit.{key}"))


def _redesigned(campaign: Campaign, weapon: OwnWeapon, design: Design) -> OwnWeapon:
    numbers = {"shots": design.shots, "range": design.range, "power": design.power}
    return OwnWeapon(
        name=weapon.name if design.rename is None else read_name(design.rename),
        like=weapon.like if design.like is None else _model(campaign, design.like).like,
        price=weapon.price if design.price is None else design.price,
        tuning=weapon.tuning.model_copy(update={k: n for k, n in numbers.items() if n is not None}),
    )


def _check_name(name: str) -> None:
    odd = [c for c in name if unicodedata.category(c)[0] not in "LMN" and c not in _PUNCTUATION]
    if (
        odd
        or len(read_name(name)) > LONGEST_WEAPON_NAME
        or not name.removeprefix(".")[:1].isalnum()
    ):
        raise InvalidInputError(
            f"{quoted(name)} will not do. Give a weapon {LONGEST_WEAPON_NAME} letters and digits "
            "at most, with only spaces and . ' & - between them."
        )
    # Or a posse file that names it would be misread in another campaign.
    ids = map(weapon_id, range(MOST_EVER))
    if all(map(kit_words(CATALOGUE).meanings, split_kit(name))) or squash(name) in ids:
        raise InvalidInputError(
            f"{quoted(name)} could be taken for other kit. Put a word of its own in the name."
        )


def _check_numbers(weapon: OwnWeapon) -> None:
    if (model := CATALOGUE.armoury.get(weapon.like)) is None:
        raise InvalidInputError(
            f"{weapon.name} is like {quoted(weapon.like)}, a weapon that this Faro lacks. "
            "Ask your host to upgrade it."
        )
    for key, number in ({"price": weapon.price} | weapon.tuning.model_dump()).items():
        least, most = _LIMITS[key]
        if not least <= number <= most:
            raise InvalidInputError(f"The {key} of {weapon.name} must be from {least} to {most}.")
    if weapon.tuning.shots and not model.is_gun:
        raise InvalidInputError(f"A {model.name.lower()} is not a gun. Set its shots to 0.")
    if model.kind is Kind.HAND and (weapon.tuning.range != 100 or weapon.tuning.power):
        raise InvalidInputError(
            f"Range and power count only in a shot, and a {model.name.lower()} does not shoot. "
            "Set the range to 100 and the power to 0."
        )
