"""Who is behind a click or a command, and where."""

from dataclasses import dataclass
from typing import Self

from rules.campaign.roster import Person


@dataclass(frozen=True, slots=True)
class Actor:
    """Whoever is behind a click or a command. `cause` is the interaction's id."""

    user_id: int
    name: str
    cause: str
    manages_channel: bool = False

    @classmethod
    def faro(cls, cause: str) -> Self:
        """The bot itself, when it changes a game that nobody has clicked."""
        return cls(0, "Faro", cause)

    @property
    def person(self) -> Person:
        return Person(id=self.user_id, name=self.name)


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, or a thread or forum post with its parent."""

    guild_id: int
    channel_id: int
    parent_id: int | None = None
