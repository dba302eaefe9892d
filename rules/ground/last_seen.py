"""What a player last saw of each figure, and what has changed since."""

from dataclasses import dataclass
from typing import Literal

from rules.documents import Document
from rules.engine.position import Fighter, Status
from rules.engine.view import View
from rules.ground.placement import placement_of
from rules.model import Value


class SeenFigure(Value):
    status: Status
    condition: tuple[str, ...]
    square: str


class LastSeen(Document, Value):
    format: Literal[1] = 1
    clock: str
    figures: dict[str, SeenFigure]

    @classmethod
    def of(cls, view: View) -> "LastSeen":
        position = view.position
        stands = placed.stands if (placed := placement_of(position)) else {}
        figures = {
            figure.id: SeenFigure(
                status=figure.status,
                condition=tuple(figure.condition()),
                square=stands[figure.id].square if figure.id in stands else "",
            )
            for figure in position.fighters
        }
        return cls(clock=view.book.clock(position), figures=figures)


@dataclass(frozen=True, slots=True)
class Difference:
    """A change in one figure. `before` is None if it has only just come on."""

    figure: Fighter
    before: SeenFigure | None
    now: SeenFigure


def differences(then: LastSeen, view: View) -> list[Difference]:
    """The figures that have changed, those who went out or came back first."""
    changed = [
        Difference(view.position.fighter(key), then.figures.get(key), now)
        for key, now in LastSeen.of(view).figures.items()
        if now != then.figures.get(key)
    ]
    return sorted(changed, key=lambda d: d.before is not None and d.before.status is d.now.status)
