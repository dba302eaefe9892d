"""Marches: one action that moves a whole posse on a map."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from rules.books.legends_acw.events import Arrived
from rules.books.legends_acw.routes import clear_ends, level_reach
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import walk
from rules.engine.intents import MOVE, Advance, Intent, Move, TakeCover
from rules.engine.questions import Answer, Option
from rules.forms import Form, Typed
from rules.ground import places
from rules.ground.survey import Survey
from rules.maps.layout import Floats
from rules.maps.sight import HIDDEN
from rules.names import fold
from rules.skirmish.actions import FigureAction

HALF_MOVE, FALL_BACK = Move(manner="half"), Move(manner="back")

# What each thing is worth to a figure that is picking its square, in inches gained.
_COVER, _LINK, _CLIMB, _STEP = 1.5, 4, 1.5, 0.02
_SEEKING_COVER = 10
_OUT_OF_SIGHT = 0.45
"""As a share of whole cover. Cover that can be fired from is better."""
_LONGEST_WALK = 200

Shortfall = Callable[[list[int]], Floats]
"""How far each of some nodes falls short of what a march is for, in inches."""


class March:
    """The marches open to some figures. In each, every figure picks its own square."""

    def __init__(self, table: LegendsTable, survey: Survey, figures: Sequence[Trooper]) -> None:
        self._table, self._survey, self._figures = table, survey, figures
        self._field = survey.field
        enemies = survey.position.enemies(figures[0])
        self._enemies = sorted(enemies, key=lambda enemy: survey.apart(figures[0], enemy))
        self._eyes = [survey.node(enemy) for enemy in self._enemies]

    def actions(self) -> Iterator[FigureAction]:
        if self._enemies:
            yield from self._by_the_enemy()
        for name, square in self._survey.placed.pins.items():
            option = _option(name, f"Toward {name}", square, Move(to=square))
            yield self._action(option, self._toward(self._field.nodes[square]))
        yield self._to_a_square()

    def _by_the_enemy(self) -> Iterator[FigureAction]:
        nearest = self._enemies[0]
        ahead, detail = self._toward(self._eyes[0]), f"Toward {nearest.name}: a full move"
        yield self._action(_option("advance", "Advance", detail, Advance(target=nearest.id)), ahead)
        yield from self.half_advance()
        cover = _option("cover", "Take cover", "The best within a move", TakeCover())
        yield self._action(cover, self._shelter)
        yield self._action(_option("back", "Fall back", "A full move away", FALL_BACK), self._away)

    def half_advance(self) -> Iterator[FigureAction]:
        tables = self._table.tables
        if self._enemies and any(f.inches_left(tables, half=True) for f in self._figures):
            detail = "Repeaters, carbines, shotguns and bows can still fire"
            option = _option("half", "Advance half a move", detail, HALF_MOVE)
            yield self._action(option, self._toward(self._eyes[0]), half=True)

    def _action(self, option: Option, shortfall: Shortfall, half: bool = False) -> FigureAction:
        return FigureAction(option, 0, lambda _: self._march(shortfall, half))

    def _to_a_square(self) -> FigureAction:
        field = self._field

        def march(answer: Answer) -> None:
            goal = field.nodes[answer.choice(places.SQUARE)]
            self._march(self._toward(goal), half=False, facing=places.facing_of(answer))

        square = Typed(
            places.SQUARE,
            "Toward which square?",
            lambda typed: field.names[field.find(typed)],
            field.names,
            "They get as near as a move takes them. For a roof, write K12 roof.",
        )
        form = Form("Move the posse", (square, places.FACING_FIELD))
        option = Option(MOVE, "Any other square…", "Type its name", places.MENU, Move(), form)
        return FigureAction(option, 0, march)

    def _march(self, shortfall: Shortfall, half: bool, facing: str = "") -> None:
        table, survey = self._table, self._survey
        before = {f.id: survey.node(f) for f in self._figures}
        pace = min(figure.stride(table.tables) * figure.move_left for figure in self._figures)
        table.rise(self._figures)
        ranks: list[int] = []
        # The carrier picks first, or his escort would crowd him off the way out.
        for figure in sorted(self._figures, key=table.position.is_prized, reverse=True):
            inches = min(figure.inches_left(table.tables, half), pace)
            walk(table, survey, figure, self._pick(figure, inches, shortfall, ranks), inches)
            table.face(figure, facing)
            ranks.append(survey.node(figure))
        moved = [f for f in self._figures if survey.node(f) != before[f.id]]
        table.tell(Arrived(squares={f.id: self._field.names[survey.node(f)] for f in moved}))

    def _pick(self, figure: Trooper, inches: float, shortfall: Shortfall, ranks: list[int]) -> int:
        """The best square for a figure, given where those before it have gone."""
        survey, link = self._survey, self._table.tables.number("pluck.link")
        ends = clear_ends(survey, figure, inches)
        level = level_reach(survey, figure, inches).costs
        effort = [_STEP * level[node] if node in level else _CLIMB for node in ends]
        nodes = np.array(ends)
        adrift = np.all([self._field.ranges_from(other, nodes) > link for other in ranks], axis=0)
        cover = 0 if self._table.position.is_prized(figure) else _COVER * self._cover(ends)
        badness = shortfall(ends) - cover + effort + _LINK * adrift
        return ends[int(badness.argmin())]

    def _cover(self, nodes: list[int]) -> Floats:
        hidden = np.array(self._survey.hidden_from(self._eyes, nodes))
        return np.where(hidden == HIDDEN, _OUT_OF_SIGHT, hidden / HIDDEN)

    def _shelter(self, nodes: list[int]) -> Floats:
        return -_SEEKING_COVER * self._cover(nodes)

    def _away(self, nodes: list[int]) -> Floats:
        ends = np.array(nodes)
        ranges = np.stack([self._field.ranges_from(eye, ends) for eye in self._eyes])
        return np.asarray(-ranges.min(axis=0))

    def _toward(self, goal: int) -> Shortfall:
        return partial(self._walk_to, goal)

    def _walk_to(self, goal: int, nodes: list[int]) -> Floats:
        # Nobody can walk to a wagon or a cliff, so there the straight line decides.
        walk = self._field.paths.distances(goal)[nodes]
        if walk.max() <= _LONGEST_WALK:
            return walk
        return np.minimum(walk, [_LONGEST_WALK + self._field.apart(node, goal) for node in nodes])


def _option(name: str, label: str, detail: str, intent: Intent) -> Option:
    return Option("-".join([MOVE, *fold(name).split()]), label, detail, places.MENU, intent)
