"""Events into words. Every module here is imported, which registers the words for its events."""

import pkgutil
from importlib import import_module

from bot.ui.words.voice import Cast, Heading, heading, illustrate, recount, tell

for module in pkgutil.iter_modules(__path__, f"{__name__}."):
    import_module(module.name)

__all__ = ["Cast", "Heading", "heading", "illustrate", "recount", "tell"]
