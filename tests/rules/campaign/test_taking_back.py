import pytest

from rules.campaign.founding import hand_over, rename
from rules.campaign.roster import Person
from rules.campaign.standings import close_season
from rules.campaign.taking_back import take_back
from rules.errors import IllegalActionError
from tests.rules.campaign.territory import DAY, DEAD, floored, shot, two_posses


def sheets(land):
    return [roster.model_dump(exclude={"revision"}) for roster in land.campaign.rosters]


def test_taking_back_undoes_the_last_aftermath_and_all_that_was_bought_since():
    land = two_posses()
    land.fight(floored("Doc", "Ike"), shot("Cy"), rolls=[34])
    before = sheets(land)
    land.fight(shot("Ike", "Doc"), shot("Bo", "Doc"), rolls=[DEAD, 14, 2])
    land.dealings().buy(land["Doc"], "horse")
    take_back(land.campaign)
    assert (sheets(land), land.campaign.fights) == (before, 1)


def test_a_posse_keeps_its_new_name_and_owner():
    land, heir = two_posses(), Person(id=9, name="Heir")
    land.fight()
    rename(land.campaign, roster := land.rosters[0], "Regulators")
    hand_over(land.campaign, roster, heir)
    take_back(land.campaign)
    assert (roster.name, roster.owner, roster.cash) == ("Regulators", heir, 128)


@pytest.mark.parametrize("since", [take_back, lambda campaign: close_season(campaign, DAY)])
def test_only_this_seasons_last_aftermath_can_be_taken_back_and_only_once(since):
    land = two_posses()
    land.fight()
    land.fight()
    since(land.campaign)
    with pytest.raises(IllegalActionError, match="no aftermath to take back"):
        take_back(land.campaign)
