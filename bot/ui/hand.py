"""A player's hand and plans, in a DM or behind My hand."""

from bot.game import Game
from bot.ui.board import board_of
from bot.ui.choices import in_rows, menu
from bot.ui.message import MOST_ROWS, ROW_WIDTH, Message, Row, Style, button, colour
from bot.ui.paging import page_item
from bot.ui.routes import Route, Verb
from rules.engine.questions import Question
from rules.engine.rulebook import HeldCard
from rules.engine.view import View
from rules.forms import Several
from rules.narration.text import bold, listed, plain


def hand_dm(game: Game, view: View) -> Message:
    """A hand as a DM. It has no controls, so that closed DMs never hold a game up."""
    link = f"[Back to the table]({game.link}) in {plain(game.place)}"
    return _message(view, [*_cards(view), "", link])


def hand_panel(game: Game, view: View, note: str = "") -> Message:
    rows: list[Row] = []
    buttons = []
    if (question := view.question) and question.live_only:
        answer = Route(Verb.ANSWER, game.id, str(view.key))
        buttons += [button(answer.to(o.key), o.label, Style.SUCCESS) for o in question.options]
    for plan in view.fight_orders:
        route = Route(Verb.ORDER, game.id, plan.topic)
        if len(plan.options) == 1:
            buttons.append(button(route.to(plan.options[0].key), plan.options[0].label))
        elif len(rows) < MOST_ROWS - 1:
            rows.append(menu(_setting(plan), plan.options, route))
        else:
            buttons.append(button(route.to(page_item(0)), _setting(plan)))
    buttons.append(button(Route(Verb.ORDERS, game.id), "Standing orders"))
    lines = [*_cards(view), "", *filter(None, map(_plan, view.fight_orders))]
    rows += in_rows(buttons[:ROW_WIDTH])
    return _message(view, lines).model_copy(update={"content": note, "rows": tuple(rows)})


def _message(view: View, lines: list[str]) -> Message:
    assert view.seat is not None
    turn = view.position.turn
    hiding = any(figure.hidden for figure in view.position.standing(view.seat))
    return Message(
        board=board_of(view, whole=True) if hiding else None,
        title=f"Your hand, turn {turn}" if view.hand.cards else "Your plans",
        text="\n".join(lines).strip() or "There is nothing to plan just now.",
        colour=colour(view.position.seats[view.seat].side),
        hand=view.hand if view.hand.cards else None,
    )


def _cards(view: View) -> list[str]:
    counters = [
        f"{bold(figure.name)} is {plain(figure.figure.name)}."
        for figure in view.position.standing(view.seat)
        if figure.hidden
    ]
    combinations = [f"🃏 {bold(title)}: {plain(text)}" for title, text in view.hand.combinations]
    return [*map(_card, view.hand.cards), *combinations, *counters]


def _card(held: HeldCard) -> str:
    if held.played:
        return f"~~{held.card.name}~~ (played)"
    title = (
        f"{held.title}. "
        if held.title not in ("", held.card.name, held.card.rank.name.title())
        else ""
    )
    return bold(held.card.name) + (f": {plain(title + held.effect)}" if held.effect else "")


def _setting(plan: Question) -> str:
    return f"{plan.prompt}: {plan.option(plan.default).label}"


def _plan(plan: Question) -> str:
    """What is ticked on a plan's form. One without a form says it on its own menu."""
    option = plan.options[0]
    if option.form is None:
        return ""
    ticked = [
        f"- {plain(field.label)}: {plain(listed(names))}"
        for field in option.form.fields
        if isinstance(field, Several)
        and (names := [choice.label for choice in field.choices if choice.key in field.default])
    ]
    return "\n".join([bold(plan.prompt), *ticked]) if ticked else ""
