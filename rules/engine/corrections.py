"""The referee's corrections to a position."""

from rules.engine.events import Corrected, SitsOut
from rules.engine.lobby import MOST_TURNS
from rules.engine.position import AnyPosition, Correction, Fighter
from rules.engine.questions import Answer, Option, Question
from rules.engine.synonyms import CORRECTION_SYNONYMS
from rules.engine.table import Table
from rules.errors import IllegalActionError, InvalidInputError, RulesError
from rules.forms import Choice, Form, Number, OneOf

REFEREE = -1
TURN_LIMIT = "turn-limit"
CHANGE = "change"
LONGEST_REASON = 200

_MENU = "Correct…"


class OvertakenError(IllegalActionError):
    def __init__(self) -> None:
        super().__init__("The action under way may change that. Let it finish, and then correct.")


def corrections(position: AnyPosition) -> Question:
    """A question with an option for each thing that can be corrected."""
    turns = Number(
        CHANGE, "The last turn", position.turn, MOST_TURNS, position.turn_limit, whole=True
    )
    gone = {seat.number for seat in position.seats if seat.withdrawn}
    options = [_of(fighter) for fighter in position.fighters if fighter.seat not in gone]
    options.append(Option(TURN_LIMIT, "Turn limit", menu=_MENU, form=Form("Turn limit", (turns,))))
    return Question(REFEREE, "correction", "What needs correcting?", tuple(options))


def _offered(fighter: Fighter) -> dict[str, Correction]:
    """A figure's corrections. A hidden one must be revealed first, as a referee may also play."""
    spotted = {"spotted": Correction("spotted", {"hidden": False})}
    return spotted if fighter.hidden else fighter.corrections()


def _of(fighter: Fighter) -> Option:
    changes = tuple(
        Choice(key, change.label, synonyms=CORRECTION_SYNONYMS.get(key, ()))
        for key, change in _offered(fighter).items()
    )
    state = fighter.condition() if fighter.standing else [fighter.status.value]
    form = Form(fighter.name, (OneOf(CHANGE, "What should it be?", changes),))
    return Option(fighter.id, fighter.name, ", ".join(state), _MENU, form=form)


def correct(table: Table, answer: Answer, reason: str) -> None:
    if len(reason) > LONGEST_REASON:
        raise InvalidInputError(f"Give the reason in {LONGEST_REASON} characters at most.")
    try:
        answer = corrections(table.position).check(answer)
    except RulesError:
        # It was checked against the paused step, which has since been played out.
        raise OvertakenError from None
    if answer.option == TURN_LIMIT:
        turns = table.position.turn_limit = answer.whole(CHANGE)
        table.tell(Corrected(figure=None, change=f"turn {turns} is the last", reason=reason))
        return
    fighter = table.position.fighter(answer.option)
    correction, was_out = _offered(fighter)[answer.choice(CHANGE)], not fighter.standing
    with table.counting_sides():
        for field, value in correction.changes.items():
            setattr(fighter, field, value)
        table.tell(Corrected(figure=fighter.id, change=correction.label, reason=reason))
    if was_out and fighter.standing and not table.position.is_due(fighter):
        table.tell(SitsOut(figure=fighter.id))
