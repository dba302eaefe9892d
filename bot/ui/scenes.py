"""A fight in its channel: one message for each scene, edited as it unfolds."""

from bot.art.plates import Plate
from bot.game import Game, Scene
from bot.ui.asking import with_controls
from bot.ui.board import board_of
from bot.ui.letter import Document, Letter, Post, colour
from bot.ui.text import length, pages
from bot.ui.words import Cast, heading, illustrate, tell
from rules.engine.view import View

STORY_LENGTH = 1300
"""Leaves room for the prompt and the pings, even where a message must fall back to plain text."""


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
    story = _letter(game.scene).model_copy(update={"document": record, "board": board_of(view)})
    live = with_controls(story, game, view, cast)
    return [*stage.closed, Post(number=game.scene.post, letter=live, final=not game.open)]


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
