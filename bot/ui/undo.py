"""Keeps the words for recent events, to quote what an undo would take back."""

from collections.abc import Sequence

from bot.game import Game, StoryLine
from bot.ui.text import pages
from rules.engine.events import Event, Undone, WentOut
from rules.engine.steps import undo_point
from rules.names import counted
from rules.narration.text import bold

_MOST_KEPT = 60
_QUOTE_LENGTH = 500
_MOVED = "👣"
"""Marks every line that has players move something on their own table."""


def remember(game: Game, events: Sequence[Event], words: Sequence[str]) -> None:
    """Keep the words for the newest public events, for as long as an undo can reach them."""
    fight = game.require_fight()
    told = [
        StoryLine(number=number, line=line, physical=_MOVED in line or isinstance(event, WentOut))
        for number, (event, said) in enumerate(
            zip(events, words, strict=True), start=fight.public - len(events)
        )
        for line in said.split("\n")
        if line and not isinstance(event, Undone)
    ]
    earliest = min([fight.step.first_public, *(point.first_public for point in fight.checkpoints)])
    game.story = [each for each in game.story + told if each.number >= earliest][-_MOST_KEPT:]


def at_stake(game: Game) -> list[StoryLine]:
    """What an undo would take back now."""
    point = undo_point(game.require_fight())
    return [each for each in game.story if point and each.number >= point.first_public]


def undo_request(game: Game, asker: str) -> str:
    stake = at_stake(game)
    to_put_back = _to_put_back(game, stake)
    story = _quoted([each for each in stake if each not in to_put_back])
    lines = [
        f"↩️ {bold(asker)} asks to undo the last decision{', and with it:' if story else '.'}",
        *story,
        *(["At your table, this would be put back:", *_quoted(to_put_back)] if to_put_back else []),
        "The other side must agree, and the clock waits for them.",
    ]
    return "\n".join(lines)


def putting_back(game: Game, undone: Sequence[StoryLine]) -> str:
    """What players at their own table must do after an undo, if anything."""
    lines = _quoted(_to_put_back(game, undone))
    return "\n".join(["At your table, put this back as it was:", *lines]) if lines else ""


def _to_put_back(game: Game, told: Sequence[StoryLine]) -> list[StoryLine]:
    return [each for each in told if each.physical and game.lobby.map is None]


def _quoted(told: Sequence[StoryLine]) -> list[str]:
    shown = pages((f"> {each.line}" for each in told), _QUOTE_LENGTH)[0]
    rest = len(told) - len(shown)
    return shown + [f"> …and {counted(rest, 'more line')}."] * bool(rest)
