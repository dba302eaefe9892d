"""Dice and decks that fall as a test tells them to."""

from collections import deque

from rules.cards import DECK, Card
from rules.engine.record import draw_values


class Scripted:
    """A `Dice` that gives the listed numbers."""

    def __init__(self, *faces):
        self.faces = deque(faces)

    def roll(self, sides):
        face = self.faces.popleft()
        assert 1 <= face <= sides
        return face


class Loaded:
    """Stands in for a fight's seeded draws. Once `strict`, an unscripted roll fails the test."""

    def __init__(self):
        self.rolls = deque()
        self.decks = deque()
        self.strict = False
        self.low = False
        """Whether every unscripted roll is as low as it can be without a double."""

    def load(self, *rolls):
        """Queue rolls, each written as its digits: 34 is a 3 and a 4."""
        self.strict = True
        self.rolls += [r if isinstance(r, tuple) else tuple(map(int, str(r))) for r in rolls]

    def stack(self, *hands):
        """Queue a deal, from each seat's hand in turn."""
        top = [Card.parse(code) for hand in hands for code in hand.split()]
        self.decks.append(top + [card for card in DECK if card not in top])

    def __call__(self, seed, cause, counter, kind, sides, count):
        if kind == "shuffle" and self.decks:
            return tuple(DECK.index(card) + 1 for card in self.decks.popleft())
        if kind == "roll" and self.low and not self.rolls:
            return tuple(1 + die % 2 for die in range(count))
        if kind == "roll" and self.strict:
            assert self.rolls, f"an unscripted roll of {count}d{sides}"
            roll = self.rolls.popleft()
            assert len(roll) == count, f"{count} dice were rolled, and the script has {roll}"
            return roll
        return draw_values(seed, cause, counter, kind, sides, count)
