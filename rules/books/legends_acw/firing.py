"""A figure's shot, from the choice of a weapon to the wound, and loading it again."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.books.legends_acw.events import Attempt, Die, Fired, Reloaded
from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.shot import FACES, Lane, Outcome, Shot, chances, outcome, to_wound
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import Manner, Rating, manners_of, rating_of
from rules.content.catalogue import Kind, RollKind
from rules.dice import Modifier, total_of
from rules.engine.intents import Shoot
from rules.ground.ground import Line
from rules.skirmish.arms import Arm, Readiness
from rules.tables import RuleTables


@dataclass(frozen=True, slots=True)
class Way:
    """One way in which a figure can shoot."""

    tables: RuleTables
    shooter: Trooper
    arm: Arm
    manner: Manner
    rating: Rating

    @property
    def reach(self) -> int:
        fanned = self.arm.weapon.tuning.stretched(self.tables.number("gunfire.fan-range"))
        return fanned if self.manner is Manner.FAN else self.rating.range

    @property
    def dice(self) -> int:
        return self.tables.number("gunfire.fan-dice") if self.manner is Manner.FAN else 1

    @property
    def place(self) -> int:
        """Which of the shooter's weapons it uses."""
        return [arm.weapon.id for arm in self.shooter.arms].index(self.arm.weapon.id)

    def intent(self, target: Trooper) -> Shoot:
        words = [self.arm.weapon.name] * bool(self.place) + self.manner.split()
        return Shoot(target=target.id, manner=" ".join(words), empties=bool(self.manner))

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        if self.manner is Manner.FAN:
            return ()
        figure = self.shooter.figure
        skill = {"accuracy": figure.accuracy, "drunk": self.shooter.drunk}
        traits = self.tables.trait_modifiers(figure, RollKind.SHOOT)
        return self.tables.modifiers("veterans", skill) + traits

    def shot(self, target: Trooper, lane: Lane) -> Shot:
        number, fanning = self.tables.number, self.manner is Manner.FAN
        shootin = self.shooter.profile(self.tables).shootin - total_of(self.modifiers)
        return Shot(
            shootin=number("gunfire.fan-hit") if fanning else min(max(shootin, 2), max(FACES)),
            to_wound=self._to_wound(target, lane),
            in_the_way=tuple((thing, number(f"in-the-way.{thing}")) for thing in lane.in_the_way),
            # A fanned gun is empty in any case, which is as bad.
            can_jam=self.arm.weapon.is_gun and not fanning,
            tries=2 if self.manner is Manner.BARRELS else 1,
        )

    def hits(self, target: Trooper, lane: Lane | None) -> float:
        """The wounds to expect."""
        if lane is None or lane.range > self.reach:
            return 0
        return self.dice * float(chances(self.shot(target, lane))[Outcome.WOUND])

    def _to_wound(self, target: Trooper, lane: Lane) -> tuple[int, ...]:
        number, strength = self.tables.number, self.rating.strength
        if self.arm.weapon.kind is Kind.SHOTGUN and lane.range <= number("firearms.close-range"):
            strength = number("firearms.close-strength") + self.arm.weapon.tuning.power
        scores = to_wound(self.tables, strength, target.profile(self.tables).grit)
        if self.rating.buffalo_gun:
            return (min((*scores[:1], number("firearms.buffalo-wound"))),)
        return scores


def ways(tables: RuleTables, shooter: Trooper) -> list[Way]:
    """The ways in which a figure can still shoot this turn. Two of one weapon count once."""
    if shooter.fired or shooter.panicked or shooter.peace_bound:
        return []
    strength, found = shooter.profile(tables).strength, {}
    for arm in reversed([arm for arm in shooter.arms if arm.can_fire]):
        if shooter.moved <= (rating := rating_of(tables, arm.weapon, strength)).may_move:
            for manner in reversed(manners_of(arm.weapon)):
                found[arm.weapon.id, manner] = Way(tables, shooter, arm, manner, rating)
    return list(reversed(found.values()))


def fire(table: LegendsTable, way: Way, target: Trooper, lane: Lane) -> None:
    shooter, arm, shot = way.shooter, way.arm, way.shot(target, lane)
    attempts = []
    for _ in range(way.dice):
        dice: list[Die] = []
        result = outcome(shot, table.roller(shooter, dice))
        attempts.append(Attempt(dice=tuple(dice), outcome=result))
    results = [attempt.outcome for attempt in attempts]
    luck = table.position.seats[shooter.seat].luck
    for result in results:
        luck.count(result is Outcome.WOUND, float(chances(shot)[Outcome.WOUND]))

    shooter.fired, shooter.move_limit = True, way.rating.may_move
    if arm.weapon.kind is Kind.THROWN:
        arm.throw(target.id)
    elif Outcome.JAM in results:
        arm.readiness = Readiness.JAMMED
    elif way.rating.slow or way.manner is not Manner.PLAIN:
        arm.readiness = Readiness.EMPTY
    table.ground.face(shooter, Line(range=lane.range), target)
    table.tell(
        Fired(
            figure=shooter.id,
            target=target.id,
            weapon=arm.weapon.id,
            manner=way.manner,
            range=lane.range,
            modifiers=way.modifiers,
            attempts=tuple(attempts),
        )
    )
    for _ in range(results.count(Outcome.WOUND)):
        if target.standing:
            table.wound(target, shooter, arm.weapon.id)


def reload(table: LegendsTable, figures: Sequence[Trooper]) -> None:
    """Whoever has not fired loads one weapon. A prone recruit cannot load a muzzle-loader."""
    loaded, cannot = [], []
    for figure in figures:
        fouled = [arm for arm in figure.arms if arm.fouled and not figure.fired]
        green = figure.rank is Rank.RECRUIT
        barred = green and figure.prone
        if arm := next((a for a in fouled if not (barred and a.weapon.muzzle_loading)), None):
            arm.make_ready()
            figure.loading = green and arm.weapon.muzzle_loading
            loaded.append(figure.id)
        elif fouled:
            cannot.append(figure.id)
    if loaded or cannot:
        marked = tuple(figure.id for figure in figures if figure.loading)
        table.tell(Reloaded(figures=tuple(loaded), cannot=tuple(cannot), marked=marked))
