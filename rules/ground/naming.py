"""Asking the players at an own table which of some figures something is true of."""

from collections.abc import Sequence

from rules.engine.questions import Option, Question
from rules.engine.table import Table
from rules.forms import Choice, Form, Several
from rules.ground.ground import F

TOPIC, YES, NO, WHO = "ground", "yes", "no", "who"


def name_them(table: Table, seat: int, among: Sequence[F], prompt: str, title: str) -> list[F]:
    """Ask a seat to pick any of some figures. `title` heads the form, if there are several."""
    if not among:
        return []
    names = tuple(Choice(figure.id, figure.name) for figure in among)
    form = Form(title, (Several(WHO, "Pick them all", names, hint=prompt.partition("\n")[0]),))
    alone = len(among) == 1
    some = Option(YES, among[0].name) if alone else Option(YES, "Name them", form=form)
    answer = table.ask(Question(table.witness(seat), TOPIC, prompt, (Option(NO, "Nobody"), some)))
    if alone:
        return list(among) if answer.option == YES else []
    return [figure for figure in among if figure.id in answer.several(WHO)]
