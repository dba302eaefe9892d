"""What people typed into requests that they have yet to send again or confirm."""

from collections import OrderedDict
from collections.abc import Mapping

from rules.forms import Filled

_KEPT = 1000


class Drafts:
    """By the id of the interaction that brought each. A restart loses them."""

    def __init__(self) -> None:
        self._drafts: OrderedDict[int, Mapping[str, Filled]] = OrderedDict()

    def keep(self, interaction_id: int, values: Mapping[str, Filled]) -> None:
        self._drafts[interaction_id] = values
        if len(self._drafts) > _KEPT:
            self._drafts.popitem(last=False)

    def get(self, interaction_id: int) -> Mapping[str, Filled]:
        return self._drafts.get(interaction_id, {})
