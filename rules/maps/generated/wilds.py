"""The wilds: a trail through broken country, past a mine, a cantina and a cabin."""

from rules.maps.generated import features
from rules.maps.generated.chance import Chance
from rules.maps.generated.houses import build, lot_near
from rules.maps.generated.site import NoRoomError, Site, block_at
from rules.maps.terrain import Piece


def wilds(chance: Chance, feature: str) -> Site:
    """Lay out the wilds, with a creek for certain if `feature` is `creek`."""
    site = Site(chance, 32, 26, chance.pick(("rock", "rock", "dust", "grass")))
    is_green = site.surface == "grass"
    trail = features.main_road(site, 2, chance.between(1, 2.4))
    features.starts(
        site, trail, chance.pick((Piece.CLIFF, Piece.CLIFF, Piece.WAGON)), Piece.BOULDER
    )
    x = site.width // 2
    y = features.level_at(trail, x)
    hand, side = chance.either_way(), 1 if y < site.height / 2 else -1
    features.mine(site, x - hand * chance.whole(1, 3), side)
    if feature == "creek" or chance.happens(0.5):
        course = (x + hand * 9, y + side * 16), (x - hand * chance.whole(0, 3), y - side * 16)
        water = features.creek(site, *course, bridged=bool(feature) or chance.happens(0.4))
        for share in (0.2, 0.8):
            bank = water.interpolate(share, normalized=True)
            site.patch(chance.pick((Piece.WOODS, Piece.MARSH)), (3, 3), (bank.x, bank.y))
    for name, size, across in (("Cabin", (4, 3), 0), ("Cantina", (6, 4), -9)):
        if (lot := lot_near(site, size, (x + hand * across, y - side * 6), y)) is None:
            raise NoRoomError
        build(site, name, lot)
    features.ambush(site, trail, Piece.BOULDER)
    features.mesa(site, "Mesa", (x + hand * 9, y + chance.either_way() * 6))
    chance.pick((features.ruin, features.camp, features.camp))(site, (x + chance.about(0, 9), y))
    _rim(site)
    features.cover_the_way(site, trail, (Piece.BOULDER, Piece.BOULDER, Piece.LOGS))
    for _ in range(chance.whole(3, 5)):
        ground = Piece.WOODS if chance.happens(0.7 if is_green else 0.15) else Piece.CLIFF
        site.patch(ground, (chance.whole(2, 4), chance.whole(2, 4)))
    site.strew((Piece.BOULDER, Piece.LOGS if is_green else Piece.CACTUS), chance.whole(9, 13))
    return site


def _rim(site: Site) -> None:
    """Heights that stand out from the north and the south edge, where there is room."""
    for _ in range(6):
        across, down = site.chance.whole(5, 8), site.chance.whole(2, 3)
        x, at_the_top = site.chance.whole(0, site.width - across), site.chance.happens(0.5)
        y = 0 if at_the_top else site.height - down
        if site.is_free(block_at(x, y - (not at_the_top), across, down + 1)):
            site.lay(
                Piece.CLIFF, site.chance.blob(block_at(x, y - down * at_the_top, across, 2 * down))
            )
