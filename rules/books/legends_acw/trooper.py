"""A figure in the fight: its rank, its weapons, and what it has done this turn."""

from typing import Self

from rules.books.legends_acw.profiles import Profile, Rank, profile_of
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.weapons import HALF
from rules.engine.position import Correction, Fighter, Posture
from rules.figures import Figure
from rules.skirmish.arms import Arm
from rules.skirmish.fighter import Skirmisher
from rules.tables import RuleTables


class Trooper(Skirmisher[Arm]):
    """A figure of any rank. Its thrown weapons lie by whoever they were thrown at."""

    wounds: int = 0
    stamina: int = 1
    """The Wounds of its profile."""
    fame: int = 0
    fortune: int = 0
    cornered: bool = False
    """The players have said that it has no room to back off."""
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
        trooper.stamina, trooper.fame, trooper.fortune = (
            profile.wounds,
            profile.fame,
            profile.fortune,
        )
        return trooper

    @property
    def rank(self) -> Rank:
        return Rank(self.figure.grade.level)

    @property
    def is_hero(self) -> bool:
        return self.rank >= Rank.SERGEANT

    @property
    def hurt(self) -> int:
        return self.wounds

    @property
    def fresh(self) -> bool:
        """It has done nothing this turn."""
        return not (self.moved or self.halted or self.fired)

    def profile(self, tables: RuleTables) -> Profile:
        return profile_of(tables, self.figure)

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
        return 0 if self.halted else max(limit_now - self.moved, 0)

    def inches_left(self, tables: RuleTables, half: bool = False) -> float:
        """How far it can still go once it is on its feet, or could within half a move."""
        share = min(self.move_left, HALF - self.moved) if half else self.move_left
        return max(share - HALF * self.prone, 0) * self.stride(tables)

    def begin_turn(self) -> None:
        self.moved, self.move_limit, self.charged, self.joined = 0, None, "", ""
        self.halted = self.fired = self.tested = self.panicked = self.kept_up = False

    @property
    def unnerved(self) -> bool:
        return self.panicked

    def condition(self) -> list[str]:
        words = [
            self.rank.name.title(),
            ", ".join(map(str, self.arms)),
            self.wounds and f"{self.wounds} of {self.stamina} Wounds lost",
            self.fame and f"Fame {self.fame}",
            self.fortune and f"Fortune {self.fortune}",
            *super().condition(),
            self.loading and not self.prone and "standing to load",
        ]
        return [str(word) for word in words if word]

    def corrections(self) -> dict[str, Correction]:
        offered = super().corrections()
        offered.pop(Posture.CROUCHING, None)
        return offered

    def standing_corrections(self) -> dict[str, Correction]:
        offered = self.count_corrections("wounds", "wound", self.stamina - 1)
        for points, had in (("fame", self.fame), ("fortune", self.fortune)):
            for now in (had - 1, had + 1):
                if now >= 0 and self.is_hero:
                    label = f"{points.title()} {now}"
                    offered[f"{points}-{now}"] = Correction(label, {points: now})
        return offered | super().standing_corrections()
