"""What happens in a gunfight."""

from enum import StrEnum
from typing import Literal

from rules.dice import Modifier, Throw
from rules.engine.events import Event, Gunshot
from rules.engine.position import Posture
from rules.ground.ground import Cover, Spot
from rules.gunfight.fighter import Hold, Temper
from rules.gunfight.fists import Strike
from rules.gunfight.shot import Hit, Stray
from rules.model import Value


class Purpose(StrEnum):
    """What a `Checked` roll was for."""

    REACT = "to react"
    FOOTING = "to stay up"
    CONSCIOUS = "to stay conscious"
    SWIM = "to keep from drowning"
    BREAK_FREE = "to break free"
    THROW = "to land the dynamite"


class Reaction(StrEnum):
    SHOOT_OUT = "shoot-out"
    DODGE = "dodge"
    HIT_THE_DIRT = "hit-the-dirt"
    CHARGE = "charge"
    BLOCK = "block"
    FIGHT = "fight"
    SNAPSHOT = "snapshot"
    NONE = "none"


class Nerve(StrEnum):
    HIGHTAIL_IT = "Hightail It"
    LICKETY_SPLIT = "Lickety Split"
    SCOOT_TO_COVER = "Scoot to Cover"
    JUST_DANDY = "Just Dandy"


class Chore(StrEnum):
    AIM = "aim"
    RELOAD = "reload"
    UNJAM = "unjam"
    CHANGE = "change"
    PICK_UP = "pick-up"
    BREATHE = "breathe"
    LET_GO = "let-go"


class Activated(Event):
    figure: str
    actions: int
    why: str = ""
    """Why it has no actions, if it has none."""


class Targeted(Event):
    figure: str
    target: str
    weapon: str
    range: float
    cover: Cover
    manner: str = ""


class ShotRolled(Event):
    """The dice of a shot, or with no `weapon`, of a blast. Outside a fight it names no figures."""

    weapon: str | None
    throw: Throw
    hit: Hit
    figure: str | None = None
    target: str | None = None
    stray: Stray | None = None

    @property
    def shot(self) -> Gunshot | None:
        if not (self.figure and self.target):
            return None
        return Gunshot(self.figure, self.target, self.hit.draws_blood)


class Reacted(Event):
    figure: str
    reaction: Reaction


class InitiativeRolled(Event):
    figure: str
    throw: Throw
    foe: str
    foe_throw: Throw


class Wounded(Event):
    figure: str
    wounds: int
    critical: bool


class Posed(Event):
    figure: str
    posture: Posture
    was: Posture
    hunkered: bool = False


class BraveryRolled(Event):
    figure: str
    throw: Throw
    nerve: Nerve
    fallen: str = ""
    """The friend whose fall called for the roll, if that is what did."""


class Tempered(Event):
    figure: str
    temper: Temper


class ChoreDone(Event):
    figure: str
    chore: Chore
    weapon: str | None = None


class Pool(Value):
    """Brawling dice as they fell, with the reasons for their number."""

    dice: tuple[int, ...]
    parts: tuple[Modifier, ...] = ()


class Squared(Event):
    """A figure starts a brawl attack."""

    figure: str
    target: str


class Swung(Event):
    attack: Pool
    block: Pool | None
    strike: Strike
    figure: str | None = None
    target: str | None = None
    kept: Literal["", "attack", "block"] = ""
    """The dice that stand from the swing before, if this one is a re-roll of the others."""


class Battered(Event):
    figure: str
    blows: int
    total: int


class Gripped(Event):
    figure: str
    foe: str
    hold: Hold


class DynamiteLanded(Event):
    figure: str
    spot: Spot


class DynamiteExploded(Event):
    spot: Spot
