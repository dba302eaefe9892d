"""What all narration shares: who is who, and how dice are shown."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import singledispatch
from typing import TypedDict

from rules.dice import Modifier, Throw
from rules.engine.events import Event
from rules.engine.view import View
from rules.names import signed
from rules.narration.folding import Clause
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain

Told = str | Clause | Sequence[str | Clause]
"""An event's words. A string is whole lines, which are never folded."""


class Subject(TypedDict):
    """The fields of a clause that say whom it is about."""

    figure: str
    who: str


@dataclass(frozen=True, slots=True)
class Names:
    """The names behind ids and seats, escaped. `actor` is whoever caused the events."""

    view: View
    players: Sequence[str]
    actor: str = "Faro"
    unseen: Set[str] = frozenset()
    """The figures that the story has yet to unmask, though the view shows them."""

    def name(self, key: str) -> str:
        """A figure's name, not escaped, as for a title."""
        fighter = self.view.position.fighter(key)
        return fighter.counter if key in self.unseen else fighter.name

    def figure(self, key: str) -> str:
        return plain(self.name(key))

    def star(self, key: str) -> str:
        """A figure's name where it leads a sentence that matters."""
        return bold(self.name(key))

    def subject(self, key: str, starring: bool = False) -> Subject:
        return {"figure": key, "who": self.star(key) if starring else self.figure(key)}

    def figures(self, keys: Sequence[str]) -> str:
        return listed([self.figure(key) for key in keys])

    def weapon(self, key: str) -> str:
        """The name of a weapon in the fight's catalogue."""
        return plain(self.view.book.tables.catalogue.weapons[key].name)

    def player(self, seat: int) -> str:
        return bold(self.players[seat])

    def team(self, side: int) -> str:
        """The players of a side."""
        return listed([self.player(s.number) for s in self.view.position.seats if s.side == side])

    def banner(self, seat: int) -> str:
        """A player with their side's colour and their posse."""
        entry = self.view.position.seats[seat]
        posse = f" · {plain(listed([entry.posse, *entry.allies]))}" if entry.posse else ""
        return f"{badge(entry.side)} {self.player(seat)}{posse}"


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    side: int | None = None
    minor: bool = False
    """The scene is of a line or two, and so need not have a message to itself."""
    figure: str = ""
    """The figure that it names, which the line under it then need not."""


@singledispatch
def tell(event: Event, names: Names) -> Told:
    """The words for an event, or an empty string for one that needs none."""
    raise NotImplementedError(f"there are no words for {type(event).__name__}")


def parts_of(event: Event, names: Names) -> list[str | Clause]:
    told = tell(event, names)
    return [part for part in ([told] if isinstance(told, str | Clause) else told) if part]


@singledispatch
def heading(event: Event, names: Names) -> Heading:
    """The title of the scene that an event opens."""
    return Heading("")


@singledispatch
def recount(event: Event) -> str:
    """The lines for an event of `/resolve`, which has no fight and so no names."""
    raise NotImplementedError(f"there are no words for {type(event).__name__}")


def faces(dice: Sequence[int]) -> str:
    return " ".join(f"`{die}`" for die in dice) or "no dice"


def modifiers(applied: Sequence[Modifier]) -> str:
    return ", ".join(f"{signed(m.value)} {plain(m.name)}" for m in applied)


def working(throw: Throw) -> str:
    """Dice, each modifier by name, and the total."""
    if len(throw.dice) == 1 and not throw.modifiers:
        return faces(throw.dice)
    sums = (faces(throw.dice), modifiers(throw.modifiers), f"= **{total(throw)}**")
    return " ".join(filter(None, sums))


def short_working(throw: Throw) -> str:
    """The working, without the modifiers that add nothing."""
    return working(Throw(dice=throw.dice, modifiers=tuple(m for m in throw.modifiers if m.value)))


def total(throw: Throw) -> str:
    return str(throw.total).replace("-", "−")


def flavour(dice: Sequence[int], *phrases: str) -> str:
    """One of several ways to say a thing, picked by dice that everybody has seen."""
    return phrases[sum(dice[:1]) % len(phrases)]
