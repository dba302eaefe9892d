"""Pictures that a rulebook has for its own events. Each is in a module of `bot.art.books`."""

from abc import ABC, abstractmethod
from functools import singledispatch
from typing import Annotated

from pydantic import BeforeValidator, SerializeAsAny

from rules.engine.events import Event
from rules.model import Value


class Illustration(Value, ABC):
    """All that a picture shows. A subclass fixes `kind`, the name under which it is stored."""

    kind: str

    @abstractmethod
    def draw(self) -> bytes:
        """A JPEG."""

    @abstractmethod
    def describe(self) -> str:
        """What it shows, for those who cannot see it."""


@singledispatch
def illustrate(event: Event) -> Illustration | None:
    """The picture that goes with an event, and so ends its message."""
    return None


def _of_its_own_kind(stored: object) -> object:
    if not isinstance(stored, dict):
        return stored
    kinds = {kind.model_fields["kind"].default: kind for kind in Illustration.__subclasses__()}
    return kinds[stored["kind"]].model_validate(stored)


AnyIllustration = Annotated[SerializeAsAny[Illustration], BeforeValidator(_of_its_own_kind)]
