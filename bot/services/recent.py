"""Saves loading, parsing and replaying a game again for each of a run of clicks."""

from collections import OrderedDict

from bot.game import Game

_KEPT = 64


class Recent:
    """The open games that were last used, as committed. They are shared: do not change them.

    They cannot go out of date, because one Faro has sole use of its database.
    """

    def __init__(self) -> None:
        self._games: OrderedDict[int, Game] = OrderedDict()

    def get(self, game_id: int) -> Game | None:
        return self._games.get(game_id)

    def keep(self, game: Game) -> Game:
        self.drop(game.id)
        if game.open:
            self._games[game.id] = game
        if len(self._games) > _KEPT:
            self._games.popitem(last=False)
        return game

    def drop(self, game_id: int) -> None:
        self._games.pop(game_id, None)
