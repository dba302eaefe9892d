"""A ranch: a house and its outbuildings round a yard, among corrals and fields."""

from rules.maps.generated import features
from rules.maps.generated.chance import Chance
from rules.maps.generated.houses import build, lot_near
from rules.maps.generated.site import NoRoomError, Site
from rules.maps.terrain import Piece

_YARD_COVER = (Piece.HAY, Piece.HAY, Piece.TROUGH, Piece.LOGS, Piece.BARREL, Piece.FENCE)


def ranch(chance: Chance, feature: str) -> Site:
    """Lay out a ranch, with a creek for certain if `feature` is `creek`."""
    site = Site(chance, 32, 26, chance.pick(("grass", "grass", "dust")))
    trail = features.main_road(site, 2.6, chance.between(0.8, 2))
    features.starts(site, trail, chance.pick((Piece.WAGON, Piece.HAY)), Piece.WALL)
    x = site.width / 2
    y = features.level_at(trail, x)
    hand, side = chance.either_way(), chance.either_way()
    if feature == "creek" or chance.happens(0.35):
        features.creek(site, *features.southward(site, x + hand * 3))
    site.put(chance.pick((Piece.WELL, Piece.WELL, Piece.TANK)), (x, y), on_road=True)
    for name, size, across, down in (
        ("House", (chance.whole(7, 8), chance.whole(5, 6)), chance.about(0, 2), -7),
        ("Shed", (4, 3), chance.about(0, 2), 6),
        ("Barn", (chance.whole(5, 7), chance.whole(5, 6)), -8, 6),
        ("Cookhouse", (6, 4), 9, -7),
    ):
        if (lot := lot_near(site, size, (x + hand * across, y + side * down), y)) is None:
            raise NoRoomError
        build(site, name, lot)
    features.corral(site, (chance.whole(7, 9), chance.whole(6, 7)), (x + hand * 8, y + side * 6))
    features.ambush(site, trail, Piece.HAY)
    for size in ((chance.whole(6, 8), chance.whole(4, 5)), (chance.whole(4, 6), 4)):
        features.field(site, size)
    features.cover_the_way(site, trail, _YARD_COVER)
    site.patch(chance.pick((Piece.WATER, Piece.WOODS, Piece.WOODS)), (4, 3))
    for _ in range(chance.whole(1, 3)):
        site.patch(Piece.WOODS, (chance.whole(2, 4), chance.whole(2, 3)))
    site.strew((Piece.HAY, Piece.LOGS, Piece.BOULDER, Piece.FENCE, Piece.WAGON), chance.whole(4, 6))
    return site
