"""`/shoot`, `/brawl` and `/move`, which reach a question's plans and single actions by name."""

import re
from collections.abc import Callable, Mapping, Sequence

from bot.handlers.fight.play import Turn, offers_in
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui.choices import options_page
from rules.engine.intents import MOVE
from rules.engine.plans import Offers
from rules.engine.questions import Option, Question
from rules.errors import AmbiguousNameError
from rules.forms import Filled, Typed
from rules.names import find, matching
from rules.skirmish.planner.offering import GO_TO


async def act(request: Request, verb: str, typed: str, values: Mapping[str, Filled | None]) -> None:
    """Play what a command names. A target means a single action if one fits, or else a plan."""
    game = await request.game()
    game.require_fight()
    view = await game.look(game.require_seat(request.actor))
    turn = Turn(request, game, view, await offers_in(view))
    plans, actions = _plans(turn.offers, verb), _actions(turn.question, verb)
    if not (options := [*plans, *actions]):
        asked = turn.question.prompt.partition("\n")[0]
        raise RefusalError(
            f"You cannot {verb} just now. {asked} The newest message has your choices."
        )
    if picked := next((option for option in options if option.key == typed), None):
        await turn.choose(picked, values)
    elif (spelt := _spelt_out(typed, actions or plans, options)) and spelt.form:
        await turn.choose(spelt, {spelt.form.fields[0].key: typed.strip() or None})
    elif not typed.strip():
        await turn.choose((actions or plans)[0], values)
    else:
        await _choose_by_name(turn, typed, plans, actions, values)


async def offered(request: Request, verb: str) -> list[Option]:
    """What the actor could do with a slash command now, for its autocomplete."""
    game = await request.find_game()
    view = await game.look(game.seat_of(request.actor)) if game else None
    if view is None or view.question is None:
        return []
    return [*_plans(await offers_in(view), verb), *_actions(view.question, verb)]


def spellings(option: Option) -> tuple[str, ...]:
    return (option.label,)


def named(typed: str, options: Sequence[Option]) -> Option:
    by_key = {option.key: option for option in options}
    return by_key.get(typed) or find(typed, options, spellings, "choice")


async def _choose_by_name(
    turn: Turn,
    typed: str,
    plans: Sequence[Option],
    actions: Sequence[Option],
    values: Mapping[str, Filled | None],
) -> None:
    by_target = {plan.target or plan.key: plan for plan in reversed(plans)}

    def plan_names(plan: Option) -> tuple[str, ...]:
        return (turn.view.position.fighter(plan.target).name if plan.target else plan.label,)

    among = actions
    names: Callable[[Option], tuple[str, ...]] = spellings
    if not matching(typed, actions, spellings) and (
        not actions or matching(typed, by_target.values(), plan_names)
    ):
        among, names = list(by_target.values()), plan_names
    try:
        option = find(typed, among, names, "choice")
    except AmbiguousNameError as error:
        alike = Question(turn.question.seat, "", str(error), tuple(matching(typed, among, names)))
        await turn.request.show(options_page(alike, turn.route, 0))
    else:
        await turn.choose(option, values)


def _plans(offers: Offers | None, verb: str) -> list[Option]:
    options = (offer.option for offer in (offers.listed if offers else ()))
    going = verb == MOVE
    return list(
        {o.key: o for o in options if o.verb == verb or (going and o.menu == GO_TO)}.values()
    )


def _actions(question: Question, verb: str) -> list[Option]:
    return [option for option in question.options if option.verb == verb]


def _spelt_out(typed: str, among: Sequence[Option], options: Sequence[Option]) -> Option | None:
    """The first option that takes free text, such as a square, unless `typed` names one `among`."""
    if not re.search(r"\d", typed) and len(matching(typed, among, spellings)) == 1:
        return None
    return next((o for o in options if o.form and isinstance(o.form.fields[0], Typed)), None)
