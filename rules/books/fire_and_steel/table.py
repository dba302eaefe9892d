"""The table of a Fire and Steel fight."""

from functools import cached_property

from rules.books.fire_and_steel.at_table import AtTable
from rules.books.fire_and_steel.battlefield import Battlefield
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore, Did, Revealed
from rules.books.fire_and_steel.on_map import OnMap
from rules.books.fire_and_steel.position import FireAndSteelPosition
from rules.ground.placement import Placement
from rules.skirmish.table import SkirmishTable


class FireAndSteelTable(SkirmishTable):
    position: FireAndSteelPosition

    @cached_property
    def ground(self) -> Battlefield:
        state = self.position.ground
        if isinstance(state, Placement):
            return OnMap(self, self.position, state)
        return AtTable(self, self.position, state)

    @property
    def on_map(self) -> bool:
        return isinstance(self.position.ground, Placement)

    def d6(self, label: str) -> int:
        return self.roll(label, 1)[0]

    def did(self, figure: Combatant, chore: Chore, other: Combatant | None = None) -> None:
        self.tell(Did(figure=figure.id, chore=chore, other=other.id if other else None))

    def reveal(self, figure: Combatant, seen_by: Combatant | None = None) -> None:
        if figure.hidden:
            figure.hidden, figure.fresh = False, True
            self.tell(Revealed(figure=figure.id, seen_by=seen_by.id if seen_by else None))

    def tidy(self) -> None:
        super().tidy()
        for bearer in self.position.fighters:
            if bearer.bearing:
                body = self.position.fighter(bearer.bearing)
                self.ground.set_down(body, bearer)
                if not (bearer.standing and body.status.fallen):
                    bearer.bearing = None
                    self.ground.make_room()
