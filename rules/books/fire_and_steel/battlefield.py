"""What this sheet asks of the ground, beyond what every rulebook does."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.books.fire_and_steel.combatant import Aim, Combatant, Footing
from rules.engine.questions import Answer, Option
from rules.ground.ground import Ground

AIM = "aim"
CHARGE_MENU = "Charge…"


@dataclass(frozen=True, slots=True)
class Watch:
    """A figure that could fire so many inches, at an enemy who crosses its NpoA."""

    figure: Combatant
    reach: float


@dataclass(frozen=True, slots=True)
class Leg:
    """A stretch of a move: the impulses that it adds, and who may fire at the end of it."""

    impulses: int
    watchers: Sequence[Combatant] = ()


class Battlefield(Ground):
    """As with any ground, methods that return options ask nothing."""

    @abstractmethod
    def marches(self, figure: Combatant) -> list[Option]:
        """The moves that a figure's impulses could pay for."""

    @abstractmethod
    def march(self, figure: Combatant, answer: Answer, watches: Sequence[Watch]) -> Iterator[Leg]:
        """Make one of those moves, a leg at a time. It goes only as far as legs are taken."""

    @abstractmethod
    def charge_at(self, figure: Combatant, target: Combatant) -> Option | None: ...

    @abstractmethod
    def charge(
        self, figure: Combatant, target: Combatant, answer: Answer, watches: Sequence[Watch]
    ) -> Iterator[Leg]:
        """Move into contact, in legs as for `march`."""

    @abstractmethod
    def opponents(self, figure: Combatant) -> list[Combatant]:
        """The enemies in contact with a figure."""

    @abstractmethod
    def is_indoors(self, figure: Combatant) -> bool: ...

    @abstractmethod
    def footing(self, figure: Combatant, opponent: Combatant) -> Footing: ...

    @abstractmethod
    def push_back(self, figure: Combatant, by: Combatant, inches: float) -> bool:
        """Drive a figure back, and say whether its opponent followed up."""

    @abstractmethod
    def cover_within(self, figure: Combatant, inches: float) -> bool:
        """Whether there may be cover that near."""

    @abstractmethod
    def make_for_cover(self, figure: Combatant, inches: float) -> None:
        """Move toward the nearest cover, even if it is too far to reach."""

    @abstractmethod
    def aim_at(self, target: Combatant) -> Aim: ...

    @abstractmethod
    def aim_elsewhere(self, figure: Combatant) -> Option:
        """The option of aiming where nobody stands. `aim_from` reads its answer."""

    @abstractmethod
    def aim_from(self, answer: Answer) -> Aim: ...

    @abstractmethod
    def in_npoa(self, figure: Combatant, target: Combatant) -> bool: ...

    @abstractmethod
    def place_of(self, figure: Combatant) -> str:
        """A name for where a figure stands, which `is_by` understands."""

    @abstractmethod
    def is_by(self, figure: Combatant, place: str) -> bool: ...

    # What follows takes the players' word, or has nothing to do on a map.

    def may_mount(self, figure: Combatant) -> bool:
        return True

    def check_npoa(self, figure: Combatant, targets: Sequence[Combatant]) -> None:
        """Make sure that `in_npoa` holds for one of some targets, if any of them is there."""
        return

    def watch_for(self, figure: Combatant, target: Combatant) -> Aim:
        """Where an enemy who is out of sight would first come into it."""
        return Aim()

    def set_down(self, body: Combatant, bearer: Combatant) -> None:
        return

    def stragglers(
        self, figure: Combatant, among: Sequence[Combatant], inches: float
    ) -> list[Combatant]:
        """Those of some friends that are farther off than that."""
        near = self.within(figure, among, inches, figure.seat)
        return [friend for friend in among if friend not in near]
