"""The refusals that come from the bot."""

from rules.errors import RulesError


class RefusalError(RulesError):
    """A refusal that comes from the bot and not from the rules."""


class RepeatError(RefusalError):
    """The interaction has been handled before."""

    def __init__(self) -> None:
        super().__init__("That has been done already.")


class RuleFaultError(RefusalError):
    """The rules have raised an error that is not a refusal. It is the `__cause__`."""

    def __init__(self) -> None:
        super().__init__(
            "Something has gone wrong in my rules, so that was not played. "
            "/game status shows the ways on: try again, undo, or end the game."
        )
