"""Aim markers: laying one, and who is in the NpoA around it."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.fire_and_steel import contact, forms
from rules.books.fire_and_steel.combatant import AimMarker, Combatant
from rules.books.fire_and_steel.events import Aimed
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import Aim
from rules.engine.questions import MORE, Answer, Option
from rules.ground.map_ground import MapGround
from rules.ground.naming import name_them
from rules.ground.places import SQUARE
from rules.skirmish.actions import FigureAction, submenu

_AIM = "aim"
_WHO_IS_IN = "Who is in the NpoA?"


def aims(table: FireAndSteelTable, figure: Combatant) -> list[FigureAction]:
    """The action of aiming. The unarmed have it too, so a counter gives nothing away by it."""
    if figure.peace_bound or contact.opponents(table, figure):
        return []
    detail = "1 impulse: fire in the Move phase, and sooner in Combat"
    option = Option(_AIM, "Aim at…", detail, intent=Aim())
    return submenu(table, figure, option, f"Where does {figure.name} aim?", _marks(table, figure))


def aim_at(table: FireAndSteelTable, figure: Combatant, target: Combatant) -> None:
    square = table.square_of(target)
    figure.aim = AimMarker(square=square) if table.on_a_map else AimMarker(covers=(target.id,))
    table.tell(Aimed(figure=figure.id, target=target.id, square=square))


def in_npoa(table: FireAndSteelTable, figure: Combatant, target: Combatant) -> bool:
    """Whether a target is known to be in a figure's NpoA."""
    if isinstance(ground := table.ground, MapGround):
        return covers(ground, figure, ground.survey.node(target))
    return figure.aim is not None and target.id in figure.aim.covers


def covers(ground: MapGround, figure: Combatant, node: int) -> bool:
    """Whether a node is in a figure's NpoA."""
    if figure.aim is None:
        return False
    inches = ground.field.apart(ground.field.nodes[figure.aim.square], node)
    return inches <= ground.table.tables.number("aiming.inches")


def check_npoa(table: FireAndSteelTable, figure: Combatant, targets: Sequence[Combatant]) -> None:
    """At an own table, ask which of some targets are in the NpoA, unless one is known to be."""
    if table.on_a_map or figure.aim is None or any(in_npoa(table, figure, t) for t in targets):
        return
    doubtful = [target for target in targets if target.id not in figure.aim.clear]
    prompt = f"Who is within {table.tables.number('aiming.inches')}″ of {figure.name}'s Aim marker?"
    inside = name_them(table, figure.seat, doubtful, prompt, _WHO_IS_IN)
    figure.aim = figure.aim.stating(inside, doubtful)


def restating_npoa(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    """At an own table, the free action of saying who is in the NpoA."""
    enemies = table.position.enemies(figure)

    def restate(answer: Answer) -> None:
        inside = [table.position.fighter(key) for key in answer.several(forms.WHO)]
        figure.aim = AimMarker().stating(inside, enemies)

    if figure.aim and not table.on_a_map:
        form = forms.roll_call(_WHO_IS_IN, enemies, figure.aim.covers)
        detail = f"Free: all within {table.tables.number('aiming.inches')}″ of the Aim marker"
        option = Option("npoa", "Say who is in the NpoA", detail, MORE, form=form)
        yield FigureAction(option, 0, restate)


def _marks(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    """The places where a figure could lay its marker."""

    def at(target: Combatant, _: Answer) -> None:
        aim_at(table, figure, target)

    def lay(square: str) -> None:
        figure.aim = AimMarker(square=square)
        table.tell(Aimed(figure=figure.id, square=square))

    def watch_for(ground: MapGround, target: Combatant, _: Answer) -> None:
        seen = ground.field.sight.outlook(ground.survey.node(figure)).seen.nonzero()[0]
        walk = ground.field.paths.distances(ground.survey.node(target))
        lay(ground.field.names[seen[walk[seen].argmin()]])

    def option(target: Combatant, label: str, detail: str = "") -> Option:
        return Option(f"{_AIM}-{target.id}", label, detail, intent=Aim(target=target.id))

    ground, enemies = table.ground, table.position.enemies(figure)
    in_sight = ground.in_sight(figure, enemies)
    for enemy in in_sight:
        yield FigureAction(option(enemy, enemy.name, table.square_of(enemy)), 1, partial(at, enemy))
    if isinstance(ground, MapGround):
        for enemy in (enemy for enemy in enemies if enemy not in in_sight):
            label = f"Where {enemy.name} would come into sight"
            yield FigureAction(option(enemy, label), 1, partial(watch_for, ground, enemy))
        form = forms.aim_form(ground.field, ground.survey.node(figure))
        typed = Option(_AIM, "Any other square…", "Type its name", intent=Aim(), form=form)
        yield FigureAction(typed, 1, lambda answer: lay(answer.choice(SQUARE)))
    else:
        empty = Option(_AIM, "An empty spot", "Lay the marker anywhere in sight", intent=Aim())
        yield FigureAction(empty, 1, lambda _: lay(""))
