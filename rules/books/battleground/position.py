"""The state of a Battleground fight."""

from enum import StrEnum
from typing import Self

from rules.calling.book import CallingPosition
from rules.calling.specials import SpecialCard
from rules.engine.position import NOBODY, Correction, Fighter
from rules.figures import Figure, Role
from rules.gunfight.activation import Lineup
from rules.gunfight.fighter import Gunfighter, to_format_2
from rules.model import State
from rules.names import counted
from rules.skirmish.position import SkirmishPosition
from rules.tables import RuleTables

_MOST_POINTS = 2


class Marker(StrEnum):
    SUPPRESSED = "suppressed"
    SHAKEN = "shaken"


class SpecialFire(StrEnum):
    OPPORTUNITY = "opportunity fire"
    FANNING = "fanning"


class Character(Gunfighter):
    """A gunfighter with what Battleground adds."""

    markers: list[Marker] = []
    dunked: bool = False
    hero_points: int = 0
    edge: int = 0
    """A modifier bought with Hero Points, which waits for the next roll."""
    bonus_actions: int = 0
    """This and all below last for one turn at most."""
    special_fire: SpecialFire | None = None
    watching: bool = False
    """On opportunity fire, with the shot still to take."""
    flushed: bool = False
    """Dealt a royal flush."""
    called_out: bool = False
    boon: SpecialCard | None = None

    @classmethod
    def enlist(cls, tables: RuleTables, key: str, seat: int, figure: Figure) -> Self:
        character = super().enlist(tables, key, seat, figure)
        character.hero_points = tables.number(f"heroes.{figure.billing}") if figure.billing else 0
        return character

    def suffers(self, marker: Marker) -> bool:
        return marker in self.markers and not self.drunk

    @property
    def unnerved(self) -> bool:
        return super().unnerved or any(map(self.suffers, Marker))

    @property
    def may_react(self) -> bool:
        return super().may_react and not self.suffers(Marker.SUPPRESSED)

    @property
    def may_attack(self) -> bool:
        return super().may_attack and not self.suffers(Marker.SHAKEN)

    @property
    def heeds_bravery(self) -> bool:
        return super().heeds_bravery and not self.drunk and not self.flushed

    def allowance(self, tables: RuleTables) -> int:
        """The actions in its activation, as things stand."""
        if self.special_fire is SpecialFire.OPPORTUNITY:
            return 0
        return (
            tables.number("battleground.actions")
            + self.bonus_actions
            + tables.number("heroes.extra-actions") * (self.figure.billing is Role.A_LIST)
            + tables.number("markers.suppressed") * self.suffers(Marker.SUPPRESSED)
            + tables.number("drunks.actions") * self.drunk
        )

    @property
    def why_idle(self) -> str:
        if self.special_fire is SpecialFire.OPPORTUNITY:
            return f"they went on {self.special_fire}"
        if self.drunk:
            return "too drunk"
        return Marker.SUPPRESSED if self.suffers(Marker.SUPPRESSED) else ""

    def rest(self) -> None:
        super().rest()
        if not self.watching:
            self.boon = None

    def begin_turn(self) -> None:
        self.rest()
        self.token, self.bonus_actions, self.boon = True, 0, None
        self.special_fire = None
        self.watching = self.flushed = self.called_out = False

    def condition(self) -> list[str]:
        words = [
            *self.markers,
            self.watching and SpecialFire.OPPORTUNITY,
            self.special_fire is SpecialFire.FANNING and SpecialFire.FANNING,
            self.hero_points and counted(self.hero_points, "Hero Point"),
            self.edge and f"{self.edge:+} on the next roll",
        ]
        return super().condition() + [str(word) for word in words if word]

    def standing_corrections(self) -> dict[str, Correction]:
        offered = super().standing_corrections()
        for marker in Marker:
            others = [other for other in self.markers if other is not marker]
            offered[marker] = (
                Correction(f"not {marker}", {"markers": others})
                if marker in self.markers
                else Correction(marker, {"markers": [*others, marker]})
            )
        offered |= self.drink_correction()
        for points in range(_MOST_POINTS + 1 if self.figure.billing else 0):
            if points != self.hero_points:
                label = counted(points, "Hero Point")
                offered[f"points-{points}"] = Correction(label, {"hero_points": points})
        return offered


class Phase(StrEnum):
    DEAL = "deal"
    READY = "ready"
    RALLY = "rally"
    MORALE = "morale"
    ARTILLERY = "artillery"
    CALL = "call"


class Group(State):
    seat: int
    members: list[str]
    acted: bool = False


class Activation(Lineup):
    """A card in play, or the single action that four of a kind gives."""

    seat: int
    special: SpecialCard | None = None
    """The card's effect, until a figure has been given it."""
    allowance: int | None = None


class BattlegroundPosition(CallingPosition[Character], SkirmishPosition[Character]):
    upgraders = (to_format_2,)

    format: int = 2
    phase: Phase = Phase.DEAL
    groups: list[Group] = []
    activations: list[Activation] = []
    """Played out, first to last, before the phase goes on."""
    rallying: list[str] = []

    def acting(self, tables: RuleTables) -> tuple[Character, float] | None:
        if not (self.activations and (waiting := self.activations[0].waiting)):
            return None
        figure = self.fighter(waiting[0])
        return figure, 0 if figure.grip else figure.stride(tables)

    def is_due(self, fighter: Fighter) -> bool:
        if self.phase is Phase.DEAL or any(
            fighter.id in (a.waiting or ()) for a in self.activations
        ):
            return True
        if fighter.seat == NOBODY:
            return False
        has_a_card = self.call.hands[fighter.seat].count or any(
            a.seat == fighter.seat and a.waiting is None for a in self.activations
        )
        return bool(has_a_card) and any(
            fighter.id in group.members for group in self.idle_groups(fighter.seat)
        )

    def members(self, group: Group) -> list[Character]:
        return [figure for key in group.members if (figure := self.fighter(key)).standing]

    def groups_of(self, seat: int) -> list[Group]:
        return [group for group in self.groups if group.seat == seat and self.members(group)]

    def idle_groups(self, seat: int) -> list[Group]:
        return [group for group in self.groups_of(seat) if not group.acted]

    def label(self, group: Group) -> str:
        return ", ".join(figure.name for figure in self.members(group))
