"""Fights on the Count, on loaded dice. Ann is up on Count 3, and Bob is due on Count 12."""

from rules.books.aces_and_eights.events import Began, Fired
from rules.books.aces_and_eights.shot_clock import SPOKES
from rules.books.aces_and_eights.tasks import Act, Task
from rules.cards import DECK, Card
from rules.ground.placement import Stand
from tests.rules.skirmish import Skirmish, figure, named

BOOK = "aces-and-eights"
MISS = (1,)
NEVER = 400
FIELD = """
name = "Field"
width = 26
height = 20
landmarks = { west = "A20", east = "H20" }
pieces.wall = ["M10"]
pieces.cliff = ["F14:F16"]
pieces.woods = ["R4:W4"]
pieces.corn = ["R6:W6"]
"""
UP, RIGHT, DOWN = (SPOKES[place].code for place in (0, 12, 26))


def card(code):
    """The roll that draws it."""
    return (DECK.index(Card.parse(code)) + 1,)


def ann(*weapons, **profile):
    return figure("Ann", *weapons, **profile)


def bob(*weapons, **profile):
    return figure("Bob", *weapons, **profile)


def street(dice, first=None, second=None, *more, at=None, light="0", idle=True, **lobby):
    """Everybody has 24 hit points. `more` are Bob's friends, and `at` lists squares on a map.

    Unless told otherwise, nobody but Ann ever acts.
    """
    others = [second or bob(), *more]
    lobby |= {"map": FIELD} if at else {}
    fight = Skirmish(dice, [first or ann()], others, rulebook=BOOK, ready=False, **lobby)
    fight.choose(light, 1, 4, *[(10,), 4] * len(others))
    with fight.rigged() as position:
        for fighter, square in zip(position.fighters, at.split() if at else (), strict=False):
            facing = (-1, 0) if fighter.seat else (1, 0)
            position.ground.stands[fighter.id] = Stand(square=square, facing=facing)
        for fighter in position.posse(1) if idle else ():
            fighter.task = Task(act=Act.STARTING, due=NEVER)
    return fight


def rouse(fight, name, count):
    """Have a figure do nothing until that Count."""
    fight.set(name, task=Task(act=Act.STARTING, due=count))


def style(fight, **fields):
    fields = {"aim": "none", "deliberate": "0", "shots": 1} | fields
    fight.choose("style", **fields)


def shoot(fight, *rolls, manner=None, feet=25, **form):
    """Ann shoots at Bob in the one style that she has set, or else quickly."""
    manner = manner or ("own" if fight.question.offers("shoot-b0-own") else "quick")
    measured = fight.question.option(f"shoot-b0-{manner}").form is None
    fight.choose(f"shoot-b0-{manner}", *rolls, **({} if measured else {"range": feet} | form))


def on_the_move(fight, *rolls):
    """One shot at an own table where somebody is moving, which is stated again as it goes off."""
    style(fight)
    shoot(fight)
    fight.choose("shoot", *rolls, range=25)


def one_shot(fight, *rolls, **form):
    style(fight)
    shoot(fight, *rolls, **form)
    return fight.told(Fired)[-1].result


def costs(fight, figure="a0"):
    """The named Counts of each action that a figure has begun."""
    return [named(event.cost) for event in fight.told(Began, figure=figure)]


def counts(fight):
    return [sum(cost.values()) for cost in costs(fight)]


def accuracies(fight):
    return [named(event.result.throw.modifiers) for event in fight.told(Fired)]


def totals(fight):
    return [sum(modifiers.values()) for modifiers in accuracies(fight)]
