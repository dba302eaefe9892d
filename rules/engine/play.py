"""Playing a fight: a fight and an action go in, and a new fight and its events come out."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.engine import actions
from rules.engine.corrections import correct, corrections
from rules.engine.events import (
    Event,
    FightBegan,
    FightEnded,
    PlanStopped,
    Restarted,
    Skipped,
    Undone,
    Withdrawal,
)
from rules.engine.fight import Fight, Step
from rules.engine.lobby import Lobby
from rules.engine.plans import Assignment, Stop
from rules.engine.position import AnyPosition, Ending
from rules.engine.questions import Answer, Question
from rules.engine.record import Draw, commitment_to, draw_values
from rules.engine.rulebook import AnyRulebook
from rules.engine.step_inputs import DivergedError, DrawKind, StepInputs
from rules.engine.steps import (
    MOST_STEPS,
    Moment,
    at_rest,
    checkpoint,
    lay_table,
    replay,
    run_step,
    undo_point,
)
from rules.engine.table import Table
from rules.engine.view import View, look
from rules.errors import IllegalActionError, StaleQuestionError


@dataclass(frozen=True, slots=True)
class Outcome:
    """A fight after an action. Events hold secrets: show players `view(seat).events`."""

    book: AnyRulebook
    fight: Fight
    events: list[Event]
    draws: list[Draw]
    moment: Moment

    def view(self, seat: int | None) -> View:
        return look(self.book, self.fight, seat, self.events, self.moment)

    def roll_afterwards(self, cause: str, label: str, count: int) -> tuple[int, ...]:
        """Roll d6 for what follows a finished fight. They too go into its record."""
        self.draws.append(_draw(self.fight, cause, label, "roll", 6, count))
        return self.draws[-1].values


def begin(book: AnyRulebook, lobby: Lobby, seed: bytes, cause: str) -> Outcome:
    """Start a fight from a secret 32-byte seed, and play up to its first question."""
    lobby = lobby.working_copy()
    book.muster(lobby)
    book.check(lobby)
    fight = Fight(
        rulebook=book.id,
        pace=lobby.pace,
        seed=seed.hex(),
        position=book.set_up(lobby).model_dump(mode="json"),
        orders=[entrant.orders for entrant in lobby.entrants],
        automatic=tuple(seat for seat, entrant in enumerate(lobby.entrants) if entrant.opponent),
    )
    run = _Run(book, fight, cause)
    run.announce([FightBegan(commitment=commitment_to(fight.seed))])
    run.advance()
    return run.outcome()


def play(
    book: AnyRulebook,
    fight: Fight,
    action: actions.Action,
    cause: str,
    moment: Moment | None = None,
) -> Outcome:
    """Apply an action and play up to the next question. `fight` is left as it was.

    `cause` goes into any dice that are rolled. `moment` saves a replay where the caller has it
    already. Raises RulesError if the action is refused.
    """
    if fight.over:
        raise IllegalActionError("That fight is over. Open another with /game new.")
    run = _Run(book, fight, cause)
    match action:
        # These are ways out of a step that is at fault, so they must not replay it.
        case actions.CallOff() | actions.Forfeit() | actions.Declare():
            run.cut_short(action, moment or at_rest(book, fight))
        case actions.Undo():
            run.undo()
        case _:
            run.resume(action, moment)
    return run.outcome()


class _Run:
    """One action at work on a copy of a fight."""

    moment: Moment

    def __init__(self, book: AnyRulebook, fight: Fight, cause: str) -> None:
        self.book = book
        self.fight = fight.working_copy()
        self.cause = cause
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.left_off: AnyPosition | None = None
        """The position as a step of this action has just left it, for the next to go on from."""

    def outcome(self) -> Outcome:
        return Outcome(self.book, self.fight, self.events, self.draws, self.moment)

    def resume(self, action: actions.Action, moment: Moment | None) -> None:
        """Apply an action to the paused step, or start that again if it no longer replays."""
        try:
            self.moment = moment or replay(self.book, self.fight)
        except DivergedError:
            self.restart()
        else:
            self.apply(action)

    def apply(self, action: actions.Action) -> None:
        match action:
            case actions.Reply():
                self.reply(action)
            case actions.Follow():
                self.follow(action)
            case actions.SetOrder():
                self.order(action)
            case actions.TimeOut():
                self.time_out()
            case actions.Skip():
                self.skip()
            case actions.Correct():
                answer = corrections(self.moment.position).check(action.answer)
                self.intervene(lambda table: correct(table, answer, action.reason))
            case actions.Place() | actions.BringOn() | actions.Remove():
                self.stage(action)
            case actions.Concede():
                self.concede(action.seat)
            case actions.Rearrange():
                self.rearrange(action)

    @property
    def unanswered(self) -> list[Question]:
        return [q for q in self.moment.questions if q.seat not in self.fight.step.gathered]

    def own_question(self, action: actions.Reply | actions.Follow) -> Question:
        """The question that an action answers. Raises RulesError unless it is open to its seat."""
        if action.question != self.fight.question or action.seat in self.fight.step.gathered:
            raise StaleQuestionError
        question = next((q for q in self.unanswered if q.seat == action.seat), None)
        if question is None:
            raise IllegalActionError("That choice is another player's. Wait for your call.")
        return question

    def reply(self, reply: actions.Reply) -> None:
        self.gather({reply.seat: self.own_question(reply).check(reply.answer)})

    def follow(self, action: actions.Follow) -> None:
        """Start a plan, in place of any that its figures had. Its first answer is the decision."""
        question, assignment = self.own_question(action), action.assignment.working_copy()
        own = {figure.id for figure in self.moment.position.posse(action.seat)}
        answer = own >= set(assignment.figures) and self.consult(assignment, question)
        if not isinstance(answer, Answer):
            raise IllegalActionError("That plan cannot be followed now. Pick one that is offered.")
        others = [p for p in self.fight.plans if set(p.figures).isdisjoint(assignment.figures)]
        self.fight.plans = [assignment, *others]
        self.gather({action.seat: question.check(answer)})

    def consult(self, assignment: Assignment, question: Question) -> Answer | Stop | None:
        """A plan's answer to a question, given only what its player can see."""
        return self.book.follow(assignment, self.moment.position.seen_by(question.seat), question)

    def stand_in(self, moment: Moment) -> Answer | None:
        """The answer to a moment's one question that is no decision of a player's, if any is."""
        self.arrive_at(moment)
        (question,) = moment.questions
        answer = self.book.stand_in(moment.position, question) or self.answer_by_plan(question)
        return answer and question.check(answer).model_copy(update={"planned": True})

    def answer_by_plan(self, question: Question) -> Answer | None:
        for assignment in self.fight.plans:
            answer = self.consult(assignment, question)
            if isinstance(answer, Answer):
                return answer
            if isinstance(answer, Stop):
                self.end_plan_of(question.figure)
                if answer.why and not (question.private or question.seat in self.fight.automatic):
                    self.announce([PlanStopped(figure=question.figure, why=answer.why)])
                break
        return None

    def end_plan_of(self, figure: str) -> None:
        """Take one figure off its plan. Any others who have the same plan go on with it."""
        for assignment in self.fight.plans:
            assignment.figures = tuple(each for each in assignment.figures if each != figure)
        self.fight.plans = [each for each in self.fight.plans if each.figures]

    def gather(self, answers: dict[int, Answer]) -> None:
        self.fight.step.gathered.update(answers)
        if not self.unanswered:
            self.advance()

    def order(self, order: actions.SetOrder) -> None:
        question = look(self.book, self.fight, order.seat, moment=self.moment).order(order.topic)
        if question is None:
            raise StaleQuestionError
        self.fight.orders[order.seat][order.topic] = question.check(order.answer)

    def time_out(self) -> None:
        lapsed = [question for question in self.unanswered if question.interrupt]
        self.announce([Skipped(seat=question.seat, timed_out=True) for question in lapsed])
        self.gather(_defaults(lapsed))

    def skip(self) -> None:
        quiet = {question.seat for question in self.unanswered}
        self.announce([Skipped(seat=seat, timed_out=False) for seat in sorted(quiet)])
        while self.unanswered and all(question.seat in quiet for question in self.unanswered):
            self.gather(_defaults(self.unanswered))
            if any(event.opens_scene for event in self.events):
                break

    def concede(self, number: int) -> None:
        seat = self.moment.position.seats[number]
        if seat.withdrawn and not seat.expecting:
            raise IllegalActionError("You have left this fight already.")
        self.intervene(lambda table: table.withdraw(number, Withdrawal.CONCEDED))

    def undo(self) -> None:
        fight = self.fight
        point = undo_point(fight)
        if point is None:
            raise IllegalActionError("There is nothing to undo. Try /game adjust instead.")
        if checkpoint(fight) is None:
            fight.go_back()
        taken_back = set(range(point.first_draw, fight.draws))
        taken_back.difference_update(*(range(*earlier) for earlier in fight.undone))
        if taken_back:
            fight.undone.append((point.first_draw, fight.draws))
        fight.plans = []
        self.announce([Undone(draws=len(taken_back))])
        self.fight.open_step()
        self.advance()

    def cut_short(
        self, action: actions.CallOff | actions.Forfeit | actions.Declare, moment: Moment
    ) -> None:
        """End the fight at a moment, on the engine's own table and not the rulebook's."""
        table = Table(moment.position.working_copy(), self.book.tables)
        if isinstance(action, actions.CallOff):
            table.finish(Ending.CALLED_OFF)
        elif isinstance(action, actions.Declare):
            if action.winner not in (None, *table.position.sides):
                raise IllegalActionError("There is no such side in this fight. Pick one that is.")
            table.position.conclude(Ending.DECLARED, action.winner)
        elif table.position.ends_without(action.seat):
            table.withdraw(action.seat, Withdrawal.CONCEDED)
            table.finish(Ending.LAST_SIDE)
        else:
            raise IllegalActionError("The fight would go on without you, so concede instead.")
        self.close_step_at(table)
        self.advance()

    def stage(self, ruling: actions.Staging) -> None:
        def change(table: Table) -> None:
            if isinstance(ruling, actions.BringOn) and ruling.newcomer:
                # An undo would leave its player with no seat.
                self.fight.checkpoints.clear()
                self.fight.orders.append(ruling.orders)
                table.position.seats.append(ruling.newcomer.working_copy())
            self.book.stage(table, ruling)

        self.intervene(change)

    def rearrange(self, change: actions.Rearrange) -> None:
        """Change the pace or the bots' seats. Both decide who is asked, so the step is left."""
        self.leave_step()
        self.fight.pace, self.fight.automatic = change.pace, change.automatic
        self.advance()

    def leave_step(self) -> None:
        """End the paused step: by default answers if it has shown anything, else by dropping it."""
        fight = self.fight
        fight.plans = []
        if fight.mid_action:
            while self.moment.questions:
                passed = [q.seat for q in self.unanswered if q.interrupt]
                self.announce([Skipped(seat=seat, timed_out=False) for seat in passed])
                fight.step.gathered.update(_defaults(self.unanswered))
                self.take_step()
        self.fight.open_step()

    def intervene(self, change: Callable[[Table], None]) -> None:
        """Change the position between steps."""
        fight = self.fight
        self.leave_step()
        if not fight.over:
            fight.remember(fight.step.checkpoint(seats=()))
            table = lay_table(self.book, fight, StepInputs(fight, self.draw))
            change(table)
            self.close_step_at(table)
        self.advance()

    def restart(self) -> None:
        old = self.fight.step
        dice = [entry for entry in old.record if entry.dice is not None] + old.spare
        self.fight.step = Step(
            spare=dice,
            first_draw=old.first_draw,
            first_reveal=old.first_reveal,
            first_public=old.first_public,
        )
        self.announce([Restarted()])
        self.advance()

    def advance(self) -> None:
        """Take steps until somebody must be asked, or the fight is over."""
        for _ in range(MOST_STEPS):
            if self.fight.over:
                assert self.moment.position.result is not None
                self.announce(
                    [FightEnded(result=self.moment.position.result, seed=self.fight.seed)]
                )
                self.fight.checkpoints.clear()
                self.fight.question += 1
                return
            self.take_step(self.stand_in)
            if self.moment.questions:
                self.fight.question += 1
                return
        raise RuntimeError(f"{self.book.id} takes step after step and asks nothing")

    def take_step(self, stand_in: Callable[[Moment], Answer | None] | None = None) -> None:
        self.arrive_at(run_step(self.book, self.fight, self.draw, self.left_off, stand_in))
        if self.moment.questions:
            self.left_off, self.fight.step.digest = None, self.moment.digest
        else:
            self.close_step()

    def arrive_at(self, moment: Moment) -> None:
        """Announce what the step has told since it was last heard from."""
        step, self.moment = self.fight.step, moment
        self.announce(moment.events[step.told :])
        step.told = len(moment.events)

    def close_step_at(self, table: Table) -> None:
        """Announce and store a change that was made outside the rulebook's own steps."""
        self.announce(table.events)
        self.moment = Moment(table.position, table.events, ())
        self.close_step()

    def close_step(self) -> None:
        position = self.moment.position.model_dump(mode="json")
        if (point := checkpoint(self.fight)) and position != self.fight.position:
            self.fight.remember(point)
        if position["turn"] != self.fight.position["turn"]:
            # Where turns only measure time, one may end in the middle of a figure's own plan.
            unbroken = () if self.book.has_turns else self.fight.plans
            self.fight.plans = [each for each in unbroken if each.plan.exact]
        self.fight.move_on_to(position)
        self.left_off = self.moment.position
        self.fight.open_step()

    def announce(self, events: list[Event]) -> None:
        self.events += events
        if any(event.opens_scene for event in events):
            self.fight.plans = [each for each in self.fight.plans if each.all_turn]
        for event in events:
            if event.ends_plan_of:
                self.end_plan_of(event.ends_plan_of)
        self.fight.reveals += sum(event.reveals for event in events)
        self.fight.public += sum(event.secret_to is None for event in events)

    def draw(self, label: str, kind: DrawKind, sides: int, count: int) -> tuple[int, ...]:
        self.draws.append(_draw(self.fight, self.cause, label, kind, sides, count))
        return self.draws[-1].values


def _draw(fight: Fight, cause: str, label: str, kind: DrawKind, sides: int, count: int) -> Draw:
    counter = fight.draws
    values = draw_values(fight.seed, cause, counter, kind, sides, count)
    fight.draws += 1
    return Draw(counter=counter, cause=cause, label=label, kind=kind, sides=sides, values=values)


def _defaults(questions: list[Question]) -> dict[int, Answer]:
    return {question.seat: question.default_answer() for question in questions}
