"""Fire and Steel as the engine sees it."""

from collections.abc import Mapping

from rules.books.fire_and_steel import gambler, morale, passing, turn
from rules.books.fire_and_steel.attacks import BrawlAttack, ShotAttack
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.estimates import FireAndSteelEstimates
from rules.books.fire_and_steel.position import FireAndSteelPosition, Phase
from rules.books.fire_and_steel.skills import TableWithSkills
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.attacks import Attack
from rules.engine.lobby import Lobby
from rules.ground.placement import Placement
from rules.maps.paths import Going
from rules.skirmish import book as skirmish
from rules.tables import RuleTables

TABLES = RuleTables.load("rules.books.fire_and_steel") | skirmish.TABLES


class FireAndSteel(skirmish.SkirmishBook[FireAndSteelPosition, FireAndSteelTable]):
    id = "fire-and-steel"
    title = "Fire and Steel"
    blurb = "Hidden counters, random move order, three impulses and initiative"
    tables = TABLES
    position_type = FireAndSteelPosition
    table_type = TableWithSkills
    estimates_type = FireAndSteelEstimates
    interrupts = (morale.GO_TO_GROUND, passing.PASSING_SHOT, gambler.GAMBLER)
    aim_lasts = True

    @property
    def attacks(self) -> Mapping[str, Attack]:
        return {"shot": ShotAttack(self.tables), "brawl": BrawlAttack(self.tables)}

    def enlist(self, lobby: Lobby) -> FireAndSteelPosition:
        figures = tuple(Combatant.enlist(self.tables, *enlisted) for enlisted in lobby.figures())
        return FireAndSteelPosition(fighters=figures, **lobby.opening())

    def set_up(self, lobby: Lobby) -> FireAndSteelPosition:
        position = super().set_up(lobby)
        if isinstance(position.ground, Placement):
            position.ground.going = {False: self._going("foot"), True: self._going("mounted")}
        return position

    def play_on(self, table: FireAndSteelTable) -> None:
        turn.step(table)

    def clock(self, position: FireAndSteelPosition) -> str:
        phase = "Move" if position.phase is Phase.MOVE else "Combat"
        return super().clock(position) + ("" if position.result else f", {phase} phase")

    def summary(self, position: FireAndSteelPosition, seat: int) -> str:
        figures = position.standing(seat)
        to_move = [
            f.name
            for f in figures
            if f.id in position.to_move and (not f.halted or f.must_quit(self.tables))
        ]
        saved = [
            f"{figure.name} ({impulses})"
            for figure in figures
            if figure.id not in (*position.to_move, position.mover)
            and (impulses := figure.impulses(self.tables))
        ]
        to_act = [
            f"{position.fighter(key).name} ({rank.initiative})"
            for rank in position.ranks
            for key in rank.waiting
            if position.fighter(key) in figures
        ]
        lists = {"Still to move": to_move, "Impulses saved": saved, "Initiative": to_act}
        return "\n".join(f"{title}: {', '.join(names)}" for title, names in lists.items() if names)

    def _going(self, gait: str) -> Going:
        stride = self.tables.number(f"impulses.{gait}")
        slowed = max(stride - self.tables.number(f"impulses.bad-{gait}"), 1)
        return Going(difficult=stride / slowed, obstacle=stride)


BOOK = FireAndSteel()
