"""Saves parsing and replaying a game again for each of a run of clicks."""

from collections import OrderedDict

from bot.game import Game

_KEPT = 64


class Recent:
    """Games by their stored text, so that the database stays the authority."""

    def __init__(self) -> None:
        self._games: OrderedDict[int, tuple[str, Game]] = OrderedDict()

    def read(self, game_id: int, state: str) -> Game:
        """A game that is shared, and so must not be changed."""
        known, game = self._games.get(game_id, ("", None))
        if game is None or known != state:
            game = Game.model_validate_json(state)
            self.keep(game, state)
        return game

    def is_newest(self, game: Game) -> bool:
        return game.id in self._games and self._games[game.id][1] is game

    def keep(self, game: Game, state: str) -> None:
        self._games[game.id] = state, game
        self._games.move_to_end(game.id)
        if len(self._games) > _KEPT:
            self._games.popitem(last=False)
