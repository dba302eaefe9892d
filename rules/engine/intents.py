"""What an option means, whatever its rulebook calls it. A plan is a list of the same intents.

In an option, an intent says what will be done. In a plan, it says what is wanted, and a blank
target means whoever is best.
"""

from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.engine.position import Posture
from rules.model import Value

SHOOT, BRAWL, MOVE = "shoot", "brawl", "move"
"""The verbs that are slash commands."""


class Intent(Value):
    verb: ClassVar[str] = ""
    """The slash command that reaches an option with this intent, if any does."""

    kind: str


class Directed(Intent):
    """An intent toward one figure."""

    target: str = ""


class Shoot(Directed):
    verb = SHOOT

    kind: Literal["shoot"] = "shoot"
    manner: str = ""
    """The rulebook's name for this way of firing, unless it is the plain way."""
    blind: bool = False
    empties: bool = False
    """Whether this way of firing leaves the gun to be reloaded, where another would not."""


class Brawl(Directed):
    verb = BRAWL

    kind: Literal["brawl"] = "brawl"


class Aim(Directed):
    kind: Literal["aim"] = "aim"


class ThrowDynamite(Directed):
    kind: Literal["dynamite"] = "dynamite"


class Move(Intent):
    """An option with no square either asks for one, or is a move at an own table."""

    verb = MOVE

    kind: Literal["move"] = "move"
    to: str = ""
    facing: str = ""
    """Which way the figure then faces, if not toward the nearest enemy."""
    inches: float = 0
    """How far it goes at an own table, in a rulebook whose moves have several lengths."""
    manner: str = ""
    """The rulebook's name for this way of moving, unless it is the plain way."""


class Advance(Directed):
    verb = MOVE

    kind: Literal["advance"] = "advance"


class TakeCover(Intent):
    verb = MOVE

    kind: Literal["cover"] = "cover"


class Pose(Intent):
    kind: Literal["pose"] = "pose"
    posture: Posture


class Reload(Intent):
    kind: Literal["reload"] = "reload"
    needed: bool = False
    """Whether the figure's first weapon cannot fire without it."""


class ChangeWeapon(Intent):
    kind: Literal["change-weapon"] = "change-weapon"
    can_fire: bool = False


class Interact(Intent):
    """Something that brings a scenario's objective nearer."""

    kind: Literal["interact"] = "interact"
    task: str = ""
    """Which of the scenario's tasks it is."""
    wins: bool = False
    """Whether it is sure to win the fight, as getting away is."""


class Special(Directed):
    """An action that only one rulebook or scenario has, by its name there."""

    kind: Literal["special"] = "special"
    name: str


class Activate(Intent):
    """Have some figures act next."""

    kind: Literal["activate"] = "activate"
    figures: tuple[str, ...]


class Finish(Intent):
    """Do nothing more."""

    kind: Literal["finish"] = "finish"


class Attack(Directed):
    """For a plan only: whatever can be done toward putting an enemy down."""

    kind: Literal["attack"] = "attack"


class Delegate(Intent):
    """For a plan only: whatever the bot would do."""

    kind: Literal["delegate"] = "delegate"


AnyIntent = Annotated[
    Shoot
    | Brawl
    | Aim
    | ThrowDynamite
    | Move
    | Advance
    | TakeCover
    | Pose
    | Reload
    | ChangeWeapon
    | Interact
    | Special
    | Activate
    | Finish
    | Attack
    | Delegate,
    Field(discriminator="kind"),
]


@lru_cache(maxsize=4096)
def to_shoot(target: str, manner: str = "", blind: bool = False) -> Shoot:
    """The same as `Shoot`, but made only once, as the planner wants thousands."""
    return Shoot(target=target, manner=manner, blind=blind)
