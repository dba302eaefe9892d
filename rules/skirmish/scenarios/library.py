"""The scenarios that come with Faro, and their numbers as a campaign can override them."""

from importlib import resources

from rules.engine.lobby import MOST_TURNS, Lobby
from rules.names import find
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.schema import MOST_DOLLARS, Scenario
from rules.tables import Entry, Mark, Rule, RuleTables, Topic

USUAL_SCENARIO = "shootout"
_FIRST = (USUAL_SCENARIO, "high-noon", "bank-job", "jailbreak", "saloon-brawl", "ambush")
_FILES = {
    file.name.removesuffix(".toml"): file.read_text(encoding="utf-8")
    for file in resources.files("rules.content").joinpath("scenarios").iterdir()
    if file.name.endswith(".toml")
}
SCRIPTS = {key: _FILES[key] for key in (*_FIRST, *sorted(_FILES))}
"""The text of each, by its key. A fight keeps its own copy."""
SCENARIOS = {key: read_scenario(text) for key, text in SCRIPTS.items()}


def find_scenario(name: str) -> str:
    """The key of a shipped scenario. Raises InvalidInputError."""
    return find(name, SCENARIOS, lambda key: (key, SCENARIOS[key].name), "scenario")


def script_of(lobby: Lobby) -> str:
    return lobby.script or SCRIPTS[lobby.scenario]


def scenario_of(lobby: Lobby) -> Scenario:
    return read_scenario(script_of(lobby), lobby.rulebook)


def as_overridden(tables: RuleTables, key: str, name: str, own: int) -> int:
    """A campaign's number for a shipped scenario, such as its `turns`, or else the file's `own`."""
    entry = tables.entries.get(f"{key}.{name}")
    return tables.number(f"{key}.{name}") if entry and entry.mark is Mark.CAMPAIGN else own


def turns_of(lobby: Lobby, tables: RuleTables) -> int:
    return as_overridden(tables, lobby.scenario, "turns", scenario_of(lobby).turns)


def with_own_numbers(tables: RuleTables, rulebook: str) -> RuleTables:
    """A rulebook's tables, in which each scenario has the numbers that it is played with there."""
    varied = {key: text for key, text in SCRIPTS.items() if rulebook in text}
    numbers = {key: _topic(read_scenario(text, rulebook)).numbers for key, text in varied.items()}
    changed = {
        key: tables.topics[key].model_copy(update={"numbers": own})
        for key, own in numbers.items()
        if own != TABLES.topics[key].numbers
    }
    return tables | RuleTables(changed) if changed else tables


def _topic(scenario: Scenario) -> Topic:
    lock = next(filter(None, (event.when.lock for event in scenario.events)), 0)
    numbers = {
        "turns": ("turns", scenario.turns, None),
        "apart": ("inches apart", scenario.apart * scenario.duel, None),
        "lock": ("roll to force the lock", lock, None),
        "loot": ("dollars that the winners share in a campaign", scenario.loot, (0, MOST_DOLLARS)),
    }
    return Topic(
        title=scenario.name,
        also=("scenario", *(thing.name.split()[-1] for thing in scenario.things)),
        limits=(1, MOST_TURNS),
        rules={
            key: Rule(mark=Mark.HOUSE, text=text)
            for key, text in (("goal", scenario.briefing), ("deploy", scenario.layout))
        },
        numbers={
            key: Entry(mark=Mark.HOUSE, name=name, value=value, limits=limits)
            for key, (name, value, limits) in numbers.items()
            if value
        },
    )


TABLES = RuleTables.load("rules.skirmish.scenarios") | RuleTables(
    {key: _topic(scenario) for key, scenario in SCENARIOS.items()}
)
