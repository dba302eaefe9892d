"""A fight before it starts: who sits where, with which posse."""

import itertools
import string
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from rules.engine.position import Luck, Seat
from rules.engine.questions import Orders
from rules.errors import IllegalActionError
from rules.figures import LONGEST_NAME, Figure, Posse
from rules.model import State
from rules.tables import Overrides

MOST_SEATS = 10
MOST_TURNS = 50

_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X")


class Pace(StrEnum):
    LIVE = "live"
    POST = "by post"


class Entrant(State):
    tag: str
    """Starts the ids of its figures, which so stay the same when somebody else leaves."""
    side: int
    posse: Posse | None = None
    orders: Orders = {}
    opponent: str | None = None
    """Who plays the seat, if no person does."""
    roster: int = 0
    """The key of its posse in the campaign, or 0 for a ready-made one."""
    lent: tuple[Figure, ...] = ()
    """Figures that fight beside the posse this once, such as hired guns."""

    @property
    def figures(self) -> tuple[Figure, ...]:
        return (*self.posse.figures, *self.lent) if self.posse else ()


class Lobby(State):
    rulebook: str
    entrants: list[Entrant] = []
    turn_limit: int = 8
    pace: Pace = Pace.LIVE
    map: str | None = None
    """The text of the map's file, or None at an own table."""
    scenario: str = "shootout"
    overrides: Overrides = {}
    friendly: bool = False
    """A friendly leaves no mark on the campaign."""
    hired_guns: bool = True

    def seat(
        self, posse: Posse | None, orders: Orders | None = None, opponent: str | None = None
    ) -> None:
        """Seat a player on a side of their own."""
        if len(self.entrants) >= MOST_SEATS:
            raise IllegalActionError(f"All {MOST_SEATS} seats are taken. Open a game in a thread.")
        taken = {entrant.side for entrant in self.entrants}
        side = next(side for side in itertools.count(1) if side not in taken)
        tag = min(set(string.ascii_lowercase) - {entrant.tag for entrant in self.entrants})
        self.entrants.append(
            Entrant(tag=tag, side=side, posse=posse, orders=orders or {}, opponent=opponent)
        )

    def check_ready(self) -> None:
        if len(self.entrants) < 2:
            raise IllegalActionError(
                "A fight needs two players. Ask a friend to press Join, or add a bot."
            )
        if len({entrant.side for entrant in self.entrants}) < 2:
            raise IllegalActionError("Everyone is on one side. Somebody must change sides first.")

    def opening(self) -> dict[str, Any]:
        """The fields that every rulebook's first position starts from."""
        names = _Namesakes()
        seats = [
            Seat(
                number=number,
                side=entrant.side,
                posse=names.distinct(entrant.posse.name) if entrant.posse else "",
                luck=Luck(),
            )
            for number, entrant in enumerate(self.entrants)
        ]
        return {"seats": seats, "turn_limit": self.turn_limit}

    def figures(self) -> Iterator[tuple[str, int, Figure]]:
        """Every figure with its id and seat. Namesakes get a numeral, so that names tell apart."""
        names = _Namesakes()
        for seat, entrant in enumerate(self.entrants):
            for place, figure in enumerate(entrant.figures):
                renamed = figure.but(name=names.distinct(figure.name))
                yield f"{entrant.tag}{place}", seat, renamed


class _Namesakes:
    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def distinct(self, name: str) -> str:
        before = self._seen[name]
        self._seen[name] += 1
        numeral = _NUMERALS[before] if before < len(_NUMERALS) else f" {before + 1}"
        return name[: LONGEST_NAME - len(numeral)] + numeral
