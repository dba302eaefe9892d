"""Trying a posse's move out on a copy of the table, to see what it would leave them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Self

from rules.books.legends_acw.action_menu import ActionMenu
from rules.books.legends_acw.charges import charges
from rules.books.legends_acw.errands import getaways, posse_errands
from rules.books.legends_acw.estimates import LegendsEstimates
from rules.books.legends_acw.events import Climbed
from rules.books.legends_acw.firing import Way
from rules.books.legends_acw.moves import moves
from rules.books.legends_acw.position import LegendsPosition
from rules.books.legends_acw.shooting import firepower
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import go
from rules.engine.intents import Brawl, Intent, Interact
from rules.engine.questions import Answer, Question
from rules.engine.step_inputs import DrawKind, Inputs
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.skirmish.planner.appraisal import Appraisal
from rules.skirmish.planner.estimates import Stretch


class _Sixes(Inputs):
    """Inputs with which every climb carries on, and every question takes its default."""

    def draw(self, label: str, kind: DrawKind, sides: int, count: int) -> tuple[int, ...]:
        return (sides,) * count

    def order(self, seat: int, topic: str) -> Answer | None:
        return None

    def ask(self, questions: Sequence[Question]) -> list[Answer]:
        return [question.default_answer() for question in questions]


class _VolleyEstimates(LegendsEstimates):
    """For a figure that makes one plain move, and then takes its part in a volley at will."""

    def about(self, figure: Trooper) -> Self:
        """The same for another figure, keeping the shots that have been worked out."""
        other = type(self)(self.table, replace(self.question, figure=figure.id))
        other._shots = self._shots
        return other

    def stretches(self, figure: Trooper) -> Iterator[Stretch[Trooper]]:
        for stretch in super().stretches(figure):
            if stretch.first or (stretch.moves and stretch.after.moved > 1):
                return
            yield stretch

    def _ways(self, shooter: Trooper) -> list[Way]:
        return [way for way in super()._ways(shooter) if not way.lavish]


def _copied(position: LegendsPosition) -> LegendsPosition:
    """A copy that is safe to move figures in. Weapons are shared, as a trial fires none."""
    return position.model_copy(
        update={
            "fighters": tuple(figure.model_copy() for figure in position.fighters),
            "ground": position.ground.working_copy(),
            "units": [unit.model_copy() for unit in position.units],
            "activations": [position.activations[0].working_copy()],
        }
    )


class Trial:
    """A copy of the table at a posse's question, on which one of its moves can be made."""

    def __init__(self, estimates: LegendsEstimates) -> None:
        self.table = LegendsTable(_copied(estimates.position), estimates.tables, _Sixes())
        self._question, self._activation = estimates.question, self.table.position.activations[0]
        menu = self.menu
        self.movers = menu.movers
        self._armed = [f for f in menu.free if f.id not in self._activation.holding_fire]

    @property
    def menu(self) -> ActionMenu:
        return ActionMenu(self.table, self._activation)

    @property
    def survey(self) -> Survey:
        """Only for a fight on a map."""
        assert isinstance(self.table.ground, MapGround)
        return self.table.ground.survey

    @property
    def climbed(self) -> bool:
        """Whether the move took a climbing test for granted."""
        return any(isinstance(event, Climbed) for event in self.table.events)

    def take(self, intent: Intent) -> None:
        """Make one of the question's moves or charges."""
        table, movers = self.table, self.movers
        as_one = len(table.position.present(self._activation.members)) > 1
        listed = (
            charges(table, movers) if isinstance(intent, Brawl) else moves(table, movers, as_one)
        )
        action = next(action for action in listed if action.option.intent == intent)
        action.do(action.option.answer())

    def take_firing_squares(self) -> None:
        """Move each figure in turn to its best square with a shot, or else to its best square."""
        estimates = _VolleyEstimates(self.table, self._question)
        for figure in self.movers:
            self._activation.singly = [figure.id]
            estimates = estimates.about(figure)
            appraisal = Appraisal(estimates)
            shot = appraisal.best_of(appraisal.harm)
            pull = estimates.haste * appraisal.pull
            worth = (shot > 0) + shot - appraisal.exposure - appraisal.costs - pull
            if place := int(worth.argmax()):
                go(self.table, estimates.survey, figure, int(appraisal.nodes[place]))
        self._activation.singly = []

    def volley(self) -> list[float]:
        """The wounds to expect of each shot, if the posse then fired at will."""
        return firepower(self.table, self._armed)

    def task_in_reach(self) -> Interact | None:
        """What somebody could then do for the scenario, with a sure win before any other."""
        armed = self._armed
        actions = chain(posse_errands(self.table, armed), getaways(self.table, armed, named=False))
        tasks = (a.option.intent for a in actions if isinstance(a.option.intent, Interact))
        return max(tasks, key=lambda task: task.wins, default=None)
