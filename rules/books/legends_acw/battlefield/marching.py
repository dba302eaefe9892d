"""One order that moves a whole posse on a map."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from rules.books.legends_acw.battlefield.scouting import Scouting
from rules.books.legends_acw.battlefield.walking import Walker
from rules.books.legends_acw.events import Arrived
from rules.books.legends_acw.perils import PerilTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import MOVE
from rules.engine.questions import Answer, Option
from rules.forms import Form, Typed
from rules.ground import places
from rules.maps.layout import Floats
from rules.maps.sight import HIDDEN
from rules.names import fold
from rules.skirmish.actions import FigureAction

ADVANCE, HALF_ADVANCE, TAKE_COVER, FALL_BACK = (
    f"{MOVE}-{word}" for word in ("advance", "half", "cover", "back")
)

# What each thing is worth to a figure that is picking its square, in inches gained.
_COVER, _LINK, _CLIMB, _STEP = 1.5, 4, 1.5, 0.02
_SEEKING_COVER = 10
_OUT_OF_SIGHT = 0.45
"""As a share of whole cover. Cover that can be fired from is better."""
_LONGEST_WALK = 200

Aim = Callable[[list[int]], Floats]
"""How far each of some nodes falls short of what was ordered, in inches."""


class March:
    def __init__(self, table: PerilTable, scouting: Scouting, figures: Sequence[Trooper]) -> None:
        self._table, self._scouting, self._figures = table, scouting, figures
        self._field = scouting.field
        enemies = scouting.position.enemies(figures[0])
        self._enemies = sorted(enemies, key=lambda enemy: scouting.apart(figures[0], enemy))
        self._eyes = [scouting.node(enemy) for enemy in self._enemies]

    def deeds(self) -> Iterator[FigureAction]:
        ahead = f"Toward {self._enemies[0].name}"
        yield self._deed(ADVANCE, "Advance", f"{ahead}: a full move", self._toward(self._eyes[0]))
        yield from self.half_advance()
        yield self._deed(TAKE_COVER, "Take cover", "The best within a move", self._shelter)
        yield self._deed(FALL_BACK, "Fall back", "A full move away", self._away)
        for name, square in self._scouting.placed.pins.items():
            key, aim = (
                "-".join([MOVE, *fold(name).split()]),
                self._toward(self._field.nodes[square]),
            )
            yield self._deed(key, f"Toward {name}", square, aim)
        yield self._to_a_square()

    def half_advance(self) -> Iterator[FigureAction]:
        if any(figure.inches_left(self._table.tables, half=True) for figure in self._figures):
            detail = "Repeaters, carbines, shotguns and bows can still fire"
            aim = self._toward(self._eyes[0])
            yield self._deed(HALF_ADVANCE, "Advance half a move", detail, aim, half=True)

    def _deed(
        self, key: str, label: str, detail: str, aim: Aim, half: bool = False
    ) -> FigureAction:
        option = Option(key, label, detail, places.MENU, MOVE)
        return FigureAction(option, 0, lambda _: self._march(aim, half))

    def _to_a_square(self) -> FigureAction:
        field = self._field

        def march(answer: Answer) -> None:
            self._march(self._toward(field.nodes[answer.choice(places.SQUARE)]), half=False)

        square = Typed(
            places.SQUARE,
            "Toward which square?",
            lambda typed: field.names[field.find(typed)],
            field.names,
            "They get as near as a move takes them. For a roof, write K12 roof.",
        )
        form = Form("Move the posse", (square,))
        option = Option(MOVE, "Any other square…", "Type its name", places.MENU, MOVE, form)
        return FigureAction(option, 0, march)

    def _march(self, aim: Aim, half: bool) -> None:
        table, scouting = self._table, self._scouting
        walker, before = Walker(table, scouting), {f.id: scouting.node(f) for f in self._figures}
        pace = min(figure.stride(table.tables) * figure.move_left for figure in self._figures)
        table.rise(self._figures)
        ranks: list[int] = []
        # The carrier picks first, or his escort would crowd him off the way out.
        for figure in sorted(self._figures, key=table.carries_the_prize, reverse=True):
            inches = min(figure.inches_left(table.tables, half), pace)
            walker.walk(figure, self._pick(figure, inches, aim, ranks), inches)
            ranks.append(scouting.node(figure))
        moved = [f for f in self._figures if scouting.node(f) != before[f.id]]
        table.tell(Arrived(squares={f.id: self._field.names[scouting.node(f)] for f in moved}))

    def _pick(self, figure: Trooper, inches: float, aim: Aim, ranks: list[int]) -> int:
        """The best square for a figure, given where those before it have gone."""
        scouting, link = self._scouting, self._table.tables.number("pluck.link")
        ends = scouting.clear_ends(figure, inches)
        level = scouting.level_reach(figure, inches).costs
        effort = [_STEP * level[node] if node in level else _CLIMB for node in ends]
        adrift = [all(self._field.apart(node, other) > link for other in ranks) for node in ends]
        cover = 0 if self._table.carries_the_prize(figure) else _COVER * self._cover(ends)
        badness = aim(ends) - cover + effort + _LINK * np.array(adrift)
        return ends[int(badness.argmin())]

    def _cover(self, nodes: list[int]) -> Floats:
        hidden = np.array(self._scouting.hidden_from(self._eyes, nodes))
        return np.where(hidden == HIDDEN, _OUT_OF_SIGHT, hidden / HIDDEN)

    def _shelter(self, nodes: list[int]) -> Floats:
        return -_SEEKING_COVER * self._cover(nodes)

    def _away(self, nodes: list[int]) -> Floats:
        return -np.array([min(self._field.apart(n, eye) for eye in self._eyes) for n in nodes])

    def _toward(self, goal: int) -> Aim:
        return partial(self._walk_to, goal)

    def _walk_to(self, goal: int, nodes: list[int]) -> Floats:
        """Nobody can walk to a wagon or a cliff, so there the straight line decides."""
        straight = [_LONGEST_WALK + self._field.apart(node, goal) for node in nodes]
        return np.minimum(self._field.paths.distances(goal)[nodes], straight)
