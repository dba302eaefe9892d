"""The commands of `faro`, and their arguments."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.shell import charts, host, series, setup_guide
from bot.shell.doctor import examine
from bot.shell.files import read_file
from bot.store import files
from bot.store.files import DatabaseError
from rules.engine.record import LARGEST_FILE, Record
from rules.errors import RulesError
from rules.names import counted
from rules.rulebooks import find_attack, find_rulebook

app = typer.Typer(
    help="Faro, a Discord game master for Old West skirmish games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Rulebook = Annotated[str, typer.Argument(help="Such as battleground.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    try:
        yield
    except (RulesError, DatabaseError, host.HostingError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2 if isinstance(error, RulesError) else 1) from None


@app.command()
def setup() -> None:
    """Make the bot's account, step by step, and save its token."""
    with _without_tracebacks():
        setup_guide.run()


@app.command()
def run() -> None:
    """Connect to Discord, and print the link that invites Faro to a server."""
    with _without_tracebacks():
        setup_guide.offer()
        host.run()


@app.command()
def doctor() -> None:
    """Check the settings, the database and the token, and say what to fix."""
    healthy = True
    for name, passed, said in examine():
        typer.echo(f"{'ok ' if passed else 'FIX'} {name}: {said}")
        healthy &= passed
    raise typer.Exit(0 if healthy else 1)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file to make.")]) -> None:
    """Copy the database. This is safe while Faro runs."""
    with _without_tracebacks():
        database = host.read_settings().database_file
        if file.exists():
            raise host.HostingError(f"{file} exists already. Pick a new name.")
        if not (database.exists() and files.inspect(database)):
            raise host.HostingError(f"There is nothing in {database} yet. Check FARO_DATABASE.")
        files.back_up(database, file)
    typer.echo(f"Backed up to {file}. It holds the secrets of open fights, so keep it private.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Check a backup, and put it in the database's place. The old database is kept."""
    with _without_tracebacks():
        database = host.read_settings().database_file
        aside = database.with_stem(f"{database.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
        replaced = files.restore(file, database, aside)
    typer.echo(f"Restored {database}." + f" What was there is now {aside}." * replaced)


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play the real bot in your browser, against a simulated Discord. It needs no token."""
    with _without_tracebacks():
        try:
            from bot.shell.demo import run_demo
        except ModuleNotFoundError as error:
            raise host.HostingError(
                "The demo needs a few more packages. In Faro's folder, run:\n"
                f'"{sys.executable}" -m pip install -c constraints.txt ".[demo]"'
            ) from error
        run_demo(port, browser)


@app.command()
def odds(
    rulebook: Rulebook,
    attack: Annotated[str, typer.Argument(help="shot or brawl.")],
    situation: Annotated[
        list[str] | None, typer.Argument(help="KEY=VALUE words and flags.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the exact odds of one attack."""
    with _without_tracebacks():
        found = find_attack(find_rulebook(rulebook), attack)
        chances = found.odds(found.read(" ".join(situation or ())))
    if as_json:
        typer.echo(json.dumps({"modifier": chances.modifier, "outcomes": chances.outcomes}))
    else:
        charts.print_odds(found, chances)


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="The record attached to a result.")]) -> None:
    """Check that every die and shuffle of a fight follows from its sealed seed."""
    with _without_tracebacks():
        record = Record.read(read_file(file, LARGEST_FILE))
    if faults := record.faults():
        typer.echo("\n".join(["This record does NOT verify.", *faults[:10]]))
        raise typer.Exit(1)
    undone = sum(draw.undone for draw in record.draws)
    typer.echo(
        f"Verified: {counted(len(record.draws), 'draw')}, {undone} undone, all from the seed.\n"
        f"Check that this matches the SHA-256 posted when the fight began:\n{record.commitment}"
    )


@app.command()
def simulate(
    rulebook: Rulebook,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same fights.")] = 1,
    players: Annotated[
        str, typer.Option(help=f"Two to ten of {', '.join(series.PLAYERS)}, with commas between.")
    ] = "random,random",
    ground: Annotated[
        str | None, typer.Option("--map", help="A name, or a TOML or VTT file.")
    ] = None,
    scenario: Annotated[str, typer.Option(help="Such as bank-job, or a .toml file.")] = "shootout",
    as_json: AsJson = False,
) -> None:
    """Play fights between equal posses on every core, and count who wins."""
    with _without_tracebacks():
        games_to_play = series.read_series(rulebook, players, seed, ground, scenario)
        tally = series.play(games_to_play, games)
    if as_json:
        typer.echo(tally.model_dump_json())
    else:
        charts.print_tally(games_to_play.players, tally)
