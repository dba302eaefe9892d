"""A map on show."""

from bot.art.board import Board
from bot.ui.message import Message, TextFile
from rules.maps.reading import read_map
from rules.narration.text import bold, listed
from rules.skirmish.planner.wording import pin
from rules.skirmish.scenarios.library import SCENARIOS
from rules.skirmish.scenarios.vetting import lacks


def preview(text: str, advice: str, file: TextFile | None = None) -> Message:
    plan = read_map(text).compiled
    suits = listed([scenario.name for scenario in SCENARIOS.values() if not lacks(scenario, text)])
    key = ", ".join(f"{pin(n)} {name} {at}" for n, (name, at) in enumerate(plan.landmarks.items()))
    return Message(
        text=f"{bold(plan.name)}{f' (`{plan.key}`)' * bool(plan.key)}, "
        f"{plan.width}″ by {plan.height}″.\nLandmarks: {key}.\nScenarios: {suits}.\n{advice}",
        board=Board(map=text, pins=tuple(map(str, plan.landmarks.values()))),
        file=file,
    )
