"""Posses, and short stretches of play, that the Battleground tests have in common."""

from rules.calling.events import Dealt, Played
from rules.engine.actions import Correct
from rules.engine.events import Checked
from rules.engine.questions import Answer
from rules.gunfight.events import ShotRolled
from tests.rules.skirmish import Skirmish, figure

FAR = 20
"""A Winchester has no range modifier here, and the target is too far off to react."""

MISS, PASS, FAIL = 12, 56, 12
"""Rolls so low or so high that nobody is asked about cover."""

EARPS = ("Doc", "Wyatt", "Virgil", "Morgan", "Warren", "James", "Newton", "Bat")


def rifleman(name, **profile):
    return figure(name, "winchester", **profile)


def earps(count):
    return [rifleman(name) for name in EARPS[:count]]


def against_ike(dice, posse, hand, **settings):
    """A posse with the given hand faces one rifleman, who holds the Three of Diamonds."""
    return Skirmish(dice, posse, [rifleman("Ike")], hands=[hand, "3D"], **settings)


def cards_only(dice, *hands, orders=None, **settings):
    """A game of `cards` in which each seat draws just the given hand."""
    orders = {
        seat: {"draw": str(len(hand.split())), **(orders or {}).get(seat, {})}
        for seat, hand in enumerate(hands)
    }
    posses = [None] * len(hands)
    return Skirmish(dice, *posses, hands=hands, orders=orders, rulebook="cards", **settings)


def adjust(fight, name, change):
    """Make a referee's correction."""
    fight.play(Correct(answer=Answer(option=fight[name].id, values={"change": change})))


def shoot_down(fight, *names):
    for name in names:
        adjust(fight, name, "shot-down")


def groups(fight, seat=0):
    position = fight.position
    return [[f.name for f in position.members(group)] for group in position.groups_of(seat)]


def hand_size(fight, seat=0):
    return len(fight.told(Dealt, seat=seat)[-1].cards)


def played(fight):
    return [event.card.code for event in fight.told(Played)]


def last_shot(fight):
    return fight.told(ShotRolled)[-1]


def checks(fight, purpose):
    return [check for check in fight.told(Checked) if purpose in check.purpose]


def is_up(fight, name):
    question = fight.question
    return question.topic == "action" and question.prompt.startswith(f"{name} has")


def skip_to(fight, name):
    fight.pass_until(lambda: is_up(fight, name))


def count_actions(fight, name):
    """Pass until a figure is up, and move it for as long as it is allowed to."""
    skip_to(fight, name)
    turn, moves = fight.position.turn, 0
    while fight.position.turn == turn and is_up(fight, name):
        fight.choose("move")
        moves += 1
    return moves


def finish_turn(fight):
    """Take every default up to the next Ready, or to the end, and give the cards played."""
    turn = fight.position.turn
    fight.pass_until(lambda: fight.fight.over or fight.position.turn > turn)
    return played(fight)
