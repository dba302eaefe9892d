"""Results as they are printed in a terminal."""

from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.table import Table

from bot.ui.rolls import outcome_name, percentage
from rules.engine.attacks import Attack, Odds
from rules.opponents.matches import Tally

_BAR = 40


def print_odds(attack: Attack, odds: Odds) -> None:
    chances = {outcome_name(attack, name): chance for name, chance in odds.outcomes.items()}
    _chart("" if attack.unit else f"Modifier {odds.modifier:+}", chances)


def print_tally(players: Sequence[str], tally: Tally) -> None:
    counts = {
        **{f"player {n + 1} ({name}) wins": tally.wins[n] for n, name in enumerate(players)},
        **{f"side {n + 1} wins": wins for n, wins in enumerate(tally.wins_by_side)},
        "draws": tally.draws,
        "unfinished": tally.unfinished,
    }
    title = f"{tally.games} games, with a median of {tally.median_turns:g} turns"
    _chart(title, {f"{name}: {count}": count / tally.games for name, count in counts.items()})


def _chart(title: str, shares: Mapping[str, float]) -> None:
    console = Console(highlight=False, markup=False)
    block = "#" if console.options.ascii_only else "█"
    grid = Table.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(justify="right")
    grid.add_column(style="yellow")
    for name, share in shares.items():
        grid.add_row(name, percentage(share), block * round(share * _BAR))
    if title:
        console.print(title)
    console.print(grid)
