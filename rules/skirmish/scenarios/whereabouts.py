"""Who is who in a scenario, and who is at its places."""

from collections.abc import Sequence

from rules.engine.position import NOBODY, Fighter
from rules.ground.declarations import Declarations
from rules.ground.naming import name_them
from rules.ground.placement import Placement
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.places import Place, locate, place_words
from rules.skirmish.scenarios.scenario_table import ScenarioTable


def is_one_of(position: AnySkirmishPosition, figure: AnySkirmisher, who: str) -> bool:
    """Whether a figure is of a side or a cast entry. With none named, any but a bystander is."""
    if not who:
        return figure.seat != NOBODY
    return who == figure.cast or position.objective.sides.get(who) == position.side_of(figure)


def all_of(position: AnySkirmishPosition, who: str) -> list[AnySkirmisher]:
    return [figure for figure in position.fighters if is_one_of(position, figure, who)]


def place_on(position: AnySkirmishPosition, placed: Placement, place: str) -> Place:
    return locate(placed.field, position.objective.script.places, place)


def is_there(position: AnySkirmishPosition, figure: Fighter, place: str) -> bool:
    """Whether a figure is at a place. At an own table, that is as its player last said."""
    ground = position.ground
    if isinstance(ground, Placement):
        return ground.node(figure) in place_on(position, ground, place).there
    return place in ground.places.get(figure.id, ())


def may_be_there(position: AnySkirmishPosition, figure: Fighter, place: str) -> bool:
    """Whether a figure may act at a place. At an own table, its player is taken at their word."""
    return isinstance(position.ground, Declarations) or is_there(position, figure, place)


def ask_after(table: ScenarioTable, figures: Sequence[AnySkirmisher]) -> None:
    """At an own table, ask which of the places that matter some figures have moved to."""
    position, said = table.position, table.position.ground
    if not isinstance(said, Declarations):
        return
    strays = [figure for figure in figures if figure.id not in said.places]
    found: dict[str, list[str]] = {figure.id: [] for figure in strays}
    for place in _watched(position):
        for seat in sorted({figure.seat for figure in strays}):
            among = [f for f in strays if f.seat == seat and _matters(position, f, place)]
            prompt = f"Who is on or next to {place_words(place)}?"
            for figure in name_them(table, seat, among, prompt, "Who is there?"):
                found[figure.id].append(place)
    said.places |= found


def _watched(position: AnySkirmishPosition) -> list[str]:
    objective = position.objective
    events = (e for n, e in enumerate(objective.script.events) if objective.is_possible(n))
    return list(dict.fromkeys(e.when.place for e in events if e.when.place and not e.when.does))


def _matters(position: AnySkirmishPosition, figure: AnySkirmisher, place: str) -> bool:
    objective = position.objective
    return any(
        when.holds or (is_one_of(position, figure, when.by) and when.brings in ("", figure.burden))
        for number, event in enumerate(objective.script.events)
        if (when := event.when).place == place and not when.does and objective.is_possible(number)
    )
