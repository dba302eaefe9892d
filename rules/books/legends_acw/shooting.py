"""Who can shoot at whom, and the shots that one figure can be ordered to take."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.firing import Way, fire, ways
from rules.books.legends_acw.lanes import known_lane, shot_form, take_aim
from rules.books.legends_acw.position import Activation, Stage
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import SHOOT
from rules.engine.questions import SHOOT_AT, Answer, Option
from rules.skirmish.actions import FigureAction


def targets_of(table: LegendsTable, shooter: Trooper) -> list[Trooper]:
    return [enemy for enemy in table.position.enemies(shooter) if not table.foes(enemy)]


def shooters_among(table: LegendsTable, figures: Sequence[Trooper]) -> list[Trooper]:
    """Those of some figures of one side who may have a shot."""
    targets = targets_of(table, figures[0]) if figures else []

    def has_a_shot(figure: Trooper) -> bool:
        if not (its_ways := ways(table, figure)) or table.foes(figure):
            return False
        return any(_hits(table, its_ways, targets)) if table.on_a_map else bool(targets)

    return list(filter(has_a_shot, figures))


def firepower(table: LegendsTable, figures: Sequence[Trooper]) -> list[float]:
    """On a map, the wounds to expect of each of some figures that has a shot at will."""
    targets = targets_of(table, figures[0]) if figures else []

    def best(figure: Trooper) -> float:
        plain = [way for way in ways(table, figure) if not way.lavish]
        if not plain or table.foes(figure):
            return 0
        return max(_hits(table, plain, targets), default=0)

    return list(filter(None, map(best, figures)))


def _hits(table: LegendsTable, its_ways: list[Way], targets: list[Trooper]) -> Iterator[float]:
    """The wounds to expect of each of one figure's ways of shooting, at each target."""
    shooter, reach = its_ways[0].shooter, max(way.reach for way in its_ways)
    for target in targets:
        lane = known_lane(table, shooter, target, reach)
        yield from (way.hits(target, lane) for way in its_ways)


def in_wounds(expected: float) -> str:
    """The wounds to expect, with enough figures that a slim chance does not read as none."""
    return f"{expected:.{2 if expected < 0.05 else 1}f} wounds"


def shots(table: LegendsTable, activation: Activation, shooter: Trooper) -> Iterator[FigureAction]:
    """An action for each target and each way of shooting at it, the likeliest first."""
    its_ways, actions = ways(table, shooter), []

    def shoot(way: Way, target: Trooper, answer: Answer) -> None:
        activation.stage = Stage.SHOOT
        lane = take_aim(table, shooter, target, answer)
        assert lane is not None
        fire(table, way, target, lane)

    reach = max((way.reach for way in its_ways), default=0)
    for target in targets_of(table, shooter):
        lane = known_lane(table, shooter, target, reach)
        for way in its_ways:
            if way.hits(target, lane) or not (lane or table.on_a_map):
                option = _option(table, way, target, lane, its_ways[0])
                actions.append(FigureAction(option, 0, partial(shoot, way, target)))
    yield from sorted(actions, key=lambda action: -action.option.hits)


def _option(
    table: LegendsTable, way: Way, target: Trooper, lane: Lane | None, usual: Way
) -> Option:
    other_arm = way.arm.weapon.name if way.arm.weapon.id != usual.arm.weapon.id else ""
    how = ", ".join(filter(None, (other_arm, way.manner)))
    hits, detail = way.hits(target, lane), ", ".join(target.condition())
    if lane:
        chance = 1 - (1 - hits / way.dice) ** way.dice
        detail = f"{lane}: {chance:.0%} to wound"
    words = [SHOOT, target.id, *[str(way.place)] * bool(way.place), *way.manner.split()]
    return Option(
        "-".join(words),
        f"{target.name} ({how})" if how else target.name,
        detail,
        SHOOT_AT,
        way.intent(target),
        form=shot_form(table, [way.shooter], [target], way.reach),
        settled=lane is not None,
        hits=hits,
    )
