"""Legends of the ACW as the engine sees it."""

from collections.abc import Iterator, Mapping

from rules.books.legends_acw import interrupts, own_table_plans, posse_plans, turn
from rules.books.legends_acw.advice import AdvisedEstimates
from rules.books.legends_acw.attacks import BrawlAttack, ShotAttack
from rules.books.legends_acw.deployment import deploy
from rules.books.legends_acw.estimates import LegendsEstimates
from rules.books.legends_acw.position import LegendsPosition, Unit
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.attacks import Attack
from rules.engine.lobby import MOST_POSSES, Lobby
from rules.engine.plans import Offers
from rules.engine.position import NOBODY
from rules.engine.questions import Question
from rules.errors import IllegalActionError
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.maps import terrain
from rules.skirmish import book as skirmish
from rules.skirmish.actions import ACTION
from rules.skirmish.planner.offers import offers_for
from rules.tables import RuleTables

# The map's own topics turn this game's sheet into shares of cover, so here the sheet replaces them.
TABLES = RuleTables.load("rules.books.legends_acw") | RuleTables(
    {key: t for key, t in skirmish.TABLES.topics.items() if key not in terrain.TABLES.topics}
)


class Legends(skirmish.SkirmishBook[LegendsPosition, LegendsTable]):
    id = "legends-acw"
    title = "Legends of the ACW"
    blurb = "Whole posses act on a card each: volleys, flags and Pluck"
    tables = TABLES
    position_type = LegendsPosition
    table_type = LegendsTable
    most_posses = MOST_POSSES
    shot_success = "wound"
    interrupts = interrupts.ALL
    can_aim = False
    estimates_type = AdvisedEstimates

    @property
    def attacks(self) -> Mapping[str, Attack]:
        return {"shot": ShotAttack(self.tables), "brawl": BrawlAttack()}

    def check(self, lobby: Lobby) -> None:
        super().check(lobby)
        if sum(len(entrant.bands) for entrant in lobby.entrants) > self.most_posses:
            raise IllegalActionError(
                f"There are cards for {self.most_posses} posses. Somebody with several must pick "
                "a posse afresh, which sends the others home."
            )

    def enlist(self, lobby: Lobby) -> LegendsPosition:
        troopers = tuple(Trooper.enlist(self.tables, *enlisted) for enlisted in lobby.figures())
        return LegendsPosition(fighters=troopers, **lobby.opening())

    def set_up(self, lobby: Lobby) -> LegendsPosition:
        position = super().set_up(lobby)
        position.units = list(_units(lobby, position))
        position.enrol([f for f in position.fighters if f.cast and f.seat != NOBODY])
        if isinstance(placed := position.ground, Placement):
            # A wall costs a test here, and no inches.
            ours = {path: entry.value for path, entry in self.tables.entries.items()}
            placed.terrain = terrain.TABLES.own(ours) | {"terrain.climb": 0}
            deploy(position, Survey(position, placed, self.tables))
        return position

    def play_on(self, table: LegendsTable) -> None:
        turn.step(table)

    def offers(self, position: LegendsPosition, question: Question) -> Offers | None:
        """The shared planner plans for one figure on a map. All else has plans of this game's."""
        if question.topic != ACTION:
            return None
        estimates = LegendsEstimates(LegendsTable(position, self.tables), question)
        if not estimates.table.on_a_map:
            return own_table_plans.offers(estimates)
        return posse_plans.offers(estimates) if estimates.about_a_posse else offers_for(estimates)

    def groups(self, position: LegendsPosition, seat: int) -> list[tuple[str, ...]]:
        bands = sorted({figure.figure.band for figure in position.standing(seat)})
        return [tuple(f.id for f in position.standing(seat) if f.figure.band == b) for b in bands]

    def summary(self, position: LegendsPosition, seat: int) -> str:
        return "\n".join(_standing(position, unit) for unit in position.units if unit.seat == seat)


def _units(lobby: Lobby, position: LegendsPosition) -> Iterator[Unit]:
    """The posses in a fight. Their names come from the lobby, as a scenario may leave some out."""
    for seat in lobby.opening()["seats"]:
        for band, name in enumerate((seat.posse, *seat.allies)):
            if founders := [f.id for f in position.standing(seat.number) if f.figure.band == band]:
                yield Unit(seat=seat.number, band=band, name=name, founders=founders)


def _standing(position: LegendsPosition, unit: Unit) -> str:
    left, several = position.present(unit.founders), position.seats[unit.seat].allies
    words = [
        f"{len(left)} of {len(unit.founders)} left",
        left and f"led by {left[0].name}",
        several and left[1:] and f"with {', '.join(figure.name for figure in left[1:])}",
        left and unit.card and f"{unit.card} {'called' if unit.called else 'to come'}",
        left and unit.home and f"own edge {unit.home}",
    ]
    return f"{unit.name}: {' · '.join(str(word) for word in words if word)}"


BOOK = Legends()
