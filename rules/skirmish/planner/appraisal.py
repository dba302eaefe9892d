"""Every place where a figure could end its activation, and what it could give and take there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.engine.intents import Shoot
from rules.ground.ground import Cover, Line
from rules.maps.caching import remembered
from rules.maps.field import Field
from rules.maps.layout import Floats, Nodes
from rules.maps.sight import HIDDEN
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.planner.estimates import AnyEstimates, Salvo, Shot, Stretch
from rules.skirmish.planner.goals import Goal, goal_of
from rules.tables import RuleTables

MOST_ENEMIES = 10
"""Only so many of the nearest are heeded, so that a large fight is planned as fast as a small."""
FOLLOW_UP = 0.8
"""What each further shot of a salvo is worth, as its target may have gone or its gun failed."""
_ROUND_A_CORNER = 0.3
"""How much of its threat an enemy keeps when it must move to get a shot."""
_IN_A_BLAST = 0.5
_COVERS = (Cover.OPEN, Cover.LIGHT, Cover.MODERATE, Cover.HEAVY)
_COVER_BY_PERCENT = np.array([_COVERS.index(Cover.hiding(n)) for n in range(HIDDEN + 1)])


@dataclass(frozen=True, slots=True)
class Weights:
    """How much each thing counts beside the harm that a figure does now."""

    caution: float = 1
    next_turn: float = 1
    haste: float = 1


class Appraisal:
    """What a figure could give and take at each place in its reach, as arrays.

    A *place* is a node with the stretch that leads to it. Place 0 is staying put.
    Each array has a column for each place, and some have a row for each of `enemies`.
    """

    def __init__(self, estimates: AnyEstimates, staying: bool = False) -> None:
        """With `staying`, only the places where the figure already stands are appraised."""
        self.estimates, self.survey = estimates, estimates.survey
        self.field = self.survey.field
        self.figure = figure = estimates.figure
        self.here = self.survey.node(figure)
        near = sorted(estimates.position.enemies(figure), key=self._gap)
        self.enemies = near[:MOST_ENEMIES]
        stretches = (s for s in estimates.stretches(figure) if not (staying and s.moves))
        self.parts = list(self._divide(stretches))
        self.nodes: Nodes = np.concatenate([nodes for _, nodes in self.parts])
        self.stretches = [stretch for stretch, nodes in self.parts for _ in range(len(nodes))]
        self.moved = self.nodes != self.here

    def _gap(self, enemy: AnySkirmisher) -> float:
        return self.survey.apart(self.figure, enemy)

    def _divide(self, stretches: Iterable[Stretch[Any]]) -> Iterator[tuple[Stretch[Any], Nodes]]:
        """Give each stretch the nodes that no shorter one with the same start can reach."""
        reached: dict[object, set[int]] = {}
        for stretch in stretches:
            ends = self.estimates.ends(stretch.after, stretch.moves * stretch.inches)
            seen = reached.setdefault(stretch.first, set())
            if fresh := [node for node in ends if node not in seen]:
                seen.update(fresh)
                yield stretch, np.array(fresh)

    @cached_property
    def prizes(self) -> Floats:
        return np.array([self.estimates.worth(enemy) for enemy in self.enemies])

    @cached_property
    def harm(self) -> Floats:
        """The harm of its best salvo at each enemy, fired from the place."""
        return self._by_enemy(self._fire(stretch.after, nodes) for stretch, nodes in self.parts)

    @cached_property
    def parting_harm(self) -> Floats:
        """The harm of its best salvo at each enemy, fired before it leaves for the place."""
        here, nothing = self.nodes[:1], np.zeros((len(self.enemies), 1))
        return self._by_enemy(
            np.repeat(self._fire(s.before, here, True) if s.before else nothing, len(nodes), axis=1)
            for s, nodes in self.parts
        )

    @cached_property
    def later_harm(self) -> Floats:
        """The harm of its best salvo at each enemy, fired from the place in its next activation."""
        return self._fire(self.estimates.rested(self.figure), self.nodes)

    @cached_property
    def seen(self) -> Floats:
        """Whether each enemy can see the place."""
        outlooks = (self.field.sight.outlook(self.survey.node(enemy)) for enemy in self.enemies)
        return self._rows(outlook.seen[self.nodes] for outlook in outlooks)

    @cached_property
    def threats(self) -> Floats:
        """The harm that each enemy could do to the figure there."""
        postures = {stretch.after.posture: stretch.after for stretch, _ in self.parts}
        threats = np.zeros((len(self.enemies), len(self.nodes)))
        for posture, figure in postures.items():
            held = self._by_place([stretch.after.posture is posture for stretch, _ in self.parts])
            threats[:, held] = self.threats_to(figure, self.nodes[held])
        return threats

    @cached_property
    def rushes(self) -> Floats:
        """The harm that each enemy could do to the figure there by running in to brawl."""
        rows = []
        for enemy in self._rested_enemies:
            inches, harm = self.estimates.rush(enemy, self.figure)
            walk = self.field.paths.distances(self.survey.node(enemy)) if harm else None
            rows.append(
                np.zeros(len(self.nodes)) if walk is None else harm * (walk[self.nodes] <= inches)
            )
        return self._rows(rows)

    @cached_property
    def threats_to_friends(self) -> Floats:
        """For each enemy, what its salvo at the best target among the figure's friends is worth."""
        estimates = self.estimates
        friends = sorted(estimates.position.friends(self.figure), key=self._gap)[:MOST_ENEMIES]
        threats = [
            self.threats_to(friend, np.array([self.survey.node(friend)])) * estimates.worth(friend)
            for friend in friends
        ]
        return np.asarray(np.max([np.zeros((len(self.enemies), 1)), *threats], axis=0)[:, 0])

    @cached_property
    def exposure(self) -> Floats:
        """What it can expect to lose there, if each enemy shares its fire out evenly."""
        side = max(len(self.estimates.position.friends(self.figure)) + 1, 2)
        harm = np.minimum(self.threats.sum(axis=0) * self.estimates.attention / side, 1)
        return np.asarray(harm * self.estimates.worth(self.figure))

    @cached_property
    def goal(self) -> Goal:
        estimates, rested = self.estimates, self.estimates.rested(self.figure)
        salvos = (salvo for enemy in self.enemies[:1] for salvo in estimates.salvos(rested, enemy))
        reach = max((reach_of(salvo, estimates.tables) for salvo in salvos), default=0)
        return goal_of(estimates.position, self.survey, self.figure, reach or self._offered_reach())

    def _offered_reach(self) -> float:
        """The range of the longest shot on offer, for estimates that know of no salvo."""
        targets = {o.target for o in self.estimates.question.options_to(Shoot) if not o.blind}
        return max((self._gap(enemy) for enemy in self.enemies if enemy.id in targets), default=0)

    @cached_property
    def costs(self) -> Floats:
        """What it gives up to get there, or stands to lose there by anything but gunfire."""
        estimates = self.estimates
        costs = self._by_place([stretch.cost for stretch, _ in self.parts]) + 0.01 * self.moved
        for stick in estimates.position.sticks:
            ranges = self.field.ranges_from(self.field.nodes[stick.spot.square], self.nodes)
            costs += (ranges <= estimates.blast()) * _IN_A_BLAST * estimates.worth(self.figure)
        if self.goal.prize:
            costs -= np.isin(self.nodes, list(self.goal.there)) * self.goal.bonus
        return np.asarray(costs + estimates.place_costs(self.figure, self.nodes))

    @cached_property
    def pull(self) -> Floats:
        """What the walk that is left to its goal costs."""
        return self.goal.costs(self.field, self.nodes)

    @cached_property
    def _best_later(self) -> Floats:
        return self.best_of(self.later_harm)

    def best_of(self, harm: Floats, prizes: Floats | None = None) -> Floats:
        """For each place, what the salvo at the best target is worth."""
        prizes = self.prizes if prizes is None else prizes
        return np.asarray((harm * prizes[:, None]).max(axis=0, initial=0))

    def standing(self, weights: Weights, exposure: Floats | None = None) -> Floats:
        """What it is worth to end on each place, apart from what is done on the way."""
        estimates = self.estimates
        return np.asarray(
            weights.next_turn * estimates.next_turn * self._best_later
            - weights.caution * (self.exposure if exposure is None else exposure)
            - weights.haste * estimates.haste * self.pull
            - self.costs
        )

    def worth(self, weights: Weights) -> Floats:
        """What each place is worth, with the best salvo on the way."""
        return self.standing(weights) + self.best_of(np.maximum(self.harm, self.parting_harm))

    def threats_to(self, figure: AnySkirmisher, nodes: Nodes) -> Floats:
        """The harm that each enemy could do to any figure on each of some nodes."""
        rows = []
        for enemy, rested in zip(self.enemies, self._rested_enemies, strict=True):
            there = self.survey.node(enemy)
            outlook = self.field.sight.outlook(there)
            seen = outlook.seen[nodes]
            salvos = self.estimates.salvos(rested, figure)
            harm = self._best(salvos, there, nodes, np.where(seen, outlook.hidden[nodes], 0))
            harm *= self.estimates.clearance(enemy, nodes)
            rows.append(harm * np.where(seen, 1, _ROUND_A_CORNER))
        return np.array(rows).reshape(len(rows), len(nodes))

    @cached_property
    def _rested_enemies(self) -> list[AnySkirmisher]:
        return list(map(self.estimates.rested, self.enemies))

    def _fire(self, shooter: AnySkirmisher, nodes: Nodes, parting: bool = False) -> Floats:
        salvos_of = self.estimates.parting_salvos if parting else self.estimates.salvos
        harm = np.zeros((len(self.enemies), len(nodes)))
        for row, enemy in enumerate(self.enemies):
            there = self.survey.node(enemy)
            outlook = self.field.sight.outlook(there)
            seen = outlook.seen[nodes]
            if seen.any() and (salvos := list(salvos_of(shooter, enemy))):
                harm[row] = seen * self._best(salvos, there, nodes, outlook.own_cover[nodes])
                harm[row] *= self.estimates.clearance(enemy, nodes)
        return harm

    def _best(
        self, salvos: Iterable[Salvo], there: int, nodes: Nodes, percent: NDArray[np.uint8]
    ) -> Floats:
        """The harm of the best of some salvos between a node and each of others."""
        ranges, covers = _ranges(self.field, there)[nodes], _COVER_BY_PERCENT[percent]
        best = np.zeros(len(nodes))
        for salvo in salvos:
            bands, harms = _harm_table(self.estimates.tables, salvo.shots)
            harm = harms[covers, bands.searchsorted(ranges)]
            best = np.maximum(best, harm * salvo.discount - salvo.cost)
        return best

    def _by_place(self, by_stretch: Sequence[float]) -> NDArray[Any]:
        return np.repeat(by_stretch, [len(nodes) for _, nodes in self.parts])

    def _rows(self, rows: Iterable[Any]) -> Floats:
        return np.array(list(rows)).reshape(len(self.enemies), len(self.nodes))

    def _by_enemy(self, parts: Iterable[Floats]) -> Floats:
        return np.concatenate(list(parts), axis=1)


def reach_of(salvo: Salvo, tables: RuleTables) -> float:
    return salvo.shots[0].bands(tables)[-1]


def gain_along(tables: RuleTables, salvo: Salvo, line: Line) -> float:
    """The harm of a salvo's shots, one after another, less what the salvo gives up."""
    harm = sum(shot.odds(tables, line).harm * FOLLOW_UP**n for n, shot in enumerate(salvo.shots))
    return harm * salvo.discount - salvo.cost


@lru_cache(maxsize=4096)
def _harm_table(tables: RuleTables, shots: tuple[Shot, ...]) -> tuple[Floats, Floats]:
    """The bands of some shots, and their harm by cover and band, with a last band of none."""
    bands = shots[0].bands(tables)
    harms = sum(_shot_table(tables, shot) * FOLLOW_UP**n for n, shot in enumerate(shots))
    return np.array(bands, dtype=float), np.asarray(harms)


@lru_cache(maxsize=4096)
def _shot_table(tables: RuleTables, shot: Shot) -> Floats:
    lines = _lines(tuple(shot.bands(tables)))
    return np.array([[*(shot.odds(tables, line).harm for line in row), 0] for row in lines])


@lru_cache(maxsize=256)
def _lines(bands: tuple[float, ...]) -> list[list[Line]]:
    return [[Line(range=inches, cover=cover) for inches in bands] for cover in _COVERS]


@remembered
def _ranges(field: Field, node: int) -> Floats:
    """The range to every node, as the rules measure it."""
    ranges = field.ranges_from(node)
    return np.where(ranges < 1.5, 1, np.ceil(ranges * 10 - 1e-9) / 10)
