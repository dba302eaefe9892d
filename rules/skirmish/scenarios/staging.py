"""Sets a scenario up: the first position of a fight."""

from collections.abc import Callable
from typing import TypeVar

from rules.engine.lobby import Lobby
from rules.engine.position import Posture
from rules.ground.declarations import Declarations
from rules.ground.placement import Placement
from rules.maps import terrain
from rules.names import fold
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios import things
from rules.skirmish.scenarios.cast import add_cast
from rules.skirmish.scenarios.deployment import deploy
from rules.skirmish.scenarios.library import scenario_of, script_of
from rules.skirmish.scenarios.mustering import duellists, sides_of
from rules.skirmish.scenarios.objective import Objective
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.saving import transplanted
from rules.skirmish.scenarios.schema import Side
from rules.skirmish.scenarios.upkeep import keep_up
from rules.skirmish.scenarios.vetting import check_map, is_at_home
from rules.tables import RuleTables

S = TypeVar("S", bound=AnySkirmishPosition)


def stage(lobby: Lobby, tables: RuleTables, enlist: Callable[[Lobby], S]) -> S:
    """`enlist` makes a rulebook's position from the posses that take part."""
    if not lobby.entrants:
        return enlist(lobby)
    scenario, text = scenario_of(lobby), script_of(lobby)
    check_map(scenario, lobby.map)
    if scenario.elsewhere and lobby.map and not is_at_home(scenario, lobby.map):
        scenario = read_scenario(text := transplanted(text, scenario), lobby.rulebook)
    position = enlist(duellists(lobby) if scenario.duel else lobby)
    sides = sides_of(lobby)
    position.objective = Objective(
        scenario=lobby.scenario, text=text, rulebook=lobby.rulebook, sides=sides
    )
    position.light = scenario.light
    position.ground = (
        Placement(map=lobby.map, terrain=terrain.TABLES.own(lobby.overrides))
        if lobby.map
        else Declarations()
    )
    posses = list(position.fighters)
    for figure in posses:
        figure.peace_bound = scenario.peace
        figure.posture = Posture.UPRIGHT if scenario.peace else figure.posture
    for entry in scenario.cast:
        if not entry.later:
            add_cast(position, tables, entry, lobby.parts.get(entry.name))
    for side in scenario.sides:
        if side.name in sides:
            _prepare(position, side, sides[side.name])
    if isinstance(position.ground, Placement):
        deploy(position, tables, posses)
    else:
        position.ground.places = {figure.id: [] for figure in posses} | position.ground.places
    for thing in scenario.things:
        things.lay_out(position, thing)
    people = [(seat, e) for seat, e in enumerate(lobby.entrants) if e.posse and not e.opponent]
    placing = [seat for seat, entrant in people if lobby.own_deployment or entrant.places_own]
    position.deploying = [
        *(seat for seat, entrant in enumerate(lobby.entrants) if entrant.guest),
        *(placing if lobby.map and not scenario.duel else ()),
    ]
    keep_up(position)
    return position


def _prepare(position: AnySkirmishPosition, side: Side, number: int) -> None:
    if side.wins_on_time:
        position.favoured = number
    figures = position.team(number)
    for seat in position.seats:
        for place, figure in enumerate(position.posse(seat.number) if seat.side == number else ()):
            figure.drunk, figure.surprised = side.drunk and place % 2 == 1, side.surprised
    if isinstance(said := position.ground, Declarations):
        said.places = {figure.id: [side.deploy] for figure in figures} | said.places
        if "saloon" in fold(side.deploy):
            said.in_saloon = [*said.in_saloon, *(figure.id for figure in figures)]
