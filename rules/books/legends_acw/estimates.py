"""The planner's estimates for Legends: one figure's move, its shot and its charge."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from rules.books.legends_acw.clearance import clearance, friends_blocked
from rules.books.legends_acw.fighting import fightin_of
from rules.books.legends_acw.firing import Way, ways
from rules.books.legends_acw.lanes import measure
from rules.books.legends_acw.melee import chance_to_win
from rules.books.legends_acw.planned_shots import MeasuredLine, PlannedShot
from rules.books.legends_acw.pluck import heroes_for, pluck_reach
from rules.books.legends_acw.position import Activation, Heroic, LegendsPosition, Stage
from rules.books.legends_acw.routes import contact_zone, level_reach
from rules.books.legends_acw.shot import Outcome, Shot, chances, to_wound
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import HALF
from rules.engine.intents import Brawl, Finish, Intent, Pose
from rules.engine.position import Posture
from rules.engine.questions import Question
from rules.maps.layout import Floats, Nodes
from rules.names import counted
from rules.skirmish.arms import Arm
from rules.skirmish.planner.estimates import Errand, Estimates, Salvo, Stretch

_LAVISH = 0.75
"""What is left of a shot's worth if it empties a gun that need not be emptied."""
_A_CLIMB, _IN_A_FRIENDS_WAY, _ADRIFT, _BLUNDERING_IN = 0.08, 0.07, 0.25, 1
"""The cost of a square that takes a climb, blocks a friend, has no hero near or is in contact."""
_IMPATIENCE = 0.1
"""What a charge gains with each turn, for a figure that has nothing to shoot with."""


class LegendsEstimates(Estimates[Trooper]):
    table: LegendsTable
    position: LegendsPosition
    next_turn = 0.4
    attention = 1.5
    """A volley falls on whoever is most exposed, and is not shared out evenly."""
    haste = 1.2
    """A figure moves only once a turn here."""
    rashness = 0.45
    """A beginner forgets that a long move costs a rifleman his shot."""

    def __init__(self, table: LegendsTable, question: Question) -> None:
        super().__init__(table, question)
        # A figure that is asked by itself is asked again with its posse.
        self.afterwards = None if question.figure and self.activation.singly else Finish()
        self._shots: dict[tuple[object, ...], PlannedShot] = {}
        self._clearances: dict[str, Floats] = {}
        self._last_ways: tuple[Trooper | None, list[Way]] = None, []

    @property
    def activation(self) -> Activation:
        return self.position.activations[0]

    @cached_property
    def about_a_posse(self) -> bool:
        if not self.question.figure or self.activation.singly:
            return False
        return len(self.position.present(self.activation.members)) > 1

    @cached_property
    def shots_wait(self) -> bool:
        """Whether this question is only about moving, and the shots come at a later one."""
        if not self.question.figure or self.activation.stage is not Stage.MOVE:
            return False
        return bool(self.activation.singly) or self.activation.heroic is Heroic.MOVE

    def stretches(self, figure: Trooper) -> Iterator[Stretch[Trooper]]:
        yield (staying := Stretch(figure))
        if self.about_a_posse or self.activation.stage is not Stage.MOVE:
            return
        yield from self._moves(staying)
        cost = 0 if figure.vaults else HALF
        if figure.mounted and figure.move_left >= cost:
            afoot = {"posture": Posture.UPRIGHT, "moved": figure.moved + cost}
            first = (Pose(posture=Posture.UPRIGHT),)
            dismounting = Stretch(figure.model_copy(update=afoot), first=first, words="dismount")
            yield dismounting
            yield from self._moves(dismounting)

    def _moves(self, start: Stretch[Trooper]) -> Iterator[Stretch[Trooper]]:
        """Half a move, a whole one, and last any move after which no shot can be counted on."""
        figure = start.after
        posture = Posture.UPRIGHT if figure.prone else figure.posture
        most, stride = figure.inches_left(self.tables), figure.stride(self.tables)

        def moving(inches: float, moved: float) -> Stretch[Trooper]:
            after = figure.model_copy(update={"moved": moved, "halted": True, "posture": posture})
            return replace(start, after=after, moves=1, inches=inches)

        for share in (HALF, 1):
            if (inches := min((share - figure.moved - HALF * figure.prone) * stride, most)) > 0:
                yield moving(inches, share)
        if most:
            yield moving(most, 2)

    def ends(self, figure: Trooper, inches: float) -> list[int]:
        """A move that leaves a shot must not climb, which may stop it short, or end in contact."""
        survey = self.survey
        if not inches or figure.moved > 1:
            return survey.ends(figure, inches)
        open_to = survey.free(figure) - self._contact_zone
        return [node for node in level_reach(survey, figure, inches).costs if node in open_to]

    @cached_property
    def _contact_zone(self) -> set[int]:
        return contact_zone(self.survey, self.figure)

    def place_costs(self, figure: Trooper, nodes: Nodes) -> Floats:
        survey = self.survey
        level = level_reach(survey, figure, figure.inches_left(self.tables)).costs
        climbs = np.array([n not in level for n in nodes.tolist()]) & (not figure.mounted)
        costs = _A_CLIMB * climbs + _BLUNDERING_IN * np.isin(nodes, list(self._contact_zone))
        posse = list(filter(figure.rides_with, self.position.friends(figure)))
        costs += _IN_A_FRIENDS_WAY * friends_blocked(survey, figure, posse, nodes)
        tests = figure.needs_a_hero and len(self.position.unit_of(figure).founders) > 1
        if heroes := heroes_for(self.position, figure) * tests:
            beyond = [
                survey.field.ranges_from(survey.node(hero), nodes) > pluck_reach(self.tables, hero)
                for hero in heroes
            ]
            costs += _ADRIFT * np.all(beyond, axis=0)
        return np.asarray(costs)

    def rested(self, figure: Trooper) -> Trooper:
        """A copy at the start of the next turn. Only the acting figure will have reloaded."""
        rested = figure.model_copy()
        if figure.id == self.question.figure:
            rested.arms = [Arm(weapon=arm.weapon) if arm.fouled else arm for arm in figure.arms]
        rested.begin_turn()
        return rested

    def salvos(self, shooter: Trooper, target: Trooper) -> Iterator[Salvo]:
        if not self._engaged.isdisjoint((shooter.id, target.id)):
            return
        own = shooter.id == self.question.figure
        # Each copy of a shooter is tried against every target in turn.
        if shooter is not self._last_ways[0]:
            self._last_ways = shooter, self._ways(shooter)
        for way in self._last_ways[1]:
            if own:
                yield self._salvo(way, target)
            elif not way.lavish:
                run_up = way.rating.may_move * shooter.stride(self.tables)
                yield Salvo("", (), (self._shot(way, target, run_up),))

    def _ways(self, shooter: Trooper) -> list[Way]:
        return ways(self.table, shooter)

    def _shot(self, way: Way, target: Trooper, run_up: float = 0) -> PlannedShot:
        """The planned shot at a target. It is cached, as most targets are alike."""
        share, grit = _share(target), target.profile(self.tables).grit
        mark = share, grit, target.figure.wanted, way.cover_shift(target)
        key = way.shooter.id, way.arm.weapon.id, way.manner, run_up, mark
        if key not in self._shots:
            self._shots[key] = PlannedShot.of(way, target, share, run_up)
        return self._shots[key]

    def _salvo(self, way: Way, target: Trooper) -> Salvo:
        intent = way.intent(target)
        words = f"fire ({intent.manner}) at" if intent.manner else "fire at"
        lavish = way.lavish and self.position.turn < self.position.turn_limit
        steps: tuple[Intent, ...] = (intent,)
        if self.shots_wait and way.shooter.halted:
            words, steps = f"to {words}", ()
        elif self.shots_wait:
            words, steps = f"wait to {words}", (Finish(),)
        return Salvo(words, steps, (self._shot(way, target),), discount=_LAVISH if lavish else 1)

    @cached_property
    def _engaged(self) -> set[str]:
        """The figures that are in contact with an enemy, and so neither shoot nor are shot at."""
        survey, side_of = self.survey, self.position.side_of
        at = {survey.node(figure): figure for figure in self.position.standing()}
        return {
            figure.id
            for node, figure in at.items()
            for beside in survey.field.paths.neighbours[node]
            if beside in at and side_of(at[beside]) != side_of(figure)
        }

    def clearance(self, enemy: Trooper, nodes: Nodes) -> Floats:
        if enemy.id not in self._clearances:
            self._clearances[enemy.id] = clearance(self.survey, enemy, self._upright)
        return self._clearances[enemy.id][nodes]

    @cached_property
    def _upright(self) -> list[int]:
        """The nodes of the other figures who could be in the way of a shot."""
        others = (f for f in self.position.standing() if f.id != self.question.figure)
        return [self.survey.node(other) for other in others if not other.prone]

    def line(self, shooter: Trooper, target: Trooper, node: int | None) -> MeasuredLine | None:
        lane = measure(self.survey, shooter, target, node)
        return MeasuredLine.along(lane) if lane else None

    def brawl(self, figure: Trooper, target: Trooper) -> Errand:
        tables, own, foe = self.tables, figure.profile(self.tables), target.profile(self.tables)
        fellows = [figure, *self.table.foes(target)]
        dice = sum(fellow.profile(tables).attacks for fellow in fellows)
        fightin = max(fightin_of(tables, fellow) for fellow in fellows)
        win = float(chance_to_win(dice, fightin, foe.attacks, fightin_of(tables, target)))
        given = own.attacks * (1 + target.prone) * self._wounding(figure, target)
        taken = foe.attacks * self._wounding(target, figure) / len(fellows)
        unarmed = not ways(self.table, self.rested(figure))
        worth = win * given - (1 - win) * taken + _IMPATIENCE * self.position.turn * unarmed
        return Errand(
            f"Charge {self.names[target.id]}",
            (Brawl(target=target.id),),
            -1 if self.table.position.is_prized(figure) else worth,
            f"{counted(dice, 'Attack')} against {foe.attacks}: {win:.0%} to win, flags aside",
            self.afterwards,
            beside=target.id,
        )

    def _wounding(self, winner: Trooper, loser: Trooper) -> float:
        """What one blow of a fight is worth."""
        strength, grit = winner.profile(self.tables).strength, loser.profile(self.tables).grit
        blow = Shot(shootin=1, to_wound=to_wound(self.tables, strength, grit))
        return float(chances(blow)[Outcome.WOUND]) * _share(loser) * self.worth(loser)


def _share(figure: Trooper) -> float:
    """How much of a figure one wound accounts for. A point of Fortune saves about half of one."""
    return 1 / (figure.stamina - figure.wounds + figure.fortune / 2)
