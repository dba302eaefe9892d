"""Each rulebook's way of thinking is registered under the type of its position."""

from functools import singledispatch

from rules.engine.actions import SetOrder
from rules.engine.position import AnyPosition
from rules.engine.questions import Answer
from rules.engine.view import View


@singledispatch
def think(position: AnyPosition, view: View) -> Answer | SetOrder:
    """The answer to `view.question`, or a private order to give first.

    In a rulebook that it has not been taught, it takes the likeliest hit, or else the default.
    """
    assert view.question is not None
    best = max(view.question.options, key=lambda option: option.hits)
    return best.answer() if best.hits else view.question.default_answer()
