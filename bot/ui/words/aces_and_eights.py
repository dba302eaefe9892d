"""Words for the Count and the Shot Clock."""

from bot.art.plates import Plate
from bot.art.shot_clock import ShotClock
from bot.ui.text import plain
from bot.ui.words.attacks import weapon_name
from bot.ui.words.engine import VERDICTS
from bot.ui.words.voice import (
    Cast,
    Heading,
    flavour,
    heading,
    illustrate,
    modifiers,
    recount,
    tell,
    working,
)
from rules.books.aces_and_eights import events
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.shot import Result
from rules.books.aces_and_eights.shot_clock import Hole
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.tasks import Act
from rules.dice import total_of
from rules.names import counted

VERDICTS[events.HOLD_OUT] = ("Nobody is leaving yet.", "That is enough dying for one day.")

_MISSES = (
    "**A miss.** Somebody will be patching a roof.",
    "**A miss**, and not a near one.",
    "**A miss.** It whines off down the street.",
)
_HARMLESS = {
    Part.AIR: "**Just wide.** Close enough to feel the breeze.",
    Part.COVER: "**It hits the cover.** Splinters fly.",
    Part.HAT: "**Clean through the hat**, and no harm done.",
}
_FOILED = {
    Act.FIRING: "{} no longer has a shot.",
    Act.BRAWLING: "{} swings at empty air.",
    Act.CHARGING: "{} has nobody left in reach to charge.",
}


@heading.register
def _(event: events.CountBegan, cast: Cast) -> Heading:
    return Heading("The Count begins")


@tell.register
def _(event: events.CountBegan, cast: Cast) -> str:
    starts = (
        f"🎲 {cast.figure(start.figure)} ({start.hit_points} hit points): {working(start.throw)}"
        + (f", so {start.count}" if start.count != start.throw.total else "")
        for start in event.starts
    )
    lead = f"{plain(event.light)}. Ten Counts make a second, and each figure first acts on:"
    return "\n".join([lead, *starts])


@heading.register
def _(event: events.Called, cast: Cast) -> Heading:
    figure = cast.view.position.fighter(event.figure)
    side = cast.view.position.side_of(figure)
    return Heading(f"Count {event.count}: {figure.name}", side, minor=True)


@tell.register
def _(event: events.Called | events.Clocked, cast: Cast) -> str:
    return ""


@tell.register
def _(event: events.Ticked, cast: Cast) -> str:
    return f"\n⏱️ **Count {event.count}**"


@tell.register
def _(event: events.TimeShort, cast: Cast) -> str:
    return f"\n⌛ **Time runs out on Count {event.ends}.** Nothing that is due later will happen."


@tell.register
def _(event: events.Began, cast: Cast) -> str:
    name, cost = cast.figure(event.figure), modifiers(event.cost).removeprefix("+")
    if event.again:
        return f"⏳ {name} will fire again on **{event.due}**."
    doing = f"{event.act} {plain(event.what)}".strip()
    told_already = [part.name for part in event.cost] == [event.act]
    return f"⏳ {name} is {doing}, due on **{event.due}**{'' if told_already else f' ({cost})'}."


@tell.register
def _(event: events.Foiled, cast: Cast) -> str:
    words = _FOILED.get(event.act, f"{{}} was {event.act}, but the chance has gone.")
    return words.format(cast.figure(event.figure))


@tell.register
def _(event: events.TargetLost, cast: Cast) -> str:
    return f"✋ {cast.figure(event.figure)} breaks off: {cast.figure(event.target)} is out of it."


@tell.register
def _(event: events.Arrived, cast: Cast) -> str:
    far = f"{event.feet:g} ft ({event.feet / FEET:g}″)"
    return f"👣 {cast.figure(event.figure)} stops, {far} from where the move began."


@tell.register
def _(event: events.Fired, cast: Cast) -> str:
    assert event.figure is not None and event.target is not None
    return (
        f"💥 {cast.figure(event.figure)} lets fly at {cast.star(event.target)} "
        f"({weapon_name(event.weapon)}, {event.feet:g} ft).\n🎲 {_shot(event.result)}"
    )


@recount.register
def _(event: events.Fired) -> str:
    return f"🎲 {weapon_name(event.weapon)}: {_shot(event.result)}"


@recount.register
def _(event: events.Clocked) -> str:
    return ""


@illustrate.register
def _(event: events.Clocked) -> Plate:
    result = event.result
    assert result.hole is not None
    return ShotClock(hole=result.hole, total=result.throw.total, points=result.points)


@tell.register
def _(event: events.Bled, cast: Cast) -> str:
    penalty = -total_of(event.penalties)
    spoilt = f", and shoots at −{penalty}" if penalty > 0 else ""
    return f"🩸 {cast.star(event.figure)} has {event.left} of {event.of} hit points left{spoilt}."


@tell.register
def _(event: events.HorseFell, cast: Cast) -> str:
    return f"🐎 The horse goes down under {cast.star(event.figure)}."


@tell.register
def _(event: events.FuseLit, cast: Cast) -> str:
    return (
        f"🧨 {cast.figure(event.figure)} lobs a stick at the feet of {cast.star(event.target)}. "
        f"It goes off on Count **{event.due}**."
    )


@tell.register
def _(event: events.Exploded, cast: Cast) -> str:
    return f"🧨 **The dynamite goes off**{event.square and ' at '}{event.square}!"


@tell.register
def _(event: events.Blasted, cast: Cast) -> str:
    halved = f", halved by cover to **{event.points}**" * (event.points != event.throw.total)
    return f"🎲 The blast catches {cast.figure(event.figure)}: {working(event.throw)}{halved}."


def _shot(result: Result) -> str:
    roll, hole = working(result.throw), result.hole
    if hole is None:
        return f"{roll}. {flavour(result.throw.dice, *_MISSES)}"
    spot = hole.lay.spot.noun
    placed = (
        f"🃏 The **{hole.card.name}** puts it {hole.inches} inches from the {spot}."
        if hole.card
        else ""
    )
    return f"{roll}.\n{placed or '🎯 Dead on the spot!'} {_effect(result, hole)}"


def _effect(result: Result, hole: Hole) -> str:
    points = counted(result.points, "point")
    if hole.graze:
        return f"**It grazes the {hole.part.noun}**, for {points}."
    if (damage := result.damage) is None:
        return _HARMLESS[hole.part]
    times = f", times {damage.times}" * (damage.times != 1)
    return f"**A hit in the {hole.part.noun}:** {working(damage.throw)}{times}, for **{points}**."
