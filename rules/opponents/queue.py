"""Plans that a player leaves for later, so that a fight by post need not wait for them."""

from collections.abc import Callable, Sequence

from pydantic import Field

from rules.cards import Card
from rules.dice import Dice
from rules.engine.actions import Follow, Reply
from rules.engine.intents import Delegate
from rules.engine.plans import Assignment, Plan, Progress, Stop
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.model import State
from rules.opponents.strengths import SHARP


class QueuedPlan(State):
    """A plan for some figures. With no `card` it holds on any, and with no `figures` for all."""

    plan: Plan
    card: Card | None = None
    figures: tuple[str, ...] = ()
    turn: int | None = None
    """The turn that it lapses with. If none is set, that is the one in which it is first used."""
    progress: dict[str, Progress] = {}
    """By figure."""
    spoilt: list[str] = []
    """The figures that could not follow it, and so are back in their player's hands."""
    reasons: dict[str, str] = {}
    """Why, by figure, where that is known."""


class Queue(State):
    """One player's queued plans."""

    plans: list[QueuedPlan] = Field(default=[], repr=False)

    def add(self, new: QueuedPlan) -> None:
        """It replaces any plan for the same card or for the same figures."""

        def replaced(old: QueuedPlan) -> bool:
            same_card = old.card is not None and old.card == new.card
            return same_card or old.figures == new.figures

        self.plans = [new, *(old for old in self.plans if not replaced(old))]

    def current(self, view: View) -> list[QueuedPlan]:
        """Those that have not lapsed, with any that holds for all figures last."""
        live = [queued for queued in self.plans if queued.turn in (None, view.position.turn)]
        return sorted(live, key=lambda queued: not queued.figures)

    def answer(
        self, view: View, dice: Dice, on_drop: Callable[[str], None] | None = None
    ) -> Answer | None:
        """The queued answer to the seat's question, or None if its player must be asked.

        The queue is changed, to note how far it has been followed. `on_drop` is told why, if the
        figure drops its plan.
        """
        question = view.question
        if question is None or question.interrupt or question.live_only:
            return None
        self.plans = self.current(view)
        due = [queued for queued in self.plans if queued.card in (None, card_in_play(view))]
        if not (figure := question.figure):
            return self._who_acts(due, view, question, dice)
        queued = next((each for each in due if not each.figures or figure in each.figures), None)
        if queued is None or figure in queued.spoilt:
            return None
        queued.turn = view.position.turn
        answer = _follow(queued, queued.progress.setdefault(figure, Progress()), view, dice)
        if isinstance(answer, Answer):
            return answer
        queued.spoilt.append(figure)
        if answer and answer.why:
            queued.reasons[figure] = answer.why
            if on_drop:
                on_drop(answer.why)
        return None

    def _who_acts(
        self, due: Sequence[QueuedPlan], view: View, question: Question, dice: Dice
    ) -> Answer | None:
        """A plan for all leaves the figures of other cards to those cards."""
        groups = [option for option in question.options if option.figures]
        spoken_for = {figure for queued in self.plans for figure in queued.figures}
        for queued in due:
            if not (queued.figures or spoken_for) and queued.plan.steps[:1] == (Delegate(),):
                return _ask_sharp(view, dice)
            named = [group for group in groups if set(group.figures) & set(queued.figures)]
            free = sorted(groups, key=lambda group: not spoken_for.isdisjoint(group.figures))
            if chosen := named if queued.figures else free:
                return chosen[0].answer()
            if queued.card:
                break
        return None


def card_in_play(view: View) -> Card | None:
    """The last card that the seat has played."""
    return next((held.card for held in reversed(view.hand.cards) if held.played), None)


def _follow(queued: QueuedPlan, progress: Progress, view: View, dice: Dice) -> Answer | Stop | None:
    assert view.question is not None
    plan, figure = queued.plan, view.question.figure
    if (*plan.steps[progress.steps_done :], plan.then)[0] == Delegate():
        progress.steps_done = min(progress.steps_done + 1, len(plan.steps))
        return _ask_sharp(view, dice)
    assignment = Assignment(plan=plan, figures=(figure,), progress={figure: progress})
    return view.book.follow(assignment, view.position, view.question)


def _ask_sharp(view: View, dice: Dice) -> Answer | None:
    action = SHARP.decide(view, dice)
    if isinstance(action, Follow):
        return _first_answer(action.assignment, view)
    return action.answer if isinstance(action, Reply) else None


def _first_answer(assignment: Assignment, view: View) -> Answer | None:
    assert view.question is not None
    answer = view.book.follow(assignment, view.position, view.question)
    return answer if isinstance(answer, Answer) else None
