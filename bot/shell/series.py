"""Plays a series of simulated fights on every core."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import track

from bot.map_files import read_map_file
from bot.shell.collector import tune_collector
from bot.shell.files import read_file
from bot.ui.bots import STRENGTHS
from rules.dice import seeded_dice
from rules.errors import InvalidInputError
from rules.maps import importing
from rules.maps.generated.making import KINDS, RANDOM, Recipe, generate
from rules.maps.reading import OWN_TABLE, SHIPPED
from rules.names import find
from rules.opponents import NEEDS_A_MAP
from rules.opponents.matches import Series, Tally, play_bout, tally
from rules.rulebooks import find_rulebook, read_new_scenario
from rules.skirmish.scenarios.library import (
    SCRIPTS,
    find_scenario,
)
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.vetting import check_map, home_of
from rules.toml_files import LARGEST_FILE, read_toml_text

PLAYERS = (*STRENGTHS, "random")


def read_series(
    rulebook: str, players: str, seed: int, ground: str | None, scenario: str
) -> Series:
    """The series that the command's arguments describe.

    With no map named, it is the scenario's own if a player needs one, or else an own table.
    """
    book, (key, script) = find_rulebook(rulebook), _scenario(scenario)
    read_new_scenario(script)
    picked = read_scenario(script, book.id)
    names = [find(name, PLAYERS, lambda key: (key,), "player") for name in players.split(",")]
    if len(names) < 2 and len(picked.playable) > 1:
        raise InvalidInputError("Name two players or more, as in --players sharp,random.")
    needs_a_map = NEEDS_A_MAP.intersection(names)
    text = _map_text(ground or (home_of(picked) if needs_a_map else OWN_TABLE), seed)
    if needs_a_map and not (text and book.uses_posses):
        raise InvalidInputError(
            f"{min(needs_a_map)} needs figures on a map. Try --map main-street."
        )
    check_map(picked, text)
    series = Series(book.id, names, seed, text, key, script=script)
    book.check(series.lobby(0))
    return series


def _scenario(name: str) -> tuple[str, str]:
    """The key and the text of a scenario."""
    if name.endswith(".toml"):
        return "own", read_toml_text(read_file(Path(name), LARGEST_FILE), "scenario").text
    return (key := find_scenario(name)), SCRIPTS[key]


def _map_text(name: str, seed: int) -> str | None:
    if (path := Path(name)).suffix:
        return read_map_file(read_file(path, importing.LARGEST_FILE), path.stem).text
    if name in (RANDOM, *KINDS):
        return generate(Recipe.any_of(name, seeded_dice(b"map", str(seed))))
    if recipe := Recipe.parse(name):
        return generate(recipe)
    return SHIPPED.get(find(name, [OWN_TABLE, *SHIPPED], lambda key: (key,), "map"))


def play(series: Series, games: int) -> Tally:
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=spawn, initializer=tune_collector) as pool:
        try:
            results = pool.map(partial(play_bout, series), range(games))
            return tally(track(results, "Fighting", games, console=Console(stderr=True)))
        finally:
            pool.shutdown(cancel_futures=True)
