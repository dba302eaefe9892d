"""How `sharp` plays `fire-and-steel`."""

from rules.books.fire_and_steel.position import FireAndSteelPosition, Phase
from rules.books.fire_and_steel.sharp.choices import best_attack, next_impulse
from rules.books.fire_and_steel.sharp.judgement import Judgement
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import TakeCover
from rules.engine.questions import Answer
from rules.engine.view import View
from rules.skirmish.sharp.thinking import think


@think.register
def _(position: FireAndSteelPosition, view: View) -> Answer:
    question = view.question
    assert question is not None
    if to_cover := question.options_to(TakeCover):
        return to_cover[0].answer()
    if not question.figure or (figure := position.fighter(question.figure)).markers:
        return question.default_answer()
    judgement = Judgement(FireAndSteelTable(position, view.book.tables))
    if position.phase is Phase.MOVE:
        return next_impulse(question, judgement, figure)
    attack = best_attack(question, judgement, figure)
    return attack.answer() if attack else question.default_answer()
