"""Who can shoot at whom, and the shots that one figure can be ordered to take."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.firing import Way, fire, ways
from rules.books.legends_acw.position import Activation, Stage
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import SHOOT
from rules.engine.questions import Answer, Option
from rules.skirmish.actions import FigureAction

MENU = "Shoot at…"


def targets_of(table: LegendsTable, shooter: Trooper) -> list[Trooper]:
    return [enemy for enemy in table.position.enemies(shooter) if not table.battlefield.foes(enemy)]


def shooters_among(table: LegendsTable, figures: Sequence[Trooper]) -> list[Trooper]:
    """Those who may have a shot."""
    field, targets = table.battlefield, targets_of(table, figures[0]) if figures else []

    def has_a_shot(figure: Trooper) -> bool:
        if not (open_to_it := ways(table.tables, figure)) or field.foes(figure):
            return False
        if not field.measures:
            return bool(targets)
        reach = max(way.reach for way in open_to_it)
        lanes = ((target, field.lane(figure, target, reach)) for target in targets)
        return any(way.hits(target, lane) for target, lane in lanes for way in open_to_it)

    return list(filter(has_a_shot, figures))


def shots(table: LegendsTable, activation: Activation, shooter: Trooper) -> Iterator[FigureAction]:
    """A deed for each target and each way of shooting at it, the likeliest first."""
    field, open_to_it, deeds = table.battlefield, ways(table.tables, shooter), []

    def shoot(way: Way, target: Trooper, answer: Answer) -> None:
        activation.stage = Stage.SHOOT
        lane = field.take_aim(shooter, target, answer)
        assert lane is not None
        fire(table, way, target, lane)

    reach = max((way.reach for way in open_to_it), default=0)
    for target in targets_of(table, shooter):
        lane = field.lane(shooter, target, reach)
        for way in open_to_it:
            if way.hits(target, lane) or not (lane or field.measures):
                option = _option(table, way, target, lane, open_to_it[0])
                deeds.append(FigureAction(option, 0, partial(shoot, way, target)))
    yield from sorted(deeds, key=lambda deed: -deed.option.hits)


def _option(
    table: LegendsTable, way: Way, target: Trooper, lane: Lane | None, usual: Way
) -> Option:
    other_arm = way.arm.weapon.name if way.arm.id != usual.arm.id else ""
    how = ", ".join(filter(None, (other_arm, way.manner)))
    hits, detail = way.hits(target, lane), ", ".join(target.condition())
    if lane:
        chance = 1 - (1 - hits / way.dice) ** way.dice
        detail = f"{lane.range:g}″, {', '.join(lane.in_the_way) or 'clear'}: {chance:.0%} to wound"
    place = [arm.id for arm in way.shooter.arms].index(way.arm.id)
    words = [SHOOT, target.id, *[str(place)] * bool(place), *way.manner.split()]
    return Option(
        "-".join(words),
        f"{target.name} ({how})" if how else target.name,
        detail,
        MENU,
        SHOOT,
        form=table.battlefield.sights([way.shooter], [target], way.reach),
        settled=lane is not None,
        target=target.id,
        hits=hits,
    )
