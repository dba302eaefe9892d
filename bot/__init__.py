"""Faro's Discord bot. Only what `__all__` lists is promised to keep working."""

from bot.client import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
