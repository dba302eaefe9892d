"""The one executor of plans, which follows them in any rulebook by picking among its options."""

from collections.abc import Callable

from rules.engine.intents import (
    Advance,
    Aim,
    Attack,
    Brawl,
    Directed,
    Finish,
    Intent,
    Interact,
    Move,
    Pose,
    Reload,
    Shoot,
    TakeCover,
)
from rules.engine.plans import Assignment, Plan, Progress, Stop
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option, Question
from rules.forms import Typed
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.maps.sight import HIDDEN
from rules.skirmish.planner.courses import Planner
from rules.skirmish.planner.estimates import AnyEstimates
from rules.skirmish.planner.listing import A_FAIR_CHANCE, attack_on
from rules.skirmish.planner.matching import match

_PREPARATIONS = (Move, Advance, TakeCover, Reload)
"""The steps that may need no doing, in which case a figure goes straight on to its next."""

Badness = Callable[[list[int]], list[float]]
"""Scores some nodes as places to move to. The lowest is the best."""


def follow(assignment: Assignment, estimates: AnyEstimates) -> Answer | Stop | None:
    """A plan's answer to the estimates' question, or None if that is about something else."""
    question = estimates.question
    if question.interrupt or question.live_only:
        return None
    if not question.figure:
        return _who_acts(assignment, question)
    if question.figure not in assignment.figures:
        return None
    plan, key = assignment.plan, question.figure
    if key in assignment.parts and not estimates.about_a_posse:
        plan, key = assignment.parts[key], f"{key} alone"
    return _follow_for_one(plan, assignment.progress.setdefault(key, Progress()), estimates)


def _follow_for_one(plan: Plan, progress: Progress, estimates: AnyEstimates) -> Answer | Stop:
    """The next answer for the figure that is asked. `progress` is updated."""
    executor = _Executor(estimates, progress)
    answer = executor.exact_step(plan) if plan.exact else executor.loose_step(plan)
    if answer is None and plan.then is not None:
        answer = executor.carry_out(plan.then, strictly=False)
    return answer or Stop()


def _who_acts(assignment: Assignment, question: Question) -> Answer | None:
    groups = (o for o in question.options if assignment.figures[0] in o.figures)
    if not assignment.activates or (group := next(groups, None)) is None:
        return None
    assignment.activates = False
    return group.answer()


class _Executor:
    """Turns one intent into an answer to the open question."""

    def __init__(self, estimates: AnyEstimates, progress: Progress) -> None:
        self.estimates, self.progress = estimates, progress
        self.question, self.position = estimates.question, estimates.position
        self.figure = estimates.figure
        ground = estimates.table.ground
        self.survey = ground.survey if isinstance(ground, MapGround) else None

    def exact_step(self, plan: Plan) -> Answer | Stop | None:
        """The next step just as it is written, or None if all have been taken."""
        progress, hurt = self.progress, self.estimates.hurt(self.figure)
        steps = plan.steps[progress.steps_done :]
        if progress.hurt is None:
            progress.hurt = hurt
        if hurt > progress.hurt and (steps or plan.then):
            return Stop("the wound calls for second thoughts")
        if not steps:
            return None
        found = match(self.question, steps[0])
        answer = found and found.answer(None if progress.measured else plan.values)
        if not (found and answer and self.targets_stand(steps)):
            return Stop(self.hindrance(steps))
        progress.steps_done += not found.opens_a_menu
        progress.measured |= found.option.form is not None
        return answer

    def loose_step(self, plan: Plan) -> Answer | Stop | None:
        """The next step as best it can be taken, or None if all have been taken."""
        if answer := self.finish_aiming(plan):
            return answer
        steps = plan.steps[self.progress.steps_done :]
        for number, step in enumerate(steps):
            if (answer := self.carry_out(step, strictly=True)) is None:
                return Stop(self.hindrance(steps[number:]))
            idle = answer == self.wait()
            self.progress.steps_done += not idle or isinstance(step, (Finish, *_PREPARATIONS))
            if not (idle and isinstance(step, _PREPARATIONS)):
                return answer
        return None

    def targets_stand(self, steps: tuple[Intent, ...]) -> bool:
        targets = (step.target for step in steps if isinstance(step, Directed) and step.target)
        return all(self.position.fighter(target).standing for target in targets)

    def hindrance(self, steps: tuple[Intent, ...]) -> str:
        """Why the first of some steps is not taken. A scenario's task is dropped without a word."""
        step = steps[0]
        if not self.targets_stand(steps):
            return "the target is out of the fight"
        found = match(self.question, step)
        if found and not self.survey:
            return "the line must be measured"
        if found and self.estimates.is_rash(found.option):
            return "the shot may hit a friend or a bystander"
        if isinstance(step, Shoot | Aim) and match(self.question, Reload(needed=True)):
            return "the gun will not fire"
        return {
            Shoot: "there is no shot at the target",
            Brawl: "the target is out of reach",
            Move: "the way is not open",
            Interact: "",
        }.get(type(step), "that can no longer be done")

    def carry_out(self, intent: Intent, strictly: bool) -> Answer | None:
        """An answer for an intent. If it cannot be done as asked, `strictly` makes that None."""
        giving_up = None if strictly else self.wait()
        match intent:
            case Attack(target=target):
                return self.attack(target)
            case Shoot(manner=manner) if manner:
                return self.exactly(intent) or giving_up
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
            case Finish():
                return self.wait()
            case Interact():
                return self.exactly(intent)
        return self.exactly(intent) or giving_up

    def wait(self) -> Answer:
        return self.question.default_answer()

    def offered(self, kind: type[Intent], target: str = "") -> list[Option]:
        """The options of a kind, with those at the target first, and then the likeliest to hit."""
        is_rash = self.estimates.is_rash
        options = [o for o in self.question.options_to(kind) if not (o.blind or is_rash(o))]
        return sorted(options, key=lambda o: (bool(target) and o.target != target, -o.hits))

    def exactly(self, intent: Intent) -> Answer | None:
        return _first_ready(
            [o for o in self.question.options_to(type(intent)) if o.intent == intent]
        )

    def strike(self, kind: type[Intent], target: str, strictly: bool) -> Answer | None:
        options = self.offered(kind, target)
        if target and strictly and not (options and options[0].target == target):
            return None
        return _first_ready(options[:1]) if options else self.wait()

    def attack(self, target: str) -> Answer:
        """The first step of the plan that a player would pick to go for an enemy."""
        if not self.estimates.has_plans and (sheltering := self.exactly(TakeCover())):
            return sheltering
        plannable = self.survey and not self.estimates.about_a_posse
        course = attack_on(Planner(self.estimates), target) if plannable else None
        found = course and course.plan.steps and match(self.question, course.plan.steps[0])
        if found and not self.estimates.is_rash(found.option) and (answer := found.answer()):
            return answer
        shots, brawls = self.offered(Shoot, target), self.offered(Brawl, target)
        poor_volley = self.estimates.about_a_posse and shots and shots[0].hits < A_FAIR_CHANCE
        if poor_volley and not brawls and (closing := self.close_in(target)):
            return closing
        striking = _first_ready(shots + brawls)
        return striking or self.reload(only_if_needed=True) or self.close_in(target) or self.wait()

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
        must_rise = self.figure.prone and not self.estimates.rises_to_move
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
