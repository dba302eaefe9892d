"""The two bases of everything that is stored. Their errors quote no input, which may be secret."""

from pydantic import BaseModel, ConfigDict


class State(BaseModel):
    """Something that play changes. An unknown field is an error, so nothing is lost silently."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)


class Value(BaseModel):
    """Something that never changes once it is made."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)
