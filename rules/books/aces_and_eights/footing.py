"""The ground as the Count needs it: measured in feet, and crossed a little at a time."""

import math
from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import partial

from rules.amounts import Unit
from rules.books.aces_and_eights.events import Arrived
from rules.books.aces_and_eights.foliage import visibility_through
from rules.books.aces_and_eights.gaits import FEET, on_the_table
from rules.books.aces_and_eights.shootist import Shootist
from rules.engine.intents import MOVE
from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option
from rules.errors import IllegalActionError
from rules.forms import Choice, Form, Number, OneOf, Several, Typed
from rules.ground import forms, places
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Went
from rules.ground.ground import Cover, Ground, Line, Prospect, Shift, Spot
from rules.ground.map_ground import MapGround
from rules.maps.sight import HIDDEN
from rules.skirmish.contact import Approach

_FAR, _TURNED, _RESTING = "feet", "turned", "resting"
_TICKS = (
    Choice(_RESTING, "The shooter has something solid to rest on"),
    Choice(_TURNED, "The shooter must turn round"),
)
_COVERS = tuple(cover for cover in forms.COVERS if cover.key != Cover.BLIND)


@dataclass(frozen=True, slots=True)
class Route:
    """A way to go. On a map it has `squares`, each with the inches that it costs to get there."""

    inches: float
    words: str
    squares: tuple[tuple[str, float], ...] = ()


class Footing(Ground):
    @abstractmethod
    def routes(self, figure: Shootist, inches: float, pace: float) -> list[Option]:
        """The moves on offer to a figure that takes `pace` Counts over an inch."""

    @abstractmethod
    def route(self, figure: Shootist, inches: float, answer: Answer) -> Route: ...

    @abstractmethod
    def advance(self, figure: Shootist, count: int) -> None:
        """Bring a moving figure to where it is on that Count."""

    @abstractmethod
    def arrive(self, figure: Shootist) -> None: ...

    @abstractmethod
    def gives_a_rest(self, figure: Fighter, line: Line) -> bool: ...

    def needs_restating(self, shooter: Shootist, target: Fighter) -> bool:
        """Whether either has moved since a player stated the shot between them."""
        return False

    def foliage(self, shooter: Fighter, target: Fighter) -> int:
        """The row of visibility for the leaves in the way, unless that is for players to state."""
        return 0

    def turn_to(self, figure: Fighter, line: Line, target: Fighter) -> None:
        """Turn a figure toward an enemy that it has yet to fire at."""
        self.face(figure, line, target)


class MapFooting(MapGround, Footing):
    def routes(self, figure: Shootist, inches: float, pace: float) -> list[Option]:
        costs = self._survey.reach(figure, inches).costs

        def in_feet(option: Option) -> Option:
            if (node := places.end_of(self._field, option)) is not None:
                counts = round(costs[node] * pace)
                return replace(option, detail=f"{counts} Counts. {self._outlook(figure, node)}")
            assert option.form is not None
            (square,) = option.form.fields
            assert isinstance(square, Typed)
            hint = f"Up to {inches * FEET:g} ft, or {inches:g} squares. For a roof, write K12 roof."
            square = replace(square, check=partial(in_reach, square), hint=hint)
            return replace(option, form=Form(option.form.title, (square,)))

        def in_reach(square: Typed, typed: str) -> str:
            node = self._field.find(typed)
            if node not in costs and (far := self._survey.reach(figure, math.inf).costs.get(node)):
                raise IllegalActionError(
                    f"The shortest way to {self._field.names[node]} takes {math.ceil(far * FEET)} "
                    f"ft, and one order covers {inches * FEET:g} ft. Pick another square."
                )
            return square.check(typed)

        return [in_feet(option) for option in self.destinations(figure, inches, True)]

    def route(self, figure: Shootist, inches: float, answer: Answer) -> Route:
        reach, end = self._survey.reach(figure, inches), self._field.nodes[places.square_of(answer)]
        squares = tuple((self._field.names[n], reach.costs[n]) for n in reach.path(end)[1:])
        return Route(reach.costs[end], f"to {self._field.describe(end)}", squares)

    def advance(self, figure: Shootist, count: int) -> None:
        journey = figure.journey
        assert journey is not None
        passed = [self._field.nodes[square] for square, when in journey.stops if when <= count]
        journey.stops = journey.stops[len(passed) :]
        free = self._field.standable - self._survey.taken(figure) if passed else set()
        if ends := [node for node in passed if node in free]:
            heading = self._placed.heading(self._survey.node(figure), ends[-1])
            self._placed.put(figure, ends[-1], heading)

    def arrive(self, figure: Shootist) -> None:
        place = self._field.describe(self._survey.node(figure))
        self._table.tell(Went(figure=figure.id, place=place))

    def gives_a_rest(self, figure: Fighter, line: Line) -> bool:
        node = self._survey.node(figure)
        solid = self._field.beside(node) or self._field.buildings[node]
        return bool(solid) and line.shooter_cover is not Cover.OPEN

    def foliage(self, shooter: Fighter, target: Fighter) -> int:
        ends = self._survey.node(shooter), self._survey.node(target)
        return visibility_through(self._table.tables, self._field, *ends)

    def turn_to(self, figure: Fighter, line: Line, target: Fighter) -> None:
        self._turn(figure, target)

    def _outlook(self, figure: Fighter, node: int) -> str:
        enemies = self._table.position.enemies(figure)
        eyes = [self._survey.node(enemy) for enemy in enemies]
        (share,) = self._survey.hidden_from(eyes, [node])
        safety = "out of sight" if share == HIDDEN else Cover.hiding(share).phrase
        inches, name = min(
            (self._field.apart(node, self._survey.node(enemy)), enemy.name) for enemy in enemies
        )
        return f"{safety.capitalize()}, {inches * FEET:.0f} ft from {name}"


class TableFooting(DeclaredGround, Footing):
    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        if self._said.is_near(shooter, target, reach) is False:
            return None
        last = self._said.sighting(shooter, target)
        known = last.line if last and last.line.range <= reach else None
        unmoved = known and known.range == self._said.distance(shooter, target)
        stated = known if known and unmoved else Line(range=0)
        ticked = {_RESTING: self.gives_a_rest(shooter, stated), _TURNED: stated.turned}
        feet = known.range * FEET if known else None
        hint = f"An inch on the table is {FEET} feet."
        fields = (
            Number(forms.RANGE, "Range in feet", 0, reach * FEET, feet, hint=hint, unit=Unit.FEET),
            OneOf(forms.COVER, "Target's cover", _COVERS, stated.cover),
            Several(forms.TICKS, "Anything else?", _TICKS, tuple(t for t in ticked if ticked[t])),
        )
        current = known if last and last.current else None
        return Prospect(current, Form(f"Shoot at {target.name}", fields))

    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        ticks = answer.several(forms.TICKS)
        line = Line(
            range=answer.number(forms.RANGE) / FEET,
            cover=Cover(answer.choice(forms.COVER)),
            shooter_cover=Cover.LIGHT if _RESTING in ticks else Cover.OPEN,
            turned=_TURNED in ticks,
        )
        self._said.state_line(shooter, target, line)
        return line

    def approach(self, attacker: Fighter, target: Fighter, charge: float) -> Approach | None:
        approach = super().approach(attacker, target, charge)
        if approach is None or approach.form is None:
            return approach
        how, *others = approach.form.fields
        assert isinstance(how, OneOf)
        charging = Choice(forms.CHARGE, f"Charging in from up to {on_the_table(charge)}")
        ways = tuple(charging if way.key == charging.key else way for way in how.choices)
        fields = (replace(how, choices=ways), *others)
        return replace(approach, form=Form(approach.form.title, fields))

    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        """A line that somebody's moving has put out of date is not stated afresh."""
        if (last := self._said.sighting(figure, target)) and last.current:
            super().face(figure, line, target)

    def routes(self, figure: Shootist, inches: float, pace: float) -> list[Option]:
        most = inches * FEET
        hint = f"An inch on the table is {FEET} feet. Difficult ground counts double."
        far = Number(_FAR, "How many feet?", 1, most, most, hint=hint, unit=Unit.FEET)
        return [Option(MOVE, "Move", verb=MOVE, form=Form(f"Move {figure.name}", (far,)))]

    def route(self, figure: Shootist, inches: float, answer: Answer) -> Route:
        self._forget(figure)
        feet = answer.number(_FAR)
        return Route(feet / FEET, on_the_table(feet / FEET))

    def advance(self, figure: Shootist, count: int) -> None:
        self._forget(figure)

    def shift(self, figure: Fighter, how: Shift, inches: float, away_from: Fighter | Spot) -> None:
        super().shift(figure, how, inches, away_from)
        self._forget(figure)

    def close_with(self, attacker: Fighter, target: Fighter, charging: bool) -> bool:
        if charging:
            self._forget(attacker)
        return super().close_with(attacker, target, charging)

    def attend(self, figure: Fighter, answer: Answer) -> None:
        self._forget(figure)

    def needs_restating(self, shooter: Shootist, target: Fighter) -> bool:
        return target.id not in shooter.visibility

    def arrive(self, figure: Shootist) -> None:
        assert figure.journey is not None
        self._table.tell(Arrived(figure=figure.id, feet=figure.journey.feet))

    def gives_a_rest(self, figure: Fighter, line: Line) -> bool:
        return line.shooter_cover is not Cover.OPEN

    def _span(self, inches: float) -> str:
        return on_the_table(inches)

    def _forget(self, figure: Fighter) -> None:
        """Forget all that was stated for shots by a figure, or at it."""
        self._said.forget(figure)
        for other in self._table.position.fighters:
            assert isinstance(other, Shootist)
            if other is figure:
                other.visibility.clear()
            other.visibility.pop(figure.id, None)
