"""A fight before it starts: who sits where, with which posse."""

import itertools
import string
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any, Self

from pydantic import Field

from rules.content.catalogue import CATALOGUE_TEXT
from rules.engine.position import Luck, Seat
from rules.engine.questions import PrivateOrders
from rules.errors import IllegalActionError
from rules.figures import LONGEST_NAME, Figure, Posse, Role
from rules.model import State
from rules.tables import Overrides

MOST_SEATS = 10
MOST_POSSES = 13
"""In a whole fight, where players may field several: one for each card of a suit."""
MOST_TURNS = 50

_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X")


class Pace(StrEnum):
    LIVE = "live"
    POST = "by post"


class Band(State):
    """A posse at a fight. `roster` is its key in the campaign, or 0 if it is ready-made."""

    posse: Posse | None = None
    roster: int = 0


class Entrant(Band):
    tag: str
    """The letter that starts its figures' ids. It stays the same when somebody else leaves."""
    side: int
    orders: PrivateOrders = {}
    opponent: str | None = None
    """Who plays the seat, if no person does."""
    by_default: bool = False
    """Whether its player has yet to pick a posse, and so brings their most recent."""
    allies: list[Band] = []
    """Its further posses, where the rulebook lets a player field several."""
    lent: tuple[Figure, ...] = ()
    """Figures that fight beside the posse this once, such as hired guns."""
    parts: dict[str, Figure] = {}
    """Figures of its posse that play entries of the scenario's cast, by the names of those."""
    title: str = ""
    """What its figures are called, if it brings no posse."""
    guest: bool = False
    """Whether it is the referee's own, which has only the figures that the referee adds."""
    places_own: bool = False
    """Whether its player places its figures, even if the others do not."""

    @property
    def bands(self) -> list[Band]:
        return [self, *self.allies]

    @property
    def own_figures(self) -> tuple[Figure, ...]:
        return tuple(
            figure.but(band=number) if number else figure
            for number, band in enumerate(self.bands)
            for figure in (band.posse.figures if band.posse else ())
        )

    @property
    def figures(self) -> tuple[Figure, ...]:
        return (*self.own_figures, *self.lent)

    def as_seat(self, number: int, names: "Namesakes") -> Seat:
        return Seat(
            number=number,
            side=self.side,
            posse=names.distinct(self.posse.name) if self.posse else self.title,
            tag=self.tag,
            guest=self.guest,
            allies=tuple(names.distinct(ally.posse.name) for ally in self.allies if ally.posse),
            luck=Luck(),
        )


class Lobby(State):
    rulebook: str
    entrants: list[Entrant] = []
    turn_limit: int = 8
    pace: Pace = Pace.LIVE
    map: str | None = None
    """The text of the map's file, or None at an own table."""
    scenario: str = "shootout"
    script: str = ""
    """The text of the scenario's file. Without it, `scenario` is the key of a shipped one."""
    own_deployment: bool = False
    """Whether the players place their own figures on the map."""
    staged: bool = False
    """Whether the referee sets the scene before the first turn, with a seat of their own."""
    overrides: Overrides = {}
    catalogue: str = Field(default=CATALOGUE_TEXT, repr=False)
    """The text of the catalogue that the fight is played with."""
    friendly: bool = False
    """A friendly leaves no mark on the campaign."""
    hired_guns: bool = True
    posse_size: int | None = None
    """The most figures that each posse fields, or None for all of them."""

    @property
    def rosters(self) -> list[int]:
        """The keys of the campaign's posses that are here."""
        return [band.roster for entrant in self.entrants for band in entrant.bands if band.roster]

    @property
    def parts(self) -> dict[str, tuple[int, Figure]]:
        """The seat and the figure for each entry of the cast that a posse's own figure plays."""
        return {
            name: (seat, figure)
            for seat, entrant in enumerate(self.entrants)
            for name, figure in entrant.parts.items()
        }

    def seat(
        self, posse: Posse | None, orders: PrivateOrders | None = None, opponent: str | None = None
    ) -> Entrant:
        """Seat a player on a side of their own."""
        if len(self.entrants) >= MOST_SEATS:
            raise IllegalActionError(f"All {MOST_SEATS} seats are taken. Open a game in a thread.")
        self._require_room_for_a_posse()
        taken = {entrant.side for entrant in self.entrants}
        side = next(side for side in itertools.count(1) if side not in taken)
        tag = min(set(string.ascii_lowercase) - {entrant.tag for entrant in self.entrants})
        self.entrants.append(
            Entrant(tag=tag, side=side, posse=posse, orders=orders or {}, opponent=opponent)
        )
        return self.entrants[-1]

    def seat_the_referee(self) -> Entrant:
        guest = self.seat(None)
        guest.title, guest.guest = "The referee's side", True
        return guest

    def add_ally(self, entrant: Entrant, band: Band) -> None:
        """Give a seated player a further posse."""
        self._require_room_for_a_posse()
        entrant.allies.append(band)

    def _require_room_for_a_posse(self) -> None:
        if sum(len(entrant.bands) for entrant in self.entrants) >= MOST_POSSES:
            raise IllegalActionError(
                f"A fight has room for {MOST_POSSES} posses, and it is full. A player with "
                "several can pick a posse afresh, which sends their others home."
            )

    def check_ready(self) -> None:
        if len(self.entrants) < 2:
            raise IllegalActionError(
                "A fight needs two players. Ask a friend to press Join, or add a bot."
            )
        if len({entrant.side for entrant in self.entrants}) < 2:
            raise IllegalActionError("Everyone is on one side. Somebody must change sides first.")

    def fielded(self) -> Self:
        """A copy in which each posse has only the figures that `posse_size` lets ride out."""
        lobby = self.working_copy()
        for band in (band for entrant in lobby.entrants for band in entrant.bands):
            if band.posse and self.posse_size:
                band.posse = _cut_to(band.posse, self.posse_size)
        return lobby

    def share_of(self, figures: int, entrant: Entrant) -> int:
        """An entrant's part of so many figures for its side. Everybody gets at least one."""
        team = [other for other in self.entrants if other.side == entrant.side]
        each, spare = divmod(figures, len(team))
        return max(each + (team.index(entrant) < spare), 1)

    def opening(self) -> dict[str, Any]:
        """The fields that every rulebook's first position starts from."""
        names = Namesakes()
        seats = [entrant.as_seat(number, names) for number, entrant in enumerate(self.entrants)]
        return {"seats": seats, "turn_limit": self.turn_limit}

    def figures(self) -> Iterator[tuple[str, int, Figure]]:
        """Every figure with its id and seat. Namesakes get a numeral, so that names tell apart."""
        names = Namesakes()
        for seat, entrant in enumerate(self.entrants):
            for place, figure in enumerate(entrant.figures):
                renamed = figure.but(name=names.distinct(figure.name))
                yield f"{entrant.tag}{place}", seat, renamed


def _cut_to(posse: Posse, size: int) -> Posse:
    """The leader, and after him the first in line. They keep their order."""
    figures = posse.figures
    places = sorted(range(len(figures)), key=lambda place: Role.LEADER not in figures[place].roles)
    return posse.model_copy(update={"figures": tuple(figures[n] for n in sorted(places[:size]))})


class Namesakes:
    """Gives a numeral to each name that has been seen before."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)

    def distinct(self, name: str) -> str:
        numerals = itertools.chain(
            _NUMERALS, map(" {}".format, itertools.count(len(_NUMERALS) + 1))
        )
        names = (name[: LONGEST_NAME - len(numeral)] + numeral for numeral in numerals)
        self._taken.add(fresh := next(each for each in names if each not in self._taken))
        return fresh
