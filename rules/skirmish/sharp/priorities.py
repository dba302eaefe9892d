"""The options that are taken without any weighing."""

from collections.abc import Mapping

from rules.engine.intents import Interact
from rules.engine.position import AnyPosition
from rules.engine.questions import Question
from rules.skirmish.scenarios.standoffs import DRAW_IRON


def obvious(
    question: Question, position: AnyPosition, priorities: Mapping[str, object]
) -> str | None:
    """The key of an option that the scenario calls for, or else of the first priority on offer."""
    own = position.share_standing(position.seats[question.seat].side)
    wanted = {
        **{option.key: True for option in question.options_to(Interact)},
        DRAW_IRON: any(position.share_standing(side) > own for side in position.sides),
        **priorities,
    }
    return next(
        (key for key, wanted_now in wanted.items() if wanted_now and question.offers(key)), None
    )
