"""Stored and exported documents, and how one in an older format is brought up to date."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from pydantic import BaseModel, model_validator
from pydantic_core import from_json

Json = dict[str, Any]
Upgrader = Callable[[Json], Json]
"""A pure function from a document in one format to the same document in the next."""


class Document(BaseModel):
    """A model that is stored, and so has a `format` number.

    To change one's shape in any way but adding a field with a default, raise its `format` by one
    and append an upgrader. Never edit an upgrader that has been released.
    """

    upgraders: ClassVar[tuple[Upgrader, ...]] = ()
    """The first takes format 1 to format 2, and so on."""

    format: int

    @classmethod
    def load(cls, stored: str | Json, context: object = None) -> Self:
        """The document as any release stored it. One that has no number is in format 1."""
        fields = from_json(stored) if isinstance(stored, str) else stored
        return cls.model_validate({"format": 1} | fields, context=context)

    @model_validator(mode="before")
    @classmethod
    def _up_to_date(cls, given: object) -> object:
        return upgraded(given, cls.upgraders) if isinstance(given, dict) else given


def upgraded(fields: Json, upgraders: tuple[Upgrader, ...]) -> Json:
    """A document in the newest format. One in a format that is not known is left as it is."""
    for number, upgrader in enumerate(upgraders, start=1):
        if fields.get("format") == number:
            fields = upgrader(fields) | {"format": number + 1}
    return fields


def renamed(fields: Json, **new_names: str) -> Json:
    """A copy of an object in which some fields have new names, given as `old="new"`."""
    return {new_names.get(name, name): value for name, value in fields.items()}
