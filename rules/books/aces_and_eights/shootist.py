"""A figure on the Count: its guns, its hit points and what it is doing."""

from collections.abc import Sequence
from typing import Self

from rules.books.aces_and_eights.gaits import (
    FEET,
    STILL,
    STILL_IN_THE_SADDLE,
    Gait,
    Journey,
    Motion,
    MovingStyle,
)
from rules.books.aces_and_eights.guns import Familiarity, Gun
from rules.books.aces_and_eights.modifiers import Modifiers, trait_counts
from rules.books.aces_and_eights.shooting_styles import PAIRED, Manner, ShootingStyle, Technique
from rules.books.aces_and_eights.tasks import Act, Task
from rules.books.aces_and_eights.wounds import Hurts, Sore
from rules.content.catalogue import RollKind, SkillId
from rules.dice import Modifier, total_of
from rules.engine.position import Correction, Fighter
from rules.figures import Figure
from rules.gunfight.fighter import Gunfighter
from rules.names import counted
from rules.skirmish.fighter import Skirmisher
from rules.tables import RuleTables

_SHORTEST_STRIDE = 2
_CORRECTED_POINTS = (-5, -1, 1, 5)


class Shootist(Gunfighter):
    """A `Gunfighter` that has no Ready token, and whose `wounds` are its band of wounds."""

    # No rule of the gunfight that is played here adds to the list, so it can hold a narrower type.
    arms: list[Gun] = []  # type: ignore[assignment]
    token: bool = False
    hit_points: int = 1
    lost: int = 0
    """The hit points that it has lost."""
    sores: tuple[Sore, ...] = ()
    rallied: bool = False
    """Whether it has heard a Rallying cry since it was last hit."""
    horse_points: int = 0
    task: Task | None = None
    journey: Journey | None = None
    style: ShootingStyle = ShootingStyle()
    going: MovingStyle = MovingStyle()
    sprinted: int = 0
    """The Counts that it has spent sprinting."""
    bead: str | None = None
    """Whoever its weapon is brought to bear on."""
    on_target: int = 0
    """Its shots in a row at that figure."""
    fired: tuple[int, ...] = ()
    """The Counts of its last few shots."""
    visibility: dict[str, int] = {}
    """At an own table, how well it sees each target for which a stated shot still holds."""

    @classmethod
    def enlist(cls, tables: RuleTables, key: str, seat: int, figure: Figure) -> Self:
        shootist = super().enlist(tables, key, seat, figure)
        for gun in shootist.arms:
            gun.fill(tables)
        for spare in [gun for gun in shootist.arms if gun.is_pistol][1:]:
            spare.in_belt = not figure.has(SkillId.TWO_GUN)
        if shootist.arms and _has_a_signature_weapon(tables, figure):
            shootist.arms[0].familiarity = Familiarity.SIGNATURE
        extra = total_of(tables.trait_modifiers(figure, "hit-points"))
        shootist.hit_points = tables.number("damage.hit-points") + extra
        shootist.horse_points = tables.number("damage.horse") * figure.horse
        return shootist

    @property
    def has_horse(self) -> bool:
        return self.horse_points > 0

    @property
    def heeds_bravery(self) -> bool:
        """Only a whole side loses its nerve."""
        return False

    @property
    def may_shoot(self) -> bool:
        return self.standing and not self.peace_bound

    @property
    def hurts(self) -> Hurts:
        lost = 100 * self.lost / self.hit_points
        return Hurts(lost=lost, sores=self.sores, shrugged_off=self._shrugged_off)

    @property
    def felt_wounds(self) -> int:
        return max(self.wounds - self._shrugged_off, 0)

    @property
    def _shrugged_off(self) -> int:
        return self.figure.has(SkillId.GRIT) + self.rallied

    @property
    def unnerved(self) -> bool:
        return self.task is not None and self.task.act is Act.FROZEN

    @property
    def needs_rallying(self) -> bool:
        return self.unnerved or (self.felt_wounds > 0 and not self.rallied)

    @property
    def manners(self) -> dict[str, Manner]:
        """The manners of shooting that it is offered, by name."""
        return self.style.manners | (PAIRED if self.figure.has(SkillId.TWO_GUN) else {})

    def hunts(self, target: Fighter) -> bool:
        return self.figure.has(SkillId.MANHUNTER) and target.figure.wanted

    @property
    def wields_a_blade(self) -> bool:
        return any(gun.is_blade and gun.drawn for gun in self.arms)

    @property
    def covering(self) -> str | None:
        """Whoever it holds a weapon on that has only to be let off."""
        return self.bead if any(gun.drawn and gun.poised for gun in self.arms) else None

    def is_free_to_attack(self, target: Fighter) -> bool:
        """A figure in a hold fights only the other."""
        return self.grip is None or self.grip.foe == target.id

    def bear_on(self, target: str) -> None:
        if self.bead != target:
            self.bead, self.on_target = target, 0

    def guns_for(self, technique: Technique = Technique.PLAIN) -> tuple[int, ...]:
        """The places in `arms` of the weapons that it would fire that way: none, if it cannot."""
        ready = [place for place, gun in enumerate(self.arms) if gun.can_fire]
        if not ready:
            return ()
        first, pistols = self.arms[ready[0]], [p for p in ready if self.arms[p].is_pistol]
        match technique:
            case Technique.TWO_GUNS:
                return tuple(pistols[:2]) if len(pistols) > 1 else ()
            case Technique.PAIR:
                return self.guns_for(Technique.TWO_GUNS) if self.figure.has(SkillId.TWO_GUN) else ()
            case Technique.OFF_HAND:
                return tuple(pistols[:2][-1:])
            case Technique.HIP:
                fits = first.weapon.is_gun
            case Technique.FANNING | Technique.HURRIED:
                fits = first.holds > 1 and first.is_pistol == (technique is Technique.FANNING)
            case Technique.PLAIN:
                fits = True
        return (ready[0],) if fits else ()

    def drawing(
        self, tables: RuleTables, places: Sequence[int], technique: Technique = Technique.PLAIN
    ) -> Modifiers:
        """The Counts that it takes to get some weapons out: none, if they are in hand."""
        if self.has_in_hand(places):
            return ()
        rows = {
            "short" if self.arms[places[0]].quick_to_draw else "long": True,
            "two-guns": technique is Technique.TWO_GUNS,
            "off-hand": technique is Technique.OFF_HAND,
        }
        return tables.modifiers("drawing", rows)

    def loading(self, tables: RuleTables, gun: Gun, rounds: int) -> Modifiers:
        """The Counts that it takes to put so many rounds into a gun."""
        cost = gun.loading(tables, rounds)
        if not self.figure.has(SkillId.QUICK_LOADER):
            return cost
        saved = total_of(cost) * tables.number("count-skills.quick-loader") // 100
        return (*cost, Modifier(name="Quick loader", value=-saved))

    def fuse(self, tables: RuleTables) -> int:
        """The Counts for which its dynamite burns."""
        expert = self.figure.has(SkillId.POWDER_MAN)
        return tables.number("count-skills.powder-man" if expert else "dynamite.fuse")

    def blade_to_draw(self) -> int | None:
        """The place of its quickest blade, unless it has one out already or must keep the peace."""
        if self.wields_a_blade or self.peace_bound:
            return None
        blades = (p for p, gun in enumerate(self.arms) if gun.is_blade and gun.ready)
        return max(blades, key=lambda place: self.arms[place].quick_to_draw, default=None)

    def has_in_hand(self, places: Sequence[int]) -> bool:
        return all(self.arms[place].drawn for place in places)

    def hold_only(self, places: Sequence[int]) -> None:
        """Have the weapons at those places in hand, and put any others away."""
        for place, gun in enumerate(self.arms):
            gun.drawn = place in places

    def motion(self, count: int) -> Motion:
        if self.journey and count < self.journey.halts:
            return self.journey.motion
        return STILL_IN_THE_SADDLE if self.mounted else STILL

    def felt_motion(self, count: int) -> Motion:
        """Its motion, as far as that hinders its own shots."""
        at_home = self.mounted and self.figure.has(SkillId.HORSEMAN)
        return STILL if at_home else self.motion(count)

    def under_way(self, count: int) -> bool:
        return self.journey is not None and count < self.journey.arrives

    def progress(self, count: int) -> str:
        """How far it has come, if it is on the move."""
        if self.journey is None or not self.under_way(count):
            return ""
        return f"{self.journey.covered(count)} ft into a {self.journey.motion}"

    def pulling_up(self, count: int) -> int:
        """The Counts that it still needs to come to a stop, at the end of a run."""
        if self.journey is None or self.under_way(count):
            return 0
        return max(self.journey.halts - count, 0)

    def chosen_motion(self, tables: RuleTables) -> Motion:
        """How it would move if it set out now."""
        gait = self.going.mounted if self.mounted else self.going.on_foot
        if gait is Gait.SPRINT and self._sprint_left(tables) < _SHORTEST_STRIDE:
            gait = Gait.RUN
        return Motion(gait=gait).dodge() if self.going.dodging else Motion(gait=gait)

    def shoots_on_the_move(self, tables: RuleTables) -> bool:
        """Whether it is asked for a target as soon as it has set out."""
        armed = self.may_shoot and bool(self.guns_for())
        return self.going.firing and armed and not self.chosen_motion(tables).gait.forbids_shooting

    def pace(self, tables: RuleTables, gait: Gait) -> float:
        """The Counts that it takes over an inch."""
        counts, feet = tables.row(f"gaits.{gait}")
        if not self.mounted:
            extra = total_of(trait_counts(tables, self.figure, RollKind.MOVE, "gaits"))
            counts = max(counts + extra, 1)
        return counts * FEET / feet * (2 if self.is_laden else 1)

    def stride(self, tables: RuleTables) -> float:
        """The inches that one order can move it."""
        gait = self.chosen_motion(tables).gait
        limits = [
            tables.number("gaits.longest") / self.pace(tables, gait),
            tables.number("gaits.farthest") / FEET,
            *[self._sprint_left(tables)] * (gait is Gait.SPRINT),
        ]
        return max(int(min(limits)), _SHORTEST_STRIDE)

    def _sprint_left(self, tables: RuleTables) -> float:
        return (tables.number("gaits.wind") - self.sprinted) / self.pace(tables, Gait.SPRINT)

    def condition(self) -> list[str]:
        words = [
            f"{max(self.hit_points - self.lost, 0)}/{self.hit_points} hit points",
            *self.arms,
            self.dynamite and f"{self.dynamite} dynamite",
            *(sore.phrase for sore in dict.fromkeys(self.sores)),
            self.rallied and "rallied",
            self.blows and counted(self.blows, "blow"),
            *Skirmisher.condition(self),
            self.grip and self.grip.hold,
        ]
        return [str(word) for word in words if word]

    def corrections(self) -> dict[str, Correction]:
        offered = super().corrections()
        if self.standing:
            return offered
        alive = {"lost": min(self.lost, self.hit_points - 1)}
        return {key: Correction(c.label, c.changes | alive) for key, c in offered.items()}

    def standing_corrections(self) -> dict[str, Correction]:
        offered = {}
        for points in _CORRECTED_POINTS:
            if 0 <= self.lost - points < self.hit_points:
                label = f"{counted(abs(points), 'hit point')} {'more' if points > 0 else 'fewer'}"
                offered[f"points{points:+}"] = Correction(label, {"lost": self.lost - points})
        if self.lost or self.blows:
            offered["unhurt"] = Correction("unhurt", {"lost": 0, "sores": (), "blows": 0})
        offered |= Skirmisher.standing_corrections(self)
        if self.task:
            offered["free"] = Correction("free to act now", {"task": None, "journey": None})
        return offered


def _has_a_signature_weapon(tables: RuleTables, figure: Figure) -> bool:
    traits = (trait for key, trait in tables.catalogue.traits.items() if key in figure.traits)
    return bool(figure.billing) or any(trait.signature_weapon for trait in traits)
