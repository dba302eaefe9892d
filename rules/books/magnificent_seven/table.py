"""What a gunfight sets off in this game: the law, and a killer's advancement."""

from rules.books.magnificent_seven.events import FiredFirst, LawRoused, TombstoneEarned
from rules.books.magnificent_seven.position import Character, SevenPosition
from rules.content.catalogue import RollKind
from rules.dice import Modifier
from rules.engine.position import NOBODY
from rules.figures import capped
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.table import GunfightTable


class SevenTable(GunfightTable):
    position: SevenPosition

    def rouse_the_law(self, turns: int) -> None:
        """Have the lawmen come in so many turns, unless they are due sooner."""
        law, due = self.position.law, self.position.turn + turns
        if law.due is None or due < law.due:
            law.due = due
            self.tell(LawRoused(due=due))

    def extras(self, figure: Gunfighter, roll: RollKind) -> tuple[Modifier, ...]:
        affected = figure.drunk and roll not in (RollKind.OTHER, RollKind.SPEED)
        drink = {"courage" if roll is RollKind.NERVE else "drunk": affected}
        return super().extras(figure, roll) + self.tables.modifiers("drunks", drink)

    def after_firing(self, figure: Gunfighter) -> None:
        if self.position.law.wanted is None:
            self.position.law.wanted = self.position.side_of(figure)
            self.tell(FiredFirst(figure=figure.id))

    def after_wounding(self, figure: Gunfighter, by: Gunfighter) -> None:
        position = self.position
        if position.fighter(figure.id).bystander:
            self.rouse_the_law(self.tables.number("lawmen.outraged"))
        elif not figure.standing and position.side_of(by) != position.side_of(figure):
            self._carve_a_notch(position.fighter(by.id))

    def _carve_a_notch(self, killer: Character) -> None:
        if killer.seat != NOBODY:
            total = capped(killer.figure.points + self.tables.number("advancement.tombstone"))
            killer.figure = killer.figure.but(points=total)
            self.tell(TombstoneEarned(figure=killer.id, total=total))
            self.position.advancing.append(killer.id)
