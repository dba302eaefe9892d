"""`sharp`: an opponent for fights on a map. It chooses from its own view, without dice."""

from rules.dice import Dice
from rules.engine.actions import Reply, SetOrder
from rules.engine.view import View
from rules.skirmish.sharp.thinking import think


def decide(view: View, dice: Dice) -> Reply | SetOrder:
    assert view.seat is not None
    thought = think(view.position, view)
    if isinstance(thought, SetOrder):
        return thought
    return Reply(seat=view.seat, question=view.key, answer=thought)
