"""The ways in which a figure could spend its impulses on firing at a target."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.books.fire_and_steel import aiming, talents
from rules.books.fire_and_steel.combatant import Combatant, Firing
from rules.books.fire_and_steel.odds import PlannedShot
from rules.books.fire_and_steel.position import Phase
from rules.books.fire_and_steel.shooting import changes_of_target
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.volleys import Volley, volleys
from rules.dice import total_of
from rules.engine.intents import Aim, Finish, Reload
from rules.skirmish.planner.estimates import Salvo

_IN_COMBAT = 0.8
"""What a shot that waits for the Combat phase is worth, as the enemy may fire first."""
_AIMED = 0.1
"""What an Aim marker's bonus to initiative adds to that."""
_MAY_MOVE_OFF = 0.8
"""What is left of it while its target has still to move."""
_A_RELOAD_MARKER, _A_THROWN_BLADE, _A_STICK = 0.015, 0.08, 0.1
_A_FRIEND = 2
"""A friend in a blast counts for so many enemies."""
_TIMES = {1: "fire", 2: "fire twice"}


def in_the_blast(
    table: FireAndSteelTable, thrower: Combatant, target: Combatant
) -> tuple[int, int]:
    """How many enemies dynamite is known to catch, and how many others beside its thrower."""
    position, inches = table.position, table.tables.number("shooting.blast")
    caught = {
        figure.id
        for figure in position.standing()
        if figure.id == target.id or table.ground.is_near(target, figure, inches)
    } - {thrower.id}
    enemies = sum(enemy.id in caught for enemy in position.enemies(thrower))
    return enemies, len(caught) - enemies


class Salvos:
    """Lists salvos for figures that are out of contact, or for copies of them."""

    def __init__(self, table: FireAndSteelTable) -> None:
        self.table, self.tables = table, table.tables
        self._gloom = table.gloom()
        self._skills: dict[str, int] = {}

    def of(self, shooter: Combatant, target: Combatant) -> Iterator[Salvo]:
        if self.table.position.phase is Phase.COMBAT:
            aimed = aiming.in_npoa(self.table, shooter, target)
            for volley in self._volleys(shooter, shooter.firing):
                yield self._at_once(shooter, volley, target, aimed)
            return
        yield from self._in_the_move_phase(shooter, target)
        if loaded := self._reloaded(shooter):
            for salvo in self._in_the_move_phase(loaded, target):
                steps = (Reload(needed=True), *salvo.steps)
                yield replace(salvo, words=f"reload, {salvo.words}", steps=steps)

    def before_a_move(self, shooter: Combatant, target: Combatant) -> Iterator[Salvo]:
        for volley, _ in self._affordable(shooter, target):
            yield self._at_once(shooter, volley, target)

    def _in_the_move_phase(self, shooter: Combatant, target: Combatant) -> Iterator[Salvo]:
        """For each weapon, a shot at once if that can be paid for, or else a wait for one."""
        affordable = self._affordable(shooter, target)
        for volley, left in affordable:
            salvo = self._at_once(shooter, volley, target)
            yield self._and_again(salvo, shooter, volley, target, left)
        # At an own table a wait needs no target, as nothing is measured until the shot.
        if self.table.on_a_map:
            used = [volley.key for volley, _ in affordable]
            for volley in self._volleys(shooter, Firing()):
                if volley.key not in used and self._is_free_to_choose(shooter, target):
                    yield self._waiting(shooter, volley, target)

    def _affordable(self, shooter: Combatant, target: Combatant) -> list[tuple[Volley, int]]:
        """What it could aim and fire in the Move phase, each with the impulses then left."""
        if target.hidden or not (found := self._volleys(shooter, shooter.firing)):
            return []
        left = shooter.impulses(self.tables) - (not aiming.in_npoa(self.table, shooter, target))
        return [(volley, left - volley.cost) for volley in found if volley.cost <= left]

    def _at_once(
        self, shooter: Combatant, volley: Volley, target: Combatant, aimed: bool = True
    ) -> Salvo:
        arm, firing = volley.arm, shooter.firing
        times = firing.spare if firing.gun == arm.weapon.id else self._rate(volley)
        run = _run(volley, times)
        shots = self._shots(shooter, run, target, aimed, changes_of_target(shooter, target))
        steps = tuple(each.intent(shooter, target) for each in run)
        if arm.row.is_thrown:
            words = f"throw {arm.name}" if arm.is_dynamite else f"throw the {arm.name}"
        else:
            words = "fire" if volley.twin else _TIMES.get(times, f"fire {times} times")
            words += _naming(shooter, volley)
        return self._priced(Salvo(f"{words} at", steps, shots), shooter, volley, target)

    def _and_again(
        self, salvo: Salvo, shooter: Combatant, volley: Volley, target: Combatant, left: int
    ) -> Salvo:
        """The salvo with a wait to fire again in the Combat phase, if its impulses allow."""
        markers = self._markers(shooter, volley)
        # The plain reload is for the first gun that has markers.
        another_is_empty = markers and (volley.twin or any(arm.reloads for arm in shooter.arms))
        if volley.arm.row.is_thrown or left <= markers or another_is_empty:
            return salvo
        later = self._shots(shooter, _run(volley, self._rate(volley)), target, aimed=True)
        return replace(
            salvo,
            words=f"fire{_naming(shooter, volley)} now and later at",
            steps=(*salvo.steps, *[Reload(needed=True)] * bool(markers), Finish()),
            shots=(*salvo.shots, *later),
        )

    def _waiting(self, shooter: Combatant, volley: Volley, target: Combatant) -> Salvo:
        """Saving an impulse for the Combat phase, and aiming if there is another to spare."""
        aimed = aiming.in_npoa(self.table, shooter, target)
        just_laid = shooter.aim and shooter.spent
        aims = not (aimed or just_laid) and shooter.impulses(self.tables) > 1
        discount = _IN_COMBAT + _AIMED * (aimed or aims)
        salvo = Salvo(
            f"{'aim, ' * aims}ready{_naming(shooter, volley)} for",
            (*[Aim(target=target.id)] * aims, Finish()),
            self._shots(shooter, _run(volley, self._rate(volley)), target, aimed or aims),
            discount=discount * (_MAY_MOVE_OFF if self.table.position.is_due(target) else 1),
        )
        return self._priced(salvo, shooter, volley, target)

    def _is_free_to_choose(self, shooter: Combatant, target: Combatant) -> bool:
        """The first shot of the Combat phase must go into the NpoA, if anybody is there."""
        if not (shooter.aim and shooter.spent) or aiming.in_npoa(self.table, shooter, target):
            return True
        enemies = self.table.position.spotted_enemies(shooter)
        return not any(aiming.in_npoa(self.table, shooter, enemy) for enemy in enemies)

    def _reloaded(self, shooter: Combatant) -> Combatant | None:
        """A copy with just its first empty gun, loaded, unless it has a gun that is ready."""
        guns = [
            arm for arm in shooter.arms if arm.reloads or (arm.can_fire and not arm.row.is_thrown)
        ]
        if not guns or not all(gun.reloads for gun in guns):
            return None
        # The other weapons keep their places, by which a shot's intent is named.
        arms = [arm.model_copy(update={"reloads": int(arm is not guns[0])}) for arm in shooter.arms]
        spent = shooter.spent + guns[0].reloads
        return shooter.model_copy(update={"arms": arms, "dynamite": 0, "spent": spent})

    def _priced(self, salvo: Salvo, shooter: Combatant, volley: Volley, target: Combatant) -> Salvo:
        """The salvo with what it uses up, and for dynamite, with all whom it would catch."""
        arm = volley.arm
        if arm.is_dynamite:
            enemies, others = in_the_blast(self.table, shooter, target)
            words = (
                salvo.words.replace(arm.name, f"{arm.name} (friends near)")
                if others
                else salvo.words
            )
            share = salvo.discount * (enemies - _A_FRIEND * others)
            return replace(salvo, words=words, cost=_A_STICK, discount=share)
        markers = self._markers(shooter, volley)
        cost = _A_THROWN_BLADE if arm.row.is_thrown else _A_RELOAD_MARKER * markers
        return replace(salvo, cost=cost) if cost else salvo

    def _shots(
        self,
        shooter: Combatant,
        run: Sequence[Volley],
        target: Combatant,
        aimed: bool,
        changes: int = 0,
    ) -> tuple[PlannedShot, ...]:
        if shooter.id not in self._skills:
            self._skills[shooter.id] = total_of(talents.in_shooting(self.tables, shooter))
        return tuple(
            PlannedShot(
                arm.weapon,
                self._skills[shooter.id],
                shooter.wounds_felt(self.tables),
                changes,
                surprise=(target.fresh or target.hidden) and not aimed,
                target_wounds=target.wounds,
                at_a_counter=target.hidden,
                knacks=talents.knacks(shooter, volley, target, aimed),
                gloom=self._gloom,
            )
            for volley in run
            for arm in volley.arms
        )

    def _volleys(self, shooter: Combatant, firing: Firing) -> list[Volley]:
        """The weapon that reaches farthest comes first."""
        found = volleys(self.tables, shooter, firing)
        return sorted(found, key=lambda volley: -volley.reach(self.tables))

    def _markers(self, shooter: Combatant, volley: Volley) -> int:
        return sum(shooter.reloads_for(self.tables, arm) for arm in volley.arms)

    def _rate(self, volley: Volley) -> int:
        row = volley.arm.row
        return 1 if row.reloads(self.tables) else row.shots(self.tables)


def _run(volley: Volley, times: int) -> list[Volley]:
    """A volley and the spare shots that follow it, which only its first gun fires."""
    return [volley, *[Volley(volley.arm, 0)] * (times - 1)]


def _naming(shooter: Combatant, volley: Volley) -> str:
    """Words for a weapon, unless it is the figure's first."""
    if volley.twin:
        return f" {volley.name}"
    return "" if volley.is_usual_for(shooter) else f" the {volley.name}"
