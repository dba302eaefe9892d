"""Charges: moving figures into contact with an enemy."""

import itertools
from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.climbing import CLIMBERS, WET, climb_as_stated
from rules.books.legends_acw.forms import TARGETS, WHO, figures_field, picked, picked_or_all
from rules.books.legends_acw.moves import spend_move
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import go
from rules.engine.intents import BRAWL, Brawl
from rules.engine.questions import Answer, Option
from rules.forms import Field, Form, Several
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Charged, Dash
from rules.ground.forms import TICKS
from rules.ground.survey import Survey
from rules.names import counted
from rules.skirmish.actions import FigureAction
from rules.skirmish.contact import approach

_MENU, _CORNERED = "Charge…", "cornered"


def charges(table: LegendsTable, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
    """An action for each enemy that some figures may be able to reach, and one for all of them."""
    ground, enemies = table.ground, table.position.enemies(figures[0])
    chargers = {
        enemy.id: sum(bool(approach(table, f, enemy, f.inches_left(table.tables))) for f in figures)
        for enemy in enemies
    }
    targets = [enemy for enemy in enemies if chargers[enemy.id]]

    def action(label: str, detail: str, among: list[Trooper]) -> FigureAction:
        target = among[0].id if len(among) == 1 else ""
        form = None if table.on_a_map else _charge_form(figures, among)
        key = f"{BRAWL}-{target or 'all'}"
        option = Option(key, label, detail, _MENU, Brawl(target=target), form)
        if isinstance(ground, DeclaredGround):
            return FigureAction(
                option, 0, partial(_charge_as_stated, table, ground, figures, among)
            )
        return FigureAction(option, 0, lambda _: _charge(table, ground.survey, figures, among))

    if len(figures) > 1 and len(targets) > 1:
        if table.on_a_map:
            detail = "All who can reach an enemy, spread along the line"
            yield action("Charge them all", detail, targets)
        else:
            yield action("Charge several…", "", targets)
    counting = table.on_a_map and len(figures) > 1
    for target in sorted(targets, key=lambda t: -chargers[t.id]) if counting else targets:
        count = f"{counted(chargers[target.id], 'figure')} in reach. " if counting else ""
        yield action(target.name, count + ", ".join(target.condition()), [target])


def _charge(
    table: LegendsTable, survey: Survey, figures: Sequence[Trooper], targets: list[Trooper]
) -> None:
    """On a map each figure takes the least engaged target in its reach, and then the nearest."""
    for figure in figures:
        inches = figure.inches_left(table.tables)
        for target in sorted(targets, key=lambda t: (len(table.foes(t)), survey.apart(figure, t))):
            if (end := survey.charge_square(figure, target, inches)) is not None:
                figure.charged = target.id
                go(table, survey, figure, end, Dash.CHARGE)
                table.face(figure)
                break


def _charge_form(figures: Sequence[Trooper], targets: Sequence[Trooper]) -> Form:
    fields: list[Field] = []
    if len(figures) > 1:
        hint = "Pick nobody to send all."
        fields.append(figures_field(WHO, "Who gets into contact?", figures, hint))
    if len(targets) > 1:
        hint = "They pair off in order. Pick nobody to charge them all."
        fields.append(figures_field(TARGETS, "With whom?", targets, hint))
    fields += [
        figures_field(CLIMBERS, "Who must climb a wall or fence?", figures),
        figures_field(_CORNERED, "Who would have no room to back off?", [*targets, *figures]),
        Several(TICKS, "Anything else?", (WET,)),
    ]
    return Form(f"Charge {targets[0].name}" if len(targets) == 1 else "Charge", tuple(fields))


def _charge_as_stated(
    table: LegendsTable,
    ground: DeclaredGround,
    figures: Sequence[Trooper],
    targets: list[Trooper],
    answer: Answer,
) -> None:
    chargers, targets = picked_or_all(answer, WHO, figures), picked_or_all(answer, TARGETS, targets)
    table.rise(chargers)
    held_up = climb_as_stated(table, picked(answer, CLIMBERS, chargers), answer)
    for figure, target in zip(chargers, itertools.cycle(targets)):
        spend_move(ground, figure)
        table.doubt_links(figure)
        if figure.id not in held_up:
            figure.charged = target.id
            ground.said.state_touching(figure, target)
            table.tell(Charged(figure=figure.id, target=target.id))
    for figure in (*chargers, *targets):
        figure.cornered = figure.id in answer.several(_CORNERED)
