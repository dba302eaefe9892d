"""A figure in a gunfight: its weapons, its hurts and its nerve."""

from enum import StrEnum

from rules.content.catalogue import Kind, SkillId
from rules.documents import Json, renamed
from rules.engine.position import Correction
from rules.figures import LEGENDARY
from rules.model import Value
from rules.names import counted
from rules.skirmish.arms import Arm, Readiness
from rules.skirmish.fighter import Skirmisher
from rules.skirmish.position import skirmish_to_format_2
from rules.tables import RuleTables

_MOST_WOUNDS = 3
SLUGGISH = "sluggish"


class CarriedArm(Arm):
    unaccustomed: bool = False
    """It is a gun that was taken from somebody else."""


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


class Gunfighter(Skirmisher[CarriedArm]):
    """A figure of the 2d6 gunfight. The first of its `arms` is the one in hand."""

    drawn: bool = False
    wounds: int = 0
    blows: int = 0
    grip: Grip | None = None
    temper: Temper | None = None
    hunkered: bool = False
    token: bool = True
    """The Ready token, which a reaction spends."""
    moves: int = 0
    """This and the rest last for one activation."""
    aimed: bool = False
    reloaded: bool = False

    @property
    def arm(self) -> CarriedArm | None:
        return self.arms[0] if self.arms else None

    @property
    def hurt(self) -> int:
        return self.wounds

    @property
    def felt_wounds(self) -> int:
        """Those that spoil its rolls."""
        return max(self.wounds - self.figure.has(SkillId.GRIT), 0)

    def actions_to_ready(self, arm: CarriedArm) -> int:
        quick = self.figure.has(SkillId.QUICK_LOADER) and not self.reloaded
        return 0 if quick and arm.readiness is Readiness.EMPTY else 1

    @property
    def unnerved(self) -> bool:
        return self.hunkered or self.temper is Temper.YELLOW_BELLY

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

    @property
    def wields_a_blade(self) -> bool:
        """Whether it has a hand weapon or a thrown one to brawl with."""
        return any(arm.ready and arm.weapon.kind in (Kind.HAND, Kind.THROWN) for arm in self.arms)

    @property
    def why_idle(self) -> str:
        """What has taken its actions, when it is called with none."""
        return ""

    def stride(self, tables: RuleTables) -> float:
        """The inches in one of its moves."""
        return self.slowed(tables, tables.number(f"actions.{self.posture}"))

    def take_in_hand(self, arm: CarriedArm) -> None:
        self.arms = [arm, *(other for other in self.arms if other is not arm)]

    def rest(self) -> None:
        """End an activation."""
        self.spent = self.moves = 0
        self.aimed = self.reloaded = self.vaulted = False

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

    def standing_corrections(self) -> dict[str, Correction]:
        offered = self.count_corrections("wounds", "wound", _MOST_WOUNDS)
        if self.blows:
            offered["no-blows"] = Correction("no blows", {"blows": 0})
        if self.temper or self.hunkered:
            offered["calm"] = Correction("ordinary nerves", {"temper": None, "hunkered": False})
        offered |= super().standing_corrections()
        if not self.token:
            offered["token"] = Correction("Ready token back", {"token": True})
        offered[LEGENDARY] = self._toggle("traits", LEGENDARY)
        offered[SLUGGISH] = self._toggle("injuries", SLUGGISH)
        return offered

    def _toggle(self, field: str, quality: str) -> Correction:
        had = getattr(self.figure, field)
        now = tuple(one for one in had if one != quality) if quality in had else (*had, quality)
        label = ("not " if quality in had else "") + quality.title()
        return Correction(label, {"figure": self.figure.model_copy(update={field: now})})


def to_format_2(old: Json) -> Json:
    """A gunfight's position, in which arms name a `weapon`, and dynamite says when it is `due`."""
    sticks = [renamed(stick, turn="due") | {"due": stick["turn"] + 1} for stick in old["sticks"]]
    return skirmish_to_format_2(
        old | {"sticks": sticks},
        lambda fighter: fighter | {"arms": [renamed(arm, id="weapon") for arm in fighter["arms"]]},
    )
