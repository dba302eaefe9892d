import pytest

from rules.rulebooks import RULEBOOKS
from tests.e2e.driver import text_of
from tests.e2e.thumbs import Thumbs
from tests.rules.books import each_book
from tests.sweeping import sampled


@each_book
@pytest.mark.parametrize("ground", sampled(["own-table", "main-street"], quick=1))
async def test_a_fight_goes_from_game_new_to_the_aftermath_by_controls_alone(town, book, ground):
    await town.slash(town.ann, "posse create", name="Tin Stars", **{"from": "hired guns"})
    await town.slash(town.bob, "posse create", name="Wild Bunch", **{"from": "cowboys"})
    await town.start(ready=False, turns=2, rulebook=book, map=ground)
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert "The smoke clears" in town.story
    assert "The aftermath of fight 1" in text_of(town.live)


@each_book
async def test_resolve_and_odds_know_it(town, book):
    for name, attack in RULEBOOKS[book].attacks.items():
        options = {"rulebook": book, "attack": name, "situation": attack.example}
        assert not (await town.slash(town.cy, "resolve", **options)).ephemeral
        assert "%" in text_of(await town.slash(town.cy, "odds", **options))
