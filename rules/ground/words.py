"""Words for movement: what was done on a map, or what to do at an own table."""

from rules.ground import events
from rules.ground.events import Dash
from rules.ground.ground import Shift
from rules.narration.narrator import Names, tell
from rules.narration.text import plain

_SHIFTS = {
    Shift.BACK: "Move {name} {far} straight back.",
    Shift.SPUN: "Move {name} {far} straight back, facing the other way.",
    Shift.ASIDE: "Move {name} up to {far}, any way you like.",
    Shift.OUT_OF_SIGHT: "Move {name} up to {far}, out of sight.",
}
_WENT: dict[Shift | Dash | None, str] = {
    None: "moves to",
    Shift.BACK: "is driven back to",
    Shift.SPUN: "is spun round to",
    Shift.ASIDE: "dives to",
    Shift.OUT_OF_SIGHT: "ducks out of sight to",
    Dash.CHARGE: "charges to",
    Dash.TO_COVER: "scoots for cover to",
    Dash.AWAY: "runs for it, as far as",
}
_DOORS = {None: "", True: ", into the saloon", False: ", out of the saloon"}


@tell.register
def _(event: events.Moved, names: Names) -> str:
    return (
        f"👣 Move {names.figure(event.figure)} up to {event.inches:g}″{_DOORS[event.saloon]}"
        f"{'' if event.may_advance else ', no nearer to an enemy'} (half in difficult ground)."
    )


@tell.register
def _(event: events.Shifted, names: Names) -> str:
    far = names.view.book.span(event.inches)
    return "👣 " + _SHIFTS[event.how].format(name=names.figure(event.figure), far=far)


@tell.register
def _(event: events.Charged, names: Names) -> str:
    return f"👣 Charge {names.figure(event.figure)} into contact with {names.figure(event.target)}."


@tell.register
def _(event: events.TookCover, names: Names) -> str:
    where = (
        "to the nearest cover" if event.inches is None else f"up to {event.inches:g}″, into cover"
    )
    return f"👣 Move {names.figures(event.figures)} {where}."


@tell.register
def _(event: events.Fled, names: Names) -> str:
    return f"👣 Run {names.figure(event.figure)} {event.inches:g}″ toward the nearest table edge."


@tell.register
def _(event: events.Went, names: Names) -> str:
    return f"👣 {names.figure(event.figure)} {_WENT[event.how]} {plain(event.place)}."
