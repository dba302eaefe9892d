"""How long the tutorial is, and how often each lesson comes up in it."""

import hashlib
import statistics
from collections import Counter

from bot.game import Game, Player, Scene, Tutorial
from bot.tutorial.fight import LEARNER, OPPONENT, tutorial_lobby
from bot.tutorial.lessons import Lesson
from bot.ui.scenes import advance_scene
from rules.dice import pick
from rules.engine.actions import Follow, Reply
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from tests.bench.taps import first_plan


def any_button(view, dice):
    """A learner who presses any plan's button, and answers anything else at random."""
    if view.offers is None:
        return Reply(seat=view.seat, question=view.key, answer=view.question.sample(dice))
    *plans, done = (offer for offer in view.offers.listed if not offer.option.menu)
    offer = pick(plans or [done], dice)
    return Follow(seat=view.seat, question=view.key, assignment=offer.assign(offer.option.answer()))


def play_tutorial(learner, number):
    """The finished game, the learner's taps, and the text of each message."""
    players = [Player(user_id=1, name="Ann"), Player(user_id=0, name="Tenderfoot")]
    game = Game(
        **dict.fromkeys(("id", "guild_id", "channel_id"), 1),
        place="",
        referee=players[0],
        players=players,
        lobby=tutorial_lobby(),
        scene=Scene(),
        tutorial=Tutorial(),
    )
    taps, told = [], {}

    def tap(view, dice):
        taps.append(view.question.topic)
        return learner(view, dice)

    seed = hashlib.sha256(str(number).encode()).digest()
    for outcome in play_out(game.book, game.lobby, [tap, OPPONENTS[OPPONENT]], seed):
        game.resume_at(outcome.fight, outcome.moment)
        for post in advance_scene(game, outcome.view(None), "Ann", calling=False):
            told[post.number] = post.message
    return game, taps, [message.text for message in told.values() if message]


def report(learner, fights):
    reached, lengths = Counter(), []
    for number in range(fights):
        game, taps, _ = play_tutorial(learner, number)
        reached.update(game.tutorial.given)
        reached["all"] += len(game.tutorial.given) == len(Lesson)
        position = game.view(None).position
        reached["won"] += position.result.winner == position.seats[LEARNER].side
        lengths.append(len(taps))
    low, *_, high = statistics.quantiles(lengths, n=10)
    shares = ", ".join(f"{key} {reached[key] / fights:.0%}" for key in (*Lesson, "all", "won"))
    taps = f"{statistics.median(lengths):g} taps ({low:.0f} to {high:.0f} in four fights of five)"
    return f"{learner.__name__}: {taps}; {shares}"


def tutorial():
    return (report(learner, 100) for learner in (first_plan, any_button))
