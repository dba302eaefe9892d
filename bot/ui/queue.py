"""A player's queued orders, and the form that adds one."""

from collections.abc import Sequence

from bot.game import Game
from bot.ui.board import board_of
from bot.ui.choices import choice_menu
from bot.ui.figures import known_as
from bot.ui.message import MENU_LENGTH, Message, Row, Style, button
from bot.ui.routes import Route, Verb
from rules.cards import Card
from rules.engine.intents import (
    Advance,
    Aim,
    Attack,
    Brawl,
    Delegate,
    Directed,
    Finish,
    Intent,
    Move,
    Reload,
    Shoot,
    TakeCover,
)
from rules.engine.plans import Plan
from rules.engine.view import View
from rules.errors import InvalidInputError, StaleQuestionError
from rules.forms import Choice, Field, Form, OneOf, Typed, Values
from rules.ground.placement import placement_of
from rules.narration.text import bold, plain
from rules.opponents.queue import Queue, QueuedPlan, card_in_play

EVERYONE, CLEAR = "everyone", "clear"
WHO, FIRST, THEN, TARGET, SQUARE = "who", "first", "then", "target", "square"

_ANYONE = "anyone"
_INTENTS: dict[type[Intent], tuple[str, str]] = {
    Attack: ("Attack", "Take any fair shot; otherwise reload, brawl or close in"),
    Shoot: ("Shoot", "From where they stand, reloading if need be"),
    Brawl: ("Brawl or charge", ""),
    Move: ("Move to the square", "Or as near as one move gets"),
    Advance: ("Advance", "Toward the target, or the nearest enemy"),
    TakeCover: ("Take cover", ""),
    Aim: ("Aim", "Once, at the target if you name one"),
    Reload: ("Reload", ""),
    Delegate: ("Let Sharp decide", ""),
    Finish: ("Do nothing", ""),
}
_BY_KIND = {intent.model_fields["kind"].default: intent for intent in _INTENTS}
_NEED_A_MAP = (Attack, Move, Advance, TakeCover, Delegate)


def intents(view: View, first: bool) -> tuple[Choice, ...]:
    """What can be followed in a fight, as a figure's first action or else as its later ones."""
    barred: list[type[Intent]] = [] if placement_of(view.position) else [*_NEED_A_MAP]
    if not (view.book.can_aim and (first or view.book.aim_lasts)):
        barred.append(Aim)
    return tuple(Choice(key, *_INTENTS[i]) for key, i in _BY_KIND.items() if i not in barred)


def slots(view: View) -> list[Choice]:
    """What orders can be queued on: the cards that are left, or else the figures."""
    if not view.book.deals_hands:
        return _groups(view)
    choosing = view.question and any(option.figures for option in view.question.options)
    return [
        Choice(held.card.code, held.card.name, held.title)
        for held in view.hand.cards
        if not held.played or (choosing and held.card == card_in_play(view))
    ]


def queue_panel(game: Game, view: View, queue: Queue, note: str = "") -> Message:
    lines = [_line(view, order) for order in queue.current(view) if not _spent(view, order)]
    route = Route(Verb.QUEUE, game.id, str(view.position.turn))
    rows: list[Row] = []
    offered = slots(view)
    for start in range(0, min(len(offered), 4 * MENU_LENGTH), MENU_LENGTH):
        some = offered[start : start + MENU_LENGTH]
        rows.append(choice_menu(route.to(f"menu-{start}"), "Queue orders for…", some))
    everyone = button(route.to(EVERYONE), "Orders for everyone else", Style.PRIMARY)
    rows.append((everyone, *[button(route.to(CLEAR), "Clear them")] * bool(lines)))
    advice = "I play these when they are called, and ask you only if one cannot be followed."
    return Message(
        content=note,
        title="Queued orders",
        text="\n".join([*(lines or ["Nothing is queued."]), "", advice]),
        rows=tuple(rows),
        board=board_of(view, whole=True),
    )


def _spent(view: View, order: QueuedPlan) -> bool:
    return order.card is not None and order.card.code not in (slot.key for slot in slots(view))


def _line(view: View, order: QueuedPlan) -> str:
    who = _names(view, order.figures) or "Everyone else"
    card = f"{order.card.name}: " if order.card else ""
    steps: tuple[Intent, ...] = (*order.plan.steps, order.plan.then or Finish())
    doing = ", then ".join(dict.fromkeys(_INTENTS[type(step)][0].lower() for step in steps))
    targets = [step.target for step in steps if isinstance(step, Directed) and step.target]
    aims = [view.position.fighter(target).name for target in targets]
    aims += [step.to for step in steps if isinstance(step, Move)]
    aim = f" ({', '.join(dict.fromkeys(aims))})" if aims else ""
    why = "; ".join(dict.fromkeys(order.reasons.values()))
    spoilt = (
        f" ⚠️ {_names(view, order.spoilt)} could not{why and ': '}{why}." if order.spoilt else ""
    )
    return f"- {bold(card + who)}: {plain(doing + aim)}.{plain(spoilt)}"


def order_form(view: View, queue: Queue, slot: str) -> Form:
    offered = {choice.key: choice.label for choice in slots(view)} | {EVERYONE: "everyone else"}
    if slot not in offered:
        raise StaleQuestionError
    placed = placement_of(view.position)
    firsts, thens = intents(view, first=True), intents(view, first=False)
    assert view.seat is not None
    foes = [
        foe for own in view.position.standing(view.seat)[:1] for foe in view.position.enemies(own)
    ]
    targets = (Choice(_ANYONE, "Whoever is best"), *(Choice(foe.id, foe.name) for foe in foes))
    fields: list[Field] = [
        OneOf(FIRST, "First", firsts, firsts[0].key),
        OneOf(THEN, "And then", thens, thens[0].key),
        OneOf(TARGET, "Target", targets, _ANYONE),
    ]
    if placed:
        field = placed.field

        def square(typed: str) -> str:
            return field.names[field.find(typed)] if typed.strip() else ""

        fields.append(Typed(SQUARE, "Square, for a move", square, hint="Such as K12", default=""))
    if view.book.deals_hands and slot != EVERYONE and (groups := _groups(view)):
        busy = {order.figures[0] for order in queue.current(view) if order.figures}
        idle = next((group for group in groups if group.key not in busy), groups[0])
        fields.insert(0, OneOf(WHO, "Who acts?", tuple(groups), idle.key))
    return Form(f"Orders for {offered[slot]}", tuple(fields))


def read_order(view: View, slot: str, chosen: Values) -> QueuedPlan:
    assert view.seat is not None
    by_cards, leader = view.book.deals_hands, chosen.values.get(WHO, slot)
    groups = view.book.groups(view.position, view.seat)
    return QueuedPlan(
        plan=Plan.model_validate(
            {"steps": [_read_intent(chosen, FIRST)], "then": _read_intent(chosen, THEN)}
        ),
        card=Card.parse(slot) if by_cards and slot != EVERYONE else None,
        figures=next((group for group in groups if group[0] == leader), ()),
        turn=view.position.turn if by_cards else None,
    )


def _read_intent(chosen: Values, key: str) -> Intent:
    kind = _BY_KIND[chosen.choice(key)]
    if kind is Move:
        if not (square := str(chosen.values.get(SQUARE, ""))):
            raise InvalidInputError("A move needs its square. Type one, such as K12.")
        return Move(to=square)
    target = chosen.choice(TARGET).removeprefix(_ANYONE)
    return kind.model_validate({"target": target} if issubclass(kind, Directed) else {})


def _groups(view: View) -> list[Choice]:
    assert view.seat is not None
    return [Choice(g[0], _names(view, g)) for g in view.book.groups(view.position, view.seat)]


def _names(view: View, figures: Sequence[str]) -> str:
    return ", ".join(known_as(view.position.fighter(key)) for key in figures)
