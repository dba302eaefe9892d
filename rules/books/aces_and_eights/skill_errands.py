"""What it is worth to spend Counts on a skill, for plans and bots."""

from collections.abc import Callable, Iterator

from rules.books.aces_and_eights.forecast import discount
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.content.catalogue import SkillId
from rules.dice import total_of
from rules.engine.intents import Special
from rules.engine.questions import Option
from rules.gunfight.bravery import own_modifiers
from rules.gunfight.shot import TWO_DICE
from rules.skirmish.planner.estimates import Errand, Estimates

_A_BAND = 0.1
"""The share of a figure that one band of wounds takes from its shooting."""
_A_FIGHTER = 0.6
"""The share of a figure's worth that lies in what it has yet to do."""


def skill_errands(estimates: Estimates[Shootist], figure: Shootist) -> Iterator[Errand]:
    """One for each use of a skill that is on offer. The figure can shoot afterwards, but later."""
    for option in estimates.question.options:
        if isinstance(use := option.intent, Special) and use.name in _GAINS:
            gain = _GAINS[use.name](estimates, option)
            worth = (gain + estimates.rest_of(figure)) * discount(option.cost) if gain else 0
            yield Errand(option.label, (use,), worth, option.detail)


def _patching(estimates: Estimates[Shootist], option: Option) -> float:
    friend = estimates.position.fighter(option.target)
    points = min(friend.lost, estimates.tables.number("count-skills.mended"))
    return float(points / friend.hit_points * estimates.worth(friend))


def _rallying(estimates: Estimates[Shootist], option: Option) -> float:
    figure, position = estimates.figure, estimates.position
    inches, ground = estimates.tables.number("skills.rally"), estimates.table.ground
    freed = _held_up(estimates.tables.number("count-skills.frozen") - option.cost)
    return sum(
        estimates.worth(friend) * (freed if friend.unnerved else _A_BAND)
        for friend in position.friends(figure)
        if friend.needs_rallying and ground.is_near(figure, friend, inches)
    )


def _staring(estimates: Estimates[Shootist], option: Option) -> float:
    table, enemy = estimates.table, estimates.position.fighter(option.target)
    assert isinstance(table, CountTable)
    need = table.tables.number("count-skills.stare-need") - total_of(own_modifiers(table, enemy))
    flinches = 1 - _chance_of(need)
    return flinches * _stopping(estimates, option, "frozen")


def _roping(estimates: Estimates[Shootist], option: Option) -> float:
    need = estimates.tables.number("skills.rope-need")
    return _chance_of(need) * _stopping(estimates, option, "tangled")


def _stopping(estimates: Estimates[Shootist], option: Option, delay: str) -> float:
    """What it is worth to hold the target up, beyond any time that it is helpless already."""
    enemy, tables = estimates.position.fighter(option.target), estimates.tables
    assert isinstance(estimates.table, CountTable)
    lands = estimates.table.position.count + option.cost
    idle = max(enemy.task.due - lands, 0) if enemy.task and enemy.task.act.helpless else 0
    return _held_up(tables.number(f"count-skills.{delay}") - idle) * estimates.worth(enemy)


def _held_up(counts: int) -> float:
    """The share of its worth that a figure loses by doing nothing for so many Counts."""
    return _A_FIGHTER * (1 - discount(max(counts, 0)))


def _chance_of(need: int) -> float:
    """The chance of rolling so much or more on 2d6."""
    return sum(sum(dice) >= need for dice in TWO_DICE) / len(TWO_DICE)


_GAINS: dict[str, Callable[[Estimates[Shootist], Option], float]] = {
    SkillId.SAWBONES: _patching,
    SkillId.RALLYING_CRY: _rallying,
    SkillId.HARD_STARE: _staring,
    SkillId.ROPER: _roping,
}
