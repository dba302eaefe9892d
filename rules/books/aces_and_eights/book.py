"""Aces & Eights as the engine sees it."""

from collections.abc import Mapping

from rules.books.aces_and_eights import count
from rules.books.aces_and_eights.attacks import ShotAttack
from rules.books.aces_and_eights.estimates import CountEstimates
from rules.books.aces_and_eights.first_count import GAMBLER
from rules.books.aces_and_eights.gaits import on_the_table
from rules.books.aces_and_eights.position import COUNTS_IN_A_SECOND, CountPosition
from rules.books.aces_and_eights.rule_tables import TABLES
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.when_hit import WHEN_HIT
from rules.engine.attacks import Attack
from rules.engine.lobby import Lobby
from rules.gunfight.attacks import BrawlAttack
from rules.names import counted
from rules.skirmish.book import SkirmishBook


class AcesAndEights(SkirmishBook[CountPosition, CountTable]):
    id = "aces-and-eights"
    title = "Aces & Eights"
    blurb = "No turns: tenths of a second, and shots placed on a silhouette"
    tables = TABLES
    position_type = CountPosition
    table_type = CountTable
    estimates_type = CountEstimates
    interrupts = (WHEN_HIT, GAMBLER)
    aim_lasts = True

    @property
    def attacks(self) -> Mapping[str, Attack]:
        return {"shot": ShotAttack(self.tables), "brawl": BrawlAttack(self.tables)}

    def enlist(self, lobby: Lobby) -> CountPosition:
        people = (seat for seat, entrant in enumerate(lobby.entrants) if not entrant.opponent)
        shootists = tuple(Shootist.enlist(self.tables, *each) for each in lobby.figures())
        return CountPosition(fighters=shootists, host=next(people, None), **lobby.opening())

    def play_on(self, table: CountTable) -> None:
        count.step(table)

    @property
    def has_turns(self) -> bool:
        return False

    def span(self, inches: float) -> str:
        return on_the_table(inches)

    def length(self, turns: int) -> str:
        return counted(self._counts(turns) / COUNTS_IN_A_SECOND, "second")

    def clock(self, position: CountPosition) -> str:
        seconds = counted(position.count / COUNTS_IN_A_SECOND, "second")
        return f"Count {position.count} of {self._counts(position.turn_limit)}, {seconds} in"

    def summary(self, position: CountPosition, seat: int) -> str:
        lines = (
            (f"Count {task.due}: {figure.name}", task.act, figure.progress(position.count))
            for figure, task in position.agenda(seat)
        )
        return "\n".join(", ".join(filter(None, line)) for line in lines)

    def _counts(self, turns: int) -> int:
        return turns * self.tables.number("count.turn")


BOOK = AcesAndEights()
