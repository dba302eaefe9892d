"""Pictures that a rulebook has for its own events."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any

from rules.model import Value


class Plate(Value, ABC):
    """All that a picture shows. A subclass stands at the top of a module of `bot.art`."""

    @abstractmethod
    def draw(self) -> bytes:
        """A JPEG."""

    @abstractmethod
    def describe(self) -> str:
        """What it shows, for those who cannot see it."""

    def filed(self) -> "FiledPlate":
        module, kind = type(self).__module__.rpartition(".")[2], type(self).__name__
        return FiledPlate(module=module, kind=kind, fields=self.model_dump(mode="json"))


class FiledPlate(Value):
    """A plate of any kind, as it is stored while its message is owed."""

    module: str
    kind: str
    fields: dict[str, Any]

    def plate(self) -> Plate:
        kind: type[Plate] = getattr(import_module(f"{__package__}.{self.module}"), self.kind)
        return kind.model_validate(self.fields)
