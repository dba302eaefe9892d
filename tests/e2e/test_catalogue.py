"""A fight is played with the catalogue that it started with."""

from tests.e2e.driver import text_of


async def test_a_weapon_that_has_since_left_the_catalogue_is_still_carried(street):
    game = street.stored
    game.lobby.catalogue += '\n[weapons.lemat]\nname = "LeMat"\nlike = "schofield"\n'
    for fighter in game.fight.position["fighters"]:
        fighter["arms"][0]["weapon"] = "lemat"
    street.store(game)
    await street.restart()
    assert "LeMat" in text_of(await street.slash(street.ann, "game status"))
    await street.slash(street.ann, "game concede")
    assert "**Bob** wins" in street.story
