"""Which of a scenario's events each side has reason to bring about."""

from functools import lru_cache

from rules.skirmish.scenarios.schema import Event, Scenario


@lru_cache(maxsize=256)
def interests(scenario: Scenario, side: str) -> frozenset[int]:
    """The events that gain a side something, lead to such an event, or forestall an enemy's."""
    events = scenario.events if side else ()
    wanted = {number for number, event in enumerate(events) if _gains(scenario, event, side)}
    feared = [e for e in events if e.is_an_objective and not _gains(scenario, e, side)]
    wanted |= {scenario.number_of(name) for event in feared for name in event.when.unless}
    wanted |= {
        number
        for number, event in enumerate(events)
        if any(scenario.side_of(name) == side for name in (*event.free, *event.enter))
        and event.when.kind not in ("down", "fires")
    }
    for _ in events:
        wanted |= {
            number
            for number, event in enumerate(events)
            for goal in (events[each].when for each in wanted)
            if (event.name and event.name == goal.after) or goal.thing in event.reveal
        }
    wanted |= {
        n for n, e in enumerate(events) if e.when.does and scenario.side_of(e.when.by) == side
    }
    return frozenset(number for number in wanted if events[number].win in ("", side))


@lru_cache(maxsize=256)
def prized_cast(scenario: Scenario) -> frozenset[str]:
    """The cast on whose fall or escape an objective hangs."""
    named = {who for e in scenario.events if e.is_an_objective for who in (e.when.by, e.when.down)}
    return frozenset(entry.name for entry in scenario.cast if entry.name in named)


def _gains(scenario: Scenario, event: Event, side: str) -> bool:
    rewarded = (event.score > 0 or event.pay > 0) and scenario.gainer(event) in ("", side)
    return event.win == side if event.win else rewarded
