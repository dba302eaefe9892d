"""A figure in a gunfight: its weapons, its hurts and its nerve."""

from enum import StrEnum
from typing import Self

from rules.armoury import ARMOURY, Kind, Weapon, WeaponId
from rules.engine.position import Correction, Fighter, Posture
from rules.figures import Figure, Injury, Trait
from rules.model import State, Value
from rules.names import counted
from rules.tables import RuleTables

_MOST_WOUNDS = 3


class Readiness(StrEnum):
    READY = "ready"
    EMPTY = "empty"
    JAMMED = "jammed"
    THROWN = "thrown"


class Arm(State):
    """A weapon as one figure carries it."""

    id: WeaponId
    readiness: Readiness = Readiness.READY
    unaccustomed: bool = False

    @property
    def weapon(self) -> Weapon:
        return ARMOURY[self.id]

    @property
    def can_fire(self) -> bool:
        return self.readiness is Readiness.READY and self.weapon.kind is not Kind.HAND

    @property
    def fouled(self) -> bool:
        return self.readiness in (Readiness.EMPTY, Readiness.JAMMED)

    def __str__(self) -> str:
        ready = self.readiness is Readiness.READY
        return self.weapon.name if ready else f"{self.weapon.name} ({self.readiness})"


class Hold(StrEnum):
    GRAPPLE = "grappling"
    HOLDER = "holding a Headlock"
    HEADLOCK = "in a Headlock"


class Grip(Value):
    foe: str
    hold: Hold


class Temper(StrEnum):
    DAUNTLESS = "Dauntless"
    YELLOW_BELLY = "Yellow-Belly"


class Gunfighter(Fighter):
    arms: list[Arm] = []
    """The first is the one in hand."""
    drawn: bool = False
    dynamite: int = 0
    wounds: int = 0
    blows: int = 0
    grip: Grip | None = None
    temper: Temper | None = None
    hunkered: bool = False
    token: bool = True
    """The Ready token, which a reaction spends."""
    moves: int = 0
    """This and `aimed` last for one activation."""
    aimed: bool = False

    @classmethod
    def enlist(cls, key: str, seat: int, figure: Figure) -> Self:
        return cls(
            id=key,
            seat=seat,
            figure=figure,
            posture=Posture.MOUNTED if figure.horse else Posture.UPRIGHT,
            arms=[Arm(id=weapon) for weapon in figure.weapons],
            dynamite=figure.dynamite,
        )

    @property
    def arm(self) -> Arm | None:
        return self.arms[0] if self.arms else None

    @property
    def hurt(self) -> int:
        return self.wounds

    @property
    def may_react(self) -> bool:
        return self.standing and not self.surprised

    @property
    def may_attack(self) -> bool:
        return self.standing

    @property
    def heeds_bravery(self) -> bool:
        return self.standing and self.temper is not Temper.DAUNTLESS

    @property
    def may_shoot(self) -> bool:
        return self.may_attack and self.grip is None and not self.peace_bound

    @property
    def dazed(self) -> bool:
        return self.blows > 0

    def stride(self, tables: RuleTables) -> float:
        """The inches in one of its moves."""
        inches = tables.number(f"actions.{self.posture}")
        if Injury.GAME_LEG in self.figure.injuries and not self.mounted:
            inches = max(inches + tables.number("lasting-injuries.game-leg"), 1)
        return inches / (2 if self.burden else 1)

    def has(self, trait: Trait) -> bool:
        return trait in self.figure.traits

    def take_in_hand(self, arm: Arm) -> None:
        self.arms = [arm, *(other for other in self.arms if other is not arm)]

    def rest(self) -> None:
        """End an activation."""
        self.spent, self.moves, self.aimed = 0, 0, False

    def condition(self) -> list[str]:
        words = [
            ", ".join(map(str, self.arms)),
            self.dynamite and f"{self.dynamite} dynamite",
            self.wounds and counted(self.wounds, "wound"),
            self.blows and counted(self.blows, "blow"),
            *super().condition(),
            self.hunkered and "hunkered down",
            self.aimed and "aiming",
            self.grip and self.grip.hold,
            self.temper,
        ]
        return [str(word) for word in words if word]

    def corrections(self) -> dict[str, Correction]:
        offered = super().corrections()
        if not self.standing:
            return offered
        for wounds in range(_MOST_WOUNDS + 1):
            if wounds != self.wounds:
                offered[f"wounds-{wounds}"] = Correction(
                    counted(wounds, "wound"), {"wounds": wounds}
                )
        if self.blows:
            offered["no-blows"] = Correction("no blows", {"blows": 0})
        if self.temper or self.hunkered:
            offered["calm"] = Correction("ordinary nerves", {"temper": None, "hunkered": False})
        if any(arm.readiness is not Readiness.READY for arm in self.arms):
            arms = [Arm(id=arm.id, unaccustomed=arm.unaccustomed) for arm in self.arms]
            offered["loaded"] = Correction("all weapons ready", {"arms": arms})
        if not self.token:
            offered["token"] = Correction("Ready token back", {"token": True})
        offered[Trait.LEGENDARY] = self._toggle("traits", Trait.LEGENDARY)
        offered[Injury.SLUGGISH] = self._toggle("injuries", Injury.SLUGGISH)
        return offered

    def _toggle(self, field: str, quality: Trait | Injury) -> Correction:
        had = getattr(self.figure, field)
        now = tuple(one for one in had if one != quality) if quality in had else (*had, quality)
        label = ("not " if quality in had else "") + quality.title()
        return Correction(label, {"figure": self.figure.model_copy(update={field: now})})
