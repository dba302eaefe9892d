"""The arithmetic of one shot: its accuracy, its roll and its damage."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from rules.books.aces_and_eights import guns, shot_clock
from rules.books.aces_and_eights.gaits import Gait, Motion
from rules.books.aces_and_eights.guns import Familiarity
from rules.books.aces_and_eights.modifiers import Modifiers, column
from rules.books.aces_and_eights.shot_clock import BONUS_DIE, D20, Hole, Lay, Outcome
from rules.books.aces_and_eights.silhouettes import BODY, Part
from rules.books.aces_and_eights.wounds import Hurts, Penalty
from rules.cards import DECK
from rules.content.catalogue import Kind, Weapon
from rules.dice import Modifier, Throw, total_of
from rules.errors import IllegalActionError
from rules.model import Value
from rules.skirmish.arms import hitting_power
from rules.tables import RuleTables

DARKEST = 8

Roll = Callable[[str, int, int], tuple[int, ...]]
"""Rolls dice, given what they are for, how many, and their sides."""

_MOST_ON_ONE_TARGET, _MOST_RAPID = 3, 6
_TIMES = {Part.HEAD: "head", Part.CHEST: "trunk", Part.BELLY: "trunk"}


@dataclass(frozen=True, slots=True)
class Shot:
    """All that bears on a shot. `aiming` and `gunplay` are rows of those tables."""

    weapon: Weapon
    feet: float
    skill: Modifiers
    motion: Motion
    target_motion: Motion
    visibility: int
    hurts: Hurts
    familiarity: Familiarity
    aiming: list[str]
    gunplay: list[str] = field(default_factory=list)
    on_target: int = 1
    """Which shot this is of those in a row at its target."""
    rapid: int = 1
    """Which it is of those in quick succession."""
    lay: Lay = field(default_factory=Lay)


class Damage(Value):
    throw: Throw
    times: int = 1


class Result(Value):
    throw: Throw
    hole: Hole | None = None
    damage: Damage | None = None
    """There is no roll for a graze."""
    points: int = 0

    @property
    def hit(self) -> bool:
        return self.hole is not None and self.hole.part in BODY


def accuracy(tables: RuleTables, shot: Shot) -> Modifiers:
    """All that modifies a shot's d20. Raises IllegalActionError if there can be no such shot."""
    if shot.motion.gait.forbids_shooting:
        raise IllegalActionError(f"Nobody can shoot at a {shot.motion.gait}. Pick another gait.")
    short = shot.weapon.kind in (Kind.REVOLVER, Kind.THROWN)
    gunplay = dict.fromkeys(shot.gunplay, True) | {
        f"same-{min(shot.on_target, _MOST_ON_ONE_TARGET)}": shot.on_target > 1,
        f"rapid-{min(shot.rapid, _MOST_RAPID)}": shot.rapid > 1,
    }
    return (
        *shot.skill,
        *at_range(tables, shot.weapon, shot.feet),
        *column(tables, "aiming", shot.aiming, 1),
        *column(tables, "familiarity", [shot.familiarity], 1),
        *tables.modifiers("gunplay", gunplay),
        *column(tables, "on-the-move", shot.motion.rows, 1 if short else 2),
        *hard_to_see(tables, shot.target_motion, shot.visibility),
        *shot.hurts.penalties(tables, Penalty.ACCURACY),
    )


@lru_cache(maxsize=8192)
def at_range(tables: RuleTables, weapon: Weapon, feet: float) -> Modifiers:
    if feet > (reach := guns.reach(tables, weapon)):
        raise IllegalActionError(f"The {weapon.name} carries {reach} feet. Get closer.")
    band = sum(feet > limit for limit in guns.bands(tables, weapon))
    value = tables.row("ranges.range")[band]
    return (Modifier(name="range", value=value),) if value else ()


@lru_cache(maxsize=1024)
def hard_to_see(tables: RuleTables, target_motion: Motion, visibility: int) -> Modifiers:
    """What the target's gait and the visibility take from a shot."""
    moving = {row: row != Gait.HORSE_STANDING for row in target_motion.rows}
    return (
        *tables.modifiers("moving-targets", moving),
        *tables.modifiers("visibility", {str(visibility): visibility > 0}),
    )


def chance_to_hit(tables: RuleTables, shot: Shot) -> float:
    return shot_clock.chance_to_hit(tables, shot.lay, total_of(accuracy(tables, shot)))


def take(tables: RuleTables, shot: Shot, roll: Roll) -> Result:
    """Roll the d20, draw a card if one is needed, and roll any damage."""
    throw = _to_hit(accuracy(tables, shot), roll)
    outcome = shot_clock.outcome(tables, throw.total)
    if outcome is Outcome.MISS:
        return Result(throw=throw)
    card = DECK[roll("draws a card", 1, len(DECK))[0] - 1] if outcome is Outcome.CARD else None
    hole = shot_clock.place(tables, shot.lay, throw.total, card)
    if hole.graze:
        return Result(throw=throw, hole=hole, points=tables.number("damage.graze"))
    if hole.part not in (*BODY, Part.HORSE):
        return Result(throw=throw, hole=hole)
    rolled = roll_damage(tables, damage_row(tables, shot.weapon, shot.feet), roll)
    damage = Damage(
        throw=Throw(dice=rolled.dice, modifiers=rolled.modifiers + hitting_power(shot.weapon)),
        times=times_for(tables, hole.part),
    )
    points = max(damage.throw.total, 0) * damage.times
    return Result(throw=throw, hole=hole, damage=damage, points=points)


def damage_row(tables: RuleTables, weapon: Weapon, feet: float) -> str:
    close = weapon.kind is Kind.SHOTGUN and feet <= tables.number("damage.close")
    return guns.row_of(weapon) + "-close" * close


def times_for(tables: RuleTables, part: Part) -> int:
    """What a hit on that part multiplies the damage by."""
    return tables.number(f"damage.{_TIMES.get(part, 'limb')}")


def roll_damage(tables: RuleTables, row: str, roll: Roll) -> Throw:
    count, sides, added = tables.row(f"damage.{row}")
    plus = Modifier(name=tables.entries[f"damage.{row}"].name, value=added)
    dice = roll("rolls damage", count, sides) if sides else ()
    return Throw(dice=dice, modifiers=(plus,) * (added > 0))


def _to_hit(modifiers: Modifiers, roll: Roll) -> Throw:
    dice = roll("shoots", 1, D20)
    again = dice == (D20,)
    while again:
        (face,) = roll("adds to a natural 20", 1, BONUS_DIE)
        modifiers += (Modifier(name=f"natural 20 (rolled {face})", value=face - 1),)
        again = face == BONUS_DIE
    return Throw(dice=dice, modifiers=modifiers)
