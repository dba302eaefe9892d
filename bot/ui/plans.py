"""Lays a question's plans out: up to four buttons and Done, and then three menus."""

from bot.ui.choices import menu
from bot.ui.message import Row, Style, button
from bot.ui.routes import Route
from rules.engine.plans import Offers
from rules.engine.questions import MORE, Option, Question

STEP_BY_STEP = "steps"
"""The item that opens a panel of every single action."""

_TO_SQUARE = "@"


def square_item(square: str) -> str:
    """The item of a control that sends the figure to a square."""
    return _TO_SQUARE + square


def square_named(item: str) -> str | None:
    return item.removeprefix(_TO_SQUARE) if item.startswith(_TO_SQUARE) else None


def plan_rows(offers: Offers, question: Question, route: Route) -> list[Row]:
    menus: dict[str, dict[str, Option]] = {"": {}, MORE: {}}
    for option in (offer.option for offer in offers.listed):
        menus.setdefault(option.menu, {}).setdefault(option.key, option)
    *plans, done = menus.pop("").values()
    buttons = [button(route.to(plan.key), plan.label, Style.PRIMARY) for plan in plans]
    others = [o for o in question.options if o.figures and offers.figure not in o.figures]
    steps = Option(STEP_BY_STEP, "Step by step…", "Every single action, one at a time")
    last = [steps, *menus.pop(MORE).values(), *others]
    named = {name: list(options.values()) for name, options in menus.items()}
    named["Someone else, or step by step…" if others else "Something else, or step by step…"] = last
    return [
        (*buttons, button(route.to(done.key), done.label)),
        *(menu(name, named[name], route.to(f"menu-{n}")) for n, name in enumerate(named)),
    ]
