"""Lays options and choices out as buttons and menus."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.ui.message import (
    MENU_LENGTH,
    MOST_ROWS,
    ROW_WIDTH,
    Button,
    Item,
    Menu,
    Message,
    Row,
    Style,
    button,
    menu_of,
)
from bot.ui.paging import page_item, page_of_entries
from bot.ui.routes import Route
from rules.content.ready_made import READY_MADE
from rules.engine.intents import BRAWL
from rules.engine.questions import MORE, Option, Question
from rules.forms import Choice
from rules.narration.text import plain


def option_rows(options: Sequence[Option], route: Route, rows: int) -> list[Row]:
    """Fit options into so many rows. Whatever does not fit is a page away."""
    menus = _by_menu(options)
    buttons = menus.pop("", [])
    named = [name for name in menus if name != MORE]
    if len(menus) + bool(buttons) > rows and len(named) > 1:
        brawls = [name for name in named[1:] if menus[name][0].verb == BRAWL]
        menus = _joined(menus, named[0], (brawls or named[1:])[0])
    if len(buttons) > ROW_WIDTH * max(rows - len(menus), 0):
        menus, buttons = {"Choose…": buttons, **menus}, []
    if len(menus) > rows:
        menus = {"Choose…": list(options)}
    rare = menus.pop(MORE, None)
    laid: list[Row] = [menu(name, listed, route) for name, listed in menus.items()]
    laid += in_rows([button(route.to(o.key), o.label, Style.PRIMARY) for o in buttons])
    if rare:
        laid.append(menu(MORE, rare, route))
    return [
        row.model_copy(update={"id": str(route.to(f"menu-{number}"))})
        if isinstance(row, Menu)
        else row
        for number, row in enumerate(laid)
    ]


def menu(placeholder: str, options: Sequence[Option], route: Route, of: str = "") -> Menu:
    items = [Item(value=o.key, label=o.label, detail=o.detail) for o in options]
    if len(items) > MENU_LENGTH:
        rest = Item(value=page_item(0, of), label="All the choices…", detail="Opens a longer list")
        items[MENU_LENGTH - 1 :] = [rest]
    return menu_of(route, placeholder, items)


def choice_menu(route: Route, placeholder: str, choices: Iterable[Choice]) -> Menu:
    items = (Item(value=each.key, label=each.label, detail=each.detail) for each in choices)
    return menu_of(route, placeholder, items)


def ready_made_choices() -> list[Choice]:
    return [Choice(key, posse.name, posse.blurb) for key, posse in READY_MADE.items()]


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [tuple(buttons[at : at + ROW_WIDTH]) for at in range(0, len(buttons), ROW_WIDTH)]


def options_page(
    question: Question, route: Route, number: int, back: Sequence[Button] = (), of: str = ""
) -> Message:
    """Every option of a question, a hundred to a page."""
    menus = _by_menu(question.options)
    chunks = [
        (name, start, listed[start : start + MENU_LENGTH])
        for name, listed in menus.items()
        for start in range(0, len(listed), MENU_LENGTH)
    ]
    page = page_of_entries(chunks, number, MOST_ROWS - 1)
    rows: list[Row] = [
        menu(
            f"{name or 'Choose…'} {start + 1} to {start + len(chunk)}"
            if len(menus[name]) > MENU_LENGTH
            else name or "Choose…",
            chunk,
            route.to(f"menu-{row}"),
        )
        for row, (name, start, chunk) in enumerate(page.entries)
    ]
    rows += in_rows([*page.buttons(route, of), *back])
    return Message(text=plain(question.prompt), rows=tuple(rows))


def _by_menu(options: Sequence[Option]) -> dict[str, list[Option]]:
    menus: dict[str, list[Option]] = {}
    for option in options:
        menus.setdefault(option.menu, []).append(option)
    return menus


def _joined(menus: dict[str, list[Option]], first: str, second: str) -> dict[str, list[Option]]:
    """Make one menu of two, in which the second's options say what they do."""
    extra = [replace(o, label=f"{o.verb.title()}: {o.label}") for o in menus[second]]
    one, other = (menu.removesuffix("…").split()[0] for menu in (first, second))
    name = f"{one} or {other.lower()}…"
    return {name: menus[first] + extra} | {
        n: o for n, o in menus.items() if n not in (first, second)
    }
