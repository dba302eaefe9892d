"""The planner's estimates on the Count, where a plan is a few orders and time is its price."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from rules.books.aces_and_eights import advice, brawls, errands, moving
from rules.books.aces_and_eights.forecast import Forecast
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.guns import Hammer
from rules.books.aces_and_eights.lines_of_fire import prospect_of
from rules.books.aces_and_eights.position import CountPosition
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.skill_errands import skill_errands
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.books.aces_and_eights.visibility import VISIBILITY
from rules.dice import total_of
from rules.engine.intents import Intent, Move, Pose, Reload, Shoot
from rules.engine.position import Posture
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.forms import Form
from rules.ground.declared_ground import DeclaredGround
from rules.ground.ground import AreaKind, Line
from rules.maps.layout import Floats, Nodes
from rules.maps.terrain import DROWNING
from rules.names import counted
from rules.skirmish.planner.appraisal import Appraisal, Weights
from rules.skirmish.planner.estimates import Errand, Estimates, Salvo, Stretch
from rules.skirmish.planner.goals import goal_of

_DROP, _RISE = Pose(posture=Posture.PRONE), Pose(posture=Posture.UPRIGHT)
_SHORT_MOVES = (3, 7)
"""In inches. A nearer place is reached sooner, and so is weighed apart from a farther."""
_LONGEST_RELOAD = 120
"""In Counts. A gun that takes longer is given up for a brawl."""
_A_MOVE = 0.025
"""What any move risks: the figure is on its feet, and the fight may change before it arrives."""
_VANISHING = 0.3
"""What is left of a salvo at a target that is making for somewhere out of sight."""
_SPOKEN_FOR = 1
"""The cost of making for a square that somebody else is running to."""


class CountEstimates(Estimates[Shootist]):
    """The estimates for one question on the Count.

    A planned run ends with a dive, which is free and spares the figure the Counts of pulling up.
    """

    table: CountTable
    position: CountPosition
    afterwards = None
    plans_outlast_the_scene = True
    group_spans_the_turn = True
    crowd = 10
    rises_to_move = True
    attention = 0.6
    next_turn = 0.15
    """It is small, as a salvo already counts every shot in the gun."""
    rashness = 0.45
    """A beginner forgets how many shots can be fired in the time that a run takes."""

    def __init__(self, table: CountTable, question: Question) -> None:
        super().__init__(table, question)
        self.forecast = Forecast(table)
        self._arrivals: dict[tuple[int, bool], Shootist] = {}
        """The figure as it would be on each node, by whether it rides there."""

    @cached_property
    def haste(self) -> float:  # type: ignore[override]
        """Closing the range takes the time of several shots, and helps the enemy as much."""
        if goal_of(self.position, self.survey, self.figure, reach=0).prize:
            return 1
        return 0.1 if self.question.options_to(Shoot) else 0.4

    def span(self, inches: float) -> str:
        return f"{inches * FEET:.0f} ft"

    def hurt(self, figure: Shootist) -> int:
        return figure.lost + figure.blows

    def worth(self, figure: Shootist) -> float:
        """Harm is a share of a fresh figure, so it goes further on one that has less left."""
        left = max(figure.hit_points - figure.lost, 1)
        return super().worth(figure) * min(math.sqrt(figure.hit_points / left), 2)

    # Who acts

    def group(self) -> list[Shootist]:
        figure = self.figure
        return [figure, *(f for f in self.position.standing(figure.seat) if f.id != figure.id)]

    @property
    def group_is_fresh(self) -> bool:
        """Always, as there are no turns: an order to the whole posse can be given at any call."""
        return True

    # Moving

    def stretches(self, figure: Shootist) -> Iterator[Stretch[Shootist]]:
        yield Stretch(figure)
        if figure.under_way(self.position.count):
            return
        yield from self._poses.values()
        starts = [Stretch(figure)] * bool(self.question.options_to(Move))
        if figure.mounted and _RISE in self._poses and self.table.on_a_map:
            starts.append(self._poses[_RISE])
        for start in starts:
            stride = start.after.stride(self.tables)
            for inches in (*(short for short in _SHORT_MOVES if short < stride), stride):
                after = self._moved(start.after, inches)
                yield replace(start, after=after, moves=1, inches=inches, cost=_A_MOVE)

    @cached_property
    def _poses(self) -> dict[Intent, Stretch[Shootist]]:
        """Getting up or getting down, where that is on offer and would drown nobody."""
        figure, poses = self.figure, dict[Intent, Stretch[Shootist]]()
        words = {_RISE: "dismount" if figure.mounted else "stand"}
        if not self.table.ground.is_in(figure, AreaKind.DEEP_WATER):
            words[_DROP] = "dive" if figure.journey else "drop prone"
        for option in self.question.options:
            if isinstance(pose := option.intent, Pose) and pose in words:
                bead = None if option.cost else figure.bead
                after = self.forecast.later(figure, option.cost, posture=pose.posture, bead=bead)
                poses[pose] = Stretch(after, first=(pose,), words=words[pose])
        return poses

    def _moved(self, figure: Shootist, inches: float, dives: bool = True) -> Shootist:
        """A copy that has moved so far. If its act is `DROPPING`, it has still to dive."""
        gait, counts = figure.chosen_motion(self.tables).gait, self._counts_over(figure, inches)
        if gait.needs_pulling_up and dives:
            return self.forecast.later(figure, counts, Act.DROPPING, posture=Posture.PRONE)
        counts += self.tables.number("gaits.halt") * gait.needs_pulling_up
        return self.forecast.later(figure, counts, Act.MOVING, posture=gait.posture)

    def _counts_over(self, figure: Shootist, inches: float) -> int:
        return max(total_of(moving.cost_of(self.table, figure, inches)), 1)

    def _way(self, moved: Shootist, node: int) -> tuple[Shootist, float]:
        """The figure at the start of the move that leaves it as `moved`, and the inches to go."""
        dismounted = self.figure.mounted and not moved.mounted
        start = self._poses[_RISE].after if dismounted else self.figure
        return start, self.survey.reach(start, start.stride(self.tables)).costs[node]

    def journey(self, stretch: Stretch[Shootist], node: int) -> str:
        start, inches = self._way(stretch.after, node)
        counts = self.forecast.delay(start) + self._counts_over(start, inches)
        return f"{counted(counts, 'Count')} away" + " on foot" * bool(stretch.first)

    def place_costs(self, figure: Shootist, nodes: Nodes) -> Floats:
        ends = map(self._destination, self.position.standing())
        return np.where(np.isin(nodes, [end for end in ends if end is not None]), _SPOKEN_FOR, 0.0)

    def _destination(self, figure: Shootist) -> int | None:
        """The node that a figure is on its way to, which the whole table has been told."""
        stops = figure.journey.stops if figure.journey else ()
        return self.survey.field.nodes[stops[-1][0]] if stops else None

    def blast(self) -> float:
        return self.tables.number("dynamite.feet") / FEET

    # Fighting

    def salvos(self, shooter: Shootist, target: Shootist) -> Iterator[Salvo]:
        if not isinstance(ground := self.table.ground, DeclaredGround):
            yield from self._salvos(shooter, target)
        # A line is measured when a move has ended, and a reload leaves it too long to go stale.
        elif shooter is self.figure and shooter.guns_for():
            line = last.line if (last := ground.said.sighting(shooter, target)) else None
            yield from self._salvos(shooter, target, line)
            if (drop := self._poses.get(_DROP)) and not shooter.under_way(self.position.count):
                for salvo in self._salvos(drop.after, target, line):
                    words, steps = f"{drop.words}, {salvo.words}", (*drop.first, *salvo.steps)
                    yield replace(salvo, words=words, steps=steps)

    def salvos_along(
        self, shooter: Shootist, target: Shootist, line: Line, node: int | None
    ) -> Iterator[Salvo]:
        if node is not None:
            if (way := (node, shooter.mounted)) not in self._arrivals:
                dry = self.survey.field.pieces[node] not in DROWNING
                self._arrivals[way] = self._moved(*self._way(shooter, node), dives=dry)
            shooter = self._arrivals[way]
        salvos = self._salvos(shooter, target, line, node)
        here = self.survey.node(shooter) if node is None else node
        if (end := self._destination(target)) is None or self.survey.sees(here, end):
            return salvos
        return (replace(salvo, discount=salvo.discount * _VANISHING) for salvo in salvos)

    def _salvos(
        self, shooter: Shootist, target: Shootist, line: Line | None = None, node: int | None = None
    ) -> Iterator[Salvo]:
        """A shooter's salvos at a target, after a dive or a reload if it needs one."""
        act = shooter.task.act if shooter.task else None
        # Its player picks a target for a figure that shoots on the move once it is under way.
        if act in (Act.MOVING, Act.DROPPING) and shooter.shoots_on_the_move(self.tables):
            return
        if not (shooter.may_shoot and shooter.is_free_to_attack(target)):
            return
        first: dict[str, Intent] = {"dive, ": _DROP} if act is Act.DROPPING else {}
        if not shooter.guns_for():
            if (loaded := self._reloaded(shooter)) is None:
                return
            shooter, first["reload, "] = loaded, Reload(needed=True)
        steps = tuple(first.values())
        yield from self.forecast.salvos(shooter, target, line, node, "".join(first), steps)

    def _reloaded(self, figure: Shootist) -> Shootist | None:
        """A copy that has filled its first gun, if that can be done soon enough."""
        if figure.grip or not (figure.arms and (loads := figure.arms[0].loads())):
            return None
        gun, *others = figure.arms
        cost = self.table.slowed(figure, figure.loading(self.tables, gun, loads[0]))
        if (counts := self.table.counts(figure, cost)) > _LONGEST_RELOAD:
            return None
        loaded = gun.model_copy(update={"rounds": loads[0], "hammer": Hammer.DOWN})
        return self.forecast.later(figure, counts, arms=[loaded, *others])

    def shot_form(self, target: Shootist, salvo: Salvo) -> Form | None:
        """A shot's form without its field for visibility, to make room for the manner."""
        figure = self.figure
        prospect = prospect_of(self.table, figure, target, figure.arms[figure.guns_for()[0]])
        if not (prospect and (form := prospect.form)):
            return None
        return Form(form.title, tuple(field for field in form.fields if field.key != VISIBILITY))

    def rested(self, figure: Shootist) -> Shootist:
        return self.forecast.later(figure, -self.forecast.delay(figure), fired=())

    def charge(self, figure: Shootist) -> float:
        if figure.task and figure.shoots_on_the_move(self.tables):
            return 0
        return brawls.charge_of(self.table, self._on_its_feet(figure))

    def brawl(self, figure: Shootist, target: Shootist) -> Errand:
        upright = self._on_its_feet(figure)
        return errands.brawl(self, upright, target, self.forecast.delay(upright))

    def _on_its_feet(self, figure: Shootist) -> Shootist:
        """The figure as it would start a charge: a runner pulls up instead of diving."""
        if figure.task is None or figure.task.act is not Act.DROPPING:
            return figure
        halt = self.tables.number("gaits.halt")
        return self.forecast.later(figure, halt, Act.MOVING, posture=Posture.UPRIGHT)

    # All else

    def errands(self, figure: Shootist) -> Iterator[Errand]:
        yield from errands.chores(self, figure)
        yield from errands.throws(self, figure)
        yield from skill_errands(self, figure)

    def rest_of(self, figure: Shootist) -> float:
        return self._best_course

    @cached_property
    def _best_course(self) -> float:
        """What the figure's best move and salvo gain, which an errand only puts off."""
        if not self.table.on_a_map:
            return 0
        appraisal, usual = Appraisal(self), Weights()
        return float(appraisal.worth(usual).max() - appraisal.standing(usual)[0])

    def advice(self, view: View, keen: bool) -> Answer | None:
        return advice.advise(self, keen)
