"""A good player's choices that take no time: carrying on when hit, a gait and a style."""

from dataclasses import replace

from rules.books.aces_and_eights.forecast import PlannedVolley
from rules.books.aces_and_eights.gaits import Gait
from rules.books.aces_and_eights.preferences import GAIT, STYLE, restyling
from rules.books.aces_and_eights.shooting_styles import Aim, Deliberation, Manner, ShootingStyle
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.tasks import Act
from rules.books.aces_and_eights.when_hit import CARRY_ON, CHANGE, WHEN_HIT
from rules.engine.intents import Shoot
from rules.engine.questions import Answer
from rules.skirmish.planner.appraisal import reach_of
from rules.skirmish.planner.estimates import Estimates

_THRIFTY = Manner(aim=Aim.STEADY, deliberation=Deliberation.FULL)
"""A manner that comes within a point of the careful one, in eight Counts fewer."""
_SHOTS = 2
"""The shots for each order. They are few, so that a better target is soon noticed."""
_SPOTS = (Part.CHEST, Part.HEAD, Part.BELLY)
_HOPELESS = 0.03


def advise(estimates: Estimates[Shootist], keen: bool) -> Answer | None:
    if estimates.question.interrupt is WHEN_HIT:
        return Answer(option=CHANGE if _should_break_off(estimates, keen) else CARRY_ON)
    return (_quicken(estimates) or _restyle(estimates)) if keen else None


def _should_break_off(estimates: Estimates[Shootist], keen: bool) -> bool:
    """Whether to take new orders: to flee dynamite, meet an attacker or drop a hopeless shot."""
    position, question, survey = estimates.position, estimates.question, estimates.survey
    figure: Shootist = position.fighter(question.option(CHANGE).target)
    task, here, field = figure.task, survey.node(figure), survey.field
    assert task is not None
    if task.act is Act.MOVING:
        return False
    sticks = (field.nodes[stick.spot.square] for stick in position.sticks)
    if any(field.apart(here, stick) <= estimates.blast() for stick in sticks):
        return True
    attackers = [enemy.id for enemy in position.enemies(figure) if survey.touching(figure, enemy)]
    if attackers and task.target not in attackers and task.act is not Act.WORKING:
        return True
    return keen and task.act is Act.FIRING and question.option(CARRY_ON).hits < _HOPELESS


def _quicken(estimates: Estimates[Shootist]) -> Answer | None:
    """Change to the fastest gait, which is also the hardest to hit and costs nothing more."""
    if not estimates.question.offers(GAIT):
        return None
    figure = estimates.figure
    fastest = Gait.GALLOP if figure.mounted else Gait.SPRINT
    if fastest in (figure.going.mounted, figure.going.on_foot):
        return None
    return Answer(option=GAIT, values={GAIT: fastest})


def _restyle(estimates: Estimates[Shootist]) -> Answer | None:
    """Lay the clock on the spot where the best shot does most harm."""
    question, tables = estimates.question, estimates.tables
    if not question.offers(STYLE):
        return None
    figure, harms = estimates.figure, dict[Part, float]()
    for key in dict.fromkeys(option.target for option in question.options_to(Shoot)):
        target = estimates.position.fighter(key)
        line = estimates.survey.line(figure, target)
        for salvo in estimates.salvos_along(figure, target, line, None) if line else ():
            (volley,) = salvo.shots
            assert line and isinstance(volley, PlannedVolley)
            for spot in _SPOTS if line.range <= reach_of(salvo, tables) else ():
                harm = replace(volley, spot=spot).odds(tables, line).harm * salvo.discount
                harms[spot] = max(harms.get(spot, 0), harm * estimates.worth(target))
    spot = max(harms, key=harms.__getitem__, default=figure.style.spot)
    style = ShootingStyle(spot=spot, shots=_SHOTS, manner=_THRIFTY)
    return None if style == figure.style else restyling(style)
