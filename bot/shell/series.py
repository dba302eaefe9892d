"""Plays a series of simulated fights on every core."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from rich.console import Console
from rich.progress import track

from rules.errors import InvalidInputError
from rules.names import find
from rules.opponents import OPPONENTS
from rules.opponents.matches import Bout, Tally, play_bout, tally
from rules.shelf import RULEBOOKS


def read_players(typed: str) -> list[str]:
    names = [find(name, OPPONENTS, lambda key: (key,), "player") for name in typed.split(",")]
    if len(names) != 2:
        raise InvalidInputError("Name two players, as in --players random,random.")
    return names


def play(rulebook: str, players: Sequence[str], games: int, seed: int) -> Tally:
    console = Console(stderr=True)
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        try:
            bouts = pool.map(partial(_bout, rulebook, players, seed), range(games))
            quiet = not console.is_terminal
            return tally(track(bouts, "Fighting", games, console=console, disable=quiet))
        finally:
            pool.shutdown(cancel_futures=True)


def _bout(rulebook: str, players: Sequence[str], seed: int, game: int) -> Bout:
    return play_bout(RULEBOOKS[rulebook], players, seed, game)
