"""Run by test_extensions.py, once weapon.toml is in the catalogue."""

from tests.e2e.campaigning import roster
from tests.e2e.driver import text_of
from tests.extensions.duel import each_book, found_posses, play_until_ada_fires


@each_book
async def test_it_is_bought_at_its_price_and_fired(town, book):
    await found_posses(town)
    await town.slash(town.ann, "posse equip", figure="Ada", sell="peacemaker")
    before = (await roster(town, "Ada's")).cash
    await town.slash(town.ann, "posse equip", figure="Ada", buy="lemat")
    assert (await roster(town, "Ada's")).cash == before - 13
    assert "LeMat" in text_of(await town.slash(town.ann, "rules", rulebook=book, topic="kit"))
    ada = await play_until_ada_fires(town, book)
    assert [arm.weapon.name for arm in ada.arms] == ["LeMat revolver"]
