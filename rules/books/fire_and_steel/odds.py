"""The odds of shots and blows as the planner weighs them, in figures put out of the fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.books.fire_and_steel import modifiers, spotting
from rules.books.fire_and_steel.effects import WOUNDS, Attempt, Effect
from rules.books.fire_and_steel.weapons import FireAndSteelRow
from rules.content.catalogue import DYNAMITE, Weapon
from rules.dice import Modifier
from rules.ground.ground import Line
from rules.skirmish.planner.estimates import Odds, Shot
from rules.tables import RuleTables

_HARM = {Effect.MORALE_TEST: 0.17, Effect.ONE_WOUND: 0.6, Effect.TWO_WOUNDS: 0.8, Effect.DEAD: 1}
"""A wound costs an impulse, spoils every roll, and brings a morale test too."""
_SEEN_BY_ANOTHER = 0.15
"""The chance that a counter which the shooter misses is spotted by a friend, or shows itself."""
_MIDDLE_OF_A_BAND = 0.75


def odds_of(tables: RuleTables, attempt: Attempt, wounds: int) -> Odds:
    """The odds of an attack on a figure that has so many wounds already."""
    fatal = tables.number("hit-effects.fatal")

    def harm(effect: Effect) -> float:
        kills = effect.draws_blood and wounds + WOUNDS.get(effect, fatal) >= fatal
        return 1 if kills else _HARM.get(effect, 0)

    expected = sum(harm(effect) * float(p) for effect, p in attempt.chances(tables).items())
    return Odds(attempt.chance_to_wound(tables), expected)


@dataclass(frozen=True, slots=True)
class PlannedShot(Shot):
    """A shot whose line is still to be filled in. `skill` is the sum of the shooter's talents."""

    weapon: Weapon
    skill: int
    wounds: int
    changes: int
    surprise: bool
    target_wounds: int
    at_a_counter: bool
    """Whether it can be taken only if its target is spotted first."""
    knacks: modifiers.Knacks
    gloom: tuple[Modifier, ...]

    def bands(self, tables: RuleTables) -> Sequence[float]:
        return _bands(tables, self.weapon)

    def odds(self, tables: RuleTables, line: Line) -> Odds:
        shot = modifiers.Shot(
            self.weapon,
            line.range,
            (Modifier(name="skill", value=self.skill),),
            self.wounds,
            self.changes,
            modifiers.is_in_cover(line.cover),
            modifiers.is_obscured(line.cover),
            self.surprise,
            self.knacks,
            self.gloom,
        )
        chance, harm = odds_of(tables, shot.attempt(tables), self.target_wounds)
        if self.weapon.id == DYNAMITE and line.range <= tables.number("shooting.blast"):
            # The thrower takes the same attack.
            return Odds(chance, 0)
        if self.at_a_counter:
            usual = Line(range=line.range * _MIDDLE_OF_A_BAND, cover=line.cover)
            spotted = spotting.usual_chance(tables, usual, self.gloom)
            harm *= 1 - (1 - spotted) * (1 - _SEEN_BY_ANOTHER)
        return Odds(chance, harm)


@lru_cache(maxsize=256)
def _bands(tables: RuleTables, weapon: Weapon) -> list[int]:
    limits = {
        *FireAndSteelRow.of(weapon).limits(tables),
        tables.number("shooting.obscured-beyond"),
        tables.number("hit-effects.spread"),
        *[tables.number("shooting.blast")] * (weapon.id == DYNAMITE),
    }
    reach = FireAndSteelRow.of(weapon).reach(tables)
    return sorted(limit for limit in limits if limit <= reach)
