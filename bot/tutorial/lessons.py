"""What the tutorial teaches. Each lesson is given once, when it first comes up.

Lessons go by the public view alone, and each takes its numbers from the fight's rule tables.
"""

from collections.abc import Iterable
from enum import StrEnum

from bot.game import Game
from bot.tutorial.fight import LEARNER
from rules.engine.events import Event, FightBegan, FightEnded
from rules.engine.view import View
from rules.gunfight.events import ShotRolled, Swung
from rules.gunfight.reactions import TO_A_SHOT, TO_CONTACT
from rules.narration.text import bold, listed

MARK = "🎓"


class Lesson(StrEnum):
    """A thing that the tutorial explains. Games store these values, so one is never changed."""

    WELCOME = "welcome"
    CARDS = "cards"
    PLANS = "plans"
    SHOT = "shot"
    COVER = "cover"
    REACTION = "reaction"
    BRAWL = "brawl"


_TO_LOOK_UP = {
    Lesson.SHOT: ("a shot", "shooting"),
    Lesson.COVER: ("cover", "cover"),
    Lesson.REACTION: ("a reaction", "reaction"),
    Lesson.BRAWL: ("a brawl", "brawl"),
}
"""The lessons that may never come up: what each is of, and its topic in `/rules`."""


def lesson_after(game: Game, event: Event, view: View) -> str:
    """In a tutorial, the words to follow an event. It notes the lesson as given."""
    if game.tutorial and isinstance(event, FightEnded):
        return _farewell(game.tutorial.given)
    return _give_first_new(game, _shown_by(event, view), view)


def lesson_before_prompt(game: Game, view: View) -> str:
    """In a tutorial, the words to stand above the open question. It notes the lesson as given."""
    return _give_first_new(game, _needed_for_question(view), view)


def _give_first_new(game: Game, lessons: Iterable[Lesson], view: View) -> str:
    """One lesson at a time: if two come up together, the second waits for its next chance."""
    if game.tutorial is None:
        return ""
    for lesson in lessons:
        if lesson not in game.tutorial.given:
            game.tutorial.given.append(lesson.value)
            return _set_apart(_words(lesson, view))
    return ""


def _shown_by(event: Event, view: View) -> Iterable[Lesson]:
    match event:
        case FightBegan():
            yield Lesson.WELCOME
        case ShotRolled(throw=throw):
            yield Lesson.SHOT
            covers = {entry.name for entry in view.book.tables.topics["cover"].modifiers.values()}
            if any(modifier.value and modifier.name in covers for modifier in throw.modifiers):
                yield Lesson.COVER
        case Swung():
            yield Lesson.BRAWL


def _needed_for_question(view: View) -> Iterable[Lesson]:
    for question in (question for question in view.questions if question.seat == LEARNER):
        if question.live_only:
            yield Lesson.CARDS
        elif question.interrupt in (TO_A_SHOT, TO_CONTACT):
            yield Lesson.REACTION
        elif view.offers:
            yield from (Lesson.PLANS, Lesson.COVER)


def _words(lesson: Lesson, view: View) -> str:
    number, position = view.book.tables.number, view.position
    match lesson:
        case Lesson.WELCOME:
            ours = listed([bold(figure.name) for figure in position.posse(LEARNER)])
            return (
                f"**Welcome.** You play {ours}, on the left of the map: run the two rustlers off, "
                f"or have more left standing after {position.turn_limit} turns. Lines like this "
                "one explain things as they come up, and `/game end` stops at any time."
            )
        case Lesson.CARDS:
            return (
                "**The cards.** Each turn you are dealt a secret card for each figure, which "
                "**My hand** shows. When you press **Ready**, I call from Kings down, and on "
                "each of your cards one of your figures acts."
            )
        case Lesson.PLANS:
            return (
                f"**Your card is up.** A figure has {number('battleground.actions')} actions, such "
                "as to move, aim or fire, and each blue button spends them in one tap. A "
                "percentage is the chance to wound, and a number such as ① is a pin on the map."
            )
        case Lesson.SHOT:
            return (
                f"**A shot** is two dice, helped by aiming and by short range: "
                f"{number('wounds.wound')} or more wounds, and {number('wounds.mortal')} kills. "
                f"{number('wounds.duck-back')} wounds too, if the target is in the open. "
                "On any double but sixes, the gun is empty or jams."
            )
        case Lesson.COVER:
            return (
                f"**Cover** takes {-number('cover.light')} to {-number('cover.heavy')} off a shot "
                "at whoever is right behind it. Keep a wagon or a barrel between you and their "
                "gun, or stay out of sight."
            )
        case Lesson.REACTION:
            return (
                "**A reaction.** That roll let your figure see the attack coming, so you choose "
                "what it does first. It has one reaction a turn, and after that can only block."
            )
        case Lesson.BRAWL:
            return (
                "**A brawl** is a handful of dice: each 5 or 6 that is not blocked is a blow, and "
                "each 4 a grab. The more blows a figure has taken, the likelier it is to be "
                "knocked out."
            )


def _farewell(given: list[str]) -> str:
    words = "**That's the tutorial.**"
    if missed := [about for lesson, about in _TO_LOOK_UP.items() if lesson not in given]:
        things = listed([thing for thing, _ in missed])
        topics = listed([f"`/rules topic:{topic}`" for _, topic in missed])
        words += f" We never got to {things}: see {topics}, or play `/tutorial` again."
    return _set_apart(
        f"{words} For a real fight, type `/game new`: friends press **Join**, or you "
        "**Add a bot**. For a campaign against rival gangs, type `/county start`."
    )


def _set_apart(words: str) -> str:
    return f"> {MARK} {words}"
