"""The ways in which a shot can be taken, and the style that a player sets for a figure."""

from enum import StrEnum

from rules.books.aces_and_eights.silhouettes import BODY, Part
from rules.forms import Choice, OneOf
from rules.model import Value

MOST_SHOTS = 6
OWN_STYLE = "own"
SPOT = "spot"


class Aim(StrEnum):
    NONE = "none"
    STEADY = "steady"
    CAREFUL = "careful"


class Deliberation(StrEnum):
    """Named for the Counts that the sheet gives each."""

    NONE = "0"
    SOME = "4"
    FULL = "8"


class Technique(StrEnum):
    PLAIN = "plain"
    HIP = "hip"
    FANNING = "fanning"
    TWO_GUNS = "two-guns"
    OFF_HAND = "off-hand"
    HURRIED = "hurried"
    PAIR = "pair"
    """Both pistols, as only a figure with the Two-gun skill can fire them."""

    @property
    def allows_aim(self) -> bool:
        return self not in (Technique.HIP, Technique.FANNING, Technique.TWO_GUNS)


class Manner(Value):
    """How one shot is aimed and fired."""

    aim: Aim = Aim.NONE
    deliberation: Deliberation = Deliberation.NONE
    technique: Technique = Technique.PLAIN

    @property
    def aiming(self) -> list[str]:
        """Its rows in the table of aiming."""
        rows: list[str] = [self.aim] * (self.aim is not Aim.NONE)
        rows += [f"deliberate-{self.deliberation}"] * (self.deliberation is not Deliberation.NONE)
        return rows if self.technique.allows_aim else []


USUAL = {
    "careful": Manner(aim=Aim.CAREFUL, deliberation=Deliberation.FULL),
    "steady": Manner(aim=Aim.STEADY, deliberation=Deliberation.SOME),
    "quick": Manner(),
}
"""The manners that are always on offer."""
PAIRED = {"two-gun": USUAL["steady"].model_copy(update={"technique": Technique.PAIR})}
"""The manner that the Two-gun skill adds to them."""


class ShootingStyle(Value):
    """How a player wants a figure to shoot, until told otherwise."""

    spot: Part = Part.CHEST
    shots: int = MOST_SHOTS
    manner: Manner = USUAL["steady"]

    @property
    def manners(self) -> dict[str, Manner]:
        """Those that are on offer, by name."""
        return USUAL if self.manner in USUAL.values() else {OWN_STYLE: self.manner} | USUAL

    def spot_field(self) -> OneOf:
        """The field of a form in which the spot is changed."""
        spots = tuple(Choice(part, part.noun.capitalize()) for part in BODY)
        return OneOf(SPOT, "Lay the Shot Clock on the…", spots, self.spot)
