"""Finds what each name in a scenario refers to, and spells it as it is defined."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rules.errors import InvalidInputError, RulesError
from rules.names import echo, find
from rules.skirmish.scenarios.schema import Event, Part, Scenario, bare_name
from rules.toml_files import faulty

P = TypeVar("P", bound=Part)
Finder = Callable[[str], str]
_ONE = {"sides": "side", "things": "thing", "events": "event"}


def fault(where: str, said: str) -> InvalidInputError:
    return faulty("scenario", {where: said})


def entry_name(table: str, number: int, name: str, key: str = "") -> str:
    """How a fault says where it is, such as `event 2 (alarm), when.by`."""
    called = f" ({echo(name)})" if name.strip() else ""
    return f"{_ONE.get(table, table)} {number + 1}{called}" + (f", {key}" if key else "")


@contextmanager
def faulting(where: str) -> Iterator[None]:
    """Turn the block's refusal into a fault of the scenario's."""
    try:
        yield
    except RulesError as error:
        raise fault(where, str(error)) from None


def with_names_resolved(scenario: Scenario) -> Scenario:
    """Raises InvalidInputError. A name of the map's is left as it is, until there is a map."""
    sides, cast = [s.name for s in scenario.sides], [c.name for c in scenario.cast]
    things, events = [t.name for t in scenario.things], [e.name for e in scenario.events if e.name]
    for what, names in {
        "sides and cast": sides + cast,
        "things": things,
        "events": events,
        "places": list(scenario.places),
    }.items():
        _require_distinct(what, names)
    side, entry, thing = _among(sides, "side"), _among(cast, "cast"), _among(things, "thing")
    who, earlier = _among(sides + cast, "side or cast"), _among(events, "event")

    def place(typed: str) -> str:
        own = (name for name in scenario.places if bare_name(name) == bare_name(typed))
        return next(own, typed)

    def event(where: str, part: Event) -> Event:
        finders: dict[str, Finder] = dict.fromkeys(("reaches", "holds", "to", "at"), place)
        finders |= dict.fromkeys(("takes", "brings", "with_"), thing)
        finders |= dict.fromkeys(("by", "down", "fires"), who)
        when = _resolved(f"{where}when.", part.when, **finders, after=earlier, unless=earlier)
        part = _resolved(where, part, enter=entry, free=entry, reveal=thing, for_=side, win=side)
        return part.model_copy(update={"when": when})

    resolvers: dict[str, Callable[..., Part]] = {
        "sides": lambda where, part: _resolved(where, part, deploy=place),
        "cast": lambda where, part: _resolved(where, part, side=side, at=place),
        "things": lambda where, part: _resolved(where, part, at=place, carried_by=who, for_=side),
        "events": event,
    }
    return scenario.model_copy(
        update={
            table: tuple(
                resolve(f"{entry_name(table, number, part.name)}, ", part)
                for number, part in enumerate(getattr(scenario, table))
            )
            for table, resolve in resolvers.items()
        }
    )


def places_in(scenario: Scenario) -> Iterator[tuple[str, str]]:
    """Each place that a scenario names, with where it does so."""
    yield from ((f"places.{name}", place) for name, place in scenario.places.items())
    for table, key, named in (
        ("sides", "deploy", [(side.name, side.deploy) for side in scenario.sides]),
        ("cast", "at", [(entry.name, entry.at) for entry in scenario.cast]),
        ("things", "at", [(thing.name, thing.at) for thing in scenario.things]),
        ("events", "when", [(event.name, event.when.place) for event in scenario.events]),
    ):
        for number, (name, place) in enumerate(named):
            if place and place not in scenario.places:
                yield entry_name(table, number, name, key), place


def _among(names: Sequence[str], what: str) -> Finder:
    return lambda typed: find(typed, names, lambda name: (name, bare_name(name)), what)


def _require_distinct(what: str, names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if bare_name(name) in seen:
            raise fault(what, f"two are called “{echo(name)}”; rename one")
        seen.add(bare_name(name))


def _resolved(where: str, part: P, **finders: Finder) -> P:
    changes: dict[str, object] = {}
    for key, finder in finders.items():
        if typed := getattr(part, key):
            with faulting(where + key.rstrip("_").replace("_", "-")):
                changes[key] = (
                    finder(typed) if isinstance(typed, str) else tuple(map(finder, typed))
                )
    return part.model_copy(update=changes)
