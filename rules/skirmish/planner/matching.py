"""Finding the option that takes one step of a plan just as it is written."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.engine.intents import Directed, Intent, Move
from rules.engine.questions import Answer, Option, Question
from rules.forms import Filled
from rules.ground import places


@dataclass(frozen=True, slots=True)
class Match:
    option: Option
    values: Mapping[str, Filled]
    opens_a_menu: bool = False
    """Whether it only leads to a question of its own, in which the step is still to be taken."""

    def answer(self, measured: Mapping[str, Filled] | None = None) -> Answer | None:
        """The option's answer, or None if it has a form that the player must fill in."""
        form = self.option.form
        keys = {field.key for field in form.fields} if form else ()
        given = {key: v for key, v in (measured or {}).items() if key in keys} | dict(self.values)
        if form and self.option.needs_form and (not given or form.missing(given)):
            return None
        return self.option.answer(given)


def match(question: Question, step: Intent) -> Match | None:
    alike = question.options_to(type(step))
    if option := next((option for option in alike if option.intent == step), None):
        return Match(option, {})
    if isinstance(step, Move) and step.to in places.legal_squares(question):
        return Match(question.option(places.TYPED), places.typed_values(step))
    if isinstance(step, Directed) and step.target:
        menu = step.model_copy(update={"target": ""})
        if option := next((option for option in alike if option.intent == menu), None):
            return Match(option, {}, opens_a_menu=True)
    return None
