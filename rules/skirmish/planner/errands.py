"""What the moment may call for in any rulebook: a scenario's task, a reload or a brawl."""

from collections.abc import Iterator

from rules.content.catalogue import SkillId
from rules.engine.intents import Brawl, Interact, Reload, Special
from rules.engine.questions import Option
from rules.skirmish.planner.estimates import AnyEstimates, Errand
from rules.skirmish.planner.matching import match
from rules.skirmish.scenarios.tasks import DRAW_IRON

_A_TASK = 10
"""A scenario's task comes before anything else."""
_A_RELOAD = 0.15
_SKILLS: dict[str, float] = {
    SkillId.SAWBONES: 0.3,
    SkillId.RALLYING_CRY: 0.2,
    SkillId.HARD_STARE: 0.15,
    SkillId.ROPER: 0.15,
}
"""The share of a figure that each is worth, to the one that it is used on."""


def errands_of(estimates: AnyEstimates) -> Iterator[Errand]:
    """Those that a figure can start at once, with its rulebook's own."""
    return (each for each in _called_for(estimates) if match(estimates.question, each.steps[0]))


def _called_for(estimates: AnyEstimates) -> Iterator[Errand]:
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
        elif isinstance(option.intent, Special) and option.intent.name in _SKILLS:
            worth = _SKILLS[option.intent.name] * _weight(estimates, option)
            yield Errand(
                option.label, (option.intent,), worth + estimates.rest_of(figure), option.detail
            )
        elif option.intent == DRAW_IRON:
            share = position.share_standing(position.side_of(figure))
            losing = any(position.share_standing(side) > share for side in position.sides)
            yield Errand(option.label, (option.intent,), _A_TASK if losing else -1, option.detail)


def _weight(estimates: AnyEstimates, option: Option) -> float:
    """What those that a skill is used on are worth together."""
    position, figure = estimates.position, estimates.figure
    if option.target:
        return estimates.worth(position.fighter(option.target))
    inches, ground = estimates.tables.number("skills.rally"), estimates.table.ground
    shaken = (
        f
        for f in position.friends(figure)
        if f.needs_rallying and ground.is_near(figure, f, inches)
    )
    return sum(map(estimates.worth, shaken))
