"""Why the sides are fighting: deployment, objectives and victory, for any rulebook with figures."""

from collections.abc import Callable
from typing import TypeVar

from rules.engine.lobby import Lobby
from rules.errors import IllegalActionError
from rules.ground.placement import Placement
from rules.maps import terrain
from rules.maps.reading import read_map
from rules.names import find
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.getaways import Ambush, BankJob, Jailbreak
from rules.skirmish.scenarios.scenario import TABLES, Scenario
from rules.skirmish.scenarios.standoffs import Duel, SaloonBrawl

S = TypeVar("S", bound=AnySkirmishPosition)

SCENARIOS = {
    scenario.id: scenario
    for scenario in (Scenario(), Duel(), BankJob(), Jailbreak(), SaloonBrawl(), Ambush())
}


def find_scenario(name: str) -> Scenario:
    return find(name, SCENARIOS.values(), lambda s: (s.id, s.title), "scenario")


def check_map(scenario: Scenario, text: str | None) -> None:
    """Raises IllegalActionError unless the scenario can be played on that map, or own table."""
    if text and (lacking := scenario.lacks(field := read_map(text))):
        raise IllegalActionError(
            f"{scenario.title} needs {lacking}, and {field.compiled.name} has none. "
            f"Play it on {scenario.home}."
        )


def stage(lobby: Lobby, enlist: Callable[[Lobby], S]) -> S:
    """Set up a lobby's scenario. `enlist` makes a rulebook's position from the mustered posses."""
    scenario = SCENARIOS[lobby.scenario]
    if not lobby.entrants:
        return enlist(lobby)
    check_map(scenario, lobby.map)
    position = enlist(scenario.muster(lobby))
    position.objective.scenario = scenario.id
    if lobby.map:
        position.ground = Placement(map=lobby.map, terrain=terrain.TABLES.own(lobby.overrides))
    scenario.set_up(position, TABLES.overridden(lobby.overrides))
    return position
