"""Fights of Your Magnificent 7 on loaded dice, in which the first side wins the initiative."""

from rules.books.magnificent_seven.events import SceneOpened
from rules.engine.position import NOBODY
from rules.ground.placement import Stand
from tests.rules.skirmish import Skirmish, figure

ID = "magnificent-seven"
FIRST_SIDE, SECOND_SIDE = (65, 12), (12, 65)
"""The initiative rolls by which each wins."""
FREEZE, WANDER, SHELTER, FETCH = 1, 2, 3, 6
WIDOW, MARSHAL, DEPUTY = "Widow Pruitt", "Marshal Coburn", "Deputy Yates"
PRAIRIE = """
name = "Prairie"
width = 26
height = 24
landmarks = { west = "A12", east = "Z12" }
pieces.barrel = ["C3"]
"""


def film(dice, *posses, townsfolk=0, initiative=FIRST_SIDE, at=None, **lobby):
    """A posse is some figures, or names for Competent ones with Peacemakers.

    Only the first few of the townsfolk stay. `at` puts figures on squares of an open map.
    """
    dice.load(*initiative)
    posses = [[figure(name) for name in p.split()] if isinstance(p, str) else p for p in posses]
    if at:
        lobby["map"] = PRAIRIE
    fight = Skirmish(dice, *posses, rulebook=ID, ready=False, **lobby)
    with fight.rigged() as position:
        gone = position.posse(NOBODY)[townsfolk:]
        position.fighters = tuple(f for f in position.fighters if f not in gone)
        for fighter in position.fighters:
            if square := (at or {}).get(fighter.name):
                facing = (-1, 0) if fighter.seat == 1 else (1, 0)
                position.ground.stands[fighter.id] = Stand(square=square, facing=facing)
    return fight


def up(fight):
    return fight.position.fighter(fight.question.figure).name


def end_scenes(fight, *rolls):
    """Everybody who has yet to act in this turn does nothing, and those dice follow."""
    while len(_idle(fight.position)) > 1:
        fight.choose("Done")
    fight.choose("Done", *rolls)


def _idle(position):
    return [key for s in position.scenes for key in s.waiting if position.fighter(key).standing]


def end_turn(fight, *rolls):
    """The same, on into a turn that the first side begins."""
    end_scenes(fight, *rolls, *FIRST_SIDE)


def scenes(fight):
    return [(scene.side, scene.grade) for scene in fight.told(SceneOpened)]


def gun_down(fight, name, *rolls):
    """At an own table, a mortal wound that the target has no token to react to."""
    fight.set(name, token=False)
    fight.shoot(name, 65, *rolls, range=2)


def summon(fight, wanted=1):
    """Have the lawmen come at the end of this turn."""
    with fight.rigged() as position:
        position.law.wanted, position.law.due = wanted, position.turn
