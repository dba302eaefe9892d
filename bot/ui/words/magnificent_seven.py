"""Words for the scenes, the extras, the Wrap Test and advancement of Your Magnificent 7."""

from bot.ui.letter import badge
from bot.ui.text import bold, listed
from bot.ui.words.engine import VERDICTS
from bot.ui.words.voice import Cast, Heading, faces, heading, tell, working
from rules.books.magnificent_seven import events
from rules.books.magnificent_seven.events import Errand, Flank
from rules.engine.position import NO_SIDE
from rules.figures import Grade, title_of
from rules.ground.position import placed_in
from rules.names import counted

VERDICTS[events.TO_FIGHT_ON] = ("The cameras keep rolling.", "**That's a wrap!**")

_CLASSES = {
    Grade.EXPERT: "Experts",
    Grade.PRACTISED: "Practised",
    Grade.COMPETENT: "Competent",
    Grade.GREENHORN: "Greenhorns",
}
_ERRANDS = {
    Errand.FREEZE: "stands rooted to the spot.",
    Errand.WANDER: "wanders off.",
    Errand.CARRY_ON: "sees no cause for alarm.",
    Errand.TAKE_COVER: "runs for cover.",
    Errand.STAY_DOWN: "keeps under cover.",
    Errand.FETCH_THE_LAW: "**runs for the law**, and leaves the table.",
}
_HANDS = {Flank.NORTH: "left", Flank.SOUTH: "right"}


def _side(side: int, cast: Cast) -> str:
    players = [cast.player(seat.number) for seat in cast.view.position.seats if seat.side == side]
    return f"{badge(side)} {listed(players)}"


@tell.register
def _(event: events.TownsfolkGathered, cast: Cast) -> str:
    names = cast.figures(event.figures)
    if placed_in(cast.view.position):
        return f"{badge(NO_SIDE)} Out and about today: {names}. Nobody can fire through them.\n"
    return (
        f"{badge(NO_SIDE)} Stand the townsfolk about the middle of the table: {names}. "
        "Nobody can fire through them.\n"
    )


@tell.register
def _(event: events.InitiativeDiced, cast: Cast) -> str:
    throws = [f"🎲 {_side(side, cast)}: {working(throw)}" for side, throw in event.throws.items()]
    if event.winner is None:
        return "\n".join([*throws, "A tie, so they roll again."])
    return "\n".join([*throws, f"The initiative goes to {_side(event.winner, cast)}."])


@tell.register
def _(event: events.ScenesOrdered, cast: Cast) -> str:
    scenes = ", ".join(f"{badge(side)}\N{NBSP}{_CLASSES[grade]}" for side, grade in event.scenes)
    return f"🎬 Ready tokens all round. The scenes: {scenes}."


@heading.register
def _(event: events.SceneOpened, cast: Cast) -> Heading:
    return Heading(f"Action! The {_CLASSES[event.grade]}", event.side)


@tell.register
def _(event: events.SceneOpened, cast: Cast) -> str:
    """A figure that has the scene to itself is named as it steps up."""
    several = f": {cast.figures(event.figures)}" if len(event.figures) > 1 else " has the scene"
    return f"{_side(event.side, cast)}{several}."


@tell.register
def _(event: events.FiredFirst, cast: Cast) -> str:
    return f"🔔 {cast.figure(event.figure)} fired first, and the law will hear of it."


@heading.register
def _(event: events.TownStirred, cast: Cast) -> Heading:
    return Heading("Meanwhile, the townsfolk", minor=True)


@tell.register
def _(event: events.TownStirred, cast: Cast) -> str:
    return ""


@tell.register
def _(event: events.ErrandRolled, cast: Cast) -> str:
    return f"🎲 {faces([event.die])} {cast.figure(event.figure)} {_ERRANDS[event.errand]}"


@tell.register
def _(event: events.Wandered, cast: Cast) -> str:
    return (
        f"👣 Move {cast.figure(event.figure)} {event.inches}″ toward {event.oclock} o'clock "
        "(12 is straight ahead)."
    )


@tell.register
def _(event: events.LawRoused, cast: Cast) -> str:
    position = cast.view.position
    if event.due > position.turn_limit:
        return "⭐ Word is on its way to the marshal, who will come too late."
    return f"⭐ Word is on its way to the marshal, who can be here in **turn {event.due}**."


@heading.register
def _(event: events.LawResponded, cast: Cast) -> Heading:
    return Heading("The law")


@tell.register
def _(event: events.LawResponded, cast: Cast) -> str:
    return f"Wanted for firing first: {_side(event.wanted, cast)}."


@tell.register
def _(event: events.LawArrived, cast: Cast) -> str:
    names = cast.figures(event.figures)
    if placed_in(cast.view.position):
        return f"⭐ Enter {names}, from the {event.flank}."
    return (
        f"⭐ Enter {names}. Stand them at the middle of the table edge on "
        f"{cast.player(0)}'s {_HANDS[event.flank]}."
    )


@tell.register
def _(event: events.Pursued, cast: Cast) -> str:
    return (
        f"👣 Move {cast.figure(event.figure)} up to {event.inches:g}″ toward the nearest wanted "
        f"figure. He halts when he sees it within {event.halt}″."
    )


@heading.register
def _(event: events.WrapCalled, cast: Cast) -> Heading:
    return Heading("The Wrap Test", minor=True)


@tell.register
def _(event: events.WrapCalled, cast: Cast) -> str:
    return ""


@tell.register
def _(event: events.WrapFaced, cast: Cast) -> str:
    return f"{_side(event.side, cast)}: {event.losses} of {event.size} out or fled."


@tell.register
def _(event: events.TombstoneEarned, cast: Cast) -> str:
    points = counted(event.total, "tombstone point")
    return f"🪦 {cast.figure(event.figure)} cuts a notch, and has {points}."


@tell.register
def _(event: events.Rose, cast: Cast) -> str:
    return f"🌟 {cast.figure(event.figure)} rises to {bold(title_of(event.grade))}."


@tell.register
def _(event: events.Learned, cast: Cast) -> str:
    name, quality = cast.figure(event.figure), title_of(event.quality)
    if event.level is None:
        return f"🌟 {name} gains the {bold(quality)} trait."
    return f"🌟 {name} now has {bold(f'{quality} {event.level}')}."
