"""The two bases of everything that is stored. Their errors quote no input, which may be secret."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict


class State(BaseModel):
    """Something that play changes. An unknown field is an error, so nothing is lost silently."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)
    never_changed_in_place: ClassVar[tuple[str, ...]] = ()
    """Fields that are only ever replaced whole, and so need no copying."""

    def working_copy(self) -> Self:
        """A copy that is safe to change. Unlike a deep copy, it shares whatever cannot change."""
        copy = self.model_copy()
        fields = vars(copy)
        for name, value in fields.items():
            if name not in self.never_changed_in_place:
                fields[name] = _copied(value)
        return copy


class Value(BaseModel):
    """Something that never changes once it is made."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


def _copied(value: Any) -> Any:  # noqa: ANN401 - any field's value
    kind = type(value)
    if kind is list or kind is tuple:
        return kind(map(_copied, value))
    if kind is dict:
        return {key: _copied(each) for key, each in value.items()}
    return value.working_copy() if State in kind.__mro__ else value
