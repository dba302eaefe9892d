"""Words for the Count and the Shot Clock."""

from rules.books.aces_and_eights import events
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.shot import Result
from rules.books.aces_and_eights.shot_clock import Hole
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.tasks import Act
from rules.dice import total_of
from rules.ground.words import on_a_map
from rules.gunfight.dice_words import weapon_name
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.folding import Clause
from rules.narration.narrator import (
    Heading,
    Names,
    flavour,
    heading,
    modifiers,
    recount,
    short_working,
    tell,
    working,
)
from rules.narration.text import plain

VERDICTS[events.HOLD_OUT] = (
    Clause(does="keeps the side fighting"),
    "That is enough dying for one day.",
)
VERDICTS[events.MEET_A_STARE] = ("Not so much as a blink.", "That look goes right through.")

_MISSES = (
    "**A miss.** Somebody will be patching a roof.",
    "**A miss**, and not a near one.",
    "**A miss.** It whines off down the street.",
    *["**A miss.**"] * 2,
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
def _(event: events.CountBegan, names: Names) -> Heading:
    return Heading("The Count begins")


@tell.register
def _(event: events.CountBegan, names: Names) -> list[str | Clause]:
    lead = f"{plain(event.light)}. Ten Counts make a second, and each figure first acts on:"
    return [lead, *(_start(start, names) for start in event.starts)]


@tell.register
def _(event: events.Gambled, names: Names) -> str:
    start = event.start
    who = names.figure(start.figure)
    return f"🎲 {who} rolls again: {working(start.throw)}, and first acts on **{start.count}**."


@heading.register
def _(event: events.Called, names: Names) -> Heading:
    figure = names.view.position.fighter(event.figure)
    side = names.view.position.side_of(figure)
    return Heading(f"Count {event.count}: {figure.name}", side, minor=True, figure=figure.id)


@tell.register
def _(event: events.Called | events.Clocked, names: Names) -> str:
    return ""


@tell.register
def _(event: events.Ticked, names: Names) -> str:
    return f"\n⏱️ **Count {event.count}**"


@tell.register
def _(event: events.TimeShort, names: Names) -> str:
    return f"\n⌛ **Time runs out on Count {event.ends}.** Nothing that is due later will happen."


@tell.register
def _(event: events.Began, names: Names) -> Clause:
    subject, cost = names.subject(event.figure), modifiers(event.cost).removeprefix("+")
    if event.again:
        return Clause(icon="⏳", **subject, does=f"fires again on **{event.due}**")
    does = f"is {f'{event.act} {plain(event.what)}'.strip()}, due on **{event.due}**"
    told_already = [part.name for part in event.cost] == [event.act]
    sums = "" if told_already else f"⏳ {subject['who']} {does} ({cost})."
    return Clause(icon="⏳", **subject, does=does, working=sums)


@tell.register
def _(event: events.Foiled, names: Names) -> str:
    words = _FOILED.get(event.act, f"{{}} was {event.act}, but the chance has gone.")
    return words.format(names.figure(event.figure))


@tell.register
def _(event: events.TargetLost, names: Names) -> Clause:
    why = f"off: {names.figure(event.target)} is out of it"
    subject = names.subject(event.figure)
    return Clause(icon="✋", **subject, does=f"breaks {why}", then=".", shared=f"{{}} break {why}")


@tell.register
def _(event: events.Arrived, names: Names) -> str:
    far = f"{event.feet:g} ft ({event.feet / FEET:g}″)"
    return f"👣 {names.figure(event.figure)} stops, {far} from where the move began."


@tell.register
def _(event: events.Fired, names: Names) -> Clause:
    assert event.figure is not None and event.target is not None
    subject, result = names.subject(event.figure), event.result
    does, feet = f"shoots at {names.figure(event.target)}", f"{event.feet:g} ft"
    how = f"{names.weapon(event.weapon)}, {feet}"
    return Clause(
        icon="💥",
        **subject,
        does=does,
        notes=() if on_a_map(names) else (feet,),
        then=f": {short_working(result.throw)}. {_outcome(result)}",
        working=f"💥 {subject['who']} {does} ({how}).\n🎲 {_shot(result)}",
    )


@recount.register
def _(event: events.Fired) -> str:
    return f"🎲 {weapon_name(event.weapon)}: {_shot(event.result)}"


@recount.register
def _(event: events.Clocked) -> str:
    return ""


@tell.register
def _(event: events.Bled, names: Names) -> Clause:
    penalty = -total_of(event.penalties)
    spoilt = f" (−{penalty} to shoot)" if penalty > 0 else ""
    does = f"has {event.left} of {event.of} hit points{spoilt}"
    return Clause(icon="🩸", **names.subject(event.figure, starring=True), does=does)


@tell.register
def _(event: events.HorseFell, names: Names) -> str:
    return f"🐎 The horse goes down under {names.star(event.figure)}."


@tell.register
def _(event: events.FuseLit, names: Names) -> str:
    return (
        f"🧨 {names.figure(event.figure)} lobs a stick at the feet of {names.star(event.target)}. "
        f"It goes off on Count **{event.due}**."
    )


@tell.register
def _(event: events.Exploded, names: Names) -> str:
    return f"🧨 **The dynamite goes off**{event.square and ' at '}{event.square}!"


@tell.register
def _(event: events.Blasted, names: Names) -> str:
    halved = f", halved by cover to **{event.points}**" * (event.points != event.throw.total)
    return f"🎲 The blast catches {names.figure(event.figure)}: {working(event.throw)}{halved}."


def _start(start: events.Start, names: Names) -> Clause:
    subject = names.subject(start.figure)
    raised = f", so {start.count}" if start.count != start.throw.total else ""
    roll = f"🎲 {subject['who']} ({start.hit_points} hit points): {working(start.throw)}{raised}"
    count = f"**{start.count}**"
    return Clause(
        **subject, does=count, shared="{}", entry=f"{subject['who']} {count}", working=roll
    )


def _outcome(result: Result) -> str:
    """What a shot did, without the card that placed it or the dice of its damage."""
    if (hole := result.hole) is None:
        return flavour(result.throw.dice, *_MISSES)
    if result.damage is None or hole.graze:
        return _effect(result, hole)
    return f"**A hit in the {hole.part.noun}**, for **{counted(result.points, 'point')}**."


def _shot(result: Result) -> str:
    roll, hole = working(result.throw), result.hole
    if hole is None:
        return f"{roll}. {_outcome(result)}"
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
