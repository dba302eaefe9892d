"""How often a fight by post must wait for a player, with orders queued and without."""

import hashlib
import itertools

from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.actions import Reply
from rules.engine.intents import Attack, Shoot
from rules.engine.lobby import Lobby, Pace
from rules.engine.plans import Plan
from rules.engine.play import begin, play
from rules.ground.survey import Survey
from rules.maps.reading import SHIPPED
from rules.opponents.queue import Queue, QueuedPlan
from rules.opponents.strengths import SHARP
from rules.rulebooks import RULEBOOKS

PAIRS = list(itertools.permutations(READY_MADE.values(), 2))


def particular_orders(view):
    """A group on each card that is left, told to shoot a named enemy wherever it sees one now."""
    position, queue = view.position, Queue()
    survey = Survey(position, position.ground, view.book.tables)
    cards = [held.card for held in view.hand.cards if not held.played]
    for card, group in zip(cards, view.book.groups(position, view.seat), strict=False):
        figure = position.fighter(group[0])
        lines = [(survey.line(figure, enemy), enemy.id) for enemy in position.enemies(figure)]
        near = sorted((line.range, enemy) for line, enemy in lines if line and line.range <= 12)
        first = Shoot(target=near[0][1]) if near else Attack()
        order = {"card": card, "figures": group, "turn": position.turn}
        queue.add(QueuedPlan(plan=Plan(steps=[first], then=Attack(target=first.target)), **order))
    return queue


def waits_and_turns(number, queueing=True):
    """A wait is a question for somebody other than whoever answered the last one in person.

    `sharp` stands in for the person, who queues afresh on leaving the table.
    """
    seed = hashlib.sha256(f"post {number}".encode()).digest()
    book, dice = RULEBOOKS["battleground"], seeded_dice(seed, "players")
    lobby = Lobby(rulebook=book.id, map=SHIPPED["main-street"], pace=Pace.POST)
    for posse in PAIRS[number % len(PAIRS)]:
        lobby.seat(posse)
    outcome, queues, present, waits = begin(book, lobby, seed, "0"), [Queue(), Queue()], None, 0
    for click in itertools.count(1):
        if outcome.fight.over:
            return waits, outcome.moment.position.turn
        seat = outcome.view(None).awaited[0]
        view = outcome.view(seat)
        if answer := queues[seat].answer(view, dice):
            action = Reply(seat=seat, question=view.key, answer=answer)
        else:
            waits, present = waits + (seat != present), seat
            action = SHARP.decide(view, dice)
        outcome = play(book, outcome.fight, action, str(click), outcome.moment)
        if queueing and not answer and not outcome.fight.over:
            queues[seat] = particular_orders(outcome.view(seat))
    return None
