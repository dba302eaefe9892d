"""The state of a fight on the Count."""

from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.tasks import Task
from rules.books.aces_and_eights.upgraders import to_format_2
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.scenarios.schema import Light
from rules.tables import RuleTables

COUNTS_IN_A_SECOND = 10


class CountPosition(SkirmishPosition[Shootist]):
    upgraders = (to_format_2,)

    format: int = 2
    count: int = 0
    host: int | None = None
    """The seat that names the light, unless only bots are playing."""
    visibility: int = 0
    """The row of the table of visibility for the light that the host named, or 0."""
    up: str | None = None
    """The figure that is being given its orders."""
    interrupted: list[str] = []
    """Those who were hit on this Count, and may yet change what they are doing."""
    losses_tested: dict[int, int] = {}
    """For each side, the losses that it has rolled Bravery for."""
    warned_of: int | None = None
    """The last Count of the fight, as it was announced."""

    def last_count(self, tables: RuleTables) -> int | None:
        """The Count on which the fight will end, once that is no more than a turn away."""
        final = self.turn >= self.turn_limit or self.is_cut_short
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

    def gloom(self, tables: RuleTables) -> int:
        """The row of visibility for the whole fight: the worse of the host's and the scenario's."""
        if self.light is Light.DAY:
            return self.visibility
        return max(self.visibility, tables.number(f"light.{self.light}-row"))

    def light_between(self, tables: RuleTables, shooter: Shootist, target: Shootist) -> int:
        """The row of visibility for a shot. Only by day can a player state a better one."""
        stated = shooter.visibility.get(target.id, self.visibility)
        return stated if self.light is Light.DAY else max(stated, self.gloom(tables))

    def acting(self, tables: RuleTables) -> tuple[Shootist, float] | None:
        if self.up is None:
            return None
        figure = self.fighter(self.up)
        return figure, 0 if figure.grip or figure.under_way(self.count) else figure.stride(tables)
