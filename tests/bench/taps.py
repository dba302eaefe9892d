"""How much work a fight is, for a player who takes the first plan each time.

The baseline is the same play made step by step: each answer that a plan gives is one input.
"""

import hashlib
import re
from collections import Counter
from copy import copy

from bot.game import Game, Player, Scene
from bot.ui.scenes import advance_scene
from rules.content.ready_made import READY_MADE
from rules.engine.actions import Follow, Reply
from rules.engine.intents import Shoot
from rules.engine.lobby import Lobby
from rules.engine.questions import Answer
from rules.figures import Posse
from rules.forms import Number
from rules.ground.placement import placement_of
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS
from tests.bench.timing import say
from tests.rules.books import BOOKS


def posse_of(figures, number):
    pool = [figure for posse in READY_MADE.values() for figure in posse.figures]
    start = 6 * number
    chosen = (pool[(start + n) % len(pool)] for n in range(figures))
    return Posse(
        name=f"Posse {number}",
        figures=[
            f if n < 6 else f.but(name=f"{f.name} {n}", roles=()) for n, f in enumerate(chosen)
        ],
    )


def first_plan(view, dice):
    return chosen(view)[1]


def chosen(view):
    """The option and the action. At an own table, it is the first plan that fires."""
    question, offers = view.question, view.offers
    if offers is None:
        option = question.option(question.default or question.options[0].key)
        return option, Reply(seat=view.seat, question=view.key, answer=filled(option))
    firing = (offer for offer in offers.listed if isinstance(offer.option.intent, Shoot))
    button = next(offer for offer in offers.listed if not offer.option.menu)
    offer = button if placement_of(view.position) else next(firing, button)
    assignment = offer.assign(filled(offer.option))
    return offer.option, Follow(seat=view.seat, question=view.key, assignment=assignment)


def filled(option):
    """An option's answer, with any range stated as eight inches."""
    missing = option.form.missing({}) if option.form else ()
    return option.answer(
        {
            field.key: min(8, field.most) if isinstance(field, Number) else field.choices[0].key
            for field in missing
        }
    )


class Count(Counter):
    """What seat 0 is put to, in one or more fights."""

    scene, call = 0, None

    def note_call(self, figure):
        """A call is a figure's turn in a scene, or in Legends a posse's."""
        if self.call != (self.scene, figure):
            self.call = self.scene, figure
            self["calls"] += 1

    def watching(self, book):
        """The book, counting each single action that a plan takes for seat 0."""

        def follow(assignment, position, question):
            answer = type(book).follow(book, assignment, position, question)
            if question.seat == 0 and isinstance(answer, Answer):
                self["steps"] += 1
                self["step forms"] += question.option(answer.option).needs_form
            return answer

        watched = copy(book)
        watched.follow = follow
        return watched

    def player(self, view, dice):
        question, (option, action) = view.question, chosen(view)
        aside = question.interrupt or question.topic == "special-card"
        self["interrupts" if aside else "inputs"] += 1
        if (figure := view.offers.figure if view.offers else question.figure) and not aside:
            self["orders"] += 1
            self.note_call("" if view.book.most_posses else figure)
        self["forms"] += option.needs_form
        if isinstance(action, Reply):
            self["steps"] += not aside
            self["step forms"] += option.needs_form
        return action

    def fight(self, book, figures, map_name, number, turns):
        lobby = Lobby(rulebook=book, map=SHIPPED.get(map_name), turn_limit=turns)
        lobby.seat(posse_of(figures, number))
        lobby.seat(posse_of(figures, number + 1), opponent="sharp" if map_name else None)
        players = [Player(user_id=1, name="Ann"), Player(user_id=0, name="Sharp")]
        ids = dict.fromkeys(("id", "guild_id", "channel_id"), 1)
        game = Game(
            **ids, place="", referee=players[0], players=players, lobby=lobby, scene=Scene()
        )
        seats = [self.player, OPPONENTS["sharp"] if map_name else first_plan]
        seed, told = hashlib.sha256(bytes([number])).digest(), {}
        for outcome in play_out(self.watching(RULEBOOKS[book]), lobby, seats, seed):
            game.fight, view = outcome.fight, outcome.view(None)
            for post in advance_scene(game, view, "Ann", calling=False):
                told[post.number] = post.message
            self.scene += sum(event.opens_scene for event in outcome.events)
        self["turns"] += view.position.turn
        self["won"] += view.position.result.winner == 1
        text = " ".join(f"{m.title} {m.text}" for m in told.values() if m)
        self["words"] += len(re.findall(r"\S*\w\S*", text))


def measure(book, figures, maps, fights, turns=8):
    count = Count()
    for number in range(fights):
        count.fight(book, figures, maps[number % len(maps)], number, turns)
    return count


def tapping(books=BOOKS, fights=10):
    for book in books:
        c = measure(book, 6, list(SHIPPED), fights)
        say(
            f"{book}, six a side, a turn: {c['inputs'] / c['turns']:.1f} inputs "
            f"({c['steps'] / c['turns']:.1f} step by step), "
            f"{c['interrupts'] / c['turns']:.1f} interrupts, {c['words'] / c['turns']:.0f} words; "
            f"{c['orders'] / c['calls']:.2f} inputs a call; won {c['won']} of {fights}"
        )
        c = measure(book, 6, [None], fights)
        say(f"{book}, own table: {c['forms']} forms ({c['step forms']} step by step)")
        c = measure(book, 40, ["main-street"], 1, turns=2)
        say(f"{book}, forty a side, a turn: {c['inputs'] / c['turns']:.1f} inputs")
