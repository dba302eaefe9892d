"""Plans, and the one executor that follows them in any rulebook by picking among its options."""

from collections.abc import Callable

from rules.engine.intents import (
    Advance,
    Aim,
    AnyIntent,
    Attack,
    Brawl,
    Delegate,
    Finish,
    Intent,
    Move,
    Pose,
    Reload,
    Shoot,
    TakeCover,
)
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.forms import Typed
from rules.ground.placement import placement_of
from rules.ground.survey import Survey
from rules.maps.sight import HIDDEN
from rules.model import State, Value

_WORTH_A_SHOT = 0.15
"""An attacker with a worse chance than this closes in first."""
_PREPARATIONS = (Move, Advance, TakeCover, Reload)
"""The steps that may need no doing, in which case a figure goes straight on to its next."""

Chooser = Callable[[], Answer | None]
Badness = Callable[[list[int]], list[float]]
"""Scores some nodes as places to move to. The lowest is the best."""


class Plan(Value):
    """What a figure is to do: each of `steps` once, and `then` with whatever actions are left."""

    steps: tuple[AnyIntent, ...]
    then: AnyIntent = Finish()


class Progress(State):
    """How far one figure has come with a plan."""

    steps_done: int = 0
    aimed: bool = False
    """A figure aims only once under one plan."""


def follow(plan: Plan, progress: Progress, view: View, delegate: Chooser) -> Answer | None:
    """The next answer for the figure that is asked, or None if its player must decide.

    That is so when a step cannot be taken, but not when `then` cannot. `progress` is updated.
    """
    executor = _Executor(view, progress, delegate)
    if answer := executor.finish_aiming(plan):
        return answer
    for step in plan.steps[progress.steps_done :]:
        answer = executor.carry_out(step, strictly=True)
        idle = answer == executor.wait()
        if answer and (not idle or isinstance(step, (Finish, *_PREPARATIONS))):
            progress.steps_done += 1
        if not (idle and isinstance(step, _PREPARATIONS)):
            return answer
    return executor.carry_out(plan.then, strictly=False)


class _Executor:
    """Turns one intent into an answer to the open question."""

    def __init__(self, view: View, progress: Progress, delegate: Chooser) -> None:
        assert view.question is not None
        self.question: Question = view.question
        self.progress, self.delegate = progress, delegate
        self.book, self.position = view.book, view.position
        self.figure = view.position.fighter(view.question.figure)
        placed = placement_of(view.position)
        self.survey = Survey(view.position, placed, view.book.tables) if placed else None

    def carry_out(self, intent: Intent, strictly: bool) -> Answer | None:
        """If `strictly`, what cannot be done as it was asked gives None. Otherwise it makes do."""
        giving_up = None if strictly else self.wait()
        match intent:
            case Attack(target=target):
                return self.attack(target)
            case Shoot(target=target):
                reloading = None if self.offered(Shoot) else self.reload(only_if_needed=True)
                return reloading or self.strike(Shoot, target, strictly)
            case Brawl(target=target):
                return self.strike(Brawl, target, strictly)
            case Aim(target=target):
                return self.aim(target, strictly) or giving_up
            case Move(to=square):
                return self.go_to(square) or giving_up
            case Advance(target=target):
                return self.close_in(target) or self.wait()
            case TakeCover():
                return self.take_cover() or self.wait()
            case Reload():
                return self.reload(only_if_needed=False) or self.wait()
            case Delegate():
                return self.delegate()
            case Finish():
                return self.wait()
        return self.exactly(intent) or giving_up

    def wait(self) -> Answer:
        return self.question.default_answer()

    def offered(self, kind: type[Intent], target: str = "") -> list[Option]:
        """The options of a kind, with those at the target first, and then the likeliest to hit."""
        options = [o for o in self.question.options_to(kind) if not o.blind]
        return sorted(options, key=lambda o: (bool(target) and o.target != target, -o.hits))

    def exactly(self, intent: Intent) -> Answer | None:
        return _first_ready([option for option in self.question.options if option.intent == intent])

    def strike(self, kind: type[Intent], target: str, strictly: bool) -> Answer | None:
        options = self.offered(kind, target)
        if target and strictly and not (options and options[0].target == target):
            return None
        return _first_ready(options[:1]) if options else self.wait()

    def attack(self, target: str) -> Answer:
        shots = [option for option in self.offered(Shoot, target) if not option.needs_form]
        good = _first_ready([option for option in shots if option.hits >= _WORTH_A_SHOT])
        if shots:
            return good or self.close_in(target) or shots[0].answer()
        brawl = _first_ready(self.offered(Brawl, target))
        return brawl or self.reload(only_if_needed=True) or self.close_in(target) or self.wait()

    def aim(self, target: str, strictly: bool) -> Answer | None:
        if self.progress.aimed:
            return self.wait()
        options = sorted(self.offered(Aim, target), key=lambda option: not option.target)
        if target and strictly:
            if not self.position.fighter(target).standing:
                return None
            options = [option for option in options if option.target in (target, "")]
        answer = _first_ready(options)
        self.progress.aimed = answer is not None
        return answer

    def finish_aiming(self, plan: Plan) -> Answer | None:
        """An order to aim may open a question of its own, about where, that cannot be passed."""
        if self.question.options_to(Finish):
            return None
        aims = (intent.target for intent in (*plan.steps, plan.then) if isinstance(intent, Aim))
        return _first_ready([o for o in self.offered(Aim, next(aims, "")) if o.target])

    def reload(self, only_if_needed: bool) -> Answer | None:
        options = self.question.options_to(Reload)
        needed = [option for option in options if option.intent == Reload(needed=True)]
        return _first_ready(needed if only_if_needed else needed + options)

    def close_in(self, target: str) -> Answer | None:
        survey, enemies = self.survey, self.position.enemies(self.figure)
        if survey is None or not enemies:
            return None
        quarry = min(enemies, key=lambda e: (e.id != target, survey.apart(self.figure, e)))
        must_rise = self.figure.prone and not self.book.rises_to_move
        rising = self.exactly(Pose(posture=Posture.UPRIGHT)) if must_rise else None
        return rising or self.walk_toward(survey, survey.node(quarry))

    def go_to(self, square: str) -> Answer | None:
        assert self.survey is not None
        goal = self.survey.field.nodes[square]
        if self.survey.node(self.figure) == goal:
            return self.wait()
        return self.walk_toward(self.survey, goal)

    def take_cover(self) -> Answer | None:
        survey = self.survey
        assert survey is not None
        eyes = [survey.node(enemy) for enemy in self.position.enemies(self.figure)]

        def exposure(nodes: list[int]) -> list[float]:
            return [HIDDEN - share for share in survey.hidden_from(eyes, nodes)]

        return self.exactly(TakeCover()) or self.step(survey, exposure)

    def walk_toward(self, survey: Survey, goal: int) -> Answer | None:
        walk = survey.field.paths.distances(goal)
        return self.step(survey, lambda nodes: [float(walk[node]) for node in nodes])

    def step(self, survey: Survey, badness: Badness) -> Answer | None:
        """A move to the best square in reach, if that is better than staying."""
        field = survey.field
        for option in self.question.options_to(Move):
            square = option.form.fields[0] if option.form else None
            if option.form and isinstance(square, Typed) and len(option.form.missing({})) == 1:
                nodes = [survey.node(self.figure), *(field.nodes[name] for name in square.legal)]
                scores = badness(nodes)
                best = scores.index(min(scores))
                return option.answer({square.key: field.names[nodes[best]]}) if best else None
        return None


def _first_ready(options: list[Option]) -> Answer | None:
    """The answer of the first option that needs no form."""
    return next((option.answer() for option in options if not option.needs_form), None)
