"""The tutorial's fight. Its dice are honest, so its map and figures must bring the lessons up."""

from importlib import resources

from rules.engine.lobby import Lobby
from rules.figures import Posse
from rules.tables import read_toml

LEARNER = 0
"""The seat of whoever is being taught."""
OPPONENT = "tenderfoot"

_TURNS = 6
_MAP = resources.files("bot.tutorial").joinpath("map.toml").read_text(encoding="utf-8")
_POSSES = read_toml("bot.tutorial", "posses.toml")


def tutorial_lobby() -> Lobby:
    """Both seats, ready to start. The learner has no standing orders, and so is asked it all."""
    lobby = Lobby(rulebook="battleground", map=_MAP, turn_limit=_TURNS, friendly=True)
    lobby.seat(Posse.model_validate(_POSSES["learner"]))
    lobby.seat(Posse.model_validate(_POSSES["opponent"]), opponent=OPPONENT)
    return lobby
