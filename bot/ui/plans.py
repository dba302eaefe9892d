"""Lays a question's plans out: up to four buttons and Done, and then three menus."""

from dataclasses import replace

from bot.ui.choices import menu, options_page
from bot.ui.message import Message, Row, Style, button
from bot.ui.routes import Route
from rules.engine.plans import Assignment, Offers
from rules.engine.questions import MORE, Option, Question

STEP_BY_STEP = "steps"
"""The item that opens a panel of every single action."""

PLANS = "plans"
"""Tells the pages of plans from those of single actions."""

_TO_SQUARE = "@"


def square_item(square: str) -> str:
    """The item of a control that sends the figure to a square."""
    return _TO_SQUARE + square


def square_named(item: str) -> str | None:
    return item.removeprefix(_TO_SQUARE) if item.startswith(_TO_SQUARE) else None


def plan_rows(offers: Offers, question: Question, route: Route) -> list[Row]:
    *plans, done = _listed_under(offers)[""]
    buttons = [button(route.to(plan.key), plan.label, Style.PRIMARY) for plan in plans]
    menus = enumerate(_menus(offers, question).items())
    return [
        (*buttons, button(route.to(done.key), done.label)),
        *(menu(name, options, route.to(f"menu-{n}"), PLANS) for n, (name, options) in menus),
    ]


def on_buttons(offers: Offers) -> dict[str, Assignment]:
    """The plans that one tap on a button gives, by key."""
    tapped = (offer for offer in offers.listed if not (offer.option.menu or offer.option.form))
    return {offer.option.key: offer.assign(offer.option.answer()) for offer in tapped}


def plans_page(offers: Offers, question: Question, route: Route, number: int) -> Message:
    """Every entry of the menus, for when one of them is too long to show."""
    menus = _menus(offers, question)
    options = tuple(replace(option, menu=name) for name in menus for option in menus[name])
    return options_page(
        Question(question.seat, "", offers.prompt, options), route, number, of=PLANS
    )


def _menus(offers: Offers, question: Question) -> dict[str, list[Option]]:
    """The menus by their placeholders. The other groups come early, so as never to be cut off."""
    menus = {name: options for name, options in _listed_under(offers).items() if name}
    others = [o for o in question.options if o.figures and offers.figure not in o.figures]
    steps = Option(STEP_BY_STEP, "Step by step…", "Every single action, one at a time")
    last = "Someone else, or step by step…" if others else "Something else, or step by step…"
    rare = menus.pop(MORE, [])
    return menus | {last: [steps, *others, *rare]}


def _listed_under(offers: Offers) -> dict[str, list[Option]]:
    """The plans by the menu that each names, without repeats. Buttons name none."""
    menus: dict[str, dict[str, Option]] = {}
    for option in (offer.option for offer in offers.listed):
        menus.setdefault(option.menu, {}).setdefault(option.key, option)
    return {name: list(options.values()) for name, options in menus.items()}
