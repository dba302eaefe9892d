"""The two bases of everything that is stored."""

from pydantic import BaseModel, ConfigDict


class State(BaseModel):
    """Something that play changes. An unknown field is an error, so nothing is lost silently."""

    model_config = ConfigDict(extra="forbid")


class Value(BaseModel):
    """Something that never changes once it is made."""

    model_config = ConfigDict(extra="forbid", frozen=True)
