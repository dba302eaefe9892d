"""How `sharp` plays `aces-and-eights`: shoot when the chance is fair, or else get nearer."""

import numpy as np
from numpy.typing import NDArray

from rules.books.aces_and_eights import guns
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.position import CountPosition
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.weapon_chores import check_load_key, reload_key
from rules.books.aces_and_eights.when_hit import CARRY_ON, CHANGE, WHEN_HIT
from rules.engine.actions import SetOrder
from rules.engine.intents import Brawl, Pose, Shoot
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.ground import places
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.maps.sight import HIDDEN
from rules.skirmish.actions import ACTION, DONE
from rules.skirmish.planner.goals import Goal, goal_of
from rules.skirmish.sharp.priorities import obvious
from rules.skirmish.sharp.thinking import think

_FAIR_CHANCE = 0.2
_GOOD_CHANCE = 0.5
"""The chance at which a quicker shot is better than a surer one."""
_ON_AN_ERRAND = 0.05
"""A goal that pulls harder than this is an objective, and comes before a fair shot."""
_COVER, _VIEW = 0.1, 0.06
"""What it is worth to be wholly covered, and to have an enemy in sight."""
_TOO_NEAR_TO_LIE_DOWN = 5


@think.register
def _(position: CountPosition, view: View) -> Answer | SetOrder:
    question = view.question
    assert question is not None
    if question.interrupt is WHEN_HIT:
        return Answer(option=CHANGE if position.sticks else CARRY_ON)
    if question.topic != ACTION or not isinstance(position.ground, Placement):
        return question.default_answer()
    survey = Survey(position, position.ground, view.book.tables)
    return _Chooser(position, survey, question).choose()


class _Chooser:
    """Weighs the options of the figure that is up."""

    def __init__(self, position: CountPosition, survey: Survey, question: Question) -> None:
        self.position, self.survey, self.question = position, survey, question
        self.tables = survey.tables
        self.figure: Shootist = position.fighter(question.figure)
        ready = [gun for gun in self.figure.arms if gun.can_fire and self.figure.may_shoot]
        self.reach = guns.reach(self.tables, ready[0].weapon) / FEET if ready else 0
        self.goal: Goal = goal_of(position, survey, self.figure, self.reach)

    def choose(self) -> Answer:
        if key := self._obvious():
            return Answer(option=key)
        shot, brawl, move = self._best_shot(), self._best_brawl(), self._best_move()
        chance = shot.hits if shot else 0
        hurried = self.reach and self.goal.near_enough == 1 and self.goal.pull > _ON_AN_ERRAND
        fleeing = self.position.objective.carrier == self.figure.id or self._in_danger()
        if move and (fleeing or (hurried and chance < _GOOD_CHANCE)):
            return move
        if brawl and chance < _GOOD_CHANCE:
            return brawl.answer()
        if shot and (chance >= _FAIR_CHANCE or not move):
            return self._get_down() or shot.answer()
        return self._reload() or move or Answer(option=DONE)

    def _obvious(self) -> str | None:
        """The key of an option that needs no weighing."""
        figure = self.figure
        get_up = (figure.prone and not self.reach) or self.goal.shuts_out(self.survey, figure)
        return obvious(self.question, self.position, {Posture.UPRIGHT: get_up})

    def _best_shot(self) -> Option | None:
        shots = self.question.options_to(Shoot)
        if not shots:
            return None
        best = max(shots, key=lambda o: o.hits * (100 + self.position.fighter(o.target).hurts.lost))
        good = [o for o in shots if o.target == best.target and o.hits >= _GOOD_CHANCE]
        return good[-1] if good else best

    def _get_down(self) -> Answer | None:
        """Lying prone steadies a gun and leaves little to shoot at, but invites a kicking."""
        if self._gap() <= _TOO_NEAR_TO_LIE_DOWN:
            return None
        lower = Pose(posture=Posture.UPRIGHT if self.figure.mounted else Posture.PRONE)
        return next((o.answer() for o in self.question.options if o.intent == lower), None)

    def _gap(self) -> float:
        """The inches to the nearest enemy."""
        enemies = self.position.enemies(self.figure)
        return min(self.survey.apart(self.figure, enemy) for enemy in enemies)

    def _best_brawl(self) -> Option | None:
        brawls = self.question.options_to(Brawl)
        return max(brawls, key=lambda o: self.position.fighter(o.target).blows, default=None)

    def _reload(self) -> Answer | None:
        """A muzzle-loader takes so long that it is quicker to close in."""
        quick = [
            key
            for place, gun in enumerate(self.figure.arms)
            for key in (check_load_key(place), reload_key(place))
            if not (self.reach or gun.weapon.one_shot)
        ]
        return next((Answer(option=key) for key in quick if self.question.offers(key)), None)

    def _in_danger(self) -> bool:
        return bool(self._blasts(np.array([self.survey.node(self.figure)]))[0])

    def _blasts(self, nodes: NDArray[np.intp]) -> NDArray[np.intp]:
        """How many sticks of dynamite lie within reach of each node."""
        field, inches = self.survey.field, self.tables.number("dynamite.feet") / FEET
        sticks = [field.nodes[stick.spot.square] for stick in self.position.sticks]
        return np.array([sum(field.apart(n, stick) <= inches for stick in sticks) for n in nodes])

    def _best_move(self) -> Answer | None:
        if not self.question.offers(places.TYPED):
            return None
        survey, figure = self.survey, self.figure
        inches = figure.stride(self.tables)
        enemies = self.position.enemies(figure)
        # Two figures that each ran the whole way to the other would only change places.
        ends = survey.ends(figure, inches if self.reach else min(inches, max(self._gap() / 2, 3)))
        nodes = np.array(ends)
        hidden = np.array(survey.hidden_from([survey.node(enemy) for enemy in enemies], ends))
        worth = -self.goal.costs(survey.field, nodes) - self._blasts(nodes)
        if self.reach:
            worth += (hidden < HIDDEN) * (_VIEW + _COVER * hidden / HIDDEN)
        if not (best := int(worth.argmax())):
            return None
        return places.move_to(survey.field.names[ends[best]])
