"""A figure with its wounds, weapons, impulses and markers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from rules.books.fire_and_steel.weapons import CarriedArm
from rules.content.catalogue import DYNAMITE, RollKind, SkillId
from rules.dice import total_of
from rules.engine.position import Correction, Fighter, Posture, Status
from rules.figures import Figure, Role
from rules.model import State, Value
from rules.names import counted
from rules.skirmish.fighter import Skirmisher
from rules.tables import RuleTables

_BLANK = Figure(name="Counter")
_FLAGS = {Role.UNIT_FLAG, Role.NATIONAL_FLAG}
_PLAIN_TO_ALL = (
    *("spent", "halted", "moves", "aim", "crossed", "sought", "colours", "bearing", "footing"),
    *("drunk", "surprised", "peace_bound", "burden"),
)
_MOST_WOUNDS, _MOST_MARKERS = 2, 3


class AimMarker(Value):
    """An Aim marker: its square on a map, or at an own table, who is said to be near it."""

    square: str = ""
    covers: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    """The figures that are said not to be near it. Of anybody in neither list, nothing is known."""

    def stating(self, inside: Sequence[Fighter], among: Sequence[Fighter]) -> "AimMarker":
        """The marker once the players have said which of some figures are near it."""
        rest = self.forgetting(among)
        return AimMarker(
            covers=(*rest.covers, *(figure.id for figure in inside)),
            clear=(*rest.clear, *(figure.id for figure in among if figure not in inside)),
        )

    def forgetting(self, figures: Sequence[Fighter]) -> "AimMarker":
        keys = {figure.id for figure in figures}
        return AimMarker(
            covers=tuple(key for key in self.covers if key not in keys),
            clear=tuple(key for key in self.clear if key not in keys),
        )


class Footing(Value):
    """Where a figure stands for hand-to-hand."""

    indoors: bool = False
    behind_obstacle: bool = False
    high: bool = False


class Firing(State):
    """What a figure has fired in this phase. `spare` shots of its `gun` are paid for."""

    gun: str = ""
    spare: int = 0
    target: str = ""
    changes: int = 0


class Combatant(Skirmisher[CarriedArm]):
    """A figure in a Fire and Steel fight."""

    postures = (Posture.UPRIGHT, Posture.PRONE, Posture.MOUNTED)

    horse: bool = False
    """It has a horse that is still alive."""
    colours: bool = False
    """It bears a flag."""
    wounds: int = 0
    markers: int = 0
    aim: AimMarker | None = None
    bearing: str | None = None
    """The body that it carries."""
    footing: Footing = Footing()
    """Its footing at an own table, against any opponent who is not in `footings`."""
    footings: dict[str, Footing] = {}
    """Its footing as stated against each opponent, until either of the two moves."""
    firing: Firing = Firing()
    halted: bool = False
    """It has lost the rest of its impulses. This and all below last for a turn, like `spent`."""
    moves: int = 0
    fresh: bool = False
    """It was a counter when the turn began, and is one no longer."""
    sought: bool = False
    """Somebody has rolled to spot it."""
    crossed: list[str] = []
    """The enemies through whose NpoA it has moved."""
    assailants: list[str] = []
    """The enemies who have attacked it."""

    @classmethod
    def enlist(cls, tables: RuleTables, key: str, seat: int, figure: Figure) -> Self:
        enlisted = super().enlist(tables, key, seat, figure)
        enlisted.horse, enlisted.colours = figure.horse, not _FLAGS.isdisjoint(figure.roles)
        return enlisted

    def mask(self) -> Self:
        return super().mask().model_copy(update={key: getattr(self, key) for key in _PLAIN_TO_ALL})

    @property
    def known(self) -> Figure:
        """The profile that may count toward anything done in public."""
        return _BLANK if self.hidden else self.figure

    @property
    def has_horse(self) -> bool:
        return self.horse

    @property
    def is_laden(self) -> bool:
        """Whether a burden slows it. It slows a hidden Safecracker, lest his pace give him away."""
        return bool(self.burden) if self.hidden else super().is_laden

    @property
    def may_vault(self) -> bool:
        """Whether it could mount or dismount for nothing."""
        return self.known.has(SkillId.HORSEMAN) and not (self.vaulted or self.halted)

    @property
    def conspicuous(self) -> bool:
        return self.colours or bool(self.burden)

    @property
    def hurt(self) -> int:
        return self.wounds

    @property
    def aim_square(self) -> str:
        return self.aim.square if self.aim else ""

    def carried(self, tables: RuleTables) -> list[CarriedArm]:
        """Its arms, and then a stick of dynamite if it has any, which is thrown like the rest."""
        if not self.dynamite:
            return self.arms
        return [*self.arms, CarriedArm(weapon=tables.catalogue.weapons[DYNAMITE])]

    def kit(self) -> list[str]:
        """A few words for each thing that it carries."""
        return [*map(str, self.arms), *[DYNAMITE] * self.dynamite]

    def impulses(self, tables: RuleTables) -> int:
        """The impulses that it has left in this turn."""
        lost = self.wounds * tables.number("impulses.wound") + self.spent
        return 0 if self.halted else max(tables.number("impulses.each-turn") - lost, 0)

    def wounds_felt(self, tables: RuleTables) -> int:
        """The wounds that count against its rolls."""
        ignored = tables.number("fighting-skills.grit") if self.known.has(SkillId.GRIT) else 0
        return max(self.wounds - ignored, 0)

    def reloads_for(self, tables: RuleTables, arm: CarriedArm) -> int:
        """The Reload markers that a weapon takes when this figure fires it."""
        quick = self.figure.has(SkillId.QUICK_LOADER)
        pace = tables.number("fighting-skills.quick-loader") if quick else 1
        return arm.row.reloads(tables) // pace

    def must_quit(self, tables: RuleTables) -> bool:
        """Whether it has so many morale markers that it can only surrender or run."""
        return self.markers >= tables.number("morale.rout")

    def stride(self, tables: RuleTables, bad_terrain: bool = False) -> float:
        """The inches that one impulse takes it."""
        gait = "mounted" if self.mounted else "foot"
        inches = tables.number(f"impulses.{gait}")
        if bad_terrain:
            inches -= tables.number(f"impulses.bad-{gait}")
        if not self.mounted:
            inches += total_of(tables.trait_modifiers(self.known, RollKind.MOVE))
        return max(inches / 2 if self.is_laden or self.bearing else inches, 1)

    def inches_left(self, tables: RuleTables) -> float:
        """How far all its impulses would take it."""
        return self.impulses(tables) * self.stride(tables)

    def set_off(self) -> None:
        """Start a move, which loses its Aim marker and gets it to its feet for nothing."""
        self.aim = None
        if not self.mounted:
            self.posture = Posture.UPRIGHT

    def pay_for_move(self, impulses: int) -> None:
        self.spent += impulses
        self.moves += impulses

    def begin_turn(self) -> None:
        self.spent = self.moves = 0
        self.vaulted = False
        self.halted, self.fresh, self.sought = not self.standing, False, False
        self.crossed, self.assailants, self.firing = [], [], Firing()

    @property
    def unnerved(self) -> bool:
        return self.markers > 0

    def condition(self) -> list[str]:
        words = [
            self.wounds and counted(self.wounds, "wound"),
            self.markers and counted(self.markers, "morale marker"),
            self.aim and (f"aiming at {self.aim.square}" if self.aim.square else "aiming"),
            self.hidden and self.conspicuous and "conspicuous",
            self.bearing and "carrying a body",
        ]
        return [*super().condition(), *(word for word in words if word), *self.kit()]

    def standing_corrections(self) -> dict[str, Correction]:
        offered = {"surrendered": Correction("surrendered", {"status": Status.SURRENDERED})}
        offered |= self.count_corrections("wounds", "wound", _MOST_WOUNDS)
        offered |= self.count_corrections("markers", "morale marker", _MOST_MARKERS)
        if loaded := super().standing_corrections().get("loaded"):
            offered["loaded"] = replace(loaded, label="every weapon loaded and to hand")
        if self.aim:
            offered["no-aim"] = Correction("no Aim marker", {"aim": None})
        return offered
