"""Maps drawn as text. Capitals are figures: A, C and E on one side, and B and D on the other."""

import json
from collections import defaultdict

from rules.ground.placement import Stand
from rules.ground.survey import Survey
from rules.maps.squares import Square
from tests.rules.skirmish import Skirmish, figure

PIECES = {
    "#": "cliff",
    "f": "fence",
    "w": "wall",
    "b": "barrel",
    "g": "wagon",
    "t": "trough",
    "c": "corn",
    "y": "woods",
    "~": "water",
    "m": "marsh",
    "p": "ploughed",
}


def house(at, **more):
    settings = {"name": "House", "at": at} | more
    return "\n".join(["[[buildings]]", *(f"{k} = {json.dumps(v)}" for k, v in settings.items())])


def sketch(dice, drawing, *buildings, under=None, at=None, size=(26, 20), **figures):
    """A fight on the drawing, which is the top left of an empty map. A's side faces east.

    `under` says what is beneath a figure, `at` puts one on a named square, and any further
    keyword is the profile of the figure with that letter.
    """
    pieces, stands = defaultdict(list), {}
    for y, row in enumerate(drawing.strip().splitlines()):
        for x, mark in enumerate(row.split()):
            if mark.isupper():
                stands[mark], mark = str(Square(x, y)), (under or {}).get(mark, ".")
            if mark != ".":
                pieces[PIECES[mark]].append(str(Square(x, y)))
    stands |= at or {}
    width, height = size
    text = "\n".join(
        [
            f'name = "Sketch"\nwidth = {width}\nheight = {height}',
            f'landmarks = {{ west = "A{height}", east = "H{height}" }}',
            *(f"pieces.{piece} = {json.dumps(squares)}" for piece, squares in pieces.items()),
            *buildings,
        ]
    )
    posses = [
        [figures.get(name) or figure(name, "winchester") for name in side if name in stands]
        for side in ("ACE", "BD")
    ]
    fight = Skirmish(dice, *posses, map=text, ready=False)
    with fight.rigged() as position:
        for fighter in position.fighters:
            facing = (1, 0) if fighter.seat == 0 else (-1, 0)
            position.ground.stands[fighter.id] = Stand(square=stands[fighter.name], facing=facing)
    fight.ready()
    if fight.question.topic == "group":
        fight.choose("A")
    return fight


def line(fight, shooter="A", target="B"):
    position = fight.position
    named = {fighter.name: fighter for fighter in position.fighters}
    return Survey(position, position.ground, fight.book.tables).line(named[shooter], named[target])


def where(fight, name):
    return fight.position.ground.stands[fight[name].id].square


def walk(fight, square, *rolls):
    fight.choose("Any other square…", *rolls, square=square)
