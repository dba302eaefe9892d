"""What the rules refuse. Every message is plain text, written for the player who caused it."""

from collections.abc import Sequence


class RulesError(ValueError):
    """A refusal that says what to do instead. Nothing has changed when one is raised."""


class InvalidInputError(RulesError):
    """The input cannot be read, or is past a stated limit."""


class IllegalActionError(RulesError):
    """The input is well formed, but the rules do not allow it now."""


class StaleQuestionError(IllegalActionError):
    """The question has been answered already, or play has moved on."""

    def __init__(self) -> None:
        super().__init__("That moment has passed.")


class AmbiguousNameError(InvalidInputError):
    """Several things match what was typed."""

    def __init__(self, typed: str, names: Sequence[str]) -> None:
        super().__init__(f"Which do you mean by “{typed}”: {' or '.join(names[:8])}?")
