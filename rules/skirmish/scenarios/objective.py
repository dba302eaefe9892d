"""How far a scenario has come."""

from rules.documents import Json
from rules.model import State, Value
from rules.skirmish.scenarios.library import SCRIPTS, USUAL_SCENARIO
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.schema import Event, Scenario
from rules.skirmish.scenarios.variants import USUAL

MOST_REPEATS = 50
"""Of one event, so that no file can make a fight loop."""


class Lot(State):
    """One of a scenario's things."""

    name: str
    square: str = ""
    """Where it lies on a map, when nobody has it."""
    carrier: str | None = None
    hidden: bool = False
    brought_to: str = ""
    """Where its carrier has left it for good."""

    @property
    def is_loose(self) -> bool:
        return not (self.carrier or self.hidden)


class Happening(Value):
    """One time that an event has happened. `side` is the one that gained by it, if any did."""

    event: int
    turn: int
    side: int | None = None
    figure: str | None = None


class Objective(State):
    """The scenario, and how far its story has come."""

    scenario: str = USUAL_SCENARIO
    text: str = ""
    """The text of its file. Without it, `scenario` is the key of a shipped one."""
    rulebook: str = USUAL
    """Whose values to take from the file, where they differ."""
    sides: dict[str, int] = {}
    """The number of each of the scenario's sides that takes part."""
    lots: list[Lot] = []
    history: list[Happening] = []
    tries: dict[int, int] = {}
    """By event, how often a task that takes several goes has been done."""

    @property
    def script(self) -> Scenario:
        return read_scenario(self.text or SCRIPTS[self.scenario], self.rulebook)

    def times(self, number: int) -> list[Happening]:
        return [happening for happening in self.history if happening.event == number]

    def has_happened(self, name: str) -> bool:
        return bool(self.times(self.script.number_of(name)))

    def is_possible(self, number: int) -> bool:
        """Whether an event can happen, now or later."""
        event = self.script.events[number]
        used_up = len(self.times(number)) >= (MOST_REPEATS if event.every else 1)
        return not (used_up or self._is_forestalled(event) or self._waits_in_vain(event))

    def _is_forestalled(self, event: Event) -> bool:
        return any(map(self.has_happened, event.when.unless))

    def _waits_in_vain(self, event: Event) -> bool:
        if not (after := event.when.after) or self.has_happened(after):
            return False
        return self._is_forestalled(self.script.events[self.script.number_of(after)])

    def is_open(self, number: int) -> bool:
        """Whether an event waits only for its own condition."""
        after = self.script.events[number].when.after
        return self.is_possible(number) and (not after or self.has_happened(after))

    def name_of(self, side: int) -> str:
        """What the scenario calls a side, if it is one of its own."""
        return next((name for name, number in self.sides.items() if number == side), "")

    def score(self, side: int) -> int:
        return sum(self.script.events[h.event].score for h in self.history if h.side == side)

    def pay(self, side: int) -> int:
        return sum(self.script.events[h.event].pay for h in self.history if h.side == side)

    def carried_by(self, figure: str) -> Lot | None:
        return next(
            (lot for lot in self.lots if lot.carrier == figure and not lot.brought_to), None
        )


_SIDES_IN_FORMAT_1 = {
    "shootout": ("the first side", "the second side"),
    "high-noon": ("the challenger", "the challenged"),
    "bank-job": ("the robbers", "the law"),
    "jailbreak": ("the gang", "the law"),
    "saloon-brawl": ("the regulars", "the strangers"),
    "ambush": ("the escort", "the bushwhackers"),
}
_PRIZES_IN_FORMAT_1 = {"bank-job": "the loot", "ambush": "the payroll"}


def objective_to_format_2(position: Json) -> Json:
    """A position whose scenario is a file. Format 1 knew only who had to get away."""
    key, carrier = position["objective"]["scenario"], position["objective"]["carrier"]
    sides = sorted({seat["side"] for seat in position["seats"]})
    objective = {"scenario": key, "sides": dict(zip(_SIDES_IN_FORMAT_1[key], sides, strict=False))}
    fighters = list(position["fighters"])
    if prize := _PRIZES_IN_FORMAT_1.get(key):
        square = position["ground"].get("pins", {}).get(prize, "")
        objective["lots"] = [{"name": prize, "square": square, "carrier": carrier}]
    if key == "jailbreak":
        gang = min(position["seats"], key=lambda seat: seat["side"])["number"]
        last = max(n for n, fighter in enumerate(fighters) if fighter["seat"] == gang)
        fighters[last] = fighters[last] | {"cast": "Jailbird Jack"}
        if fighters[last]["status"] != "locked up":
            objective["history"] = [{"event": 1, "turn": position["turn"]}]
    return position | {"objective": objective, "fighters": fighters}
