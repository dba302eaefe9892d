"""Standing, crouching, lying down and riding: which changes of posture a figure can make."""

from enum import Enum, auto

from rules.engine.intents import Pose
from rules.engine.position import Posture
from rules.skirmish.fighter import AnySkirmisher


class PostureChange(Enum):
    """A change of posture. Each rulebook gives labels and costs to those that it plays."""

    DISMOUNT = auto()
    STAND = auto()
    CROUCH = auto()
    LIE_DOWN = auto()
    MOUNT = auto()

    @property
    def posture(self) -> Posture:
        """The posture that it leads to."""
        return _RESULTS[self]

    @property
    def intent(self) -> Pose:
        return Pose(posture=self.posture)

    def is_open_to(self, figure: AnySkirmisher) -> bool:
        if figure.mounted or self is PostureChange.DISMOUNT:
            return figure.mounted and self is PostureChange.DISMOUNT
        if self is PostureChange.MOUNT:
            return figure.has_horse and figure.posture is Posture.UPRIGHT
        return figure.posture is not self.posture


_RESULTS = {
    PostureChange.DISMOUNT: Posture.UPRIGHT,
    PostureChange.STAND: Posture.UPRIGHT,
    PostureChange.CROUCH: Posture.CROUCHING,
    PostureChange.LIE_DOWN: Posture.PRONE,
    PostureChange.MOUNT: Posture.MOUNTED,
}
