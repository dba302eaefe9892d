"""A fight in its channel: one message for each scene, edited as it unfolds."""

from collections.abc import Set

from bot.art.illustrations import Illustration, illustrate
from bot.game import Game, Scene
from bot.tutorial.lessons import lesson_after, lesson_before_prompt
from bot.ui.board import board_of
from bot.ui.details import details_button
from bot.ui.message import Message, Post, colour
from bot.ui.questions import with_controls
from bot.ui.text import length, pages
from bot.ui.undo import remember
from rules.engine.view import View
from rules.narration.folding import Clause, Line, alone, in_full
from rules.narration.narrator import Heading, Names, heading, parts_of
from rules.narration.sides import badge
from rules.narration.text import bold

STORY_LENGTH = 1300
"""Leaves room for the prompt and the pings, even where a message must fall back to plain text."""
_ROOMY = 900


def advance_scene(
    game: Game,
    view: View,
    actor: str,
    *,
    preface: str = "",
    aside: str = "",
    new_message: bool = False,
    hush: Set[int] = frozenset(),
    calling: bool = True,
) -> list[Post]:
    """Add the events of a public view to the game's scene, and return the posts that show it.

    A new message starts with each scene but a minor one, when a message is full, and when somebody
    must be pinged, which an edit cannot do. `new_message` starts one regardless. Those who were
    called last time are not pinged, so one player's turns in a row make one ping. The seats in
    `hush` are named without a sound.
    """
    writer, showing = _SceneWriter(game), game.scene.post
    unseen = {event.unmasks for event in view.events if event.unmasks}
    names = Names(view, [player.name for player in game.players], actor, unseen)
    called = _called(game, view) if calling else ()
    needs_a_message = new_message or not set(called) <= {*game.scene.called, *game.pinged}
    openers = [event for event in view.events if event.opens_scene]
    if needs_a_message and not openers:
        writer.carry_over()
    writer.say(preface.strip())
    words = []
    for event in view.events:
        if event.opens_scene:
            writer.begin(heading(event, names), apart=needs_a_message and event is openers[-1])
        unseen.discard(event.unmasks)
        parts = parts_of(event, names)
        words.append("\n".join(map(alone, parts)))
        for part in parts:
            writer.tell(part)
        writer.say(lesson_after(game, event, view))
        if illustration := illustrate(event):
            writer.close_with(illustration)
    writer.say(aside.strip())
    writer.say(lesson_before_prompt(game, view))
    remember(game, view.events, words)
    if game.scene.post != showing:
        # A message sounds for all whom it pings, or for none.
        unaware = tuple(seat for seat in called if seat not in game.pinged)
        loud = tuple(seat for seat in unaware if seat not in hush)
        game.scene.pings, game.scene.hushed = loud or unaware, bool(unaware) and not loud
    game.scene.called, game.pinged = called, called or game.pinged
    story = _message(game).model_copy(
        update={
            "board": board_of(view, view.offers if called else None, game.traces.since(*called))
        }
    )
    live = with_controls(story, game, view, names)
    return [*writer.closed, writer.post(live, final=not game.open)]


class _SceneWriter:
    """Appends to a game's scene, and collects the posts of the messages that it closes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.closed: list[Post] = []
        self._working: list[str] = []

    def post(self, message: Message | None, final: bool = True) -> Post:
        """The post of the newest message, which takes the working that has been gathered."""
        scene, working, self._working = self.game.scene, "\n".join(self._working), []
        return Post(
            number=scene.post, message=message, final=final, scene=scene.number, working=working
        )

    def begin(self, opening: Heading, apart: bool) -> None:
        """Begin a scene. A minor one shares a message that has room, unless `apart`."""
        scene = self.game.scene
        roomy = (scene.title or scene.lines) and length("\n".join(scene.lines)) < _ROOMY
        if apart or not (opening.minor and roomy):
            self.open(opening.title, opening.side)
        else:
            mark = "" if opening.side is None else f"{badge(opening.side)} "
            scene.lines += ["", mark + bold(opening.title)]
            scene.side = scene.side if scene.side == opening.side else None
        self._working += ["", bold(opening.title)] if opening.title else []
        self.game.scene.last_line = Line(understood=opening.figure)

    def open(self, title: str, side: int | None) -> None:
        scene = self.game.scene
        shown = scene.lines or scene.title
        self.closed.append(self.post(_message(self.game) if shown else None))
        self.game.scene = Scene(post=self.game.next_post(), title=title, side=side)

    def carry_over(self) -> None:
        scene = self.game.scene
        self.open("", scene.side)
        self.game.scene.first_post = scene.number

    def close_with(self, illustration: Illustration) -> None:
        message = _message(self.game).model_copy(update={"illustration": illustration})
        self.carry_over()
        self.closed[-1] = self.closed[-1].model_copy(update={"message": message})

    def tell(self, part: str | Clause) -> None:
        """Add a part of an event's words, to the last line if it will fold into that."""
        if isinstance(part, str):
            self.say(part)
        else:
            self._fold(part)
            self.game.scene.abridged |= bool(part.working)
        self._working.append(in_full(part))

    def say(self, words: str) -> None:
        for page in pages(words.split("\n"), STORY_LENGTH) if words else ():
            if not _fits(self.game.scene.lines + page):
                self.carry_over()
            self.game.scene.lines += page
            self.game.scene.last_line = Line()

    def _fold(self, clause: Clause) -> None:
        scene = self.game.scene
        earlier = scene.lines[:-1] if scene.last_line.clauses else scene.lines
        line = scene.last_line.joined(clause)
        if line and _fits([*earlier, line.words]):
            scene.lines = [*earlier, line.words]
        else:
            line = Line(clauses=(clause,))
            self.say(line.words)
        self.game.scene.last_line = line


def _fits(lines: list[str]) -> bool:
    return length("\n".join(lines)) <= STORY_LENGTH


def _message(game: Game) -> Message:
    scene, details = game.scene, details_button(game)
    return Message(
        title=scene.title,
        text="\n".join(scene.lines).strip(),
        colour=colour(scene.side),
        rows=((details,),) if details else (),
    )


def _called(game: Game, view: View) -> tuple[int, ...]:
    seats = view.awaited
    if game.undo_asked_by is not None:
        side = view.position.seats[game.undo_asked_by].side
        seats = tuple(seat.number for seat in view.position.seats if seat.side != side)
    return tuple(seat for seat in seats if game.players[seat].user_id)
