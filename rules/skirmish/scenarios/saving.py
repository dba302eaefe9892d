"""Writes scenario files: that of a staged fight, and that of one on a map not its own."""

from collections.abc import Sequence
from typing import Any

import tomlkit

from rules.content.kit import shipped_name
from rules.engine.position import NO_SIDE, Fighter
from rules.figures import title_of
from rules.ground.placement import placement_of
from rules.maps.reading import OWN_TABLE
from rules.maps.squares import Block
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.library import SCRIPTS
from rules.skirmish.scenarios.schema import Scenario, key_of

Table = dict[str, Any]


def as_file(position: AnySkirmishPosition, name: str, map_name: str) -> str:
    """The fight's own scenario, with its posses where they stand and the added figures as cast."""
    objective = position.objective
    file = tomlkit.parse(objective.text or SCRIPTS[objective.scenario])
    ground = map_name if placement_of(position) else OWN_TABLE
    _set(file, name=name, map=ground, turns=position.turn_limit, light=position.light.value)
    file.pop(_as_typed(file, "elsewhere"), None)  # Its sides now start on squares of this map.
    present = [f for f in position.fighters if f.takes_up_room]
    sides = _side_names(position)
    _update_sides(position, _entries(file, "sides"), sides, present)
    if len(_entries(file, "sides")) > 2:
        file.pop(_as_typed(file, "duel"), None)  # A third side makes it an ordinary fight.
    for table, entry in zip(_entries(file, "cast"), objective.script.cast, strict=True):
        if not entry.later:
            _set(table, at=_around(position, [f for f in present if f.cast == entry.name]))
    taken = {*sides.values(), *(entry.name for entry in objective.script.cast)}
    for figure in (figure for figure in present if figure.added):
        entry_name = figure.figure.name + " (added)" * (figure.figure.name in taken)
        side = sides.get(position.side_of(figure), "")
        _entries(file, "cast", make=True).append(_as_cast(position, figure, entry_name, side))
    return tomlkit.dumps(file)


def transplanted(text: str, scenario: Scenario) -> str:
    """A scenario's file, with each of its places where it is on any map but its own."""
    file = tomlkit.parse(text)
    file.pop(_as_typed(file, "elsewhere"))
    _set(file, places=scenario.transplanted.places)
    return tomlkit.dumps(file)


def _side_names(position: AnySkirmishPosition) -> dict[int, str]:
    name_of = position.objective.name_of
    return {side: name_of(side) or f"Side {side}" for side in position.sides if side != NO_SIDE}


def _update_sides(
    position: AnySkirmishPosition,
    tables: list[Table],
    names: dict[int, str],
    present: Sequence[AnySkirmisher],
) -> None:
    """A side with none but added figures becomes Faro's, unless no side would be a player's."""
    written = [side.name for side in position.objective.script.sides]
    teams = {side: [f for f in present if position.side_of(f) == side] for side in names}
    posses = {side: [f for f in team if not (f.added or f.cast)] for side, team in teams.items()}
    for side, name in names.items():
        if name not in written and teams[side]:
            written.append(name)
            tables.append({"name": name})
        if teams[side]:
            faros = any(posses.values()) and all(figure.added for figure in teams[side])
            _set(tables[written.index(name)], deploy=_around(position, posses[side]), faro=faros)


def _as_cast(position: AnySkirmishPosition, fighter: AnySkirmisher, name: str, side: str) -> Table:
    figure = fighter.figure
    table: Table = {"name": name}
    _set(
        table,
        side=side,
        **{"class": title_of(figure.grade)},
        weapons=[shipped_name(arm.weapon) for arm in fighter.arms],
        horse=figure.horse,
        dynamite=figure.dynamite,
        at=_around(position, [fighter]),
    )
    return table


def _around(position: AnySkirmishPosition, figures: Sequence[Fighter]) -> str:
    """The smallest block of squares that holds some figures, or at an own table, nothing."""
    if not (figures and (placed := placement_of(position))):
        return ""
    return str(Block.around(placed.field.squares[placed.node(figure)] for figure in figures))


def _as_typed(table: Table, key: str) -> str:
    return next((typed for typed in table if key_of(typed) == key), key)


def _set(table: Table, **values: object) -> None:
    """Give a table those of some values that are not empty."""
    table.update({_as_typed(table, key): value for key, value in values.items() if value})


def _entries(file: Table, key: str, make: bool = False) -> list[Table]:
    typed = _as_typed(file, key)
    if make and typed not in file:
        file[typed] = tomlkit.aot()
    entries: list[Table] = file.get(typed, [])
    return entries
