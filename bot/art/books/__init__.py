"""The pictures of particular rulebooks. Importing this package registers them all."""

import pkgutil
from importlib import import_module

for module in pkgutil.iter_modules(__path__, f"{__name__}."):
    import_module(module.name)
