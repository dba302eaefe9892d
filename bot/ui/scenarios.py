"""A scenario in words: its briefing, and how each side can win."""

from collections.abc import Collection

from bot.ui.message import Message, TextFile
from bot.ui.text import clip
from rules.names import counted
from rules.narration.text import bold, listed, plain
from rules.skirmish.scenarios.aims import aims
from rules.skirmish.scenarios.schema import Scenario

_AIMS_LENGTH = 1200
_CAST_LENGTH = 200


def briefing(scenario: Scenario, sides: Collection[str] | None = None) -> list[str]:
    """Lines of Markdown. `sides` are those that take part, if that is known."""
    return list(
        filter(None, [plain(scenario.briefing), _cast(scenario, sides), *goals(scenario, sides)])
    )


def _cast(scenario: Scenario, sides: Collection[str] | None) -> str:
    """Who starts beside the posses. Those who come later are left as a surprise."""
    entries = [
        f"{f'{entry.count} × ' * (entry.count > 1)}{entry.name}, for {entry.side}"
        for entry in scenario.cast
        if entry.count and entry.side and not (entry.later or entry.per_posse)
        if sides is None or entry.side in sides
    ]
    return clip(plain(f"Also here: {'; '.join(entries)}."), _CAST_LENGTH) if entries else ""


def goals(scenario: Scenario, sides: Collection[str] | None) -> list[str]:
    """How each side can win, as one entry, or none if that goes without saying."""
    listing = "\n".join(f"- {plain(aim)}" for aim in aims(scenario, sides))
    return [clip(listing, _AIMS_LENGTH)] if listing else []


def scenario_message(scenario: Scenario, advice: str, file: TextFile | None = None) -> Message:
    sides = [plain(side.name) + " (Faro)" * side.faro for side in scenario.sides]
    where = f", on {plain(scenario.map)}" if scenario.map else ""
    heading = f"{bold(scenario.name)}: {counted(scenario.turns, 'turn')}{where}."
    lines = [heading, f"Sides: {listed(sides)}.", *briefing(scenario), "", advice]
    return Message(text="\n".join(lines), file=file)
