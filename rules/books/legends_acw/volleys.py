"""Volleys: one action by which a whole posse fires."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.books.legends_acw.events import HeldFire
from rules.books.legends_acw.firing import Way, fire, ways
from rules.books.legends_acw.forms import TARGETS, picked_or_all
from rules.books.legends_acw.lanes import HOLDING, known_lane, shot_form, take_aim
from rules.books.legends_acw.position import Activation, Stage
from rules.books.legends_acw.shooting import in_wounds, targets_of
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import SHOOT, Shoot
from rules.engine.questions import SHOOT_AT, Answer, Option
from rules.names import counted
from rules.skirmish.actions import FigureAction

AT_WILL = Shoot(manner="at will")
_ALL_OUT = Shoot(manner="all out", empties=True)


@dataclass(frozen=True, slots=True)
class _Command:
    """One kind of volley: at will if its intent has no target, and all out if that empties guns."""

    key: str
    label: str
    intent: Shoot
    targets: list[Trooper]

    @property
    def at_will(self) -> bool:
        return not self.intent.target

    def allows(self, way: Way) -> bool:
        return self.intent.empties or not way.lavish


class Volley:
    """The volleys that some figures of a posse can fire."""

    def __init__(
        self, table: LegendsTable, activation: Activation, shooters: list[Trooper]
    ) -> None:
        self._table, self._activation, self._shooters = table, activation, shooters
        self._ways = [way for shooter in shooters for way in ways(table, shooter)]

    def actions(self) -> Iterator[FigureAction]:
        if not self._shooters:
            return
        targets = targets_of(self._table, self._shooters[0])
        prospects = self._prospects(targets) if self._table.on_a_map else []
        all_out_label = "Fire at will, fanning and with both barrels"
        plain, all_out, *aimed = (
            self._action(command, prospects)
            for command in (
                _Command("shoot-at-will", "Fire at will", AT_WILL, targets),
                _Command("shoot-all-out", all_out_label, _ALL_OUT, targets),
                *(_Command(f"{SHOOT}-{t.id}", t.name, Shoot(target=t.id), [t]) for t in targets),
            )
        )
        aimed.sort(key=lambda action: -action.option.hits)
        if self._table.on_a_map:
            all_outs = [all_out] * (all_out.option.hits > plain.option.hits)
            yield from (action for action in (plain, *all_outs, *aimed) if action.option.hits)
        else:
            yield from (plain, *[all_out] * any(way.lavish for way in self._ways), *aimed)

    def _prospects(self, targets: list[Trooper]) -> list[tuple[Way, str, float]]:
        """Every shot that could wound, with its target and the wounds to expect."""
        table, reach = self._table, max((way.reach for way in self._ways), default=0)
        lanes = {
            (s.id, t.id): known_lane(table, s, t, reach) for s in self._shooters for t in targets
        }
        return [
            (way, target.id, hits)
            for way in self._ways
            for target in targets
            if (hits := way.hits(target, lanes[way.shooter.id, target.id]))
        ]

    def _action(self, command: _Command, prospects: list[tuple[Way, str, float]]) -> FigureAction:
        named, best = {target.id for target in command.targets}, dict[str, float]()
        for way, target, hits in prospects:
            if target in named and command.allows(way):
                best[way.shooter.id] = max(best.get(way.shooter.id, 0), hits)
        first, expected = command.targets[0], sum(best.values())
        if best:
            detail = f"{counted(len(best), 'shot')}, {in_wounds(expected)} to expect"
        else:
            detail = "Spread over the targets" if command.at_will else ", ".join(first.condition())
        reach = max(way.reach for way in self._ways if command.allows(way))
        form = shot_form(self._table, self._shooters, command.targets, reach)
        option = Option(
            command.key, command.label, detail, SHOOT_AT, command.intent, form, hits=expected
        )
        return FigureAction(option, 0, partial(self._fire, command))

    def _fire(self, command: _Command, answer: Answer) -> None:
        """Each fires in turn. Whoever is left with no target standing keeps his shot."""
        self._activation.stage = Stage.SHOOT
        targets, idle = picked_or_all(answer, TARGETS, command.targets), []
        for shooter in self._shooters:
            targets = [target for target in targets if target.standing]
            if not targets or shooter.id in answer.several(HOLDING):
                continue
            if target := self._fire_one(shooter, command, targets, answer):
                targets = [*(other for other in targets if other is not target), target]
            else:
                idle.append(shooter.id)
        if idle and (command.at_will or not self._table.on_a_map):
            self._table.tell(HeldFire(figures=tuple(idle)))
        if command.at_will:
            self._activation.holding_fire += idle

    def _fire_one(
        self, shooter: Trooper, command: _Command, targets: list[Trooper], answer: Answer
    ) -> Trooper | None:
        """Fire at the best target on a map, or else at the first. Gives who was fired at."""
        among = targets if self._table.on_a_map else targets[:1]
        lanes = [(target, take_aim(self._table, shooter, target, answer)) for target in among]
        choices = [
            (way, target, lane)
            for target, lane in lanes
            for way in self._ways
            if lane and way.shooter is shooter and command.allows(way) and way.hits(target, lane)
        ]
        if not choices:
            return None
        way, target, lane = max(choices, key=lambda choice: choice[0].hits(*choice[1:]))
        fire(self._table, way, target, lane)
        return target
