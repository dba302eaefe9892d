"""How `sharp` plays `legends-acw`: it moves its figures one by one, and then fires at will."""

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.action_menu import EACH_MOVES
from rules.books.legends_acw.position import Activation, LegendsPosition, Stage
from rules.books.legends_acw.postures import DISMOUNT
from rules.books.legends_acw.sharp.tactics import Tactics
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import Brawl, Shoot
from rules.engine.position import Posture
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.ground import places
from rules.ground.placement import Placement
from rules.skirmish.actions import ACTION, DONE
from rules.skirmish.sharp.priorities import obvious
from rules.skirmish.sharp.thinking import think

_HEROIC_SHOT = "heroic-shoot"
_WORTH_FAME = 0.6
"""The wounds to expect from a volley that is worth firing first."""
_WORTH_RELOADING = 1.4
"""How much better fanning and both barrels must be than plain shots."""


@think.register
def _(position: LegendsPosition, view: View) -> Answer:
    question = view.question
    assert question is not None
    if not isinstance(position.ground, Placement):
        return question.default_answer()
    tactics = Tactics(position, position.ground, view.book.tables)
    if question.topic == ACTION:
        return _action(question, tactics, position.activations[0])
    if question.interrupt is interrupts.HEROIC and question.offers(_HEROIC_SHOT):
        worth_it = tactics.firepower(question.seat) >= _WORTH_FAME
        return Answer(option=_HEROIC_SHOT if worth_it else interrupts.NO)
    return question.default_answer()


def _action(question: Question, tactics: Tactics, activation: Activation) -> Answer:
    position = tactics.position
    figure = position.fighter(question.figure)
    if key := obvious(question, position, {}):
        return Answer(option=key)
    if activation.stage is Stage.MOVE:
        alone = activation.singly or len(position.present(activation.members)) == 1
        if alone and (move := _move(question, tactics, figure)):
            return move
        if question.offers(EACH_MOVES.name):
            return Answer(option=EACH_MOVES.name)
    shots = question.options_to(Shoot)
    frugal = [o for o in shots if isinstance(o.intent, Shoot) and not o.intent.empties]
    plain = max(frugal, key=lambda option: option.hits, default=None)
    best = max(shots, key=lambda option: option.hits, default=None)
    if best and plain and best.hits < _WORTH_RELOADING * plain.hits:
        best = plain
    return best.answer() if best else Answer(option=DONE)


def _move(question: Question, tactics: Tactics, figure: Trooper) -> Answer | None:
    if question.offers(DISMOUNT) and tactics.shut_out(figure):
        return Answer(option=DISMOUNT)
    if not question.offers(places.TYPED):
        return Answer(option=Posture.UPRIGHT) if question.offers(Posture.UPRIGHT) else None
    node, worth = tactics.best_square(figure)
    for option in question.options_to(Brawl):
        if tactics.charge(figure, tactics.position.fighter(option.target)) > worth:
            return option.answer()
    if node == tactics.survey.node(figure):
        return None
    return places.move_to(tactics.field.names[node])
