"""Your Magnificent 7 as the engine sees it."""

from collections.abc import Mapping

from rules.books.magnificent_seven import advancement, scenes, townsfolk, turn
from rules.books.magnificent_seven.estimates import SevenEstimates
from rules.books.magnificent_seven.position import Character, Law, SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.engine.attacks import Attack
from rules.engine.lobby import Lobby
from rules.gunfight import reactions, wounds
from rules.gunfight import table as gunfight
from rules.gunfight.attacks import BrawlAttack, ShotAttack
from rules.skirmish import book as skirmish
from rules.tables import RuleTables

TABLES = RuleTables.load("rules.books.magnificent_seven") | gunfight.TABLES | skirmish.TABLES


class MagnificentSeven(skirmish.SkirmishBook[SevenPosition, SevenTable]):
    id = "magnificent-seven"
    title = "Your Magnificent 7"
    blurb = "Scenes by class, with townsfolk underfoot and the law on its way"
    tables = TABLES
    position_type = SevenPosition
    table_type = SevenTable
    estimates_type = SevenEstimates
    most_sides = 2
    interrupts = (
        reactions.TO_A_SHOT,
        reactions.TO_CONTACT,
        wounds.DUCK_BACK,
        advancement.PROFICIENCY,
        advancement.TRAIT,
        scenes.GAMBLER,
    )

    @property
    def attacks(self) -> Mapping[str, Attack]:
        return {"shot": ShotAttack(self.tables, {}), "brawl": BrawlAttack(self.tables)}

    @property
    def most_a_side(self) -> int:
        return self.tables.number("sequence.figures")

    def set_up(self, lobby: Lobby) -> SevenPosition:
        position = super().set_up(lobby)
        if lobby.entrants:
            townsfolk.populate(position, self.tables)
        return position

    def enlist(self, lobby: Lobby) -> SevenPosition:
        characters = tuple(Character.enlist(self.tables, *enlisted) for enlisted in lobby.figures())
        return SevenPosition(fighters=characters, **lobby.opening())

    def play_on(self, table: SevenTable) -> None:
        turn.step(table)

    def summary(self, position: SevenPosition, seat: int) -> str:
        side, posse = position.seats[seat].side, position.standing(seat)
        own = {figure.id: figure.name for figure in posse}
        idle = [own[key] for scene in position.scenes for key in scene.waiting or () if key in own]
        points = [f"{figure.name} {figure.figure.points}" for figure in posse]
        lines = [
            side == position.initiative and "Has the initiative.",
            side == position.law.wanted and _wanted(position.law),
            idle and f"Still to act: {' · '.join(idle)}",
            points and f"Tombstone points: {' · '.join(points)}",
        ]
        return "\n".join(line for line in lines if line)


def _wanted(law: Law) -> str:
    if law.arrived:
        return "Fired first, and is wanted by the law."
    return "Fired first." if law.due is None else f"Fired first. The law is due in turn {law.due}."


BOOK = MagnificentSeven()
