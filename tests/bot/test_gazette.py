import pytest

from bot.ui.gazette import front_page
from tests.rules.campaign.territory import DEAD, RECOVERS, Territory, shot

GANG = ["Ike", "Bo", "Cy", "Dan", "Eli", "Fay", "Gus"]


@pytest.mark.parametrize("slain", GANG)
def test_the_story_tells_of_the_death_in_the_headline(slain):
    land = Territory("Doc Ada Tom", " ".join(GANG), priced=False)
    land.fight(*map(shot, GANG), rolls=[DEAD if name == slain else RECOVERS for name in GANG])
    page = front_page(land.campaign, land.annals[0])
    assert page.headline == f"{slain} Slain!"
    assert f" {slain}, shot down." in page.story[1]
