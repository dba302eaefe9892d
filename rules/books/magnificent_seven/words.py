"""Words for the scenes, the extras, the Wrap Test and advancement of Your Magnificent 7."""

from rules.books.magnificent_seven import events
from rules.books.magnificent_seven.events import Errand, Flank
from rules.engine.position import NO_SIDE
from rules.figures import Grade, title_of
from rules.ground.words import MOVE, on_a_map
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.folding import Clause
from rules.narration.narrator import Heading, Names, faces, heading, tell, total, working
from rules.narration.sides import badge
from rules.narration.text import bold

VERDICTS[events.TO_FIGHT_ON] = (Clause(does="keeps the cameras rolling"), "**That's a wrap!**")

_CLASSES = {
    Grade.EXPERT: "Experts",
    Grade.PRACTISED: "Practised",
    Grade.COMPETENT: "Competent",
    Grade.GREENHORN: "Greenhorns",
}
_ERRANDS = {
    Errand.FREEZE: Clause(does="stands rooted to the spot", shared="{} stand rooted to the spot"),
    Errand.WANDER: Clause(does="wanders off"),
    Errand.CARRY_ON: Clause(does="sees no cause for alarm", shared="{} see no cause for alarm"),
    Errand.TAKE_COVER: Clause(does="runs for cover", topic=MOVE),
    Errand.STAY_DOWN: Clause(does="keeps under cover", shared="{} keep under cover"),
    Errand.FETCH_THE_LAW: Clause(does="**runs for the law**, and leaves the table"),
}
_HANDS = {Flank.NORTH: "left", Flank.SOUTH: "right"}


def _side(side: int, names: Names) -> str:
    return f"{badge(side)} {names.team(side)}"


@tell.register
def _(event: events.TownsfolkGathered, names: Names) -> str:
    who = names.figures(event.figures)
    if on_a_map(names):
        return f"{badge(NO_SIDE)} Out and about today: {who}. Nobody can fire through them."
    return (
        f"{badge(NO_SIDE)} Stand the townsfolk about the middle of the table: {who}. "
        "Nobody can fire through them."
    )


@tell.register
def _(event: events.InitiativeDiced, names: Names) -> Clause:
    rolls = (f"🎲 {_side(side, names)}: {working(throw)}" for side, throw in event.throws.items())
    ranked = sorted(event.throws.values(), key=lambda throw: -throw.total)
    won = event.winner and f"The initiative goes to {_side(event.winner, names)}"
    return Clause(
        does=won or "A tie, so they roll again",
        notes=(" to ".join(map(total, ranked)),),
        working="\n".join(rolls),
    )


@tell.register
def _(event: events.ScenesOrdered, names: Names) -> str:
    scenes = ", ".join(f"{badge(side)}\N{NBSP}{_CLASSES[grade]}" for side, grade in event.scenes)
    return f"🎬 Ready tokens all round. Scenes: {scenes}."


@heading.register
def _(event: events.SceneOpened, names: Names) -> Heading:
    return Heading(f"Action! The {_CLASSES[event.grade]}", event.side)


@tell.register
def _(event: events.SceneOpened, names: Names) -> str:
    """On a map the figures are named as they act. At an own table they must be found."""
    cast = "" if on_a_map(names) else f": {names.figures(event.figures)}"
    return _side(event.side, names) + cast


@tell.register
def _(event: events.FiredFirst, names: Names) -> str:
    return f"🔔 {names.figure(event.figure)} fired first, and the law will hear of it."


@heading.register
def _(event: events.TownStirred, names: Names) -> Heading:
    return Heading("Meanwhile, the townsfolk", minor=True)


@tell.register
def _(event: events.TownStirred, names: Names) -> str:
    return ""


@tell.register
def _(event: events.ErrandRolled, names: Names) -> Clause:
    errand, subject = _ERRANDS[event.errand], names.subject(event.figure)
    roll = f"🎲 {faces([event.die])} {subject['who']} {errand.does}."
    return errand.model_copy(update={**subject, "notes": (str(event.die),), "working": roll})


@tell.register
def _(event: events.Wandered, names: Names) -> str:
    return (
        f"👣 Move {names.figure(event.figure)} {event.inches}″ toward {event.oclock} o'clock "
        "(12 is straight ahead)."
    )


@tell.register
def _(event: events.LawRoused, names: Names) -> str:
    position = names.view.position
    if event.due > position.turn_limit:
        return "⭐ Word is on its way to the marshal, who will come too late."
    return f"⭐ Word is on its way to the marshal, who can be here in **turn {event.due}**."


@heading.register
def _(event: events.LawResponded, names: Names) -> Heading:
    return Heading("The law")


@tell.register
def _(event: events.LawResponded, names: Names) -> str:
    return f"Wanted for firing first: {_side(event.wanted, names)}."


@tell.register
def _(event: events.LawArrived, names: Names) -> str:
    who = names.figures(event.figures)
    if on_a_map(names):
        return f"⭐ Enter {who}, from the {event.flank}."
    return (
        f"⭐ Enter {who}. Stand them at the middle of the table edge on "
        f"{names.player(0)}'s {_HANDS[event.flank]}."
    )


@tell.register
def _(event: events.Pursued, names: Names) -> str:
    return (
        f"👣 Move {names.figure(event.figure)} up to {event.inches:g}″ toward the nearest wanted "
        f"figure. He halts when he sees it within {event.halt}″."
    )


@heading.register
def _(event: events.WrapCalled, names: Names) -> Heading:
    return Heading("The Wrap Test", minor=True)


@tell.register
def _(event: events.WrapCalled, names: Names) -> str:
    return ""


@tell.register
def _(event: events.WrapFaced, names: Names) -> str:
    return f"{_side(event.side, names)}: {event.losses} of {event.size} out or fled."


@tell.register
def _(event: events.TombstoneEarned, names: Names) -> str:
    points = counted(event.total, "tombstone point")
    return f"🪦 {names.figure(event.figure)} cuts a notch, and has {points}."


@tell.register
def _(event: events.Rose, names: Names) -> str:
    return f"🌟 {names.figure(event.figure)} rises to {bold(title_of(event.grade))}."


@tell.register
def _(event: events.Learned, names: Names) -> str:
    name, quality = names.figure(event.figure), title_of(event.quality)
    if event.level is None:
        return f"🌟 {name} gains the {bold(quality)} trait."
    return f"🌟 {name} now has {bold(f'{quality} {event.level}')}."
