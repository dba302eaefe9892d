"""What players at an own table have said about it. Each fact holds until its figure moves."""

from typing import Literal

from rules.engine.position import Fighter
from rules.ground.ground import ARMS_LENGTH, Cover, Line
from rules.model import State


class Sighting(State):
    """A line as last stated or worked out. One that is not `current` only pre-fills the form."""

    line: Line
    current: bool


class Gap(State):
    """What is known of the distance between two figures."""

    over: float = -1
    at_most: float | None = None
    exact: bool = False


class Declarations(State):
    kind: Literal["own-table"] = "own-table"
    lines: dict[str, Sighting] = {}
    gaps: dict[str, Gap] = {}
    touching: list[str] = []
    cover: dict[str, bool] = {}
    in_saloon: list[str] = []
    places: dict[str, list[str]] = {}
    """The scenario's places that each figure is at. One that has moved since has no entry."""

    def sighting(self, shooter: Fighter, target: Fighter) -> Sighting | None:
        return self.lines.get(f"{shooter.id} {target.id}")

    def state_line(self, shooter: Fighter, target: Fighter, line: Line) -> None:
        self.lines[f"{shooter.id} {target.id}"] = Sighting(line=line, current=True)
        back = self.sighting(target, shooter)
        if back is None or not back.current or back.line.range != line.range:
            self.state_likely_line(target, shooter, line.reversed())
        self.state_distance(shooter, target, line.range)
        self.cover[target.id] = line.cover is not Cover.OPEN
        self.cover[shooter.id] = line.shooter_cover is not Cover.OPEN

    def state_distance(self, one: Fighter, other: Fighter, inches: float) -> None:
        self.gaps[_pair(one, other)] = Gap(at_most=inches, exact=True)
        if inches > ARMS_LENGTH and self.are_touching(one, other):
            self.touching.remove(_pair(one, other))

    def restate_distance(self, figure: Fighter, target: Fighter, inches: float) -> None:
        """State a distance by itself. If it is a new one, the target's lines no longer hold."""
        if inches != self.distance(figure, target):
            self.doubt_lines(target)
        self.state_distance(figure, target, inches)

    def distance(self, one: Fighter, other: Fighter) -> float | None:
        gap = self.gaps.get(_pair(one, other))
        return gap.at_most if gap and gap.exact else None

    def is_near(self, one: Fighter, other: Fighter, inches: float) -> bool | None:
        if (gap := self.gaps.get(_pair(one, other))) is None:
            return None
        if gap.at_most is not None and gap.at_most <= inches:
            return True
        return False if gap.exact or gap.over >= inches else None

    def state_near(self, one: Fighter, other: Fighter, inches: float, near: bool) -> None:
        gap = self.gaps.setdefault(_pair(one, other), Gap())
        if near:
            gap.at_most = inches
        else:
            gap.over = inches

    def are_touching(self, one: Fighter, other: Fighter) -> bool:
        return _pair(one, other) in self.touching

    def state_touching(self, one: Fighter, other: Fighter) -> None:
        self.state_distance(one, other, ARMS_LENGTH)
        if not self.are_touching(one, other):
            self.touching.append(_pair(one, other))

    def state_saloon(self, figure: Fighter, inside: bool) -> None:
        others = [other for other in self.in_saloon if other != figure.id]
        self.in_saloon = [*others, figure.id] if inside else others

    def has_measured(self, figure: Fighter) -> bool:
        return any(figure.id in pair.split() for pair in self.gaps)

    def state_likely_line(self, shooter: Fighter, target: Fighter, line: Line) -> None:
        self.lines[f"{shooter.id} {target.id}"] = Sighting(line=line, current=False)

    def doubt_lines(self, figure: Fighter) -> None:
        for pair, sighting in self.lines.items():
            if figure.id in pair.split():
                sighting.current = False

    def forget_facing(self, figure: Fighter) -> None:
        """Drop what was said of who is behind a figure, once it has turned round."""
        self.doubt_lines(figure)
        for pair, sighting in self.lines.items():
            for end, tick in zip(pair.split(), ("turned", "behind"), strict=True):
                if end == figure.id:
                    sighting.line = sighting.line.model_copy(update={tick: False})

    def forget(self, figure: Fighter) -> None:
        """Drop all that was said of a figure that has moved, even what would pre-fill a form."""
        self.lines = {pair: s for pair, s in self.lines.items() if figure.id not in pair.split()}
        self.places.pop(figure.id, None)
        self.doubt(figure)

    def doubt(self, figure: Fighter) -> None:
        """Have a figure measured again where it stands. Its old lines still pre-fill forms."""
        self.doubt_lines(figure)
        self.gaps = {pair: gap for pair, gap in self.gaps.items() if figure.id not in pair.split()}
        self.touching = [pair for pair in self.touching if figure.id not in pair.split()]
        self.cover.pop(figure.id, None)


def _pair(one: Fighter, other: Fighter) -> str:
    return " ".join(sorted((one.id, other.id)))
