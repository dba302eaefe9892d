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


@pytest.mark.parametrize(
    ("scenario", "winner", "headline", "affair"),
    [
        ("train-robbery", 1, "Train Robbed by Posse 1!", "the express"),
        ("cattle-raid", 2, "Herd Saved from Posse 1!", "the herd"),
        ("last-stand", 2, "Last Stand of Posse 1!", "the mission"),
        ("bounty-hunt", 1, "Bounty Goes to Posse 1!", "the Mabry brothers"),
        ("hanging", 1, "Gallows Cheated by Posse 1!", "the gallows"),
        ("buried-gold", 2, "Gold Goes to Posse 2!", "buried gold"),
    ],
)
def test_a_shipped_scenario_has_words_of_its_own(scenario, winner, headline, affair):
    land = Territory("Doc Ada Tom", "Ike Bo Cy")
    report = land.fight(winner=winner).model_copy(update={"scenario": scenario})
    page = front_page(land.campaign, report)
    assert page.headline == headline
    assert affair in page.story[0]


def test_a_side_that_is_not_the_scenarios_is_left_out_of_its_headline():
    land = Territory("Doc Ada Tom", "Ike Bo Cy", "Al Di Ed")
    report = land.fight(winner=2).model_copy(update={"scenario": "ambush"})
    assert front_page(land.campaign, report).headline == "Payroll Falls to Posse 2!"
