"""Words for movement: what was done on a map, or what to do at an own table."""

from rules.ground import events
from rules.ground.events import Dash
from rules.ground.ground import Shift
from rules.ground.placement import placement_of
from rules.narration.folding import Clause, alone
from rules.narration.narrator import Names, tell
from rules.narration.text import plain

MOVE, SIDESTEP = "move", "sidestep"
"""The topics of clauses about a figure's whole move, and about a dive out of the way."""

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
    Shift.OUT_OF_SIGHT: "ducks away to",
    Dash.CHARGE: "charges to",
    Dash.TO_COVER: "scoots for cover to",
    Dash.AWAY: "runs for it, as far as",
}
_TOPICS: dict[Shift | Dash | None, str] = {
    **dict.fromkeys((None, *Dash), MOVE),
    Shift.ASIDE: SIDESTEP,
}
_DOORS = {None: "", True: ", into the saloon", False: ", out of the saloon"}


def on_a_map(names: Names) -> bool:
    return placement_of(names.view.position) is not None


def footwork(clause: Clause, names: Names) -> str | Clause:
    """A clause that players at their own table must act on, and that there keeps its own line."""
    return clause if on_a_map(names) else alone(clause)


def move_up_to(key: str, limits: str, names: Names) -> Clause:
    """An instruction for an own table. The same one again is counted, and not repeated."""
    # Its subject is the players, so it joins no sentence about what the figure does.
    return Clause(icon="👣", figure=f"{MOVE} {key}", who=f"Move {names.figure(key)}", does=limits)


@tell.register
def _(event: events.Moved, names: Names) -> Clause:
    limits = (
        f"up to {event.inches:g}″{_DOORS[event.saloon]}"
        f"{'' if event.may_advance else ', no nearer to an enemy'} (half in difficult ground)"
    )
    return move_up_to(event.figure, limits, names)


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
def _(event: events.Went, names: Names) -> Clause:
    square, *_ = event.place.split(",")
    chosen = event.how is None
    return Clause(
        icon="👣",
        **names.subject(event.figure),
        does=f"{_WENT[event.how]} {plain(event.place if chosen else square)}",
        topic=_TOPICS.get(event.how, ""),
        shared="{}" if chosen else "",
        entry=f"{names.figure(event.figure)} to {plain(square)}",
    )
