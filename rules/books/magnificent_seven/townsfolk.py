"""The townsfolk, who only want to get home."""

from rules.books.magnificent_seven.events import Errand, ErrandRolled, TownStirred
from rules.books.magnificent_seven.extras import gather, wander
from rules.books.magnificent_seven.position import Character, SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.engine.position import NOBODY, Posture, Status
from rules.figures import Figure, Grade
from rules.ground.placement import placement_of
from rules.skirmish.clock_face import HOURS
from rules.skirmish.forced_moves import take_cover
from rules.tables import RuleTables

_NAMES = (
    "Widow Pruitt",
    "Parson Bell",
    "Barber Quigley",
    "Old Zeke",
    "Miss Abernathy",
    "Banker Stoddard",
    "Ma Tibbets",
    "Fiddler Joe",
)


def populate(position: SevenPosition, tables: RuleTables) -> None:
    """Add the townsfolk to a position whose sides have been deployed."""
    townsfolk = [
        Character.enlist(tables, f"town{number}", NOBODY, Figure(name=name, grade=Grade.GREENHORN))
        for number, name in enumerate(_NAMES[: tables.number("townsfolk.count")])
    ]
    placed = placement_of(position)
    indoors = placed and all(placed.field.indoors(placed.node(f)) for f in position.fighters)
    gather(position, townsfolk, bool(indoors))


def stir(table: SevenTable) -> None:
    """The townsfolk phase: a random action for each."""
    if townsfolk := table.position.townsfolk():
        table.tell(TownStirred())
    for figure in townsfolk:
        (die,) = table.roll(f"{figure.name} stirs", 1)
        errand = _errand(table, figure, die)
        table.tell(ErrandRolled(figure=figure.id, die=die, errand=errand))
        _run_errand(table, figure, errand)


def _errand(table: SevenTable, figure: Character, die: int) -> Errand:
    lowest = table.tables.number
    if die >= lowest("townsfolk.fetches"):
        return Errand.FETCH_THE_LAW
    if die < lowest("townsfolk.shelters"):
        return Errand.WANDER if die >= lowest("townsfolk.wanders") else Errand.FREEZE
    if table.position.law.wanted is None:
        return Errand.CARRY_ON
    return Errand.STAY_DOWN if table.ground.cover(figure).known else Errand.TAKE_COVER


def _run_errand(table: SevenTable, figure: Character, errand: Errand) -> None:
    match errand:
        case Errand.WANDER:
            table.pose(figure, Posture.UPRIGHT)
            (oclock,) = table.roll(f"{figure.name} wanders", 1, HOURS)
            wander(table, figure, table.tables.number("townsfolk.inches"), oclock)
        case Errand.TAKE_COVER:
            table.pose(figure, Posture.UPRIGHT)
            take_cover(table, [figure])
        case Errand.FETCH_THE_LAW:
            # Not put out as fled, or the newspaper would count it among the fight's runaways.
            figure.status = Status.WITHDRAWN
            table.rouse_the_law(table.tables.number("lawmen.fetched"))
