"""A good player's answers where there are no plans: passing shots, and a shaken figure's go."""

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.passing import HOLD, PASSING_SHOT
from rules.books.fire_and_steel.salvos import in_the_blast
from rules.books.fire_and_steel.shooting import passing_shots, throws_dynamite
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import Shoot, TakeCover
from rules.engine.questions import Answer, Option, Question


def advise(table: FireAndSteelTable, question: Question, keen: bool) -> Answer | None:
    if question.interrupt is PASSING_SHOT:
        return _at_a_passer(table, question, keen)
    if question.figure and table.position.fighter(question.figure).markers:
        to_cover = question.options_to(TakeCover)
        return to_cover[0].answer() if to_cover else question.default_answer()
    return None


def endangers(table: FireAndSteelTable, shooter: Combatant, shot: Option) -> bool:
    """Whether a shot is a stick of dynamite that would catch its thrower or a friend."""
    if not throws_dynamite(shot):
        return False
    target, inches = table.position.fighter(shot.target), table.tables.number("shooting.blast")
    _, others = in_the_blast(table, shooter, target)
    return bool(others or table.ground.is_near(shooter, target, inches))


def _at_a_passer(table: FireAndSteelTable, question: Question, keen: bool) -> Answer:
    """The likeliest shot that is safe. A keen player keeps back one that cannot wound."""
    if not (offered := question.options_to(Shoot)):
        return Answer(option=HOLD)
    mover = table.position.fighter(offered[0].target)
    shots = [
        shot.option
        for watcher in table.position.standing(question.seat)
        for shot in passing_shots(table, watcher, mover)
        if question.offers(shot.option.key)
        and not endangers(table, watcher, shot.option)
        and (shot.option.hits or not (keen and _has_more_to_lose(table, watcher)))
    ]
    best = max(shots, key=lambda option: option.hits, default=None)
    return best.answer() if best else Answer(option=HOLD)


def _has_more_to_lose(table: FireAndSteelTable, watcher: Combatant) -> bool:
    """Whether firing would unmask it, empty its gun, or use up the shot of its own go."""
    slow = any(watcher.reloads_for(table.tables, arm) for arm in watcher.arms)
    return watcher.hidden or slow or table.position.is_due(watcher)
