"""Pulling the trigger: rolling shots along a line, and what they hit."""

from dataclasses import dataclass, replace
from functools import partial

from rules.content.catalogue import Kind, RollKind, SkillId
from rules.dice import Throw, total_of
from rules.engine.intents import Shoot, to_shoot
from rules.engine.position import NOBODY
from rules.ground.ground import Cover, Line
from rules.ground.map_ground import MapGround
from rules.gunfight import shot as arithmetic
from rules.gunfight.blind_shots import line_through
from rules.gunfight.events import ShotRolled
from rules.gunfight.fighter import CarriedArm, Gunfighter
from rules.gunfight.rerolls import Reroll
from rules.gunfight.shot import Hit, Shot, Stray
from rules.gunfight.table import GunfightTable
from rules.gunfight.wounds import odds_to_wound, setbacks, suffer
from rules.skirmish.arms import Readiness


@dataclass(frozen=True, slots=True)
class Volley:
    """One way of firing a weapon. `manner` names it, unless it is the plain way."""

    arm: CarriedArm
    manner: str = ""
    actions: int = 1
    shots: int = 1
    barrels: int = 1
    off_hand: bool = False
    snapshot: bool = False
    reaction: bool = False
    empties: bool = False
    twin: CarriedArm | None = None
    """The pistol in the other hand, which fires its second shot."""

    def intent(self, target: Gunfighter, blind: bool = False) -> Shoot:
        return to_shoot(target.id, self.manner, blind)


@dataclass(frozen=True, slots=True)
class Gunplay:
    """A shooter about to fire a volley along a line."""

    shooter: Gunfighter
    target: Gunfighter
    line: Line
    volley: Volley
    dodging: bool = False
    in_the_open: bool = False
    """Whether both figures have given up their cover, wherever they stand."""

    def possible(self, table: GunfightTable) -> bool:
        line = self.line
        return (
            self.shooter.may_shoot
            and self.target.standing
            and self.volley.arm.can_fire
            and line.range <= arithmetic.reach(table.tables, self.volley.arm.weapon)
            and not (self.target.crouching and line.cover.hides_a_croucher)
            and not (self.shooter.crouching and line.shooter_cover.hides_a_croucher)
        )

    def again(self, table: GunfightTable) -> "Gunplay | None":
        """The same shot after the figures may have been moved, if it is still possible."""
        line = table.ground.line_now(self.shooter, self.target, self.line)
        if line is None and self.line.cover is Cover.BLIND:
            line = blind_line(table, self.shooter, self.target, self.volley)
        if line and self.in_the_open:
            line = Line(range=line.range)
        play = replace(self, line=line) if line else None
        return play if play and play.possible(table) else None

    def shot(self, table: GunfightTable) -> Shot:
        shooter, line, volley = self.shooter, self.line, self.volley
        return Shot(
            weapon=volley.arm.weapon,
            range=line.range,
            cover=line.cover,
            accuracy=shooter.figure.accuracy,
            wounds=shooter.felt_wounds,
            moves=shooter.moves or int(line.turned),
            barrels=volley.barrels,
            aimed=shooter.aimed and not volley.snapshot,
            vantage=line.vantage,
            off_hand=volley.off_hand,
            reaction=volley.reaction,
            dazed=shooter.dazed,
            prone=shooter.prone,
            snapshot=volley.snapshot,
            unaccustomed=volley.arm.unaccustomed,
            target_crouching=self.target.crouching,
            target_prone=self.target.prone,
            target_dodging=self.dodging,
            two_guns=volley.twin is not None,
            manhunt=shooter.figure.has(SkillId.MANHUNTER) and self.target.figure.wanted,
            marksman=shooter.figure.has(SkillId.MARKSMAN),
            skulker=self.target.is_skulking,
            extras=table.extras(shooter, RollKind.SHOOT),
        )


@dataclass(frozen=True, slots=True)
class Bullet:
    """A shot that has been rolled, and has yet to land."""

    shot: Shot
    throw: Throw
    hit: Hit


def blind_line(
    table: GunfightTable, shooter: Gunfighter, target: Gunfighter, volley: Volley
) -> Line | None:
    """The line of a blind shot on a map, at a target in range that is only just out of sight."""
    if not isinstance(table.ground, MapGround):
        return None
    survey, inches = table.ground.survey, table.tables.number("cover.blind-inches")
    if survey.apart(shooter, target) > arithmetic.reach(table.tables, volley.arm.weapon):
        return None
    return line_through(survey, shooter, target, inches)


def fire(table: GunfightTable, play: Gunplay, first: Bullet | None = None) -> bool:
    """Fire a whole volley, and say whether the target is still in sight and in the fight.

    `first` is its first shot, where that had to be rolled before anything landed.
    """
    present = _land(table, play, first or pull_trigger(table, play))
    if twin := play.volley.twin:
        play = replace(play, volley=replace(play.volley, arm=twin))
    for _ in range(play.volley.shots - 1):
        if present and play.possible(table):
            present = _land(table, play, pull_trigger(table, play))
    if play.volley.empties and play.volley.arm.can_fire:
        play.volley.arm.readiness = Readiness.EMPTY
    return present


def pull_trigger(table: GunfightTable, play: Gunplay) -> Bullet:
    shooter, arm = play.shooter, play.volley.arm
    shot = replace(play.shot(table), extras=table.personal_modifiers(shooter, RollKind.SHOOT))
    bullet = _roll(table, shooter, play.target, shot)
    if shooter.seat != NOBODY:
        luck = table.position.seats[shooter.seat].luck
        luck.count(bullet.hit.draws_blood, arithmetic.chance_to_wound(table.tables, shot))
    shooter.drawn, shooter.aimed = True, False
    if not bullet.hit.misfired:
        table.after_firing(shooter)
    if bullet.hit is Hit.JAM:
        arm.readiness = Readiness.JAMMED
    elif arm.weapon.kind is Kind.THROWN:
        arm.readiness = Readiness.THROWN
        shooter.drawn = False
    elif bullet.hit is Hit.EMPTY or arm.weapon.one_shot or shot.barrels > 1:
        arm.readiness = Readiness.EMPTY
    return bullet


def _roll(table: GunfightTable, shooter: Gunfighter, target: Gunfighter, shot: Shot) -> Bullet:
    modifiers = arithmetic.modifiers(table.tables, shot)
    hit_by = partial(arithmetic.outcome, table.tables, shot, modifier=total_of(modifiers))
    while True:
        throw = Throw(dice=table.roll(f"{shooter.name} at {target.name}", 2), modifiers=modifiers)
        hit = hit_by(throw.dice)
        table.tell(
            ShotRolled(
                figure=shooter.id,
                target=target.id,
                weapon=shot.weapon.id,
                throw=throw,
                hit=hit,
                stray=shot.stray,
            )
        )
        against = setbacks(table, target, hit, shooter, not shot.stray)
        if not table.second_chance(against, Reroll(partial(odds_to_wound, hit_by))):
            return Bullet(shot, throw, hit)


def _land(table: GunfightTable, play: Gunplay, bullet: Bullet) -> bool:
    stray = _stray(table, bullet)
    caught = _bystanders(table, play, stray) if stray else []
    struck = play.target.standing and bullet.hit.draws_blood
    victim = table.shielded(play.target) if struck else play.target
    assert isinstance(victim, Gunfighter)
    present = victim.standing and suffer(
        table, victim, bullet.hit, bullet.throw.total, play.shooter, bullet.shot.weapon.id
    )
    for other in (other for other in caught if other.standing):
        shot = replace(
            bullet.shot,
            stray=stray,
            target_crouching=other.crouching,
            target_prone=other.prone,
            target_dodging=False,
            manhunt=False,
            skulker=other.is_skulking,
        )
        rolled = _roll(table, play.shooter, other, shot)
        suffer(table, other, rolled.hit, rolled.throw.total, play.shooter, shot.weapon.id)
    return present or victim is not play.target


def _stray(table: GunfightTable, bullet: Bullet) -> Stray | None:
    if bullet.shot.weapon.kind is Kind.SHOTGUN and not bullet.hit.misfired:
        return Stray.BLAST
    near_miss = bullet.throw.total >= table.tables.number("strays.near-miss")
    return Stray.WILD if bullet.hit is Hit.MISS and near_miss else None


def _bystanders(table: GunfightTable, play: Gunplay, stray: Stray) -> list[Gunfighter]:
    exposed = [
        other
        for other in table.position.standing()
        if other.id not in (play.shooter.id, play.target.id)
        and not (other.crouching and play.line.cover.hides_a_croucher)
    ]
    inches = table.tables.number("strays.inches")
    if not (play.line.bystander or table.ground.company(play.target, exposed, inches).known):
        return []
    near = table.ground.within(play.target, exposed, inches, play.shooter.seat)
    return [table.pick("who catches the wild shot", near)] if near and stray is Stray.WILD else near
