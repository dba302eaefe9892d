"""What a volley can be expected to do, and how soon: the planner's salvos on the Count."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rules.books.aces_and_eights import guns, shot, shot_clock
from rules.books.aces_and_eights.gaits import FEET, STILL, Motion
from rules.books.aces_and_eights.gunplay import Gunplay
from rules.books.aces_and_eights.lines_of_fire import gives_a_rest
from rules.books.aces_and_eights.shooting_styles import OWN_STYLE, PAIRED, USUAL
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Task, Volley
from rules.books.aces_and_eights.visibility import visibility
from rules.content.catalogue import Weapon
from rules.dice import total_of
from rules.engine.intents import Intent, to_shoot
from rules.engine.position import Posture
from rules.ground.ground import Cover, Line
from rules.names import counted
from rules.skirmish.planner.estimates import Odds, Salvo, Shot
from rules.tables import RuleTables

_HORIZON = 60
"""The Counts over which harm loses two thirds of its worth, as either figure may fall first."""
_SETTLED = 3
"""The number of shots in a row at one target after which its bonus grows no more."""
_MEAN_D4 = 2.5
_TYPICAL = {"steady": USUAL["steady"]} | PAIRED
_UNMEASURED = Line(range=0)


def discount(counts: float) -> float:
    """What something is worth so many Counts from now, beside having it at once."""
    return math.exp(-counts / _HORIZON)


def mean_harm(tables: RuleTables, row: str, power: int = 0) -> float:
    """The share of a fresh figure's hit points that a row of the table of damage takes."""
    dice, sides, added = tables.row(f"damage.{row}")
    return max(dice * (sides + 1) / 2 + added + power, 0) / (
        tables.number("damage.hit-points") + _MEAN_D4
    )


@dataclass(frozen=True, slots=True)
class PlannedVolley(Shot):
    """A volley whose line is still to be filled in. Its chance is that of its first shot."""

    weapon: Weapon
    posture: Posture
    """The target's."""
    spot: Part
    first: int
    """All that modifies the first shot but its range. `later` is the same for the others."""
    later: int
    repeats: float
    """How many first shots the others are worth, as each comes later."""
    guns: int
    cover_steps: int
    """The steps that skills add to the target's cover."""

    def bands(self, tables: RuleTables) -> Sequence[float]:
        return _bands(tables, self.weapon)

    def odds(self, tables: RuleTables, line: Line) -> Odds:
        modifier, damage = _at_range(tables, self.weapon, line.range)
        target = self.posture, shot_clock.stepped(line.cover, self.cover_steps), self.spot
        chance, first = _landing(tables, *target, self.first + modifier)
        _, later = _landing(tables, *target, self.later + modifier)
        ducked = self.posture is Posture.CROUCHING and line.cover.hides_a_croucher
        return Odds(chance, 0 if ducked else self.guns * damage * (first + self.repeats * later))


@dataclass(frozen=True, slots=True)
class _Cadence:
    """A shooter's own part in a volley. `first`, `later` and `repeats` are a `PlannedVolley`'s."""

    manner: str
    weapon: Weapon
    guns: int
    ignores_cover: bool
    counts: int
    """Up to the first shot."""
    first: int
    later: int
    repeats: float


class Forecast:
    """Works out the salvos for one question. A shooter is a figure, or a copy made by `later`."""

    def __init__(self, table: CountTable) -> None:
        self.table, self.tables, self.count = table, table.tables, table.position.count
        self._cadences: dict[Hashable, list[_Cadence]] = {}

    def later(
        self, figure: Shootist, counts: int, act: Act = Act.WAITING, **changes: object
    ) -> Shootist:
        """A copy of a figure as it will be, at a stand, once it has spent so many more Counts."""
        task = Task(act=act, due=self.count + self.delay(figure) + counts)
        return figure.model_copy(update={"task": task, "journey": None, "bead": None, **changes})

    def delay(self, figure: Shootist) -> int:
        """The Counts before it is free to act."""
        return figure.task.due - self.count if figure.task else 0

    def salvos(
        self,
        shooter: Shootist,
        target: Shootist,
        line: Line | None,
        node: int | None = None,
        words: str = "",
        first: tuple[Intent, ...] = (),
    ) -> Iterator[Salvo]:
        """A salvo in each manner, after the steps `first`. With no line, it is only an estimate."""
        table, delay = self.table, self.delay(shooter)
        light = (
            visibility(table, shooter, target, node) if line else table.position.gloom(self.tables)
        )
        still = _hard_to_see(self.tables, STILL, light)
        for cadence in self._cadences_of(shooter, target, line or _UNMEASURED, node):
            counts = delay + cadence.counts
            motion = target.motion(self.count + counts) if target.journey else STILL
            volley = PlannedVolley(
                cadence.weapon,
                target.posture,
                shooter.style.spot,
                cadence.first + _hard_to_see(self.tables, motion, light),
                cadence.later + still,
                cadence.repeats,
                cadence.guns,
                target.is_skulking - cadence.ignores_cover,
            )
            how = "fire your way" if cadence.manner == OWN_STYLE else f"{cadence.manner} fire"
            yield Salvo(
                f"{words}{how} at",
                (*first, to_shoot(target.id, cadence.manner)),
                (volley,),
                discount=discount(counts),
                timing=f"in {counted(counts, 'Count')}",
            )

    def _cadences_of(
        self, shooter: Shootist, target: Shootist, line: Line, node: int | None
    ) -> list[_Cadence]:
        """A cadence for each manner. They are cached, as most targets and places share them."""
        start, window = self.count + self.delay(shooter), self.tables.number("gunplay.window")
        rest = not shooter.prone and gives_a_rest(self.table, shooter, line, node)
        key = (
            (shooter.id, shooter.posture, shooter.journey is None, shooter.arms[0].rounds),
            (shooter.bead == target.id, shooter.hunts(target), line.turned, rest),
            tuple(start - when for when in shooter.fired if start - when < window),
        )
        if key not in self._cadences:
            near = line.model_copy(update={"range": 0})
            # How much to fear from an enemy is told well enough by its usual manner.
            up = shooter.id == self.table.position.up
            manners = shooter.manners if up else _TYPICAL
            volleys = {
                name: Volley(guns=places, manner=manner, shots=1, line=near)
                for name, manner in manners.items()
                if (places := shooter.guns_for(manner.technique))
            }
            self._cadences[key] = [
                _cadence(name, Gunplay(self.table, shooter, target, volley, node), start)
                for name, volley in volleys.items()
            ]
        return self._cadences[key]


def _cadence(manner: str, play: Gunplay, start: int) -> _Cadence:
    tables, counts = play.table.tables, play.table.counts(play.shooter, play.cost())
    first = replace(play.shots(start + counts)[0], target_motion=STILL, visibility=0)
    point_blank, _ = _at_range(tables, first.weapon, 0)
    gap, shots = _going_on(play)
    rapid = 1 + play.tally * ((tables.number("gunplay.window") - 1) // gap)
    later = replace(first, on_target=_SETTLED, rapid=rapid)
    return _Cadence(
        manner,
        first.weapon,
        len(play.guns),
        play.ignores_cover,
        counts,
        total_of(shot.accuracy(tables, first)) - point_blank,
        total_of(shot.accuracy(tables, later)) - point_blank,
        round(discount(gap) * (1 - discount(gap * shots)) / (1 - discount(gap)), 1),
    )


def _going_on(play: Gunplay) -> tuple[int, float]:
    """The Counts between the shots after the first, and how many of those the gun holds."""
    shooter = play.shooter.working_copy()
    again = replace(play, shooter=shooter).with_volley(line=_UNMEASURED)
    shooter.hold_only(play.volley.guns)
    shooter.bear_on(play.target.id)
    gun = again.guns[0]
    gun.discharge(play.target.id)
    # A gun that can fire with nothing in it is loaded as part of each shot.
    return max(total_of(again.cost()), 1), (gun.rounds or math.inf) if gun.can_fire else 0


@lru_cache(maxsize=256)
def _bands(tables: RuleTables, weapon: Weapon) -> tuple[float, ...]:
    reach = guns.reach(tables, weapon)
    limits = {*guns.bands(tables, weapon), tables.number("damage.close"), reach}
    return tuple(feet / FEET for feet in sorted(limits) if feet <= reach)


@lru_cache(maxsize=8192)
def _at_range(tables: RuleTables, weapon: Weapon, inches: float) -> tuple[int, float]:
    """The modifier for a range, and the harm of a hit on a limb at it."""
    feet = round(inches * FEET, 2)
    modifier = total_of(shot.at_range(tables, weapon, feet))
    return modifier, mean_harm(tables, shot.damage_row(tables, weapon, feet), weapon.tuning.power)


def _hard_to_see(tables: RuleTables, motion: Motion, light: int) -> int:
    return total_of(shot.hard_to_see(tables, motion, light))


@lru_cache(maxsize=8192)
def _landing(
    tables: RuleTables, posture: Posture, cover: Cover, spot: Part, modifier: int
) -> tuple[float, float]:
    """The chance of a hit, and the times its damage to expect. A graze counts as a wound."""
    lay = shot_clock.Lay.on(tables, posture, cover, spot)
    chances = shot_clock.chances_on_the_body(tables, lay, modifier)
    times = sum(chance * shot.times_for(tables, part) for part, chance in chances.items())
    return sum(chances.values()), times
