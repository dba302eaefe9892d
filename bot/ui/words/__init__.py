"""Events into words. Importing a module here registers the words for its events."""

from bot.ui.words import battleground, calling, engine, ground, gunfight, result, scenarios
from bot.ui.words.voice import Cast, Heading, heading, tell

__all__ = [
    "Cast",
    "Heading",
    "battleground",
    "calling",
    "engine",
    "ground",
    "gunfight",
    "heading",
    "result",
    "scenarios",
    "tell",
]
