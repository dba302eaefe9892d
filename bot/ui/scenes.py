"""A fight in its channel: scenes, in messages that are edited as they unfold."""

from collections import defaultdict
from collections.abc import Sequence, Set

from bot.art.illustrations import Illustration, illustrate
from bot.game import Game, Passage
from bot.tutorial.lessons import lesson_after, lesson_before_prompt
from bot.ui.board import board_of
from bot.ui.details import details_button
from bot.ui.message import Message, Post, colour
from bot.ui.plans import on_buttons
from bot.ui.questions import with_controls
from bot.ui.text import length, pages
from bot.ui.undo import remember
from rules.engine.view import View
from rules.narration.folding import Clause, Line, alone, in_full
from rules.narration.narrator import Heading, Names, heading, parts_of
from rules.narration.sides import badge
from rules.narration.text import bold, plain

STORY_LENGTH = 1300
"""Leaves room for the prompt and the pings, even where a message must fall back to plain text."""
_ROOMY = 900
_MOST_EMBEDS = 10
_SHARED_LENGTH = 6000 - STORY_LENGTH - 400
"""Discord's limit on a message's embeds, less room for one more scene with its title."""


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
    sharing: bool = True,
) -> list[Post]:
    """Add the events of a public view to the game's scene, and return the posts that show it.

    Controls go under one scene, so they move to a new message with each scene but a minor one.
    They also move when somebody must be pinged, which an edit cannot do, and for `new_message`.
    With `sharing`, the scenes that end on the way stay together in the old message.

    Those who were called last time are not pinged, so one player's turns in a row make one ping.
    The seats in `hush` are named without a sound.
    """
    writer, scene, showing = _SceneWriter(game, sharing), game.scene, game.scene.post
    unseen = {event.unmasks for event in view.events if event.unmasks}
    names = Names(view, game.seat_names, actor, unseen)
    awaited = _called(game, view)
    called = awaited if calling else ()
    stands_alone = bool(awaited) or game.undo_asked_by is not None or not game.open
    needs_a_message = (
        new_message
        or not game.open
        or not set(called) <= {*scene.called, *game.pinged}
        or (stands_alone and bool(scene.earlier))
    )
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
            writer.carry_over(illustration)
    writer.say(aside.strip())
    writer.say(lesson_before_prompt(game, view))
    remember(game, view.events, words)
    if (needs_a_message and scene.post == showing) or (stands_alone and scene.earlier):
        writer.move_down()
    if scene.post != showing:
        # A message sounds for all whom it pings, or for none.
        unaware = tuple(seat for seat in called if seat not in game.pinged)
        loud = tuple(seat for seat in unaware if seat not in hush)
        scene.pings, scene.hushed = loud or unaware, bool(unaware) and not loud
    scene.called, game.pinged = called, called or game.pinged
    offers = view.offers if called else None
    scene.plans = on_buttons(offers) if offers else {}
    board = board_of(view, offers, game.traces.since(*called))
    story = _message(game, [*scene.earlier, scene.passage]).model_copy(update={"board": board})
    return writer.posts(with_controls(story, game, view, names))


class _SceneWriter:
    """Appends to a game's scene, and collects the posts of the messages that it closes."""

    def __init__(self, game: Game, sharing: bool) -> None:
        self.game = game
        self.scene = game.scene
        self._most_passages = _MOST_EMBEDS if sharing else 1
        self._closed: list[Post] = []
        self._workings = defaultdict[int, list[str]](list)

    def posts(self, newest: Message) -> list[Post]:
        """The posts of the messages that were closed, and last that of the newest."""
        workings = {number: "\n".join(lines) for number, lines in self._workings.items()}
        post = Post(
            number=self.scene.post, message=newest, final=not self.game.open, workings=workings
        )
        return [*self._closed, post]

    def begin(self, opening: Heading, apart: bool) -> None:
        """Begin a scene. A minor one runs on from the last, if that has room and unless `apart`."""
        scene = self.scene
        roomy = (scene.title or scene.lines) and length("\n".join(scene.lines)) < _ROOMY
        if apart or not (opening.minor and roomy):
            self.carry_over()
            scene.title, scene.side, scene.number = opening.title, opening.side, scene.number + 1
        else:
            mark = "" if opening.side is None else f"{badge(opening.side)} "
            scene.lines += ["", mark + bold(opening.title)]
            scene.side = scene.side if scene.side == opening.side else None
        if opening.title:
            self._workings[scene.number] += ["", bold(opening.title)]
        scene.last_line = Line(understood=opening.figure)

    def carry_over(self, illustration: Illustration | None = None) -> None:
        """End the passage, and go on in another."""
        scene = self.scene
        if scene.title or scene.lines or illustration:
            picture = illustration and illustration.model_dump(mode="json")
            scene.earlier.append(scene.passage.model_copy(update={"illustration": picture}))
        scene.title, scene.lines, scene.last_line, scene.abridged = "", [], Line(), False
        told = sum(length(plain(passage.title) + passage.text) for passage in scene.earlier)
        if len(scene.earlier) >= self._most_passages or told > _SHARED_LENGTH:
            self.move_down()

    def move_down(self) -> None:
        """Close the message with the passages that have ended, and go on in a new one."""
        scene = self.scene
        message = _message(self.game, scene.earlier) if scene.earlier else None
        self._closed.append(Post(number=scene.post, message=message))
        scene.post, scene.earlier = self.game.next_post(), []

    def tell(self, part: str | Clause) -> None:
        """Add a part of an event's words, to the last line if it will fold into that."""
        if isinstance(part, str):
            self.say(part)
        else:
            self._fold(part)
            self.scene.abridged |= bool(part.working)
        self._workings[self.scene.number].append(in_full(part))

    def say(self, words: str) -> None:
        for page in pages(words.split("\n"), STORY_LENGTH) if words else ():
            if not _fits(self.scene.lines + page):
                self.carry_over()
            self.scene.lines += page
            self.scene.last_line = Line()

    def _fold(self, clause: Clause) -> None:
        scene = self.scene
        earlier = scene.lines[:-1] if scene.last_line.clauses else scene.lines
        line = scene.last_line.joined(clause)
        if line and _fits([*earlier, line.words]):
            scene.lines = [*earlier, line.words]
        else:
            line = Line(clauses=(clause,))
            self.say(line.words)
        self.scene.last_line = line


def _fits(lines: list[str]) -> bool:
    return length("\n".join(lines)) <= STORY_LENGTH


def _message(game: Game, passages: Sequence[Passage]) -> Message:
    *earlier, last = (
        Message(title=p.title, text=p.text, colour=colour(p.side), illustration=p.illustration)
        for p in passages
    )
    details = details_button(game.id, passages)
    rows = ((details,),) if details else ()
    return last.model_copy(update={"earlier": tuple(earlier), "rows": rows})


def _called(game: Game, view: View) -> tuple[int, ...]:
    if game.undo_asked_by is not None:
        return game.opponents_of(game.undo_asked_by)
    return tuple(seat for seat in view.awaited if game.players[seat].user_id)
