"""Fights of Legends of the ACW on loaded dice. Unless told otherwise, posses act in seat order."""

import json

from rules.books.legends_acw.book import Legends
from rules.books.legends_acw.events import Fired
from rules.cards import DECK
from rules.content.catalogue import read_catalogue
from rules.dice import seeded_dice
from rules.engine.actions import Follow
from rules.engine.events import Checked
from rules.engine.lobby import Band, Lobby
from rules.engine.play import begin
from rules.engine.position import Status
from rules.engine.questions import Answer
from rules.figures import Figure, Posse
from rules.opponents.strengths import SHARP
from tests.rules.scenarios.files import as_usual
from tests.rules.skirmish import SEED, Skirmish, named

GRADES = {
    "recruit": "greenhorn",
    "trooper": "competent",
    "sergeant": "practised",
    "lieutenant": "expert",
    "major": "renowned",
}
MISS = 2
SIXGUN = "colt-peacemaker"
DOWN = {"status": Status.SHOT_DOWN}
MODEST = dict.fromkeys(("heroic", "fame-peril", "fame-wound"), "keep") | {"heroic": "default"}


def man(name, rank="trooper", *weapons, **more):
    return Figure(name=name, grade=GRADES[rank], weapons=weapons or ("henry",), **more)


class Parade(Skirmish):
    """Each posse is a list of figures, and a tuple of them is one seat's several posses.

    `at` stands figures on an empty map with some `pieces`. `state` sets their fields, by name.
    `cards` gives each posse's place among the thirteen, and `rolls` come before any question.
    """

    def __init__(
        self, dice, *seats, at=None, pieces=None, house="", state=None, rolls=(), **options
    ):
        self.dice, self.events, self.draws, self.actions = dice, [], [], 0
        cards, orders = options.pop("cards", ()), options.pop("orders", MODEST)
        sides = options.pop("sides", None)
        if at:
            options["map"] = _map(pieces or {}, house)
        lobby = Lobby(rulebook="legends-acw", **options)
        lobby.script = lobby.script or as_usual(lobby.scenario)
        for number, seat in enumerate(seats):
            first, *more = (
                Posse(name=f"{figures[0].name}'s", figures=figures)
                for figures in (seat if isinstance(seat, tuple) else [seat])
            )
            lobby.seat(first, {topic: Answer(option=key) for topic, key in orders.items()})
            lobby.entrants[-1].allies = [Band(posse=posse) for posse in more]
            lobby.entrants[-1].side = sides[number] if sides else number + 1

        class Rigged(Legends):
            def set_up(self, lobby):
                position = super().set_up(lobby)
                for fighter in position.fighters:
                    if at:
                        position.ground.stands[fighter.id].square = at[fighter.name]
                    for field, value in (state or {}).get(fighter.name, {}).items():
                        setattr(fighter, field, value)
                return position

        self.book = Rigged().overridden(lobby.overrides, read_catalogue(lobby.catalogue))
        places = [*cards, *(place for place in range(13) if place not in cards)]
        dice.decks += [[DECK[place] for place in places]] * 12
        dice.load(*rolls)
        self._keep(begin(self.book, lobby, SEED, "0"))

    @property
    def up(self):
        return self.position.fighter(self.question.figure).name

    def where(self, name):
        return self.position.ground.stands[self[name].id].square

    def walk(self, square, *rolls):
        self.choose("Any other square…", *rolls, square=square)

    def charge(self, label, *rolls, **values):
        self.choose(label, *rolls, menu="Charge", **values)

    def until_turn(self, turn, *rolls):
        self.dice.load(*rolls)
        self.pass_until(lambda: self.fight.over or self.position.turn >= turn)

    def tests(self, purpose):
        """The modifiers of each roll for some purpose, by the name of who made it."""
        checks = self.told(Checked, purpose=purpose)
        return {self.position.fighter(c.figure).name: named(c.throw.modifiers) for c in checks}


def duel(dice, a=None, b=None, squares=("C5", "H5"), **options):
    """A against B, on a map."""
    at = dict(zip("AB", squares, strict=True))
    return Parade(dice, [a or man("A")], [b or man("B")], at=at, **options)


def _map(pieces, house):
    lines = [
        'name = "Parade"\nwidth = 36\nheight = 16',
        'landmarks = { west = "A9", east = "AJ9", ambush = "X2" }',
        *(f"pieces.{piece} = {json.dumps(block.split())}" for piece, block in pieces.items()),
        house,
    ]
    return "\n".join(lines)


def labels(fight, menu=""):
    options = (offer.option for offer in fight.view().offers.listed)
    return [o.label for o in options if (o.menu.startswith(menu) if menu else not o.menu)]


def follow(fight, words, *rolls, **values):
    offer = next(o for o in fight.view().offers.listed if words in o.option.label)
    assignment = offer.assign(offer.option.answer(values))
    fight.dice.load(*rolls)
    fight.play(
        Follow(seat=fight.question.seat, question=fight.fight.question, assignment=assignment)
    )


def decide(fight, strength=SHARP):
    fight.play(strength.decide(fight.view(fight.question.seat), seeded_dice(SEED, "whims")))


def needs(fight):
    """What each die of the last shot was for, and the score that it needed."""
    return [(die.hurdle, die.need) for die in fight.told(Fired)[-1].attempts[0].dice]
