"""Turning a plan into an offer, for the figure or the group that a question is about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.engine.intents import Finish, Intent, Interact
from rules.engine.plans import Assignment, Offer, Plan
from rules.engine.position import Fighter
from rules.engine.questions import Option
from rules.forms import Form, Values
from rules.skirmish.planner.estimates import AnyEstimates

GO_TO = "Go to…"


@dataclass(frozen=True, slots=True)
class Offering:
    estimates: AnyEstimates
    activates: bool = False
    """Whether the open question is still that of who acts."""

    def assign(self, plan: Plan) -> Assignment:
        return Assignment(
            plan=plan,
            figures=(self.estimates.figure.id,),
            activates=self.activates,
            all_turn=self.estimates.plans_outlast_the_scene,
        )

    def offer(
        self, plan: Plan, label: str, detail: str = "", menu: str = "", intent: Intent | None = None
    ) -> Offer:
        """A plan that ends in a scenario's task keeps at that until it is done."""
        if plan.then is None and plan.steps and isinstance(plan.steps[-1], Interact):
            plan = plan.model_copy(update={"then": plan.steps[-1]})
        assignment = self.assign(plan)
        return Offer(Option(assignment.key, label, detail, menu, intent), lambda _: assignment)

    def done(self) -> Offer:
        """The plan to do nothing more. Its key is its own, as another plan may come to the same."""
        (finish, *_) = self.estimates.question.options_to(Finish)
        plan = Plan(steps=(Finish(),), then=self.estimates.afterwards and Finish(), exact=True)
        return Offer(Option(f"plan-{finish.key}", finish.label), lambda _: self.assign(plan))

    def with_form(self, option: Option, form: Form, read: Callable[[Values], Plan]) -> Offer:
        """A plan that depends on a form. `option` is the single action that it is like."""
        like = Option(
            f"plan-{option.key}", option.label, option.detail, option.menu, option.intent, form
        )
        return Offer(like, lambda values: self.assign(read(values)))

    def order(
        self, plan: Plan, group: Sequence[Fighter], label: str, detail: str, menu: str
    ) -> Offer:
        assignment = Assignment(
            plan=plan,
            figures=tuple(figure.id for figure in group),
            activates=self.activates,
            all_turn=self.estimates.group_spans_the_turn,
        )
        return Offer(Option(assignment.key, label, detail, menu), lambda _: assignment)
