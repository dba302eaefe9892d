"""A figure in a skirmish: what it carries, and what a scenario has done to it."""

from typing import Any, Generic, Self, TypeVar

from rules.content.catalogue import RollKind, SkillId
from rules.dice import total_of
from rules.engine.position import Correction, Fighter, Posture
from rules.figures import Figure
from rules.names import counted
from rules.skirmish.arms import Arm
from rules.skirmish.scenarios.schema import Conduct
from rules.tables import RuleTables

A = TypeVar("A", bound=Arm)


_CONDUCTS = {
    Conduct.FIGHTS: "fights without orders",
    Conduct.HOLDS: "never leaves the spot",
    Conduct.FLEES: "only wants to get away",
}


class Skirmisher(Fighter, Generic[A]):
    """The base of every rulebook's figures. `A` is its kind of `Arm`."""

    arms: list[A] = []
    dynamite: int = 0
    fired_in: int = 0
    """The turn of its last shot, or 0."""
    patched: bool = False
    """Whether a Sawbones has seen to it."""
    stared_at_in: int = 0
    """The turn in which it last met a Hard stare."""
    vaulted: bool = False
    """Whether it has had a Horseman's free mount or dismount. Its rulebook resets this."""
    skills_used: list[str] = []
    """Those of its skills that work once a fight, and have."""
    added: bool = False
    """Whether the referee brought it in."""
    drunk: bool = False
    """This and the rest are set by scenarios. Each rulebook says what they do."""
    surprised: bool = False
    peace_bound: bool = False
    burden: str = ""
    cast: str = ""
    """The name of its entry, if it is one of the scenario's own."""
    acts: Conduct | None = None

    @classmethod
    def enlist(cls, tables: RuleTables, key: str, seat: int, figure: Figure) -> Self:
        """A figure as it starts a fight: in the saddle if it has a horse, with all its kit."""
        return cls.model_validate(
            {
                "id": key,
                "seat": seat,
                "figure": figure,
                "posture": Posture.MOUNTED if figure.horse else Posture.UPRIGHT,
                "arms": [{"weapon": tables.catalogue.weapons[w]} for w in figure.weapons],
                "dynamite": figure.dynamite,
            }
        )

    @property
    def has_horse(self) -> bool:
        return self.figure.horse

    @property
    def gun_is_out(self) -> bool:
        """Whether the first of its guns must be reloaded or unjammed before it can fire."""
        gun = next((arm for arm in self.arms if arm.weapon.is_gun), None)
        return gun is not None and not gun.can_fire

    @property
    def is_laden(self) -> bool:
        """Whether what it carries slows it down."""
        return bool(self.burden) and not self.figure.has(SkillId.SAFECRACKER)

    @property
    def is_skulking(self) -> bool:
        return self.figure.has(SkillId.SKULKER) and not self.fired_in

    @property
    def needs_rallying(self) -> bool:
        """Whether a Rallying cry would do it any good."""
        return self.unnerved

    @property
    def vaults(self) -> bool:
        """Whether it can now mount or dismount for nothing."""
        return self.figure.has(SkillId.HORSEMAN) and not self.vaulted

    def may_use(self, skill: SkillId) -> bool:
        """Whether it has a skill that works once a fight, and has yet to use it."""
        return self.standing and self.figure.has(skill) and skill not in self.skills_used

    def slowed(self, tables: RuleTables, inches: float) -> float:
        """What is left of a move of so many inches, after any limp and any burden."""
        if not self.mounted:
            limp = total_of(tables.trait_modifiers(self.figure, RollKind.MOVE))
            inches = max(inches + limp, 1)
        return inches / (2 if self.is_laden else 1)

    def condition(self) -> list[str]:
        words = [
            self.drunk and "drunk",
            self.surprised and "surprised",
            self.burden and f"carrying {self.burden}",
            self.acts and _CONDUCTS[self.acts],
        ]
        return super().condition() + [word for word in words if word]

    def corrections(self) -> dict[str, Correction]:
        return super().corrections() | (self.standing_corrections() if self.standing else {})

    def standing_corrections(self) -> dict[str, Correction]:
        """The corrections to a figure that is still in the fight. A rulebook adds its own."""
        readied = [arm.working_copy() for arm in self.arms]
        for arm in readied:
            arm.make_ready()
        if readied == self.arms:
            return {}
        return {"loaded": Correction("all weapons ready", {"arms": readied})}

    def count_corrections(self, field: str, noun: str, most: int) -> dict[str, Correction]:
        """The corrections that set a field, such as `wounds`, to any other count up to `most`."""
        return {
            f"{field}-{count}": Correction(counted(count, noun), {field: count})
            for count in range(most + 1)
            if count != getattr(self, field)
        }

    def drink_correction(self) -> dict[str, Correction]:
        return {"drunk": Correction("sober" if self.drunk else "drunk", {"drunk": not self.drunk})}


AnySkirmisher = Skirmisher[Any]
