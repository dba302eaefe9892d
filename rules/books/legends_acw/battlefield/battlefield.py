"""What this game asks of the ground, beyond what every game does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.books.legends_acw.colours import flags_for
from rules.books.legends_acw.perils import PerilTable
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import Answer
from rules.figures import Role
from rules.forms import Form
from rules.skirmish.actions import FigureAction

CHARGE_MENU = "Charge…"


@dataclass(frozen=True, slots=True)
class Straggler:
    """An isolated henchman, and what is near him."""

    figure: Trooper
    friends: bool
    enemy: bool
    flag: Role | None


class Battlefield(ABC):
    """Methods that give deeds, forms or lanes never ask anything. The others may."""

    measures: bool
    """Whether it knows every distance without asking."""

    def __init__(self, table: PerilTable) -> None:
        self.table = table
        self.position = table.position
        self.tables = table.tables

    def flag_over(self, figure: Trooper) -> Role | None:
        """The best flag that serves a figure where it stands."""
        for flag in flags_for(self.position, self.tables, figure):
            bears_it = flag.role in figure.figure.roles
            if bears_it or self.table.ground.company(figure, flag.bearers, flag.reach)():
                return flag.role
        return None

    @abstractmethod
    def foes(self, figure: Trooper) -> list[Trooper]:
        """The enemies in contact with a figure."""

    @abstractmethod
    def moves(self, figures: Sequence[Trooper], as_one: bool) -> Iterator[FigureAction]:
        """The ways to move one figure, or a posse `as_one`."""

    @abstractmethod
    def charges(self, figures: Sequence[Trooper]) -> Iterator[FigureAction]: ...

    @abstractmethod
    def lying_down(self, figures: Sequence[Trooper]) -> Iterator[FigureAction]: ...

    @abstractmethod
    def may_mount(self, figure: Trooper) -> bool: ...

    @abstractmethod
    def sights(
        self, shooters: Sequence[Trooper], targets: Sequence[Trooper], reach: int
    ) -> Form | None:
        """The form on which a shot or a volley is stated, if one is needed."""

    @abstractmethod
    def lane(self, shooter: Trooper, target: Trooper, reach: float) -> Lane | None:
        """The lane, if it is known that there is one. Beyond `reach` it need not be worked out."""

    @abstractmethod
    def take_aim(self, shooter: Trooper, target: Trooper, answer: Answer) -> Lane | None:
        """The lane for a shot that has been ordered."""

    @abstractmethod
    def trapped(self, loser: Trooper) -> bool: ...

    @abstractmethod
    def back_off(self, loser: Trooper, winner: Trooper) -> None: ...

    @abstractmethod
    def stragglers(self, henchmen: Sequence[Trooper]) -> list[Straggler]:
        """Those of some henchmen of one posse who are isolated."""

    @abstractmethod
    def mentor(self, henchman: Trooper) -> Trooper | None:
        """The hero to whose Pluck a henchman must look, if any is in reach."""

    @abstractmethod
    def flee(self, figures: Sequence[Trooper]) -> list[Trooper]:
        """Run figures a full move toward home, and give those who have left the table."""

    @abstractmethod
    def followers(self, hero: Trooper, among: Sequence[Trooper]) -> list[Trooper]:
        """Those of some friends who are near enough to follow a heroic action."""

    @abstractmethod
    def may_swap(self, major: Trooper, joining: Trooper, other: Trooper) -> bool:
        """Whether both leaders may be near enough, and he could get to the first."""

    @abstractmethod
    def beside(self, major: Trooper, leader: Trooper) -> bool: ...

    @abstractmethod
    def join(self, major: Trooper, leader: Trooper) -> None:
        """Move a Major into contact with a leader, or as near as a move takes him."""

    def musicians(self, hero: Trooper) -> list[Trooper]:
        friends = [hero, *self.position.friends(hero)]
        return [friend for friend in friends if Role.MUSICIAN in friend.figure.roles]
