"""A figure in the fight: its rank, its weapons, and what it has done this turn."""

from typing import Self

from rules.books.legends_acw.profiles import Profile, Rank, profile_of
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.weapons import HALF
from rules.content.catalogue import RollKind, SkillId
from rules.dice import Modifier
from rules.engine.position import Correction, Fighter, Posture
from rules.figures import Figure
from rules.skirmish.arms import Arm
from rules.skirmish.fighter import Skirmisher
from rules.tables import RuleTables


class Trooper(Skirmisher[Arm]):
    """A figure of any rank. Its thrown weapons lie by whoever they were thrown at."""

    postures = (Posture.UPRIGHT, Posture.PRONE, Posture.MOUNTED)

    wounds: int = 0
    stamina: int = 1
    """The Wounds of its profile."""
    fame: int = 0
    fortune: int = 0
    cornered: bool = False
    """The players have said that it has no room to back off."""
    cowed: bool = False
    """It has been stared down. That lasts until its posse's next card ends."""
    last_target: str = ""
    last_lane: Lane | None = None
    """As the players stated it, until he or that target moves."""
    moved: float = 0
    """The share of a move that it has used. This and the rest last for one turn."""
    move_limit: float | None = None
    """The share that its shot leaves it."""
    halted: bool = False
    fired: bool = False
    """It has taken its shot, or given that up for something else."""
    tested: bool = False
    """It has been checked for isolation."""
    panicked: bool = False
    loading: bool = False
    """A recruit has used his ramrod. It lasts until his next card."""
    charged: str = ""
    joined: str = ""
    """The leader to whom a Major has attached himself."""
    kept_up: bool = False

    @classmethod
    def enlist(cls, tables: RuleTables, key: str, seat: int, figure: Figure) -> Self:
        trooper, profile = super().enlist(tables, key, seat, figure), profile_of(tables, figure)
        trooper.stamina = profile.wounds
        trooper.fame, trooper.fortune = profile.fame, profile.fortune
        return trooper

    @property
    def rank(self) -> Rank:
        return Rank(self.figure.grade.level)

    @property
    def is_hero(self) -> bool:
        return self.rank >= Rank.SERGEANT

    @property
    def needs_a_hero(self) -> bool:
        """Whether it is isolated when it is out of every hero's reach."""
        return not (self.is_hero or self.figure.has(SkillId.SCOUT))

    @property
    def hurt(self) -> int:
        return self.wounds

    @property
    def fresh(self) -> bool:
        """It has done nothing this turn, and is free to."""
        return not (self.moved or self.halted or self.fired or self.cowed)

    def profile(self, tables: RuleTables) -> Profile:
        return profile_of(tables, self.figure)

    def own_pluck(self, tables: RuleTables) -> tuple[Modifier, ...]:
        pluck = Modifier(name="Pluck", value=self.profile(tables).pluck)
        return (pluck, *tables.trait_modifiers(self.figure, RollKind.NERVE))

    def rides_with(self, other: Fighter) -> bool:
        """Whether the two are of one posse."""
        return (self.seat, self.figure.band) == (other.seat, other.figure.band)

    def stride(self, tables: RuleTables) -> float:
        """The inches in a whole move."""
        return self.slowed(
            tables, tables.number("moving.mounted" if self.mounted else "moving.foot")
        )

    @property
    def move_left(self) -> float:
        """The share of a move that it has left. A burdened figure may move again, and not shoot."""
        limit = 2 if self.is_laden and not self.fired else 1
        limit_now = limit if self.move_limit is None else self.move_limit
        return 0 if self.halted or self.cowed else max(limit_now - self.moved, 0)

    def inches_left(self, tables: RuleTables, half: bool = False) -> float:
        """How far it can still go once it is on its feet, or could within half a move."""
        share = min(self.move_left, HALF - self.moved) if half else self.move_left
        return max(share - HALF * self.prone, 0) * self.stride(tables)

    def vaults_to(self, posture: Posture) -> bool:
        """Whether taking a posture would be a Horseman's free mount or dismount."""
        return self.vaults and {posture, self.posture} == {Posture.UPRIGHT, Posture.MOUNTED}

    def begin_turn(self) -> None:
        self.moved, self.move_limit, self.charged, self.joined = 0, None, "", ""
        self.halted = self.fired = self.tested = self.panicked = self.kept_up = self.vaulted = False

    @property
    def unnerved(self) -> bool:
        return self.panicked or self.cowed

    def condition(self) -> list[str]:
        words = [
            self.rank.name.title(),
            ", ".join(map(str, self.arms)),
            self.wounds and f"{self.wounds} of {self.stamina} Wounds lost",
            self.fame and f"Fame {self.fame}",
            self.fortune and f"Fortune {self.fortune}",
            *super().condition(),
            self.cowed and "cowed",
            self.loading and not self.prone and "standing to load",
        ]
        return [str(word) for word in words if word]

    def standing_corrections(self) -> dict[str, Correction]:
        offered = self.count_corrections("wounds", "wound", self.stamina - 1)
        for points, had in (("fame", self.fame), ("fortune", self.fortune)):
            for now in (had - 1, had + 1):
                gritty = points == "fortune" and self.figure.has(SkillId.GRIT)
                if now >= 0 and (self.is_hero or gritty):
                    label = f"{points.title()} {now}"
                    offered[f"{points}-{now}"] = Correction(label, {points: now})
        if self.cowed:
            offered["calm"] = Correction("not cowed", {"cowed": False})
        return offered | super().standing_corrections()
