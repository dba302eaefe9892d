"""Checks that a scenario can be played as its maker meant, and on which maps."""

from collections.abc import Iterator

from rules.errors import IllegalActionError, InvalidInputError
from rules.maps.field import Field
from rules.maps.reading import OWN_TABLE, SHIPPED, read_map
from rules.names import suggest
from rules.skirmish.scenarios.naming import entry_name, fault, faulting, places_in
from rules.skirmish.scenarios.places import as_block, locate, place_words, spelling
from rules.skirmish.scenarios.schema import (
    MOST_CAST,
    MOST_THINGS,
    Cast,
    Event,
    Scenario,
    Thing,
    key_of,
)

USUAL_MAP = "main-street"
_WITH_A_DOER = ("reaches", "holds", "takes", "brings", "does", "fires")


def check_sense(scenario: Scenario) -> None:
    """Raises InvalidInputError."""
    for where, said in _faults(scenario):
        raise fault(where, said)


def check_places(scenario: Scenario, field: Field) -> None:
    """Refuse a new scenario that names a place which its map has not. Raises InvalidInputError."""
    for where, place in places_in(scenario):
        with faulting(where):
            if not where.startswith("places."):
                spelling(field, scenario.places, place)
            locate(field, {}, place)


def home_of(scenario: Scenario) -> str:
    """The name of the map that it is played on, unless another is picked."""
    return scenario.map or USUAL_MAP


def is_at_home(scenario: Scenario, text: str) -> bool:
    """Whether a map is the one whose squares a scenario means."""
    home, plan = key_of(scenario.map), read_map(text).compiled
    return home in ("", OWN_TABLE, key_of(plan.name), plan.key) or SHIPPED.get(home) == text


def lacks(scenario: Scenario, text: str) -> str:
    """What a map would need for a scenario, or nothing."""
    field, is_home = read_map(text), is_at_home(scenario, text)
    places = [place for _, place in places_in(scenario if is_home else scenario.transplanted)]
    if any(map(as_block, places)) and not is_home:
        return "the squares of its own map"
    for place in places:
        try:
            locate(field, {}, place)
        except InvalidInputError:
            return place_words(place)
    return ""


def check_map(scenario: Scenario, text: str | None) -> None:
    """Raises IllegalActionError unless the scenario can be played on that map, or own table."""
    if text and (lacking := lacks(scenario, text)):
        raise IllegalActionError(
            f"{scenario.name} needs {lacking}, which {read_map(text).compiled.name} has not. "
            f"Play it on {home_of(scenario)}."
        )


def _faults(scenario: Scenario) -> Iterator[tuple[str, str]]:
    sides = scenario.sides
    if not scenario.needed:
        yield "sides", "none is sure to be a player's; remove faro or optional from one"
    if sum(not side.optional for side in sides) < 2:
        yield "sides", "two must always take part; remove optional from one"
    if sum(side.wins_on_time for side in sides) > 1:
        yield "sides", "only one can have wins-on-time; remove it from the others"
    if scenario.duel and (len(sides) > 2 or scenario.more_sides):
        yield "duel", "a duel has two sides; remove the others"
    yield from _elsewhere(scenario)
    for number, side in enumerate(sides):
        if side.faro and not any(
            c.side == side.name and c.count and not c.held for c in scenario.cast
        ):
            yield entry_name("sides", number, side.name), "Faro has no figures; give it some cast"
    for table, most in (("cast", MOST_CAST), ("things", MOST_THINGS)):
        if sum(entry.count for entry in getattr(scenario, table)) > most:
            yield table, f"their counts can come to {most} at most; lower some"
    for number, entry in enumerate(scenario.cast):
        yield from ((entry_name("cast", number, entry.name), s) for s in _of_cast(scenario, entry))
    for number, thing in enumerate(scenario.things):
        where = entry_name("things", number, thing.name)
        yield from ((where, said) for said in _of_a_thing(scenario, thing))
    for number, event in enumerate(scenario.events):
        where = entry_name("events", number, event.name)
        yield from ((where, said) for said in _of_an_event(scenario, event))


def _elsewhere(scenario: Scenario) -> Iterator[tuple[str, str]]:
    if scenario.elsewhere and not scenario.map:
        yield "elsewhere", 'it is for maps other than its own; name that, as in map = "farm"'
    for name, place in scenario.elsewhere.items():
        if name not in scenario.places:
            yield "elsewhere", f"{name} is not one of places. {suggest(name, [*scenario.places])}"
        if as_block(place):
            yield f"elsewhere.{name}", 'squares differ by map; give a landmark, such as "vault"'


def _of_cast(scenario: Scenario, entry: Cast) -> Iterator[str]:
    if entry.later and not any(entry.name in event.enter for event in scenario.events):
        yield f'no event brings them on; add one with enter = "{entry.name}", or remove later'
    if entry.held and not entry.side:
        yield "a prisoner needs a side; give one"
    if not entry.side and entry.acts == "fights":
        yield "bystanders do not fight; give them a side, which can have faro = true"


def _of_a_thing(scenario: Scenario, thing: Thing) -> Iterator[str]:
    reveals = [event for event in scenario.events if thing.name in event.reveal]
    found_by_somebody = reveals and all(event.when.kind in _WITH_A_DOER for event in reveals)
    if thing.later and not reveals:
        yield f'no event brings it out; add one with reveal = "{thing.name}", or remove later'
    if not (thing.at or thing.carried_by or found_by_somebody):
        yield 'say where it lies, as in at = "middle"'
    if thing.carried_by and (thing.at or thing.later):
        yield "it cannot both be carried and lie somewhere; remove one"


def _of_an_event(scenario: Scenario, event: Event) -> Iterator[str]:
    when = event.when
    has_a_doer = when.kind in _WITH_A_DOER
    if event.name and event.name in (when.after, *when.unless):
        yield "it cannot wait for itself; name another event"
    if (event.score or event.pay) and not (scenario.gainer(event) or has_a_doer):
        yield f'say whose the points or the pay are, as in for = "{scenario.sides[0].name}"'
    if event.for_ and scenario.side_of(when.by) not in ("", event.for_):
        yield "the points and the pay go to the side in by; remove for, or by"
    if (event.leaves or event.did) and not has_a_doer:
        yield f"no figure sets off {when.kind}; remove leaves and did"
    if when.turn and when.turn > scenario.turns:
        yield f"turn {when.turn} never comes; the last is {scenario.turns}"
    for name in event.enter:
        if not scenario.entry(name).later:
            yield f"{name} is on the table from the start; give them later = true"
    for name in event.free:
        if not scenario.entry(name).held:
            yield f"{name} is not a prisoner; give them held = true"
    for name in event.reveal:
        if not scenario.thing(name).later:
            yield f"{name} is there from the start; give it later = true"
