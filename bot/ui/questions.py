"""Shows a question in a message: its prompt, its pings and its controls."""

from collections.abc import Sequence

from bot.game import Game
from bot.ui.board import board_of
from bot.ui.choices import option_rows
from bot.ui.details import details_button
from bot.ui.message import MOST_ROWS, ROW_WIDTH, Button, Message, Row, Style, button
from bot.ui.plans import plan_rows
from bot.ui.routes import Route, Verb
from bot.ui.staging import staging_buttons
from bot.ui.text import clip
from rules.engine.lobby import Pace
from rules.engine.plans import Offers
from rules.engine.questions import Question
from rules.engine.view import View
from rules.ground.placement import placement_of
from rules.narration.narrator import Names
from rules.narration.text import bold, listed, plain
from rules.skirmish.scenarios.own_deployment import SETTING_THE_SCENE

_PROMPT_LENGTH = 400
_LABEL_LENGTH = 40


def with_controls(story: Message, game: Game, view: View, names: Names) -> Message:
    """A scene's message, with the prompt, pings and controls for those who are awaited."""
    asked = [question for question in view.questions if game.players[question.seat].user_id]
    if not asked and game.undo_asked_by is None:
        return story
    asking = prompt(asked[0], view.offers) if asked else ""
    if len(asked) > 1 or any(question.live_only for question in asked):
        asking += f"\nWaiting for {listed([names.player(q.seat) for q in asked])}."
    asking = clip(asking, _PROMPT_LENGTH) + (_default(game, asked[0]) if asked else "")
    scene, referee = game.scene, (game.referee.user_id,)
    called = tuple(dict.fromkeys(game.players[seat].user_id for seat in scene.called))
    pings = tuple(dict.fromkeys(game.players[seat].user_id for seat in scene.pings))
    return story.model_copy(
        update={
            "content": " ".join(f"<@{user}>" for user in called or referee) + ", your call.",
            "pings": pings if called else referee,
            "hushed": scene.hushed,
            "text": f"{story.text}\n\n{asking}".strip(),
            "rows": (*_answers(game, view, asked), _table_buttons(game, view)),
        }
    )


def answer_rows(game: Game, view: View, question: Question) -> list[Row]:
    """A question's plans, or if it has none, its options."""
    route = Route(Verb.ANSWER, game.id, str(view.key))
    if view.offers:
        return plan_rows(view.offers, question, route)
    rows = option_rows(question.options, route, MOST_ROWS - 1)
    return [tuple(staging_buttons(game)), *rows] if question.topic == SETTING_THE_SCENE else rows


def single_actions(game: Game, view: View, question: Question) -> Message:
    """The panel for playing step by step."""
    route = Route(Verb.ANSWER, game.id, str(view.key))
    rows = tuple(option_rows(question.options, route, MOST_ROWS))
    return Message(
        text=prompt(question), rows=rows, board=board_of(view) if question.private else None
    )


def hand_label(view: View) -> str:
    return "My hand" if view.book.deals_hands else "My plans"


def private_question(game: Game, view: View, question: Question) -> Message:
    """A question with its options, over the map as the asked seat knows it."""
    rows = tuple(answer_rows(game, view, question))
    board = board_of(view, view.offers, game.traces.since(view.seat))
    text = prompt(question, view.offers) + _default(game, question)
    return Message(text=text, rows=rows, board=board)


def prompt(question: Question, offers: Offers | None = None) -> str:
    whole = f"{(offers or question).prompt}\n{question.aside}".strip()
    first, _, rest = clip(whole, _PROMPT_LENGTH * 3 // 4).partition("\n")
    buttons = (o for o in question.options if question.interrupt and o.detail and not o.menu)
    effects = (f"- {bold(o.label)}: {plain(o.detail)}" for o in buttons if o.detail not in rest)
    return "\n".join(filter(None, [f"▶️ {bold(first)}", plain(rest), *effects]))


def _default(game: Game, question: Question) -> str:
    """A line that says what becomes of an interrupt that is not answered, and when."""
    if not (question.interrupt and game.timing_out and game.due):
        return ""
    choice = "the default"
    if question.options:
        choice = bold(clip(question.option(question.default_answer().option).label, _LABEL_LENGTH))
    return f"\n⏱️ With no answer, {choice} is taken <t:{int(game.due.timestamp())}:R>."


def _answers(game: Game, view: View, asked: Sequence[Question]) -> list[Row]:
    """The controls that answer. Options are shown only if public, and the same for all asked."""
    if not asked:
        return []
    if asked[0].options and len({tuple(o.key for o in q.options) for q in asked}) == 1:
        return answer_rows(game, view, asked[0])
    route = Route(Verb.ANSWER, game.id, str(view.key))
    return [(button(route, "Answer in private", Style.PRIMARY),)]


def _table_buttons(game: Game, view: View) -> tuple[Button, ...]:
    def to(verb: Verb, label: str, style: Style = Style.SECONDARY) -> Button:
        return button(Route(verb, game.id, str(view.key)), label, style)

    details = details_button(game.id, [game.scene.passage])
    if game.undo_asked_by is not None:
        return (
            to(Verb.ALLOW_UNDO, "Allow the undo", Style.SUCCESS),
            to(Verb.REFUSE_UNDO, "Refuse it", Style.DANGER),
            to(Verb.HAND, hand_label(view)),
            *filter(None, [details]),
        )
    buttons = [to(Verb.MAP, "Map")] if placement_of(view.position) else []
    if _has_plans(view):
        buttons.append(to(Verb.HAND, hand_label(view)))
    if view.pace is Pace.POST and view.book.uses_posses:
        spare = to(Verb.RECAP, "Catch up")
        buttons += [to(Verb.QUEUE, "Queue"), spare]
    else:
        spare = to(Verb.STATUS, "Status")
        buttons += [spare, to(Verb.UNDO, "Undo")]
    buttons.append(to(Verb.MORE, "More"))
    if details:
        buttons.insert(buttons.index(spare), details)
    if len(buttons) > ROW_WIDTH:
        buttons.remove(spare)  # It is under More too.
    return tuple(buttons)


def _has_plans(view: View) -> bool:
    """Whether anybody has anything to see in private, going by public facts."""
    book, position = view.book, view.position
    hiding = any(figure.hidden for figure in position.fighters)
    return (
        book.deals_hands
        or hiding
        or any(book.fight_orders(position, s.number, {}) for s in position.seats)
    )
