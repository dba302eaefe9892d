"""A town: buildings along a street that bends, with a crossroads, a square, rails or a creek."""

import math
from collections.abc import Iterator

import shapely

from rules.maps.generated import features
from rules.maps.generated.chance import Chance
from rules.maps.generated.houses import Lot, build
from rules.maps.generated.site import NoRoomError, Site, block_at, middle_of
from rules.maps.terrain import Piece

_OTHER_TRADES = (
    *("Hotel", "Store", "Livery", "Smithy", "Doctor"),
    *("Gunsmith", "Telegraph", "Chapel", "Barber", "Assay"),
)
_PLANS = ("crossroads", "crossroads", "square", "rails", "creek", "mine", "street")
_STREET_COVER = (Piece.BARREL, Piece.CRATE, Piece.TROUGH, Piece.WAGON, Piece.BARREL)
_FEWEST_HOUSES = 5


def town(chance: Chance, feature: str) -> Site:
    """Lay out a town. `feature` is a trade or a plan that it must have, or nothing."""
    site = Site(chance, 32, chance.whole(24, 26), chance.pick(("dust", "dust", "grass", "rock")))
    plan = feature if feature in _PLANS else chance.pick(_PLANS)
    street = features.main_road(site, chance.between(4, 5), chance.between(0.4, 1.7))
    features.starts(site, street, Piece.WAGON, chance.pick((Piece.CRATE, Piece.BARREL, Piece.WALL)))
    pivot = _centrepiece(site, street, plan)
    lots = [lot for side in (-1, 1) for lot in _lots(site, street, side, pivot)]
    if len(lots) < _FEWEST_HOUSES:
        raise NoRoomError
    wanted = [feature] * (feature in _OTHER_TRADES) + ["Depot"] * (plan == "rails")
    _put_up(site, lots, [*wanted, *chance.shuffled(t for t in _OTHER_TRADES if t != feature)])
    features.ambush(site, street, Piece.CRATE)
    features.cover_the_way(site, street, _STREET_COVER)
    _back_lots(site)
    return site


def _centrepiece(site: Site, street: shapely.LineString, plan: str) -> int:
    """Lay out what the town is built round, and return the column that its lots spread from."""
    chance = site.chance
    x = site.width // 2 + chance.whole(-2, 2)
    y = features.level_at(street, x)
    match plan:
        case "crossroads":
            lean, end = chance.about(0, 1.5), chance.pick((0, site.height))
            start = (x, y) if chance.happens(0.35) else (x - lean, site.height - end)
            features.side_road(site, start, (x + lean, end), 3)
        case "square":
            site.pave(shapely.Point(x, y).buffer(chance.between(3.8, 4.4)))
            site.put(chance.pick((Piece.WELL, Piece.GALLOWS)), (x, y), on_road=True)
        case "rails":
            features.railway(site, x)
        case "creek":
            features.creek(site, *features.southward(site, x))
        case "mine":
            features.mine(site, x, -1 if y > site.height / 2 else 1)
    return x


def _lots(site: Site, street: shapely.LineString, side: int, pivot: int) -> Iterator[Lot]:
    """The lots on the north side or the south, each as near to the street as it can stand."""
    chance = site.chance
    pivot += chance.whole(-2, 2)
    for way in (-1, 1):
        edge = pivot + way
        while 4 <= edge < site.width - 4:
            room = edge if way < 0 else site.width - 1 - edge
            width = min(chance.whole(5, 7), room)
            x = min(edge, edge + way * (width - 1))
            if width >= 5 and (lot := _lot(site, street, side, x, width)):
                yield lot
                edge += way * (width + chance.pick((1, 1, 2)))
            else:
                edge += way


def _lot(site: Site, street: shapely.LineString, side: int, x: int, width: int) -> Lot | None:
    kerb = math.floor(features.level_at(street, x + width / 2))
    for setback in range(3, 8):
        for depth in range(site.chance.whole(5, 7), 3, -1):
            front = kerb + side * setback
            y = min(front, front + side * (depth - 1))
            block, porch = block_at(x, y, width, depth), block_at(x, front - side, width, 1)
            behind = block_at(x, front + side * depth, width, 1)
            if all(map(site.is_free, (block, behind))) and site.is_free(porch, on_road=True):
                return Lot(block, -side)
    return None


def _put_up(site: Site, lots: list[Lot], others: list[str]) -> None:
    """Build the bank and the jail nearest the middle, and the saloon on the largest lot left."""
    for lot in lots:
        site.reserve(lot.block.squares())
    lots = sorted(lots, key=lambda lot: abs(middle_of(lot.block)[0] - site.width / 2))
    has_a_mine = bool(site.buildings)
    central = site.chance.shuffled(["Jail"] if has_a_mine else ["Bank", "Jail"])
    trades = {lots.pop(0): name for name in central}
    largest = max(lots, key=lambda lot: len(list(lot.block.squares())))
    lots.remove(largest)
    trades |= {largest: "Saloon", **dict(zip(lots, others, strict=False))}
    for lot, name in trades.items():
        build(site, name, lot)


def _back_lots(site: Site) -> None:
    chance = site.chance
    features.corral(site, (chance.whole(7, 8), 6))
    if chance.happens(0.6):
        features.graveyard(site)
    if chance.happens(0.6):
        features.field(site, (chance.whole(4, 6), 3))
    for _ in range(chance.whole(1, 3)):
        site.patch(Piece.WOODS if site.surface == "grass" else Piece.CLIFF, (chance.whole(3, 4), 2))
    site.strew((Piece.LOGS, Piece.HAY, Piece.WAGON, Piece.FENCE, Piece.BARREL), chance.whole(3, 5))
    site.strew((Piece.BOULDER,) if site.surface == "grass" else (Piece.CACTUS,), chance.whole(3, 6))
