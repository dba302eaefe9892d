"""A figure's shot, from the choice of a weapon to the wound, and loading it again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.books.legends_acw.events import Attempt, Die, Fired, Reloaded
from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.shot import (
    FACES,
    Lane,
    Outcome,
    Shot,
    chances,
    outcome,
    scores_to_pass,
    to_wound,
)
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import Manner, Rating, manners_of, rating_of
from rules.content.catalogue import Kind, RollKind, SkillId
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
    gloom: tuple[Modifier, ...] = ()
    twin: Arm | None = None
    """A Two-gun's other pistol, which rolls the second die."""

    @property
    def reach(self) -> int:
        fanned = self.arm.weapon.tuning.stretched(self.tables.number("gunfire.fan-range"))
        return fanned if self.manner is Manner.FAN else self.rating.range

    @property
    def dice(self) -> int:
        if self.manner is Manner.FAN:
            return self.tables.number("gunfire.fan-dice")
        return 2 if self.twin else 1

    @property
    def lavish(self) -> bool:
        """Whether it gives up a later shot to reload a gun that need not have been emptied."""
        return self.manner.empties and not self.shooter.figure.has(SkillId.QUICK_LOADER)

    @property
    def place(self) -> int:
        """Which of the shooter's weapons it uses."""
        return [arm.weapon.id for arm in self.shooter.arms].index(self.arm.weapon.id)

    def intent(self, target: Trooper) -> Shoot:
        words = [self.arm.weapon.name] * bool(self.place) + self.manner.split()
        return Shoot(target=target.id, manner=" ".join(words), empties=self.manner.empties)

    def modifiers(self, target: Trooper) -> tuple[Modifier, ...]:
        """All that bears on the roll to hit."""
        if self.manner is Manner.FAN:
            return ()
        figure, tables = self.shooter.figure, self.tables
        skills = {
            "two-gun": self.twin is not None,
            "manhunter": figure.has(SkillId.MANHUNTER) and target.figure.wanted,
        }
        return (
            *tables.modifiers(
                "veterans", {"accuracy": figure.accuracy, "drunk": self.shooter.drunk}
            ),
            *tables.trait_modifiers(figure, RollKind.SHOOT),
            *tables.modifiers("posse-skills", skills),
            *self.gloom,
        )

    def cover_shift(self, target: Trooper) -> int:
        """What a Skulker and a Marksman add to the score for the target's cover."""
        shooter, number = self.shooter, self.tables.number
        aimed = self.arm.weapon.kind is Kind.RIFLE and not shooter.moved
        marksman = aimed and shooter.figure.has(SkillId.MARKSMAN)
        return (
            number("posse-skills.skulker") * target.is_skulking
            - number("posse-skills.marksman") * marksman
        )

    def shot(self, target: Trooper, lane: Lane) -> Shot:
        number, fanning = self.tables.number, self.manner is Manner.FAN
        shootin = self.shooter.profile(self.tables).shootin - total_of(self.modifiers(target))
        return Shot(
            shootin=number("gunfire.fan-hit") if fanning else min(max(shootin, 2), max(FACES)),
            to_wound=self._to_wound(target, lane),
            in_the_way=scores_to_pass(self.tables, lane.in_the_way, self.cover_shift(target)),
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


def ways(table: LegendsTable, shooter: Trooper) -> list[Way]:
    """The ways in which a figure can still shoot this turn. Two of one weapon count once."""
    if shooter.fired or shooter.unnerved or shooter.peace_bound:
        return []
    tables, gloom = table.tables, table.gloom()
    strength, found = shooter.profile(tables).strength, {}
    for arm in reversed([arm for arm in shooter.arms if arm.can_fire]):
        if shooter.moved <= (rating := rating_of(tables, arm.weapon, strength)).may_move:
            for manner in reversed(manners_of(arm.weapon)):
                found[arm.weapon.id, manner] = Way(tables, shooter, arm, manner, rating, gloom)
    usual = list(reversed(found.values()))
    return usual + _with_two_guns(shooter, usual)


def _with_two_guns(shooter: Trooper, usual: list[Way]) -> list[Way]:
    if not shooter.figure.has(SkillId.TWO_GUN):
        return []
    pistols = [arm for arm in shooter.arms if arm.can_fire and arm.weapon.kind is Kind.REVOLVER]
    return [
        replace(way, manner=Manner.TWO_GUNS, twin=pistols[1])
        for way in usual
        if pistols[1:] and way.arm is pistols[0] and way.manner is Manner.PLAIN
    ]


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
    _discharge(way, arm, results[0], target)
    if way.twin:
        _discharge(way, way.twin, results[1], target)
    table.ground.face(shooter, Line(range=lane.range), target)
    table.tell(
        Fired(
            figure=shooter.id,
            target=target.id,
            weapon=arm.weapon.id,
            manner=way.manner,
            range=lane.range,
            modifiers=way.modifiers(target),
            attempts=tuple(attempts),
        )
    )
    for _ in range(results.count(Outcome.WOUND)):
        if target.standing:
            victim = table.position.fighter(table.shielded(target).id)
            table.wound(victim, shooter, arm.weapon.id)


def _discharge(way: Way, arm: Arm, result: Outcome, target: Trooper) -> None:
    """Leave a weapon as its shot does."""
    strength = way.shooter.profile(way.tables).strength
    if arm.weapon.kind is Kind.THROWN:
        arm.throw(target.id)
    elif result is Outcome.JAM:
        arm.readiness = Readiness.JAMMED
    elif way.manner.empties or rating_of(way.tables, arm.weapon, strength).slow:
        arm.readiness = Readiness.EMPTY


def reload(table: LegendsTable, figures: Sequence[Trooper]) -> None:
    """Whoever has not fired loads one weapon, and so does a Quick loader who has.

    A prone recruit cannot load a muzzle-loader.
    """
    loaded, cannot = [], []
    for figure in figures:
        fouled = [arm for arm in figure.arms if _has_time_to_ready(figure, arm)]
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


def _has_time_to_ready(figure: Trooper, arm: Arm) -> bool:
    quick = figure.figure.has(SkillId.QUICK_LOADER) and arm.readiness is Readiness.EMPTY
    return quick or (arm.fouled and not figure.fired)
