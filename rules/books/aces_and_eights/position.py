"""The state of a fight on the Count."""

from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.tasks import Task
from rules.ground.ground import Spot
from rules.model import Value
from rules.skirmish.position import SkirmishPosition
from rules.tables import RuleTables

COUNTS_IN_A_SECOND = 10


class Stick(Value):
    thrower: str
    spot: Spot
    due: int


class CountPosition(SkirmishPosition[Shootist]):
    count: int = 0
    host: int | None = None
    """The seat that names the light, unless only bots are playing."""
    visibility: int = 0
    up: str | None = None
    """The figure that is being given its orders."""
    stung: list[str] = []
    """Those who were hit on this Count, and may yet change what they are doing."""
    sticks: list[Stick] = []
    mourned: dict[int, int] = {}
    """For each side, the losses that it has rolled Bravery for."""
    warned_of: int | None = None
    """The last Count of the fight, as it was announced."""

    def last_count(self, tables: RuleTables) -> int | None:
        """The Count on which the fight will end, once that is no more than a turn away."""
        final = self.turn >= self.turn_limit or len(self.sides_in_play()) < len(self.sides)
        return self.turn * tables.number("count.turn") if final else None

    def agenda(self, seat: int | None = None) -> list[tuple[Shootist, Task]]:
        """Who is due when, the soonest first."""
        pending = [(figure, figure.task) for figure in self.standing(seat) if figure.task]
        return sorted(pending, key=lambda entry: entry[1].due)

    def thwarted(self) -> list[tuple[Shootist, Task]]:
        """Those whose pending action is directed at a figure that has left the fight."""
        return [
            (figure, task)
            for figure, task in self.agenda()
            if task.target and not self.fighter(task.target).standing
        ]

    def dangers(self) -> list[Spot]:
        return [stick.spot for stick in self.sticks]

    def acting(self, tables: RuleTables) -> tuple[Shootist, float] | None:
        if self.up is None:
            return None
        figure = self.fighter(self.up)
        return figure, 0 if figure.grip or figure.under_way(self.count) else figure.stride(tables)
