"""The state of a Fire and Steel fight."""

from enum import StrEnum
from typing import Self

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.effects import Effect
from rules.content.catalogue import DYNAMITE
from rules.documents import Json
from rules.engine.position import Fighter
from rules.model import State, Value
from rules.skirmish.position import SkirmishPosition, skirmish_to_format_2
from rules.tables import RuleTables


class Phase(StrEnum):
    HIDING = "hiding"
    SHUFFLE = "shuffle"
    MOVE = "move"
    SPOTTING = "spotting"
    COMBAT = "combat"


class HorseFate(StrEnum):
    UNHURT = "unhurt"
    WOUNDED = "wounded"
    KILLED = "killed"


class Harm(Value):
    """What an attack does to its target, once it lands."""

    by: str
    target: str
    weapon: str
    effect: Effect
    hand_to_hand: bool = False
    horse: HorseFate = HorseFate.UNHURT


class Rank(State):
    """The figures with one initiative that have still to act, the current one first."""

    initiative: int
    waiting: list[str]
    at_once: bool = False
    """Enemies have tied, so nobody is hurt until all have acted."""
    begun: bool = False
    pending: list[Harm] = []


def _to_format_2(old: Json) -> Json:
    """Arms name a `weapon` and say if they are thrown, and dynamite is counted apart from them."""

    def upgrade(fighter: Json) -> Json:
        arms = [
            {
                "weapon": arm["id"],
                "readiness": "ready" if arm["lies"] is None else "thrown",
                "lies": arm["lies"] or "",
                "reloads": arm["reloads"],
            }
            for arm in fighter["arms"]
            if arm["id"] != DYNAMITE
        ]
        return fighter | {"arms": arms, "dynamite": len(fighter["arms"]) - len(arms)}

    return skirmish_to_format_2(old, upgrade)


class FireAndSteelPosition(SkirmishPosition[Combatant]):
    upgraders = (_to_format_2,)

    format: int = 2
    phase: Phase = Phase.HIDING
    mover: str | None = None
    to_move: list[str] = []
    """The rest of the move order, which is a secret from everybody."""
    lookouts: list[int] = []
    """The sides at an own table that have still to look for counters."""
    ranks: list[Rank] = []

    def seen_by(self, seat: int | None) -> Self:
        return super().seen_by(seat).model_copy(update={"to_move": sorted(self.to_move)})

    def is_due(self, fighter: Fighter) -> bool:
        unshuffled = self.phase in (Phase.HIDING, Phase.SHUFFLE)
        return unshuffled or fighter.id in (self.mover, *self.to_move)

    def acting(self, tables: RuleTables) -> tuple[Combatant, float] | None:
        if self.mover:
            figure = self.fighter(self.mover)
            return figure, 0 if figure.markers else figure.inches_left(tables)
        if self.ranks and self.ranks[0].waiting:
            return self.fighter(self.ranks[0].waiting[0]), 0
        return None

    def spotted_enemies(self, figure: Combatant) -> list[Combatant]:
        return [enemy for enemy in self.enemies(figure) if not enemy.hidden]

    def counters_facing(self, figure: Combatant) -> list[Combatant]:
        return [enemy for enemy in self.enemies(figure) if enemy.hidden]
