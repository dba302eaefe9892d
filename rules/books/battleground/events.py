"""What happens in Battleground, beyond the cards and the gunfight."""

from enum import StrEnum

from rules.books.battleground.position import Marker, SpecialFire
from rules.calling.specials import SpecialCard
from rules.deals import SpecialDeal
from rules.engine.events import Event


class Purpose(StrEnum):
    """What a `Checked` roll was for."""

    RALLY = "to rally"
    SOBER_UP = "to sober up"
    MORALE = "to hold the posse together"


class Marked(Event):
    figure: str
    marker: Marker


class Unmarked(Event):
    figure: str
    markers: tuple[Marker, ...]


class Fortune(StrEnum):
    HEALED = "healed"
    RESTORED = "restored"
    DRUNK = "drunk"
    DUNKED = "dunked"
    SOBER = "sober"


class Befell(Event):
    figure: str
    fortune: Fortune


class BonusGiven(Event):
    figures: tuple[str, ...]


class BoonGiven(Event):
    figure: str
    special: SpecialCard


class CardUnused(Event):
    """Nobody in the activated group can use the card's special effect."""

    special: SpecialCard


class DealUnused(Event):
    """A special deal changed nothing."""

    seat: int
    deal: SpecialDeal


class FireMarked(Event):
    figure: str
    fire: SpecialFire


class Purchase(StrEnum):
    REROLL = "re-roll"
    ACTION = "action"
    MODIFIER = "modifier"


class PointSpent(Event):
    figure: str
    purchase: Purchase
    left: int
    target: str | None = None
    modifier: int = 0

    @property
    def rerolls(self) -> bool:
        return self.purchase is Purchase.REROLL


class SwungAgain(Event):
    """Suicide Sam's re-roll is taken."""

    figure: str


class CalledOut(Event):
    figure: str
    target: str
    range: float


class ShowdownAnswered(Event):
    figure: str
    accepted: bool
