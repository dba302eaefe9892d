"""What squares and charges are worth, in wounds given and taken."""

from dataclasses import replace

import numpy as np

from rules.books.legends_acw.fighting import fightin_of
from rules.books.legends_acw.firing import Way, ways
from rules.books.legends_acw.melee import chance_to_win
from rules.books.legends_acw.pluck import heroes_for, pluck_reach
from rules.books.legends_acw.position import LegendsPosition
from rules.books.legends_acw.routes import clear_ends, level_reach
from rules.books.legends_acw.shot import Lane, Outcome, Shot, chances, to_wound
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import Manner
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.maps.layout import Floats, Nodes
from rules.maps.sight import HIDDEN
from rules.skirmish.arms import Arm
from rules.skirmish.sharp.goals import Goal, goal_of
from rules.tables import RuleTables

_NEXT_TURN = 0.4
"""What a shot that must wait for the next turn is worth, beside one now."""
_CAUTION = 0.9
_HASTE = 1.5
"""A figure moves once a turn here, so its goal must pull harder than in other games."""
_LAVISH = 0.7
"""What is left of a shot's worth if it empties a gun that need not be emptied."""
_ADRIFT, _CLIMB, _RESTLESS = 0.3, 0.08, 0.005
_IMPATIENCE = 0.1


class Tactics:
    """Estimates for one position on a map."""

    def __init__(self, position: LegendsPosition, placed: Placement, tables: RuleTables) -> None:
        self.position, self.tables = position, tables
        self.survey = Survey(position, placed, tables)
        self.field = placed.field

    def best_square(self, figure: Trooper) -> tuple[int, float]:
        """The best node to move to, and how much more it is worth than standing idle."""
        survey, inches = self.survey, figure.inches_left(self.tables)
        ends = clear_ends(survey, figure, inches)
        nodes, level = np.array(ends), level_reach(survey, figure, inches).costs
        walked = np.array([level.get(node, inches) for node in ends])
        moved = figure.moved + figure.prone / 2 + walked / figure.stride(self.tables)
        worth = (
            self._offence(figure, ways(self.tables, figure), nodes, moved)
            + _NEXT_TURN * self._offence(figure, self._fresh_ways(figure), nodes, 0 * moved)
            - self._exposure(figure, nodes)
            - self._goal(figure).costs(self.field, nodes)
            - _ADRIFT * self._adrift(figure, nodes)
            - _CLIMB * np.array([node not in level for node in ends])
            - _RESTLESS * (walked > 0)
        )
        best = int(worth.argmax())
        return ends[best], float(worth[best] - self._idle_worth(figure, nodes[:1]))

    def charge(self, figure: Trooper, target: Trooper) -> float:
        """How much more a charge is worth than standing idle."""
        if self.position.objective.carrier == figure.id:
            return -1
        tables = self.tables
        helpers = [f for f in self.position.enemies(target) if self.survey.touching(target, f)]
        own, foe = figure.profile(tables), target.profile(tables)
        attacks = own.attacks + sum(helper.profile(tables).attacks for helper in helpers)
        win = float(
            chance_to_win(
                attacks, fightin_of(tables, figure), foe.attacks, fightin_of(tables, target)
            )
        )
        given = own.attacks * self._wounding(own.strength, foe.grit) * (1 + target.prone)
        taken = foe.attacks * self._wounding(foe.strength, own.grit)
        eager = _IMPATIENCE * self.position.turn * (not self._fresh_ways(figure))
        return win * given - (1 - win) * taken + eager

    def firepower(self, seat: int) -> float:
        """The wounds to expect if a seat's figures fired from where they stand."""

        def from_its_square(figure: Trooper) -> float:
            here = np.array([self.survey.node(figure)])
            return float(self._offence(figure, ways(self.tables, figure), here, np.zeros(1))[0])

        return sum(map(from_its_square, self.position.standing(seat)))

    def shut_out(self, figure: Trooper) -> bool:
        return self._goal(figure).shuts_out(self.survey, figure)

    def _idle_worth(self, figure: Trooper, here: Nodes) -> float:
        costs = self._exposure(figure, here) + self._goal(figure).costs(self.field, here)
        return -float(costs[0])

    def _goal(self, figure: Trooper) -> Goal:
        reach = max((way.reach for way in self._fresh_ways(figure)), default=0)
        goal = goal_of(self.position, self.survey, figure, reach)
        return replace(goal, pull=_HASTE * goal.pull)

    def _fresh_ways(self, figure: Trooper) -> list[Way]:
        """How a figure could shoot in a later turn."""
        arms = [Arm(weapon=arm.weapon) for arm in figure.arms if not arm.thrown]
        rested = figure.model_copy(update={"arms": arms})
        rested.begin_turn()
        return [way for way in ways(self.tables, rested) if way.manner is Manner.PLAIN]

    def _offence(self, figure: Trooper, its_ways: list[Way], nodes: Nodes, moved: Floats) -> Floats:
        best = np.zeros(len(nodes))
        for enemy in self.position.enemies(figure):
            there = self.survey.node(enemy)
            outlook, ranges = self.field.sight.outlook(there), self.field.ranges_from(there, nodes)
            showing = 1 - outlook.own_cover[nodes] / HIDDEN
            for way in its_ways:
                able = (ranges <= way.reach) & (moved <= way.rating.may_move)
                best = np.maximum(best, able * showing * self._hits(way, enemy))
        return best

    def _exposure(self, figure: Trooper, nodes: Nodes) -> Floats:
        danger = np.zeros(len(nodes))
        for enemy in self.position.enemies(figure):
            there = self.survey.node(enemy)
            showing = 1 - self.field.sight.outlook(there).hidden[nodes] / HIDDEN
            for way in self._fresh_ways(enemy)[:1]:
                reach = way.reach + way.rating.may_move * enemy.stride(self.tables)
                in_reach = self.field.ranges_from(there, nodes) <= reach
                danger += in_reach * showing * self._hits(way, figure)
        # The enemy's fire is shared out among all that it can see.
        return _CAUTION * danger / (2 + len(self.position.friends(figure)))

    def _adrift(self, figure: Trooper, nodes: Nodes) -> Floats:
        """1 where a henchman would be out of every hero's reach."""
        heroes = [] if figure.is_hero else heroes_for(self.position, figure)
        gaps = [
            self.field.ranges_from(self.survey.node(h), nodes) > pluck_reach(self.tables, h)
            for h in heroes
        ]
        return np.asarray(np.all(gaps, axis=0) if gaps else np.zeros(len(nodes)), dtype=float)

    def _hits(self, way: Way, target: Trooper) -> float:
        hits = way.hits(target, Lane(range=way.reach))
        return hits * (_LAVISH if way.manner else 1)

    def _wounding(self, strength: int, grit: int) -> float:
        certain = Shot(shootin=1, to_wound=to_wound(self.tables, strength, grit))
        return float(chances(certain)[Outcome.WOUND])
