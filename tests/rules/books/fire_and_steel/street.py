"""Fire and Steel on loaded dice. A, C and E are one side and move first; B and D are the other."""

import json
from copy import copy

from rules.books.fire_and_steel.book import BOOK
from rules.books.fire_and_steel.events import Attacked, InitiativeRolled, MoraleTested
from rules.books.fire_and_steel.position import Phase
from rules.content.catalogue import CATALOGUE_TEXT, read_catalogue
from rules.engine.actions import Follow
from rules.engine.lobby import Lobby
from rules.engine.play import begin
from rules.engine.steps import replay
from rules.figures import Figure, Posse
from rules.forms import Values
from rules.ground.placement import Stand
from rules.opponents import OPPONENTS
from rules.skirmish.scenarios.schema import Light
from tests.rules.skirmish import SEED, Skirmish, named


def at(square, *weapons, state=None, **profile):
    """A Competent figure with a Peacemaker, unless told otherwise. `weapons=()` disarms it."""
    return square, {"weapons": weapons or ("colt-peacemaker",)} | profile, state or {}


def anywhere(*weapons, **more):
    return at(None, *weapons, **more)


class Street(Skirmish):
    """On an empty map with some `pieces`, or at an own table if the figures have no squares."""

    def __init__(self, dice, *buildings, pieces=None, hiding=False, numbers=None, **figures):
        overrides = {"spotting.hiding": int(hiding)} | (numbers or {})
        scenario = figures.pop("scenario", "shootout")
        light = figures.pop("light", Light.DAY)
        catalogue = CATALOGUE_TEXT + figures.pop("extra_entry", "")
        lobby = Lobby(rulebook=BOOK.id, overrides=overrides, scenario=scenario, catalogue=catalogue)
        if figures["A"][0]:
            lobby.map = "\n".join(
                [
                    'name = "Sketch"\nwidth = 26\nheight = 12',
                    'landmarks = { west = "A12", east = "H12" }',
                    *(f"pieces.{k} = {json.dumps(v.split())}" for k, v in (pieces or {}).items()),
                    *buildings,
                ]
            )
        for side in ("ACE", "BD"):
            members = [Figure(name=n, **figures[n][1]) for n in side if n in figures]
            lobby.seat(Posse(name=side, figures=members))
        self.book = copy(BOOK.overridden(overrides, read_catalogue(catalogue)))
        position = self.book.set_up(lobby)
        position.light = light
        for fighter in (f for f in position.fighters if f.name in figures):
            square, _, state = figures[fighter.name]
            for field, value in state.items():
                setattr(fighter, field, value)
            if square:
                position.ground.stands[fighter.id] = Stand(square=square, facing=(1, 0))
        self.book.set_up = lambda _: position
        self.dice, self.events, self.draws, self.actions = dice, [], [], 0
        dice.load()
        self._keep(begin(self.book, lobby, SEED, "0"))

    def __getitem__(self, name):
        """A figure as it truly is, hidden or not."""
        fighters = replay(self.book, self.fight).position.fighters
        return next(fighter for fighter in fighters if fighter.figure.name == name)

    def square(self, name):
        return self.position.ground.stands[self[name].id].square

    def walk(self, square, *rolls):
        self.choose("move", *rolls, square=square)

    def wait(self, *rolls):
        self.choose("done", *rolls)

    def aim(self, label, **values):
        self.choose("Aim at…")
        self.choose(label, **values)

    def to_combat(self, *rolls):
        """Everybody who has yet to move waits. The rolls start with spotting and initiative."""
        self.dice.load(*rolls)
        turn = self.position.turn
        self.pass_until(
            lambda: (
                self.fight.over
                or self.position.phase is not Phase.MOVE
                or self.position.turn > turn
            )
        )

    def up(self):
        return self.question.figure and self.position.fighter(self.question.figure).name

    def strike(self, by):
        return self.told(Attacked, attacker=self[by].id)[-1].strike

    def added(self, by):
        return named(self.strike(by).throw.modifiers)

    def initiative(self, name):
        return named(self.told(InitiativeRolled, figure=self[name].id)[-1].throw.modifiers)

    def morale(self, name):
        return named(self.told(MoraleTested, figure=self[name].id)[-1].throw.modifiers)


def unarmed(square, **more):
    return at(square, weapons=(), **more)


def greenhorn(square, *weapons, **more):
    return at(square, *weapons, grade="greenhorn", **more)


def offered(fight):
    return [offer.option for offer in fight.view(fight.question.seat).offers.listed]


def buttons(fight):
    return [option.label for option in offered(fight) if not option.menu]


def follow(fight, words, *rolls, **values):
    """Take the first plan whose label has those words."""
    view = fight.view(fight.question.seat)
    found = [offer for offer in view.offers.listed if words in offer.option.label]
    assert found, [option.label for option in offered(fight)]
    form = found[0].option.form
    assignment = found[0].assign(Values(values=form.read(values) if form else {}))
    fight.dice.load(*rolls)
    fight.play(Follow(seat=view.seat, question=view.key, assignment=assignment))
    return found[0].option


def sharp_plays(fight, *rolls):
    fight.dice.load(*rolls)
    fight.play(OPPONENTS["sharp"](fight.view(fight.question.seat), None))
