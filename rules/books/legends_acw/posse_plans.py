"""The plans of a whole posse on a map: a volley, a move and then a volley, or a charge."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from rules.books.legends_acw.action_menu import EACH_MOVES, ActionMenu
from rules.books.legends_acw.estimates import LegendsEstimates
from rules.books.legends_acw.marching import HALF_MOVE
from rules.books.legends_acw.shooting import in_wounds
from rules.books.legends_acw.trials import Trial
from rules.books.legends_acw.volleys import AT_WILL
from rules.engine.intents import (
    Advance,
    Brawl,
    Finish,
    Intent,
    Move,
    Shoot,
    Special,
    TakeCover,
)
from rules.engine.plans import Offer, Offers, Plan
from rules.engine.questions import MORE, SHOOT_AT, Option
from rules.forms import Values
from rules.ground import places
from rules.names import counted
from rules.skirmish.planner.errands import errands_of
from rules.skirmish.planner.estimates import AnyEstimates, Errand
from rules.skirmish.planner.goals import goal_of
from rules.skirmish.planner.offering import GO_TO, Offering
from rules.skirmish.planner.wording import pin
from rules.skirmish.skills import is_a_skill

_MOST_TRIED = 12
"""A larger posse's moves take too long to try out, and so are offered without their facts."""


def offers(estimates: LegendsEstimates) -> Offers:
    return _PossePlans(estimates).offers()


def pressing_errands(estimates: AnyEstimates) -> Iterator[Errand]:
    """What the scenario calls for, and can be done without moving."""
    for errand in errands_of(estimates):
        if errand.worth > 0 and not (errand.beside or is_a_skill(errand.steps[0])):
            yield errand


def pressing(offering: Offering) -> Iterator[Offer]:
    """A button for each pressing errand."""
    for errand in pressing_errands(offering.estimates):
        yield offering.offer(Plan(steps=errand.steps, then=None, exact=True), errand.label)


def specials(offering: Offering, only_skills: bool = False) -> Iterator[Offer]:
    """Going one by one, a swap of cards and the like, after which the player is asked again."""
    for option in offering.estimates.question.options:
        if isinstance(option.intent, Special) and (is_a_skill(option.intent) or not only_skills):
            plan = Plan(steps=(option.intent,), then=None, exact=True)
            yield offering.offer(plan, option.label, option.detail, MORE)


def on_a_button(offer: Offer) -> Offer:
    return replace(offer, option=replace(offer.option, menu=""))


class _PossePlans:
    def __init__(self, estimates: LegendsEstimates) -> None:
        self._estimates, self._offering = estimates, Offering(estimates)
        self._question, self._survey = estimates.question, estimates.survey
        self._movers = ActionMenu(estimates.table, estimates.activation).movers
        self._tried = len(estimates.activation.members) <= _MOST_TRIED
        self._pins: list[str] = []

    def offers(self) -> Offers:
        question, survey = self._question, self._survey
        volleys = {
            o.intent: self._volley(o, o.intent) for o in question.options_to(Shoot) if o.intent
        }
        spreading = self._move_and_fire()
        marches = dict(self._marches(fighting=AT_WILL in volleys or spreading is not None))
        charges = [self._charge(o, o.intent) for o in question.options_to(Brawl) if o.intent]
        skills = specials(self._offering, only_skills=True)
        buttons = [
            volleys.get(AT_WILL),
            spreading if self._tried else marches.get(HALF_MOVE),
            next(iter(marches.values()), None),
            next(chain(pressing(self._offering), charges, skills), None),
        ]
        listed = (
            *(on_a_button(offer) for offer in buttons if offer),
            *volleys.values(),
            *charges,
            *filter(None, [spreading]),
            *marches.values(),
            *self._to_any_square(),
            *specials(self._offering),
            self._offering.done(),
        )
        reach = (
            n for f in self._movers[:1] for n in survey.ends(f, f.inches_left(survey.tables))[1:]
        )
        return Offers(
            question.figure,
            question.prompt,
            listed,
            pins=tuple(self._pins),
            targets=tuple(option.target for option in question.options_to(Shoot) if option.target),
            reach=tuple(survey.field.names[node] for node in reach),
        )

    def _volley(self, option: Option, intent: Intent) -> Offer:
        name = self._estimates.names.get(option.target)
        label = f"{f'All fire at {name}' if name else option.label} · {in_wounds(option.hits)}"
        # Whoever has no shot at the one target takes what it has.
        plan = Plan(steps=(intent,), then=AT_WILL, exact=True)
        detail = option.detail + ". Any others fire at will" * bool(name)
        return self._offering.offer(plan, label, detail, SHOOT_AT, intent)

    def _charge(self, option: Option, intent: Intent) -> Offer:
        name = self._estimates.names.get(option.target)
        plan = Plan(steps=(intent,), then=AT_WILL, exact=True)
        detail = f"{option.detail.partition('. ')[0]}. Any others fire at will"
        label = f"Charge {name}" if name else option.label
        return self._offering.offer(plan, label, detail, SHOOT_AT, intent)

    def _move_and_fire(self) -> Offer | None:
        """Each figure goes to its own best square, by way of moving one by one."""
        if not (self._movers and self._tried):
            return None
        trial = Trial(self._estimates)
        trial.take_firing_squares()
        squares = self._squares(trial)
        if not (squares and (shots := trial.volley())):
            return None
        moves = {
            f.id: Move(to=squares[f.id]) if f.id in squares else Finish() for f in self._movers
        }
        parts = {key: Plan(steps=(move,), then=None, exact=True) for key, move in moves.items()}
        assignment = self._offering.assign(Plan(steps=(EACH_MOVES,), then=AT_WILL, exact=True))
        assignment.figures = tuple(dict.fromkeys((*assignment.figures, *parts)))
        assignment.parts = parts
        words = "Move to firing squares" if self._estimates.shots_wait else "Move and fire"
        label = f"{words} · {in_wounds(sum(shots))}"
        detail = f"Each to its own square. {self._facts(trial, shots)}"
        return Offer(Option(assignment.key, label, detail, GO_TO), lambda _: assignment)

    def _marches(self, fighting: bool) -> Iterator[tuple[Intent, Offer]]:
        """The marches: for the objective first, then for cover if `fighting`, or the enemy."""
        order = [Move, *((TakeCover, Advance) if fighting else (Advance, TakeCover))]

        def precedence(option: Option) -> int:
            aside = isinstance(option.intent, Move) and option.intent != self._objective
            return len(order) if aside or not option.intent else order.index(type(option.intent))

        listed = (o for o in self._question.options if o.menu == places.MENU and not o.form)
        for option in sorted(listed, key=precedence):
            if option.intent and (offer := self._march(option, option.intent)):
                yield option.intent, offer

    @cached_property
    def _objective(self) -> Move | None:
        """The march toward the most pressing of the goals that the posse has."""
        survey = self._survey
        goals = (goal_of(self._estimates.position, survey, f, reach=0) for f in self._movers)
        pins = survey.placed.pins
        best = max((g for g in goals if g.prize in pins), key=lambda goal: goal.pull, default=None)
        return Move(to=pins[best.prize]) if best else None

    def _march(self, option: Option, intent: Intent) -> Offer | None:
        """The offer of a march, or None if nobody would move."""
        name = self._estimates.names.get(option.target)
        words = f"Advance on {name}" if name else option.label
        firing = "" if self._estimates.shots_wait else ", fire"
        plan = Plan(steps=(intent,), then=AT_WILL, exact=True)
        if not self._tried:
            return self._offering.offer(plan, words + firing, option.detail, GO_TO, intent)
        trial = Trial(self._estimates)
        trial.take(intent)
        if not (squares := self._squares(trial)):
            return None
        if (square := next(iter(squares.values()))) not in self._pins:
            self._pins.append(square)
        if task := trial.task_in_reach():
            plan = plan.model_copy(update={"steps": (intent, task)})
        shots = trial.volley()
        outcome = f"{firing} · {in_wounds(sum(shots))}" if shots else f" · {self._cover(trial)}"
        label = f"{pin(self._pins.index(square))} {words}{outcome}"
        return self._offering.offer(plan, label, self._facts(trial, shots), GO_TO, intent)

    def _to_any_square(self) -> Iterator[Offer]:
        """A march toward a typed square, after which the player is asked about the volley."""

        def plan(values: Values) -> Plan:
            move = Move(to=values.choice(places.SQUARE), facing=places.facing_of(values))
            return Plan(steps=(move,), then=None, exact=True)

        for option in self._question.options_to(Move):
            if option.form:
                yield self._offering.with_form(replace(option, menu=GO_TO), option.form, plan)

    def _squares(self, trial: Trial) -> dict[str, str]:
        """By id, where each figure that has moved in a trial stands."""
        before, after = self._survey.placed.stands, trial.survey.placed.stands
        moved = (f.id for f in self._movers if after[f.id].square != before[f.id].square)
        return {key: after[key].square for key in moved}

    def _facts(self, trial: Trial, shots: list[float]) -> str:
        volley = counted(len(shots), "shot") if shots else "No shots"
        return f"{volley}, and {self._cover(trial)}" + ". If all climbs succeed" * trial.climbed

    def _cover(self, trial: Trial) -> str:
        survey, position = trial.survey, trial.table.position
        members = position.present(self._estimates.activation.members)
        eyes = [survey.node(enemy) for enemy in position.enemies(members[0])]
        hidden = survey.hidden_from(eyes, [survey.node(figure) for figure in members])
        return f"{sum(map(bool, hidden))} of {len(members)} in cover"
