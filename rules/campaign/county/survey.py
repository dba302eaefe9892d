"""Laying a county out: where its places lie, the trails between them, and their maps."""

import itertools
import math
from collections import Counter

from rules.campaign.county.state import COLUMNS, ROWS, Cell, County, Holding
from rules.content.county.library import HOLDINGS
from rules.content.county.schema import HIDEOUT, Favour
from rules.dice import Dice, shuffled
from rules.maps.generated.making import Recipe, generate

_MIDDLE = COLUMNS // 2, ROWS // 2
_NEXT_DOOR = 1.1
_MOST_MAPS = 999_999


def spot(cell: Cell) -> tuple[float, float]:
    """Where a cell is. Every other row is set over by half, so that each has six round it."""
    column, row = cell
    return column + (row - _MIDDLE[1]) % 2 / 2, row * math.sqrt(3) / 2


def map_of(holding: Holding) -> str:
    """The chart of its battle map, which is the same on every visit."""
    kind = HOLDINGS[holding.kind]
    return generate(Recipe(kind.ground, holding.number), holding.name, kind.feature)


def add_holding(county: County, dice: Dice) -> Holding:
    """Add a holding of the county's scarcest kind, as near its middle as there is room."""
    counts = Counter(place.kind for place in county.places)
    kinds = shuffled((kind for kind in HOLDINGS if kind != HIDEOUT), dice)
    kind = min(kinds, key=lambda each: (counts[each], HOLDINGS[each].favour is Favour.NEWS))
    cell = min(_free_cells(county, dice), key=lambda cell: round(_apart(cell, _MIDDLE) * 1.4))
    return _add(county, kind, cell, 2 + (dice.roll(3) == 1), dice)


def add_hideout(county: County, dice: Dice) -> Holding:
    """An empty hideout, or else a new one, beside the holdings and away from the others."""
    hideouts = [place for place in county.places if place.is_hideout]
    if empty := [hideout for hideout in hideouts if not hideout.holder]:
        return empty[0]

    def flaws(cell: Cell) -> tuple[float, float]:
        ride = min(_apart(cell, holding.cell) for holding in county.holdings)
        room = min((_apart(cell, other.cell) for other in hideouts), default=0)
        return max(ride, _NEXT_DOOR), _apart(cell, _MIDDLE) - min(room, 3)

    return _add(county, HIDEOUT, min(_free_cells(county, dice), key=flaws), 2, dice)


def nearest_free(county: County, to: Holding) -> list[Holding]:
    """The holdings that nobody has, the nearest first."""
    return sorted(county.held_by(0), key=lambda holding: _apart(holding.cell, to.cell))


def _add(county: County, kind: str, cell: Cell, trails: int, dice: Dice) -> Holding:
    names = Counter(place.name for place in county.places)
    near = sorted(shuffled(county.holdings, dice), key=lambda other: _apart(cell, other.cell))
    joined = near[:1] + [p for p in near[1:trails] if _apart(cell, p.cell) < _NEXT_DOOR]
    holding = Holding(
        key=len(county.places),
        kind=kind,
        name=min(shuffled(HOLDINGS[kind].names, dice), key=lambda name: names[name]),
        number=dice.roll(_MOST_MAPS),
        cell=cell,
        trails=tuple(other.key for other in joined),
    )
    county.places.append(holding)
    return holding


def _free_cells(county: County, dice: Dice) -> list[Cell]:
    taken = {place.cell for place in county.places}
    cells = itertools.product(range(COLUMNS), range(ROWS))
    return shuffled((cell for cell in cells if cell not in taken), dice)


def _apart(one: Cell, other: Cell) -> float:
    return round(math.dist(spot(one), spot(other)), 3)
