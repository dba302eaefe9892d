"""Follows a player's queued orders, in any rulebook, by picking among the options offered."""

from collections.abc import Callable, Sequence

from rules.dice import Dice
from rules.engine.actions import Reply
from rules.engine.deeds import DONE
from rules.engine.position import Fighter, Posture
from rules.engine.questions import BRAWL, MOVE, SHOOT, Answer, Option, Question
from rules.engine.view import View
from rules.forms import Typed
from rules.ground.position import placement_of
from rules.ground.survey import Survey
from rules.gunfight.attack_deeds import is_blind
from rules.maps.sight import HIDDEN
from rules.opponents import sharp
from rules.opponents.queue import Intent, Queue, Queued, card_in_play

_RELOADS = ("ready", "reload")
_AIM, _ALL_TO_COVER = "aim", f"{MOVE}-cover"
_PREPARATIONS = (Intent.MOVE, Intent.ADVANCE, Intent.COVER, Intent.RELOAD)
"""First actions that may need no doing, in which case the figure goes on to its next."""
_WORTH_A_SHOT = 0.15
"""An attacker with a worse chance than this closes in first."""


def follow(queue: Queue, view: View, dice: Dice) -> Answer | None:
    """The queued answer to the seat's question, or None if its player must be asked.

    The queue is changed, to note how far it has been followed.
    """
    question = view.question
    if question is None or question.interrupt or question.live_only:
        return None
    queue.orders = queue.current(view)
    card = card_in_play(view)
    due = [order for order in queue.orders if order.card in (None, card)]
    if not question.figure:
        return _pick(queue, due, view, question, dice)
    order = next((o for o in due if not o.figures or question.figure in o.figures), None)
    if order is None or question.figure in order.spoilt:
        return None
    order.turn = view.position.turn
    answer = _Errand(order, view, question, dice).run()
    if answer is None:
        order.spoilt.append(question.figure)
    return answer


def _pick(
    queue: Queue, due: Sequence[Queued], view: View, question: Question, dice: Dice
) -> Answer | None:
    """Who acts next. An order for all leaves the figures of other cards to those cards."""
    groups = [option for option in question.options if option.figures]
    spoken_for = {figure for order in queue.orders for figure in order.figures}
    for order in due:
        if not order.figures and order.first is Intent.SHARP and not spoken_for:
            return _ask_sharp(view, dice)
        named = [group for group in groups if set(group.figures) & set(order.figures)]
        free = sorted(groups, key=lambda group: not spoken_for.isdisjoint(group.figures))
        if chosen := named if order.figures else free:
            return chosen[0].answer()
        if order.card:
            break
    return None


def _ask_sharp(view: View, dice: Dice) -> Answer | None:
    action = sharp.decide(view, dice)
    return action.answer if isinstance(action, Reply) else None


class _Errand:
    """One figure's next action under one order."""

    def __init__(self, order: Queued, view: View, question: Question, dice: Dice) -> None:
        self.order, self.view, self.question, self.dice = order, view, question, dice
        self.figure: Fighter = view.position.fighter(question.figure)
        self.begun = self.figure.id in order.begun
        placed = placement_of(view.position)
        self.survey = Survey(view.position, placed) if placed else None

    def run(self) -> Answer | None:
        if self.marks() and not self.question.offers(DONE):
            # An order to aim has opened a question of its own, about where.
            return self.marks()[0].answer()
        if self.begun:
            return self.carry_out(self.order.then)
        first = self.order.first
        answer = self.carry_out(first)
        passed = answer == self.hold()
        if answer and (not passed or first in (Intent.HOLD, *_PREPARATIONS)):
            self.order.begun.append(self.figure.id)
            self.begun = True
        return self.carry_out(self.order.then) if passed and first in _PREPARATIONS else answer

    def carry_out(self, intent: Intent) -> Answer | None:
        ways: dict[Intent, Callable[[], Answer | None]] = {
            Intent.ATTACK: self.attack,
            Intent.SHOOT: self.shoot,
            Intent.BRAWL: lambda: self.strike(BRAWL),
            Intent.MOVE: self.go_to_the_square,
            Intent.ADVANCE: self.advance,
            Intent.COVER: self.take_cover,
            Intent.AIM: self.aim,
            Intent.RELOAD: lambda: self.reload(any_weapon=True) or self.hold(),
            Intent.SHARP: lambda: _ask_sharp(self.view, self.dice),
            Intent.HOLD: self.hold,
        }
        return ways[intent]()

    def hold(self) -> Answer:
        return self.question.default_answer()

    def give_up(self) -> Answer | None:
        """The player is asked about a first action that fails, but not about a later one."""
        return self.hold() if self.begun else None

    def offered(self, verb: str) -> list[Option]:
        options = [o for o in self.question.options if o.verb == verb and not is_blind(o)]
        return sorted(options, key=lambda o: (o.target != self.order.target, -o.hits))

    def strike(self, verb: str) -> Answer | None:
        """A named target must be there for the first action. After that, the next best will do."""
        options, named = self.offered(verb), self.order.target
        if named and not self.begun and not (options and options[0].target == named):
            return None
        if not options:
            return self.hold()
        return None if options[0].needs_form else options[0].answer()

    def shoot(self) -> Answer | None:
        return (not self.offered(SHOOT) and self.reload()) or self.strike(SHOOT)

    def attack(self) -> Answer | None:
        """Whatever the figure can do toward putting an enemy down, so it is never illegal."""
        shots = [option for option in self.offered(SHOOT) if not option.needs_form]
        good = [option for option in shots if option.hits >= _WORTH_A_SHOT]
        brawls = [option for option in self.offered(BRAWL) if not option.needs_form]
        if good or (brawls and not shots):
            return (good or brawls)[0].answer()
        if answer := (not shots and self.reload()) or self.close_in():
            return answer
        return shots[0].answer() if shots else self.hold()

    def chore(self, *keys: str) -> Answer | None:
        options = (o for o in self.question.options if o.key in keys and not o.needs_form)
        return next((option.answer() for option in options), None)

    def aim(self) -> Answer | None:
        """A named target must be there for the first action, as for an attack."""
        if self.figure.id in self.order.aimed:
            return self.hold()
        marks, named = self.marks(), self.order.target
        if named and not self.begun:
            marks = [mark for mark in marks if mark.key == f"{_AIM}-{named}"]
            if not self.view.position.fighter(named).standing:
                return None
        if answer := marks[0].answer() if marks else self.chore(_AIM):
            self.order.aimed.append(self.figure.id)
        return answer or self.give_up()

    def marks(self) -> list[Option]:
        """The options to aim at a particular enemy, with the order's target first."""
        keys = {f"{_AIM}-{enemy.id}" for enemy in self.view.position.enemies(self.figure)}
        marks = [option for option in self.question.options if option.key in keys]
        return sorted(marks, key=lambda mark: mark.key != f"{_AIM}-{self.order.target}")

    def reload(self, any_weapon: bool = False) -> Answer | None:
        """The plain button is offered only for a weapon that cannot fire. Others are in a menu."""
        options = [o for o in self.question.options if o.key.startswith(_RELOADS)]
        options.sort(key=lambda option: bool(option.menu))
        usable = (o for o in options if not o.needs_form and (any_weapon or not o.menu))
        return next((option.answer() for option in usable), None)

    def advance(self) -> Answer | None:
        return self.close_in() or self.hold()

    def close_in(self) -> Answer | None:
        survey, enemies = self.survey, self.view.position.enemies(self.figure)
        if survey is None or not enemies:
            return None
        quarry = min(
            enemies, key=lambda e: (e.id != self.order.target, survey.apart(self.figure, e))
        )
        rise = self.figure.posture is Posture.PRONE and self.chore(Posture.UPRIGHT)
        return rise or self.walk_toward(survey.node(quarry))

    def go_to_the_square(self) -> Answer | None:
        assert self.survey is not None
        goal = self.survey.field.nodes[self.order.square]
        if self.survey.node(self.figure) == goal:
            return self.hold()
        return self.walk_toward(goal) or self.give_up()

    def take_cover(self) -> Answer | None:
        survey = self.survey
        assert survey is not None
        eyes = [survey.node(enemy) for enemy in self.view.position.enemies(self.figure)]

        def exposure(nodes: list[int]) -> list[float]:
            return [HIDDEN - share for share in survey.hidden_from(eyes, nodes)]

        return self.chore(_ALL_TO_COVER) or self.step(exposure) or self.hold()

    def walk_toward(self, goal: int) -> Answer | None:
        assert self.survey is not None
        walk = self.survey.field.paths.distances(goal)
        return self.step(lambda nodes: [float(walk[node]) for node in nodes])

    def step(self, badness: Callable[[list[int]], list[float]]) -> Answer | None:
        """A move to the least bad square in reach, if that is better than staying."""
        assert self.survey is not None
        field = self.survey.field
        for option in self.offered(MOVE):
            square = option.form.fields[0] if option.form else None
            if option.form and isinstance(square, Typed) and len(option.form.missing({})) == 1:
                nodes = [self.survey.node(self.figure), *(field.nodes[s] for s in square.legal)]
                scores = badness(nodes)
                best = scores.index(min(scores))
                return option.answer({square.key: field.names[nodes[best]]}) if best else None
        return None
