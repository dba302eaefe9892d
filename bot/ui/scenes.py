"""A fight in its channel: one message for each scene, edited as it unfolds."""

from bot.art.plates import Plate
from bot.game import Game, Scene
from bot.ui.board import board_of
from bot.ui.choices import option_rows
from bot.ui.letter import MOST_ROWS, Document, Letter, Post, Row, Style, button, colour
from bot.ui.routes import Route, Verb
from bot.ui.text import bold, clip, length, listed, pages, plain
from bot.ui.words import Cast, heading, illustrate, tell
from rules.engine.lobby import Pace
from rules.engine.questions import Question
from rules.engine.view import View
from rules.ground.position import placed_in

STORY_LENGTH = 1300
"""Leaves room for the prompt and the pings, even where a message must fall back to plain text."""

_PROMPT_LENGTH = 400


def unfold(
    game: Game,
    view: View,
    actor: str,
    *,
    preface: str = "",
    aside: str = "",
    afresh: bool = False,
    record: Document | None = None,
    hush: bool = False,
) -> list[Post]:
    """Move the game's scene on by an onlooker's view, and give the posts that show it.

    A new message starts with each scene, when one is full, and when somebody new is awaited,
    because an edit pings nobody. `afresh` starts one regardless. It pings only those who were
    not called last time, so one player's turns in a row make one ping.
    """
    stage, showing = _Stage(game), game.scene.post
    cast = Cast(view, [player.name for player in game.players], actor)
    called = _called(game, view)
    newly_called = afresh or not set(called) <= set(game.scene.called)
    if newly_called and not any(event.opens_scene for event in view.events):
        stage.carry_over()
    stage.say(preface)
    for event in view.events:
        if event.opens_scene:
            opening = heading(event, cast)
            stage.open(opening.title, opening.side)
        stage.say(tell(event, cast))
        if plate := illustrate(event):
            stage.close_with(plate)
    stage.say(aside)
    if game.scene.post != showing:
        game.scene.pings = tuple(seat for seat in called if seat not in game.pinged)
        game.scene.hushed = hush
    game.scene.called, game.pinged = called, called or game.pinged
    board = board_of(view)
    live = _letter(game.scene).model_copy(
        update=_controls(game, view, cast) | {"document": record, "board": board}
    )
    return [*stage.closed, Post(number=game.scene.post, letter=live, final=not game.open)]


def answer_rows(game: Game, view: View, question: Question) -> list[Row]:
    return option_rows(question.options, Route(Verb.ANSWER, game.id, str(view.key)), MOST_ROWS - 1)


def hand_label(view: View) -> str:
    return "My hand" if view.book.deals_hands else "My plans"


def _has_plans(view: View) -> bool:
    """Whether anybody has anything to see in private, going by public facts."""
    book, position = view.book, view.position
    hiding = any(figure.hidden for figure in position.fighters)
    return (
        book.deals_hands
        or hiding
        or any(book.plans(position, s.number, {}) for s in position.seats)
    )


def private_question(game: Game, view: View, question: Question) -> Letter:
    """A question with its options, over the map as the asked seat knows it."""
    rows = tuple(answer_rows(game, view, question))
    return Letter(text=prompt(question), rows=rows, board=board_of(view))


def prompt(question: Question) -> str:
    whole = f"{question.prompt}\n{question.aside}".strip()
    first, _, rest = clip(whole, _PROMPT_LENGTH * 3 // 4).partition("\n")
    return f"▶️ {bold(first)}" + (f"\n{plain(rest)}" if rest else "")


class _Stage:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.closed: list[Post] = []

    def open(self, title: str, side: int | None) -> None:
        scene = self.game.scene
        shown = scene.lines or scene.title
        self.closed.append(Post(number=scene.post, letter=_letter(scene) if shown else None))
        self.game.scene = Scene(post=self.game.next_post(), title=title, side=side)

    def carry_over(self) -> None:
        self.open("", self.game.scene.side)

    def close_with(self, plate: Plate) -> None:
        letter = _letter(self.game.scene).model_copy(update={"plate": plate.filed()})
        self.carry_over()
        self.closed[-1] = self.closed[-1].model_copy(update={"letter": letter})

    def say(self, words: str) -> None:
        for page in pages(words.split("\n"), STORY_LENGTH) if words else ():
            if length("\n".join(self.game.scene.lines + page)) > STORY_LENGTH:
                self.carry_over()
            self.game.scene.lines += page


def _letter(scene: Scene) -> Letter:
    return Letter(title=scene.title, text="\n".join(scene.lines).strip(), colour=colour(scene.side))


def _called(game: Game, view: View) -> tuple[int, ...]:
    seats = view.awaited
    if game.undo_asked_by is not None:
        side = view.position.seats[game.undo_asked_by].side
        seats = tuple(seat.number for seat in view.position.seats if seat.side != side)
    return tuple(seat for seat in seats if game.players[seat].user_id)


def _controls(game: Game, view: View, cast: Cast) -> dict[str, object]:
    asked = [question for question in view.questions if game.players[question.seat].user_id]
    if not asked:
        return {}
    first, key = asked[0], str(view.key)
    asking = prompt(first)
    if len(asked) > 1 or first.live_only:
        asking += f"\nWaiting for {listed([cast.player(q.seat) for q in asked])}."
    if first.options and len({tuple(o.key for o in q.options) for q in asked}) == 1:
        rows = answer_rows(game, view, first)
    else:
        rows = [(button(Route(Verb.ANSWER, game.id, key), "Answer in private", Style.PRIMARY),)]
    if game.undo_asked_by is None:
        labels = {
            Verb.HAND: hand_label(view),
            Verb.STATUS: "Status",
            Verb.UNDO: "Undo",
            Verb.MORE: "More",
        }
        if view.pace is Pace.POST and view.book.uses_posses:
            labels = {
                Verb.HAND: hand_label(view),
                Verb.QUEUE: "Queue",
                Verb.RECAP: "Catch up",
                Verb.MORE: "More",
            }
        if not _has_plans(view):
            del labels[Verb.HAND]
        if placed_in(view.position):
            labels = {Verb.MAP: "Map"} | labels
        rows.append(
            tuple(button(Route(verb, game.id, key), label) for verb, label in labels.items())
        )
    else:
        rows.append(
            (
                button(Route(Verb.ALLOW_UNDO, game.id, key), "Allow the undo", Style.SUCCESS),
                button(Route(Verb.REFUSE_UNDO, game.id, key), "Refuse it", Style.DANGER),
                button(Route(Verb.HAND, game.id, key), hand_label(view)),
            )
        )
    users = tuple(game.players[seat].user_id for seat in game.scene.called)
    users = users or (game.referee.user_id,)
    return {
        "content": " ".join(f"<@{user}>" for user in users) + ", your call.",
        "pings": tuple(game.players[seat].user_id for seat in game.scene.pings)
        if game.scene.called
        else users,
        "hushed": game.scene.hushed,
        "text": f"{_letter(game.scene).text}\n\n{clip(asking, _PROMPT_LENGTH)}".strip(),
        "rows": tuple(rows),
    }
