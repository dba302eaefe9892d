"""One figure's next shot at another: how long it takes, and what bears on it."""

from dataclasses import dataclass, replace
from typing import Self

from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.guns import Gun, Hammer
from rules.books.aces_and_eights.lines_of_fire import gives_a_rest, turning
from rules.books.aces_and_eights.modifiers import Modifiers, column
from rules.books.aces_and_eights.shooting_styles import Aim, Technique
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.shot import Shot
from rules.books.aces_and_eights.shot_clock import Lay, stepped
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Volley
from rules.books.aces_and_eights.visibility import visibility
from rules.books.aces_and_eights.wounds import Hurts, Penalty
from rules.content.catalogue import Kind, RollKind, SkillId
from rules.gunfight.fighter import Hold


@dataclass(frozen=True, slots=True)
class Gunplay:
    """A shooter, a target, and the volley that the one is to fire at the other."""

    table: CountTable
    shooter: Shootist
    target: Shootist
    volley: Volley
    node: int | None = None
    """Where the shooter will stand, for a shot that is only planned."""

    def with_volley(self, **changes: object) -> Self:
        return replace(self, volley=self.volley.model_copy(update=changes))

    @property
    def guns(self) -> list[Gun]:
        return [self.shooter.arms[place] for place in self.volley.guns]

    @property
    def technique(self) -> Technique:
        return self.volley.manner.technique

    @property
    def tally(self) -> int:
        """The shots that one firing counts as, toward rapid fire and staying on a target."""
        return 1 if self.technique is Technique.PAIR else len(self.volley.guns)

    @property
    def ignores_cover(self) -> bool:
        """Whether it is a Marksman's aimed rifle shot, which ignores one step."""
        manner, rifle = self.volley.manner, self.guns[0].weapon.kind is Kind.RIFLE
        aimed = manner.aim is not Aim.NONE and manner.technique.allows_aim
        return aimed and rifle and self.shooter.figure.has(SkillId.MARKSMAN)

    def cost(self) -> Modifiers:
        """The Counts up to the shot, but for the d4 of a draw without a holster."""
        tables, shooter, gun = self.table.tables, self.shooter, self.guns[0]
        count = self.table.position.count
        motion = shooter.felt_motion(count + shooter.pulling_up(count))
        return (
            *turning(tables, self.volley.line),
            *(() if gun.rounds else shooter.loading(tables, gun, 1)),
            *shooter.drawing(tables, self.volley.guns, self.technique),
            *tables.modifiers("drawing", self._pointing()),
            *column(tables, "aiming", self._aiming(count), 0),
            *tables.modifiers("drawing", self._firing()),
            *column(tables, "familiarity", [gun.familiarity], 0),
            *column(tables, "on-the-move", motion.rows, 0),
            *self._hurts().penalties(tables, Penalty.SHOOTING_SPEED),
        )

    def shots(self, count: int) -> list[Shot]:
        """The shot from each gun, if it were fired on that Count."""
        tables, shooter, target, volley = self.table.tables, self.shooter, self.target, self.volley
        rapid = sum(count - when < tables.number("gunplay.window") for when in shooter.fired)
        on_target = shooter.on_target if shooter.bead == target.id else 0
        cover = stepped(volley.line.cover, target.is_skulking - self.ignores_cover)
        return [
            Shot(
                weapon=gun.weapon,
                feet=round(volley.line.range * FEET, 2),
                skill=self._skill(),
                motion=shooter.felt_motion(count),
                target_motion=target.motion(count),
                visibility=visibility(self.table, shooter, target, self.node),
                hurts=self._hurts(),
                familiarity=gun.familiarity,
                aiming=self._aiming(count),
                gunplay=self._handicaps(gun),
                on_target=on_target + min(nth, self.tally),
                rapid=rapid + min(nth, self.tally),
                lay=Lay.on(tables, target.posture, cover, shooter.style.spot),
            )
            for nth, gun in enumerate(self.guns, 1)
        ]

    def _pointing(self) -> dict[str, int]:
        """The rows for bringing the guns to bear."""
        if self.shooter.bead == self.target.id and self.shooter.has_in_hand(self.volley.guns):
            return {}
        hip = self.technique is Technique.HIP
        return {"bear": not hip, "hip": hip and not self.guns[0].is_pistol}

    def _firing(self) -> dict[str, int]:
        row = self.guns[0].firing(hurried=self.technique is Technique.HURRIED)
        return {row: 1, "fanning": self.technique is Technique.FANNING}

    def _aiming(self, count: int) -> list[str]:
        """The rows for aiming, and for resting the gun."""
        shooter, rows = self.shooter, self.volley.manner.aiming
        if not self.guns[0].weapon.is_gun:
            return rows
        if shooter.prone:
            return [*rows, "prone"]
        if not (rows and shooter.motion(count).gait.still):
            return rows
        if shooter.mounted:
            return [*rows, "horse"]
        return rows + ["solid"] * gives_a_rest(self.table, shooter, self.volley.line, self.node)

    def _handicaps(self, gun: Gun) -> list[str]:
        """The rows for fancy shooting, and for being held."""
        technique, grip = self.technique, self.shooter.grip
        unhurried = technique is Technique.HURRIED and gun.hammer is not Hammer.FIRED
        rows: list[str] = [] if unhurried or technique is Technique.PLAIN else [technique]
        if grip:
            pinned = grip.hold is Hold.HEADLOCK and technique is not Technique.OFF_HAND
            rows.append("arm-grabbed" if pinned else "grabbed")
        return rows

    def _hurts(self) -> Hurts:
        hurts = self.shooter.hurts
        return hurts.off_hand() if self.technique is Technique.OFF_HAND else hurts

    def _skill(self) -> Modifiers:
        shooter, figure = self.shooter, self.shooter.figure
        own = {figure.grade.value: 1, "proficiency": figure.accuracy, "drunk": shooter.drunk}
        tables, extras = self.table.tables, self.table.extras(shooter, RollKind.SHOOT)
        hunting = tables.modifiers("count-skills", {"manhunter": shooter.hunts(self.target)})
        return tables.modifiers("accuracy", own) + extras + hunting
