"""A figure with its wounds, weapons, impulses and markers."""

from collections.abc import Sequence
from typing import Self

from rules.books.fire_and_steel.weapons import name_of
from rules.content.catalogue import DYNAMITE
from rules.engine.position import Correction, Fighter, Posture, Status
from rules.figures import Figure, Role
from rules.model import State, Value
from rules.names import counted
from rules.tables import RuleTables

_BLANK = Figure(name="Counter")
_FLAGS = {Role.UNIT_FLAG, Role.NATIONAL_FLAG}
_PLAIN_TO_ALL = (
    *("spent", "halted", "moves", "aim", "crossed", "sought", "colours", "bearing", "footing"),
    *("drunk", "surprised", "peace_bound", "burden"),
)
_MOST_WOUNDS, _MOST_MARKERS = 2, 3


class Arm(State):
    id: str
    reloads: int = 0
    lies: str | None = None
    """Where it fell, once it is thrown. At an own table that is an empty string."""

    @property
    def ready(self) -> bool:
        return not self.reloads and self.lies is None

    def __str__(self) -> str:
        if self.lies is not None:
            return f"{name_of(self.id)} thrown" + (f" to {self.lies}" if self.lies else "")
        reloads = f" ({counted(self.reloads, 'Reload marker')})" if self.reloads else ""
        return name_of(self.id) + reloads


class Aim(Value):
    """An Aim marker: its square on a map, or at an own table, who is said to be near it."""

    square: str = ""
    covers: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    """Those who are said not to be near it. Of anybody in neither list, nothing is known."""

    def stating(self, inside: Sequence[Fighter], among: Sequence[Fighter]) -> "Aim":
        """The marker once the players have said which of some figures are near it."""
        rest = self.forgetting(among)
        return Aim(
            covers=(*rest.covers, *(figure.id for figure in inside)),
            clear=(*rest.clear, *(figure.id for figure in among if figure not in inside)),
        )

    def forgetting(self, figures: Sequence[Fighter]) -> "Aim":
        keys = {figure.id for figure in figures}
        return Aim(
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


class Combatant(Fighter):
    arms: list[Arm] = []
    horse: bool = False
    colours: bool = False
    """It bears a flag."""
    wounds: int = 0
    markers: int = 0
    aim: Aim | None = None
    bearing: str | None = None
    """The body that it carries."""
    footing: Footing = Footing()
    """As stated at an own table. It holds against any opponent who is not in `footings`."""
    footings: dict[str, Footing] = {}
    """As stated against each opponent, until either of the two moves."""
    firing: Firing = Firing()
    halted: bool = False
    """It has lost the rest of its impulses. This and all below last for a turn, like `spent`."""
    moves: int = 0
    fresh: bool = False
    """It was a counter when the turn began, and is one no longer."""
    sought: bool = False
    """Somebody has rolled to spot it."""
    crossed: list[str] = []
    """Those through whose NpoA it has moved."""
    assailants: list[str] = []

    @classmethod
    def enlist(cls, key: str, seat: int, figure: Figure) -> Self:
        return cls(
            id=key,
            seat=seat,
            figure=figure,
            arms=[Arm(id=weapon) for weapon in (*figure.weapons, *[DYNAMITE] * figure.dynamite)],
            horse=figure.horse,
            colours=bool(_FLAGS.intersection(figure.roles)),
            posture=Posture.MOUNTED if figure.horse else Posture.UPRIGHT,
        )

    def mask(self) -> Self:
        return super().mask().model_copy(update={key: getattr(self, key) for key in _PLAIN_TO_ALL})

    @property
    def known(self) -> Figure:
        """The profile that may count toward anything done in public."""
        return _BLANK if self.hidden else self.figure

    @property
    def conspicuous(self) -> bool:
        return self.colours or bool(self.burden)

    @property
    def hurt(self) -> int:
        return self.wounds

    @property
    def aim_square(self) -> str:
        return self.aim.square if self.aim else ""

    def impulses(self, tables: RuleTables) -> int:
        """Those that it has left in this turn."""
        lost = self.wounds * tables.number("impulses.wound") + self.spent
        return 0 if self.halted else max(tables.number("impulses.each-turn") - lost, 0)

    def must_quit(self, tables: RuleTables) -> bool:
        """Whether it has so many morale markers that it can only surrender or run."""
        return self.markers >= tables.number("morale.rout")

    def stride(self, tables: RuleTables, bad_terrain: bool = False) -> float:
        """The inches that one impulse takes it."""
        gait = "mounted" if self.mounted else "foot"
        lame = Injury.GAME_LEG in self.known.injuries and not self.mounted
        inches = (
            tables.number(f"impulses.{gait}")
            - tables.number(f"impulses.bad-{gait}") * bad_terrain
            + tables.number("lasting-injuries.game-leg") * lame
        )
        return max(inches / 2 if self.burden or self.bearing else inches, 1)

    def begin_turn(self) -> None:
        self.spent = self.moves = 0
        self.halted, self.fresh, self.sought = not self.standing, False, False
        self.crossed, self.assailants, self.firing = [], [], Firing()

    def chits(self) -> list[str]:
        reloads = max((arm.reloads for arm in self.arms), default=0)
        return [f"{letter}{n}" for letter, n in (("M", self.markers), ("R", reloads)) if n]

    def condition(self) -> list[str]:
        words = [
            self.wounds and counted(self.wounds, "wound"),
            self.markers and counted(self.markers, "morale marker"),
            self.aim and (f"aiming at {self.aim.square}" if self.aim.square else "aiming"),
            self.hidden and self.conspicuous and "conspicuous",
            self.bearing and "carrying a body",
        ]
        return [*super().condition(), *(word for word in words if word), *map(str, self.arms)]

    def corrections(self) -> dict[str, Correction]:
        offered = super().corrections()
        if not self.standing:
            return offered
        offered.pop(Posture.CROUCHING, None)
        offered["surrendered"] = Correction("surrendered", {"status": Status.SURRENDERED})
        for field, noun, most in (
            ("wounds", "wound", _MOST_WOUNDS),
            ("markers", "morale marker", _MOST_MARKERS),
        ):
            for count in range(most + 1):
                if count != getattr(self, field):
                    offered[f"{field}-{count}"] = Correction(counted(count, noun), {field: count})
        if not all(arm.ready for arm in self.arms):
            loaded = [Arm(id=arm.id) for arm in self.arms]
            offered["loaded"] = Correction("every weapon loaded and to hand", {"arms": loaded})
        if self.aim:
            offered["no-aim"] = Correction("no Aim marker", {"aim": None})
        return offered
