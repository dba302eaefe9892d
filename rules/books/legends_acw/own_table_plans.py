"""Plans at an own table, for a posse or a figure: a shot, after any move, on one form at most."""

from collections.abc import Iterator
from dataclasses import replace

from rules.books.legends_acw.estimates import LegendsEstimates
from rules.books.legends_acw.lanes import stating
from rules.books.legends_acw.marching import HALF_MOVE
from rules.books.legends_acw.posse_plans import on_a_button, pressing, specials
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.trials import Trial
from rules.books.legends_acw.volleys import AT_WILL
from rules.engine.intents import Brawl, Intent, Interact, Move, Shoot
from rules.engine.plans import Offer, Offers, Plan
from rules.engine.questions import MORE, SHOOT_AT, Option
from rules.errors import InvalidInputError
from rules.forms import Filled
from rules.skirmish.planner.offering import Offering

_MOVE_AND_SHOOT = "Move, then shoot at…"
_MOST_BUTTONS = 4


def offers(estimates: LegendsEstimates) -> Offers:
    return _OwnTablePlans(estimates).offers()


class _OwnTablePlans:
    def __init__(self, estimates: LegendsEstimates) -> None:
        self._estimates, self._offering = estimates, Offering(estimates)
        self._question = estimates.question
        self._moves = [o for o in self._question.options if o.intent in (HALF_MOVE, Move())]

    def offers(self) -> Offers:
        question, offering = self._question, self._offering
        shots = [
            self._on_a_form(option, option.label, SHOOT_AT) for option in question.options_to(Shoot)
        ]
        moving = [list(self._moving_fire(move)) for move in reversed(self._moves)]
        firing = [*self._as_last_stated()][:1] or self._at_will(shots)
        firing += self._at_will([offer for offers in moving for offer in offers])
        others = [*self._full_move(), *pressing(offering)][:2]
        charges = (
            self._on_a_form(o, f"Charge {o.label}" if o.target else o.label, MORE)
            for o in question.options_to(Brawl)
        )
        listed = (
            *map(on_a_button, [*firing[: _MOST_BUTTONS - len(others)], *others]),
            *shots,
            *(offer for offers in moving for offer in offers),
            *specials(offering),
            *charges,
            offering.done(),
        )
        return Offers(question.figure, question.prompt, listed)

    @staticmethod
    def _at_will(listed: list[Offer]) -> list[Offer]:
        return [offer for offer in listed if offer.option.intent == AT_WILL]

    def _plan(self, *steps: Intent, values: dict[str, Filled] | None = None) -> Plan:
        """A plan that ends the card, unless a scenario's task may be in reach once it is done."""
        tasks = self._question.options_to(Interact) and not isinstance(steps[-1], Brawl)
        then = None if tasks else self._estimates.afterwards
        return Plan(steps=steps, then=then, exact=True, values=values or {})

    def _on_a_form(
        self, option: Option, label: str, menu: str, move: Option | None = None
    ) -> Offer:
        """A shot or a charge, after any move, with the form that it would open by itself."""
        steps = [each.intent for each in (move, option) if each and each.intent]
        assert option.form is not None
        key = f"{move.key}-{option.key}" if move else option.key
        like = replace(option, key=key, label=f"{label.removesuffix('…')}…", menu=menu)
        return self._offering.with_form(
            like, option.form, lambda values: self._plan(*steps, values=values.values)
        )

    def _as_last_stated(self) -> Iterator[Offer]:
        """Shots along a lane that was stated since the shooter and its target last moved."""
        estimates = self._estimates
        position = estimates.position
        figures = position.present(estimates.activation.members)
        for figure in figures if estimates.about_a_posse else [estimates.figure]:
            for option in self._question.options_to(Shoot):
                same = option.intent == AT_WILL or option.target == figure.last_target
                if same and figure.last_lane and (offer := self._along(option, figure.last_lane)):
                    yield offer

    def _along(self, option: Option, lane: Lane) -> Offer | None:
        """The shot along a stated lane, or None if that is too long for whoever is left to fire."""
        try:
            values = option.answer(stating(lane)).values
        except InvalidInputError:
            return None
        assert option.intent is not None
        words = f"Fire at {option.label}" if option.target else option.label
        label = f"{words} · {option.detail if option.settled else f'{lane}?'}"
        plan = self._plan(option.intent, values=values)
        return self._offering.offer(plan, label, intent=option.intent)

    def _moving_fire(self, move: Option) -> Iterator[Offer]:
        """The plain shots that a move would leave. A volley names its targets on its form."""
        if self._estimates.shots_wait or move.intent is None:
            return
        trial = Trial(self._estimates)
        trial.take(move.intent)
        seen = set()
        for option in (action.option for action in trial.menu.shots()):
            if option.target not in seen and not (option.target and self._estimates.about_a_posse):
                seen.add(option.target)
                words = f"fire at {option.label}" if option.target else "fire at will"
                yield self._on_a_form(option, f"{move.label}, {words}", _MOVE_AND_SHOOT, move)

    def _full_move(self) -> Iterator[Offer]:
        """A button for the full move, and for the half move too if the shots come later."""
        for move in self._moves[: 2 if self._estimates.shots_wait else 1]:
            assert move.intent is not None
            yield self._offering.offer(self._plan(move.intent), move.label, intent=move.intent)
