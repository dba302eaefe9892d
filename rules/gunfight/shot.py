"""The arithmetic of one shot: a pure function of its situation and two dice."""

import itertools
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from rules.content.catalogue import Kind, Weapon
from rules.dice import Modifier, total_of
from rules.errors import IllegalActionError
from rules.ground.ground import Cover
from rules.gunfight.weapons import GunfightRow
from rules.skirmish.arms import hitting_power
from rules.tables import RuleTables

_RANGE_TOPICS = {
    Kind.REVOLVER: "revolvers",
    Kind.RIFLE: "rifles",
    Kind.SHOTGUN: "shotguns",
    Kind.BOW: "missiles",
    Kind.THROWN: "missiles",
    Kind.EXPLOSIVE: "missiles",
}
TWO_DICE = tuple(itertools.product(range(1, 7), repeat=2))


class Hit(StrEnum):
    JAM = "jam"
    EMPTY = "empty"
    MISS = "miss"
    DUCK_BACK = "duck-back"
    WOUND = "wound"
    GRIEVOUS = "grievous"
    MORTAL = "mortal"

    @property
    def draws_blood(self) -> bool:
        return self in (Hit.WOUND, Hit.GRIEVOUS, Hit.MORTAL)

    @property
    def misfired(self) -> bool:
        return self in (Hit.JAM, Hit.EMPTY)


class Stray(StrEnum):
    """Why a figure that nobody aimed at is rolled against."""

    WILD = "wild-shot"
    BLAST = "blast"


@dataclass(frozen=True, slots=True)
class Shot:
    """All that bears on a shot. `extras` are a rulebook's own modifiers."""

    weapon: Weapon
    range: float
    cover: Cover = Cover.OPEN
    accuracy: int = 0
    wounds: int = 0
    moves: int = 0
    barrels: int = 1
    aimed: bool = False
    vantage: bool = False
    off_hand: bool = False
    reaction: bool = False
    dazed: bool = False
    prone: bool = False
    snapshot: bool = False
    unaccustomed: bool = False
    target_crouching: bool = False
    target_prone: bool = False
    target_dodging: bool = False
    stray: Stray | None = None
    two_guns: bool = False
    manhunt: bool = False
    marksman: bool = False
    """The shooter's skill, which counts only for an aimed rifle."""
    skulker: bool = False
    extras: tuple[Modifier, ...] = ()


@lru_cache(maxsize=1024)
def range_limits(tables: RuleTables, weapon: Weapon) -> tuple[int, ...]:
    """The inches at which each of a weapon's range bands ends."""
    limits = tables.row(f"{_RANGE_TOPICS[weapon.kind]}.{GunfightRow.of(weapon).ranges}")
    return tuple(map(weapon.tuning.stretched, limits))


def reach(tables: RuleTables, weapon: Weapon) -> int:
    """The longest shot that a weapon can make, in inches."""
    return range_limits(tables, weapon)[-1]


def hurts(tables: RuleTables, wounds: int) -> dict[str, int]:
    """How often the `wounded` and `critical` modifiers of any table apply."""
    critical = wounds >= tables.number("wounds.critical")
    return {"wounded": 0 if critical else wounds, "critical": critical}


def modifiers(tables: RuleTables, shot: Shot) -> tuple[Modifier, ...]:
    """All that is added to a shot's dice. Raises IllegalActionError if it is impossible."""
    far = shot.range > tables.number("shooting.prone-beyond")
    others = {
        "accuracy": shot.accuracy,
        "aimed": shot.aimed,
        "vantage": shot.vantage and shot.cover is not Cover.OPEN,
        "moved": shot.moves,
        "off-hand": shot.off_hand,
        "reaction": shot.reaction,
        **hurts(tables, shot.wounds),
        "dazed": shot.dazed,
        "prone": shot.prone,
        "snapshot": shot.snapshot,
        "unaccustomed": shot.unaccustomed,
        "target-dodging": shot.target_dodging,
        "target-prone": shot.target_prone and far,
    }
    if shot.stray:
        others[shot.stray] = 1
    return (
        _range_modifier(tables, shot),
        *cover_modifiers(tables, shot.cover, shot.target_crouching),
        *tables.modifiers("shooting", others),
        *_skill_modifiers(tables, shot),
        *hitting_power(shot.weapon),
        *shot.extras,
    )


def _skill_modifiers(tables: RuleTables, shot: Shot) -> tuple[Modifier, ...]:
    covered = shot.cover not in (Cover.OPEN, Cover.BLIND)
    skills = {
        "two-gun": shot.two_guns,
        "manhunter": shot.manhunt,
        "marksman": covered and shot.marksman and shot.aimed and shot.weapon.kind is Kind.RIFLE,
        "skulker": covered and shot.skulker,
    }
    return tables.modifiers("gun-skills", skills)


def _range_modifier(tables: RuleTables, shot: Shot) -> Modifier:
    weapon = shot.weapon
    if weapon.kind is Kind.HAND:
        raise IllegalActionError(f"A {weapon.name.lower()} does not shoot. Brawl with it.")
    if shot.barrels > weapon.barrels:
        raise IllegalActionError(f"The {weapon.name} has one barrel. Leave barrels out.")
    topic = _RANGE_TOPICS[weapon.kind]
    limits = range_limits(tables, weapon)
    values = tables.row(f"{topic}.{'both-barrels' if shot.barrels > 1 else 'range'}")
    for band, limit, value in zip(tables.topics[topic].columns, limits, values, strict=True):
        if shot.range <= limit:
            return Modifier(
                name=f"both barrels at {band}" if shot.barrels > 1 else band, value=value
            )
    raise IllegalActionError(f"The {weapon.name} reaches {limits[-1]} inches. Get closer.")


def cover_modifiers(tables: RuleTables, cover: Cover, crouching: bool) -> tuple[Modifier, ...]:
    if crouching and cover.hides_a_croucher:
        raise IllegalActionError(
            f"A target crouching in {cover} cover is out of sight. Pick another target."
        )
    return tables.modifiers("cover", {f"crouching-{cover}" if crouching else cover: 1})


def outcome(tables: RuleTables, shot: Shot, dice: tuple[int, ...], modifier: int) -> Hit:
    if dice[0] == dice[1]:
        if dice[0] == 6:
            return Hit.GRIEVOUS
        if shot.weapon.is_gun and not shot.stray:
            return Hit.JAM if dice[0] == 1 else Hit.EMPTY
    return by_total(tables, sum(dice) + modifier, shot.cover)


def by_total(tables: RuleTables, total: int, cover: Cover) -> Hit:
    if total >= tables.number("wounds.mortal"):
        return Hit.MORTAL
    if total >= tables.number("wounds.wound"):
        return Hit.WOUND
    if total >= tables.number("wounds.duck-back"):
        return Hit.WOUND if cover is Cover.OPEN else Hit.DUCK_BACK
    return Hit.MISS


def chances(tables: RuleTables, shot: Shot) -> dict[Hit, Fraction]:
    modifier = total_of(modifiers(tables, shot))
    ways = Counter(outcome(tables, shot, dice, modifier) for dice in TWO_DICE)
    return {hit: Fraction(ways[hit], len(TWO_DICE)) for hit in Hit}


def chance_to_wound(tables: RuleTables, shot: Shot) -> float:
    modifier = total_of(modifiers(tables, shot))
    return _wounding(tables, shot.weapon, shot.cover is Cover.OPEN, modifier)


@lru_cache(maxsize=4096)
def _wounding(tables: RuleTables, weapon: Weapon, in_the_open: bool, modifier: int) -> float:
    hits = outcomes(tables, weapon, in_the_open, modifier)
    return sum(hit.draws_blood for hit in hits) / len(hits)


def outcomes(tables: RuleTables, weapon: Weapon, in_the_open: bool, modifier: int) -> list[Hit]:
    """What each of the 36 throws would do to a figure that is aimed at."""
    shot = Shot(weapon, 0, Cover.OPEN if in_the_open else Cover.LIGHT)
    return [outcome(tables, shot, dice, modifier) for dice in TWO_DICE]
