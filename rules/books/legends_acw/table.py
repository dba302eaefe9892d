"""The table that every step of this game works on."""

from functools import cached_property

from rules.books.legends_acw.battlefield.battlefield import Battlefield
from rules.books.legends_acw.battlefield.charted import Charted
from rules.books.legends_acw.battlefield.stated import Stated
from rules.books.legends_acw.perils import PerilTable
from rules.ground.placement import Placement


class LegendsTable(PerilTable):
    @cached_property
    def battlefield(self) -> Battlefield:
        ground = self.position.ground
        return Charted(self, ground) if isinstance(ground, Placement) else Stated(self, ground)
