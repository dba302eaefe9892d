"""Plays the seats that no person holds."""

import logging

from bot.services.game_change import GameChange
from rules.dice import secure_dice
from rules.engine.actions import Concede, Follow, Reply, Resume
from rules.engine.view import View
from rules.opponents import OPPONENTS
from rules.opponents.strengths import Decision

log = logging.getLogger(__name__)

_MOST_IN_ONE_COMMIT = 80


def play_unattended(change: GameChange) -> None:
    """Do one commit's worth of whatever a fight can do with nobody clicking."""
    game = change.game
    if game.undo_asked_by is not None:
        return
    if game.needs_replay:
        change.apply(Resume())
    while game.deserted_seats:
        change.apply(Concede(seat=game.deserted_seats[0]))
        game.require_fight().checkpoints.clear()  # An undo would hand the seat back to nobody.
    change.stand_in()
    for _ in range(_MOST_IN_ONE_COMMIT):
        if not game.bots_awaited or change.out_of_time:
            return
        change.apply(_decide(change, change.view(game.bots_awaited[0])))
        change.stand_in()


def _decide(change: GameChange, view: View) -> Decision:
    """A bot's next action. If the bot fails, it is the question's default answer."""
    assert view.seat is not None and view.question is not None
    name = change.game.lobby.entrants[view.seat].opponent
    assert name is not None
    try:
        action = OPPONENTS[name](view, secure_dice())
        if not isinstance(action, Follow):
            asked = view.question if isinstance(action, Reply) else view.order(action.topic)
            assert asked is not None
            asked.check(action.answer)
    except Exception:
        log.exception("%s could not decide in game %s", name, change.game.id)
        return Reply(seat=view.seat, question=view.key, answer=view.question.default_answer())
    return action
