"""The tables of the county's TOML files."""

from enum import StrEnum

from rules.figures import Figure
from rules.model import Value

HIDEOUT = "hideout"
"""The kind of holding that every posse has, and that cannot be taken."""


class Favour(StrEnum):
    """What a holding does for its holder."""

    MONEY = "money"
    RECRUITS = "recruits"
    DOCTOR = "doctor"
    GUNS = "guns"
    HORSES = "horses"
    JAIL = "jail"
    NEWS = "news"


class HoldingKind(Value):
    """A kind of place, such as a bank. Its map is generated from `ground` and `feature`."""

    noun: str
    favour: Favour | None = None
    ground: str
    feature: str = ""
    scenarios: dict[str, int] = {}
    """Those in which it is fought for, each with the side that attacks."""
    names: tuple[str, ...]


class Aim(StrEnum):
    """What a job is about, which decides when it is offered and what it changes."""

    TAKE = "take"
    DEFEND = "defend"
    HUNT = "hunt"
    HUNTED = "hunted"
    RESCUE = "rescue"
    GUARD = "guard"
    DUEL = "duel"
    MONEY = "money"
    SHOWDOWN = "showdown"
    POSTED = "posted"


class JobKind(Value):
    aim: Aim
    name: str
    scenarios: dict[str, int] = {}
    """Each with the side that the posse plays. With none, they are the holding's."""
    at: tuple[str, ...] = ()
    """The kinds of holding where a job for money is found."""
    appeal: int
    """How readily it is offered."""
    pay: int = 0
    repute: int = 0
    """Above zero is toward the law."""
    by_card: bool = False
    """Whether only a card leads to it."""
    guarded: bool = False
    """Whether the enemy is hired guards, and never a gang."""
    title: str
    stories: tuple[str, ...]
    stake: str = ""
    reports: tuple[str, ...]
    """Ways for the newspaper to say what the fight was about."""
    won: tuple[str, ...]
    lost: tuple[str, ...]
    """The newspaper's headlines."""


class Subject(StrEnum):
    """Which of a posse's figures a card can be about."""

    FIT = "fit"
    WANTED = "wanted"
    INJURED = "injured"
    LAID_UP = "laid-up"
    CAPTIVE = "captive"
    MOUNTED = "mounted"


class Effect(Value):
    """What a card does, or what one of its two buttons does."""

    label: str = ""
    told: str = ""
    dollars: int = 0
    repute: int = 0
    recruit: Figure | None = None
    job: str = ""
    lifts_threat: bool = False
    gives: str = ""
    """An item of kit. This and the rest are about the card's figure."""
    points: int = 0
    bounty: int = 0
    pardons: bool = False
    lays_up: bool = False
    heals: bool = False
    cures: bool = False
    frees: bool = False
    unhorses: bool = False


class Card(Value):
    title: str
    text: str
    about: Subject | None = None
    landed: bool = False
    """Whether it is only for a posse that has a holding."""
    effects: tuple[Effect, ...]
    """Two make a choice."""

    @property
    def is_a_choice(self) -> bool:
        return len(self.effects) > 1


class Gang(Value):
    """A rival as it first rides in. `manner` names the opponent that plays it."""

    name: str
    manner: str
    boss: Figure
    size: int
    weapons: tuple[str, ...]
