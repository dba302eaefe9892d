"""What the moment may call for in any rulebook: a scenario's task, a reload or a brawl."""

from collections.abc import Iterator

from rules.engine.intents import Brawl, Interact, Reload
from rules.skirmish.planner.estimates import AnyEstimates, Errand
from rules.skirmish.scenarios.standoffs import DRAW_IRON

_A_TASK = 10
"""A scenario's task comes before anything else."""
_A_RELOAD = 0.15


def errands_of(estimates: AnyEstimates) -> Iterator[Errand]:
    """Those that a figure can start at once, with its rulebook's own."""
    question, position, figure = estimates.question, estimates.position, estimates.figure
    own = list(estimates.errands(figure))
    yield from own
    begun = {errand.steps[0] for errand in own}
    for option in question.options:
        if option.intent is None or option.intent in begun:
            continue
        begun.add(option.intent)
        if isinstance(option.intent, Interact):
            yield Errand(option.label, (option.intent,), _A_TASK)
        elif option.intent == Reload(needed=True):
            yield Errand(option.label, (option.intent,), _A_RELOAD, option.detail)
        elif isinstance(option.intent, Brawl) and option.target:
            if brawl := estimates.brawl(figure, position.fighter(option.target)):
                yield brawl
        elif option.intent == DRAW_IRON:
            share = position.share_standing(position.side_of(figure))
            losing = any(position.share_standing(side) > share for side in position.sides)
            yield Errand(option.label, (option.intent,), _A_TASK if losing else -1, option.detail)
