"""Battleground as the engine sees it."""

from collections.abc import Mapping

from rules.books.battleground import interrupts, turn
from rules.books.battleground.estimates import BattlegroundEstimates
from rules.books.battleground.position import BattlegroundPosition, Character
from rules.books.battleground.special_fire import special_fire_orders
from rules.books.battleground.table import BattlegroundTable
from rules.calling import book as calling
from rules.calling.groups import GROUPS, regroup
from rules.engine.attacks import Attack
from rules.engine.lobby import Lobby
from rules.engine.questions import PrivateOrders, Question
from rules.gunfight import reactions, wounds
from rules.gunfight import table as gunfight
from rules.gunfight.attacks import BrawlAttack, ShotAttack
from rules.skirmish import book as skirmish
from rules.tables import RuleTables

TABLES = (
    calling.TABLES | RuleTables.load("rules.books.battleground") | gunfight.TABLES | skirmish.TABLES
)


class Battleground(
    calling.CallingBook[BattlegroundPosition, BattlegroundTable],
    skirmish.SkirmishBook[BattlegroundPosition, BattlegroundTable],
):
    id = "battleground"
    title = "Battleground"
    blurb = "Cards set the order; Faro rolls the shots and brawls"
    tables = TABLES
    position_type = BattlegroundPosition
    table_type = BattlegroundTable
    estimates_type = BattlegroundEstimates
    interrupts = (
        reactions.TO_A_SHOT,
        reactions.TO_CONTACT,
        wounds.DUCK_BACK,
        interrupts.SHOWDOWN,
        interrupts.OPPORTUNITY,
        interrupts.SPECIAL_CARD,
        interrupts.SPECIAL_DEAL,
        interrupts.SUICIDE_SAM,
        *interrupts.REROLLS.values(),
    )

    @property
    def attacks(self) -> Mapping[str, Attack]:
        tables = self.tables
        flags = {
            "drunk": tables.modifiers("drunks", {"drunk": 1}),
            "one-eyed-jack": tables.modifiers("special-cards", {"jack": 1}),
        }
        return {"shot": ShotAttack(tables, flags), "brawl": BrawlAttack(tables)}

    def enlist(self, lobby: Lobby) -> BattlegroundPosition:
        characters = tuple(Character.enlist(self.tables, *enlisted) for enlisted in lobby.figures())
        return BattlegroundPosition(fighters=characters, **lobby.opening())

    def play_on(self, table: BattlegroundTable) -> None:
        turn.step(table)

    def fight_orders(
        self, position: BattlegroundPosition, seat: int, orders: PrivateOrders
    ) -> list[Question]:
        return [
            *super().fight_orders(position, seat, orders),
            *special_fire_orders(position, seat, orders),
            *regroup(seat, position.posse(seat), orders.get(GROUPS)),
        ]

    def groups(self, position: BattlegroundPosition, seat: int) -> list[tuple[str, ...]]:
        """Those that have yet to act, with the one that is acting."""
        acting = position.acting(self.tables)
        return [
            tuple(figure.id for figure in position.members(group))
            for group in position.groups_of(seat)
            if not group.acted or (acting and acting[0].id in group.members)
        ]

    def summary(self, position: BattlegroundPosition, seat: int) -> str:
        summary = super().summary(position, seat)
        if idle := " · ".join(map(position.label, position.idle_groups(seat))):
            return f"{summary}\nStill to act: {idle}"
        return summary


BOOK = Battleground()
