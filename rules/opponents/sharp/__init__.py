"""`sharp`: an opponent for fights on a map. It chooses from its own view, without dice."""

import pkgutil
from importlib import import_module

from rules.dice import Dice
from rules.engine.actions import Order, Reply
from rules.engine.view import View
from rules.opponents.sharp.mind import think

# Importing a rulebook's module here registers how to play it.
for module in pkgutil.iter_modules(__path__, f"{__name__}."):
    import_module(module.name)


def decide(view: View, dice: Dice) -> Reply | Order:
    assert view.seat is not None
    thought = think(view.position, view)
    if isinstance(thought, Order):
        return thought
    return Reply(seat=view.seat, question=view.key, answer=thought)
