"""Plans that a player leaves for later, so that a fight by post need not wait for them."""

from collections.abc import Sequence
from functools import partial

from pydantic import Field

from rules.cards import Card
from rules.dice import Dice
from rules.engine.actions import Reply
from rules.engine.intents import Delegate
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.model import State
from rules.opponents import sharp
from rules.skirmish.plans import Plan, Progress, follow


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

    def answer(self, view: View, dice: Dice) -> Answer | None:
        """The queued answer to the seat's question, or None if its player must be asked.

        The queue is changed, to note how far it has been followed.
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
        progress = queued.progress.setdefault(figure, Progress())
        answer = follow(queued.plan, progress, view, partial(_ask_sharp, view, dice))
        if answer is None:
            queued.spoilt.append(figure)
        return answer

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


def _ask_sharp(view: View, dice: Dice) -> Answer | None:
    action = sharp.decide(view, dice)
    return action.answer if isinstance(action, Reply) else None
