"""How `sharp` plays `magnificent-seven`."""

from rules.books.magnificent_seven.position import SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.engine.questions import Answer
from rules.engine.view import View
from rules.gunfight.sharp import orders
from rules.gunfight.sharp.judgement import Judgement
from rules.skirmish.actions import ACTION
from rules.skirmish.sharp.thinking import think


@think.register
def _(position: SevenPosition, view: View) -> Answer:
    question, tables = view.question, view.book.tables
    assert question is not None
    if question.topic != ACTION:
        return orders.reaction(question)
    left = position.scenes[0].actions_left(tables, position.fighter(question.figure))
    return orders.next_action(question, Judgement(SevenTable(position, tables)), left)
