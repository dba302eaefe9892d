"""Plain sentences, made from a scenario's events, on how each side can win and how it stands."""

from collections.abc import Collection, Iterator

from rules.content.kit import tallied
from rules.names import counted
from rules.narration.text import listed, sentence
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.conditions import brought, losses, there
from rules.skirmish.scenarios.objective import Lot
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.schema import Event, Light, Scenario, When

_LIGHTS = {Light.DUSK: "It is dusk.", Light.NIGHT: "It is night."}


def aims(scenario: Scenario, sides: Collection[str] | None = None) -> list[str]:
    """For a lobby. `sides` are those that take part, if that is known."""
    lines = [aim(scenario, e) for e in scenario.events if _concerns(scenario, e, sides)]
    favoured = next((side.name for side in scenario.sides if side.wins_on_time), "")
    return list(filter(None, [*lines, _on_time(scenario, favoured), _LIGHTS.get(scenario.light)]))


def standing(position: AnySkirmishPosition) -> list[str]:
    """For a fight's status."""
    objective, scenario = position.objective, position.objective.script
    lines = [
        aim(scenario, event) + _progress(position, number)
        for number, event in enumerate(scenario.events)
        if _concerns(scenario, event, objective.sides)
        and (objective.is_possible(number) or objective.times(number))
    ]
    lines += [
        f"{sentence(event.when.does)}{_progress(position, number)}."
        for number, event in enumerate(scenario.events)
        if number in objective.tries and not event.is_an_objective
    ]
    lines.append(_on_time(scenario, objective.name_of(position.favoured or 0)))
    if any(event.score for event in scenario.events):
        lines.append(f"Points: {points(position)}.")
    lines += _things(position)
    if to_come := [entry.name for entry in position.cast_to_come()]:
        lines.append(f"Still to come: {listed(to_come)}.")
    return list(filter(None, [*lines, _LIGHTS.get(position.light)]))


def points(position: AnySkirmishPosition) -> str:
    objective = position.objective
    return ", ".join(f"{name} {objective.score(side)}" for name, side in objective.sides.items())


def aim(scenario: Scenario, event: Event) -> str:
    gainer = event.win or scenario.gainer(event)
    often = "each time that" if event.every else "when"
    reward = rewards(event, gainer in ("", scenario.gainer(event)))
    clause = condition(scenario, event.when, gainer)
    need = f" A try needs {event.when.roll} on 2d6." if event.when.roll else ""
    return f"{sentence(gainer or 'any side')}: {reward} {often} {clause}.{need}"


def rewards(event: Event, to_the_winner: bool = True) -> str:
    gains = [
        event.win and "a win",
        to_the_winner and event.score and counted(event.score, "point"),
        to_the_winner and event.pay and f"${event.pay}",
    ]
    return listed([gain for gain in gains if isinstance(gain, str) and gain])


def condition(scenario: Scenario, when: When, side: str | None = "", depth: int = 2) -> str:
    """A clause in the present tense. `side` is the one that "them" can stand for, or None.

    With None, a condition that names nobody is about anyone.
    """

    def named(name: str) -> When:
        return scenario.events[scenario.number_of(name)].when

    def earlier(name: str) -> str:
        return condition(scenario, named(name), side if named(name).by else None, depth - 1)

    own = _own_condition(scenario, when, side)
    if not depth:
        return own or "that is done"
    if when.after and own:
        own += f", after {earlier(when.after)}"
    elif when.after:
        own = f"{counted(when.wait, 'turn')} pass after " if when.wait else ""
        own = own.replace("1 turn pass", "1 turn passes") + earlier(when.after)
    if depth < 2 or not when.unless:
        return own
    if when.does and all(named(name).does == when.does for name in when.unless):
        return f"{own}, unless that is done elsewhere first"
    return f"{own}, unless first {' or '.join(map(earlier, when.unless))}"


def _own_condition(scenario: Scenario, when: When, side: str | None) -> str:
    count, place = when.count or 1, place_words(when.place)
    one = _some(scenario, when.by, 1, side)
    match when.kind:
        case "turn":
            return f"turn {when.turn} begins"
        case "reaches":
            return f"{_some(scenario, when.by, count, side)} reach{'es' * (count == 1)} {place}"
        case "holds":
            return f"a turn ends with {one} at {place}, and no enemy there"
        case "takes":
            return f"{one} takes {when.takes}"
        case "brings":
            return f"{one} brings {when.brings} to {place}" + f", {how_often(count)}" * (count > 1)
        case "down":
            lone = _some(scenario, when.down, 1, "") == when.down
            out = (
                _some(scenario, when.down, count, side)
                if when.count or lone
                else f"all of {when.down}"
            )
            return f"{out} {'is' if when.count == 1 or lone else 'are'} out of the fight"
        case "fires":
            return f"{_some(scenario, when.fires, 1, side)} fires"
        case "does":
            words = [
                f"{one} manages to {when.does[0].lower()}{when.does[1:]}",
                when.at and f"at {place}",
                when.with_ and f"with {when.with_}",
                count > 1 and how_often(count),
            ]
            return " ".join(word for word in words if word)
    return ""


def how_often(times: int) -> str:
    return "twice" if times == 2 else counted(times, "time")


def _some(scenario: Scenario, who: str, count: int, side: str | None) -> str:
    """So many of a side or a cast entry."""
    number = "one" if count == 1 else str(count)
    if side is None and not who:
        return "anyone" if count == 1 else f"any {count}"
    entry = next((entry for entry in scenario.cast if entry.name == who), None)
    if entry is None:
        return (
            f"{number} of {'them' if who in ('', side) else who}"
            if who or side
            else f"{number} of its own"
        )
    if entry.count == 1 and not entry.per_posse:
        return who
    return f"any {who}" if count == 1 else f"{count} of the {who} figures"


def _concerns(scenario: Scenario, event: Event, sides: Collection[str] | None) -> bool:
    gainer = event.win or scenario.gainer(event)
    return event.is_an_objective and (sides is None or not gainer or gainer in sides)


def _on_time(scenario: Scenario, favoured: str) -> str:
    if any(event.score for event in scenario.events):
        tie = f" A tie goes to {favoured}." if favoured else ""
        return f"When time runs out, the most points win.{tie}"
    return favoured and f"{sentence(favoured)}: a win if time runs out."


def _progress(position: AnySkirmishPosition, number: int) -> str:
    objective = position.objective
    event, times = objective.script.events[number], len(objective.times(number))
    when = event.when
    if times:
        return " ✅" + f" ×{times}" * (times > 1)
    done, needed = 0, when.count or 1
    match when.kind:
        case "reaches":
            done = len(there(position, when))
        case "brings":
            done = len(brought(position, when))
        case "down":
            done, needed = losses(position, when)
        case "does":
            done = objective.tries.get(number, 0)
    return f" ({done} of {needed} so far)" if needed > 1 else ""


def _things(position: AnySkirmishPosition) -> Iterator[str]:
    def state(lot: Lot) -> str:
        if lot.brought_to:
            return "gone"
        if lot.carrier:
            return f"with {position.fighter(lot.carrier).name}"
        return "not found yet" if lot.hidden else f"at {lot.square}" if lot.square else "not taken"

    for thing in position.objective.script.things:
        states = [state(lot) for lot in position.objective.lots if lot.name == thing.name]
        yield f"{sentence(thing.name)}: {', '.join(tallied(states))}."
