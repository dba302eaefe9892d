"""The referee's corrections to a position."""

from rules.engine.events import Corrected
from rules.engine.lobby import MOST_TURNS
from rules.engine.position import AnyPosition, Fighter
from rules.engine.questions import Answer, Option, Question
from rules.engine.table import Table
from rules.errors import InvalidInputError
from rules.forms import Choice, Form, Number, OneOf

REFEREE = -1
TURN_LIMIT = "turn-limit"
CHANGE = "change"
LONGEST_REASON = 200

_MENU = "Correct…"


def corrections(position: AnyPosition) -> Question:
    """A question with an option for each thing that can be corrected."""
    turns = Number(
        CHANGE, "The last turn", position.turn, MOST_TURNS, position.turn_limit, whole=True
    )
    options = [_of(f) for f in position.fighters if not position.seats[f.seat].withdrawn]
    options.append(Option(TURN_LIMIT, "Turn limit", menu=_MENU, form=Form("Turn limit", (turns,))))
    return Question(REFEREE, "correction", "What needs correcting?", tuple(options))


def _of(fighter: Fighter) -> Option:
    changes = tuple(Choice(key, change.label) for key, change in fighter.corrections().items())
    state = fighter.condition() if fighter.standing else [fighter.status.value]
    form = Form(fighter.name, (OneOf(CHANGE, "What should it be?", changes),))
    return Option(fighter.id, fighter.name, ", ".join(state), _MENU, form=form)


def correct(table: Table, answer: Answer, reason: str) -> None:
    if len(reason) > LONGEST_REASON:
        raise InvalidInputError(f"Give the reason in {LONGEST_REASON} characters at most.")
    answer = corrections(table.position).check(answer)
    if answer.option == TURN_LIMIT:
        turns = table.position.turn_limit = answer.whole(CHANGE)
        table.tell(Corrected(figure=None, change=f"turn {turns} is the last", reason=reason))
        return
    fighter = table.position.fighter(answer.option)
    correction = fighter.corrections()[answer.choice(CHANGE)]
    for field, value in correction.changes.items():
        setattr(fighter, field, value)
    table.tell(Corrected(figure=fighter.id, change=correction.label, reason=reason))
