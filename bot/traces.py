"""The recent moves and shots of a fight on a map, kept so that its picture can show them.

They come from placements and public events alone, so anybody may see them.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely

from rules.engine.events import Event, Undone
from rules.engine.fight import Fight
from rules.engine.play import Outcome
from rules.engine.steps import Moment, undo_point
from rules.ground.events import Went
from rules.ground.placement import Placement, placement_of
from rules.maps.field import Field
from rules.model import State, Value

MOST_KEPT = 40
_LEEWAY = 0.6
"""The inches by which a trail may cut the corners of the path that was walked."""


class Trace(Value):
    """A figure's move through some squares, or its shot from one square at another."""

    number: int
    """How many public events had been told before it."""
    figure: str
    squares: tuple[str, ...]
    hit: bool | None = None
    """None for a move."""


class Traces(State):
    """The newest traces, oldest first, and how far each seat has seen them."""

    recent: list[Trace] = []
    seen: dict[int, int] = {}
    """For each seat, how many public events had been told when it last answered."""

    def since(self, *seats: int | None) -> list[Trace]:
        """What is news to any of some seats. For an onlooker, it is what is news to everybody."""
        marks = [self.seen.get(seat, 0) for seat in seats if seat is not None]
        mark = min(marks) if marks else max(self.seen.values(), default=0)
        return [trace for trace in self.recent if trace.number >= mark]

    def follow(self, fight: Fight, moment: Moment | None, outcome: Outcome) -> None:
        """Keep up with one action, given the fight and the moment from before it."""
        if (after := placement_of(outcome.moment.position)) is None:
            return
        if any(isinstance(event, Undone) for event in outcome.events):
            point = undo_point(fight)
            self._take_back(point.first_public if point else 0, after)
        elif moment and (before := placement_of(moment.position)):
            self._record(before, after, outcome.events, fight.public)

    def _record(
        self, before: Placement, after: Placement, events: Iterable[Event], told: int
    ) -> None:
        """Add what one action did. `told` counts the public events before it."""
        public = [event for event in events if event.secret_to is None]
        traces = [*self.recent, *_moves(before, after, told), *_shots(before, after, public, told)]
        rerolled = {number - 1 for number, event in enumerate(public, told) if event.rerolls}
        kept = [trace for trace in traces if trace.hit is None or trace.number not in rerolled]
        self.recent = kept[-MOST_KEPT:]

    def _take_back(self, told: int, now: Placement) -> None:
        """Forget what an undo has reversed, which went back to when `told` events had been told.

        One action can span several steps, so a move from before then may have been reversed too.
        Such a move does not end where its figure stands.
        """
        ends = {figure: stand.square for figure, stand in now.stands.items()}
        kept = []
        for trace in reversed([trace for trace in self.recent if trace.number < told]):
            if trace.hit is not None:
                kept.append(trace)
            elif ends.get(trace.figure) == trace.squares[-1]:
                kept.append(trace)
                ends[trace.figure] = trace.squares[0]
        self.recent = kept[::-1]


def _moves(before: Placement, after: Placement, told: int) -> Iterator[Trace]:
    moves = [
        (figure, stand.square, after.stands[figure].square)
        for figure, stand in before.stands.items()
        if stand.square != after.stands.get(figure, stand).square
    ]
    for figure, start, end in moves[-MOST_KEPT:]:
        yield Trace(number=told, figure=figure, squares=_way(after.field, start, end))


def _shots(
    before: Placement, after: Placement, events: Sequence[Event], told: int
) -> Iterator[Trace]:
    """A figure is where it ends up, except until the event that tells of its going there."""
    yet_to_go = {event.figure for event in events if isinstance(event, Went)} & before.stands.keys()
    for number, event in enumerate(events, told):
        if isinstance(event, Went):
            yet_to_go.discard(event.figure)
        if shot := event.shot:
            squares = tuple(
                (before if figure in yet_to_go else after).stands[figure].square
                for figure in (shot.shooter, shot.target)
            )
            yield Trace(number=number, figure=shot.shooter, squares=squares, hit=shot.hit)


def _way(field: Field, start: str, end: str) -> tuple[str, ...]:
    """Two squares, with those between at which the shortest walk turns."""
    first, last = field.nodes[start], field.nodes[end]
    # Most ways are nearly straight, and a short search is much quicker than one of the whole map.
    reach = field.paths.reach(first, field.apart(first, last) * 1.2 + 1)
    path = (reach if last in reach.costs else field.paths.reach(first, math.inf)).path(last)
    if len(path) <= 2:
        return start, end
    walk = shapely.LineString([field.squares[node] for node in path])
    turns = set(walk.simplify(_LEEWAY).coords)
    return start, *(field.names[n] for n in path[1:-1] if field.squares[n] in turns), end
