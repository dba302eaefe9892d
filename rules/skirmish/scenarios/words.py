"""Words for a scenario's events, and for the referee's rulings."""

from collections import Counter

from rules.content.catalogue import SkillId
from rules.engine.position import Ending, Result
from rules.narration.engine import VERDICTS
from rules.narration.narrator import Heading, Names, heading, tell
from rules.narration.result import by_the_objective, objectives_met
from rules.narration.sides import badge
from rules.narration.text import bold, plain, sentence
from rules.skirmish.position import AnySkirmishPosition, SkirmishPosition
from rules.skirmish.scenarios import aims, events
from rules.skirmish.scenarios.events import Feat
from rules.skirmish.scenarios.objective import Objective
from rules.skirmish.scenarios.schema import Light, Look

VERDICTS["to force the lock"] = ("Something gives!", "It holds.")
_FEATS = {
    Feat.LIFTED: "{sign} {name} takes {prize}{slowed}.",
    Feat.DROPPED: "{sign} {name} {drops} {prize} on the spot.",
    Feat.DELIVERED: "{sign} {name} brings {prize} in.",
    Feat.FREED: "🗝️ {name} is free, and acts {when}.",
    Feat.DREW: "🔫 {name} draws iron! Now anyone may shoot.",
}
_SIGNS = {Look.LOOT: "💰", Look.CATTLE: "🐂"}
_LIGHTS = {
    Light.DAY: "🌅 It is full daylight.",
    Light.DUSK: "🌆 It is half light, and shooting is harder than by day.",
    Light.NIGHT: "🌙 Night has fallen, and shooting is much harder.",
}


def _skirmish(names: Names) -> AnySkirmishPosition:
    assert isinstance(names.view.position, SkirmishPosition)
    return names.view.position


@tell.register
def _(event: events.Happened, names: Names) -> str:
    deft = _skirmish(names).fighter(event.figure).figure.has(SkillId.SAFECRACKER)
    look = _look_of(event.prize, names)
    return _FEATS[event.feat].format(
        sign=_SIGNS[look],
        drops="lets go of" if look is Look.CATTLE else "drops",
        name=names.star(event.figure),
        prize=plain(event.prize),
        slowed="" if deft else ", and will move at half speed",
        when="from the next turn" if names.view.book.has_turns else "at once",
    )


@tell.register
def _(event: events.Fulfilled, names: Names) -> str:
    objective = _skirmish(names).objective
    scripted = objective.script.events[event.event]
    when, lines = scripted.when, []
    if event.figure and scripted.did:
        lines.append(f"⭐ {names.star(event.figure)} {plain(scripted.did)}")
    elif event.figure and when.does and not (when.roll or when.lock):
        lines.append(f"⭐ {names.star(event.figure)}: {plain(sentence(when.does))}.")
    if scripted.say:
        lines.append(f"📜 {plain(scripted.say)}")
    if event.side and (gain := aims.rewards(scripted.model_copy(update={"win": ""}))):
        why = aims.condition(objective.script, when, objective.name_of(event.side), depth=0)
        lines.append(f"🏅 {gain} to {_side(objective, event.side, names)}: {plain(why)}.")
    return "\n".join(lines)


@tell.register
def _(event: events.Laboured, names: Names) -> str:
    when = _skirmish(names).objective.script.events[event.event].when
    return (
        f"⚒️ {names.star(event.figure)}: {plain(sentence(when.does))}, {event.done} of {when.count}."
    )


@tell.register
def _(event: events.Entered, names: Names) -> str:
    position, first = names.view.position, names.view.position.fighter(event.figures[0])
    where = f" at {plain(event.place)}" if event.place else ""
    side = position.side_of(first)
    whose = f" for {badge(side)} {names.team(side)}" if side else ""
    waiting = " They act from the next turn." * event.late
    opening = f"⚖️ {bold(names.actor)} brings on" if event.by_ruling else "🐎 Enter"
    return f"{opening} {names.figures(event.figures)}{where}{whose}.{waiting}"


@tell.register
def _(event: events.Uncovered, names: Names) -> str:
    where = f" at {plain(event.place)}" if event.place else ""
    sign = _SIGNS[_look_of(event.thing, names)]
    return f"{sign} {plain(sentence(event.thing))} can now be taken{where}."


@tell.register
def _(event: events.LightChanged, names: Names) -> str:
    return _LIGHTS[event.light]


@tell.register
def _(event: events.PeaceEnded, names: Names) -> str:
    return "🔫 The peace is over. Now anyone may shoot."


@tell.register
def _(event: events.Placed, names: Names) -> str:
    figure, place = names.figure(event.figure), plain(event.place)
    if event.by_ruling:
        return f"⚖️ {bold(names.actor)} places {figure} at {place}."
    return f"📍 {figure} starts at {place}."


@tell.register
def _(event: events.Removed, names: Names) -> str:
    return f"⚖️ {bold(names.actor)} takes {names.figure(event.figure)} off the table."


@heading.register
def _(event: events.Deploying, names: Names) -> Heading:
    seat = names.view.position.seats[event.seat]
    return Heading("Setting the scene" if seat.guest else "Taking up positions", seat.side)


@tell.register
def _(event: events.Deploying, names: Names) -> str:
    return ""


@tell.register
def _(event: events.Scattered, names: Names) -> str:
    inches = names.view.book.span(event.inches)
    return f"👣 Move {names.figure(event.figure)} {inches} away from the shooting."


@by_the_objective.register(SkirmishPosition)
def _(position: AnySkirmishPosition, result: Result, names: Names) -> str:
    objective = position.objective
    if result.ending is Ending.OBJECTIVE or result.winner is None:
        return ""
    if len({objective.score(side) for side in position.contenders()}) > 1:
        return f"The most points win: {plain(aims.points(position))}."
    if result.ending is not Ending.TURN_LIMIT or result.winner != position.favoured:
        return ""
    if objective.script.peace and not position.is_at_peace:
        return "The other side drew iron first, and so had to finish it in time."
    return f"That was all that {plain(objective.name_of(result.winner))} needed."


@objectives_met.register(SkirmishPosition)
def _(position: AnySkirmishPosition, names: Names) -> list[str]:
    objective, lines = position.objective, []
    for (number, side), times in Counter((h.event, h.side) for h in objective.history).items():
        if side and (event := objective.script.events[number]).is_an_objective:
            why = aims.condition(objective.script, event.when, objective.name_of(side), depth=1)
            often = f" ({aims.how_often(times)})" * (times > 1)
            whose = sentence(_side(objective, side, names))
            doer = objective.times(number)[0].figure if event.win and event.when.does else None
            hero = f" It was {names.figure(doer)}." if doer else ""
            lines.append(f"✅ {whose}: {aims.rewards(event)}{often}, as {plain(why)}.{hero}")
    return lines


def _look_of(thing: str, names: Names) -> Look:
    things = _skirmish(names).objective.script.things
    return next((each.looks for each in things if each.name == thing), Look.LOOT)


def _side(objective: Objective, side: int, names: Names) -> str:
    return plain(objective.name_of(side)) or names.team(side)
