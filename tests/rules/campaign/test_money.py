import pytest

from rules.campaign.founding import hand_over, set_retired
from rules.campaign.roster import Person
from rules.content.tables import fresh_name
from rules.errors import IllegalActionError
from tests.loaded_dice import Scripted
from tests.rules.campaign.territory import Territory, cost, names, recruit, two_posses

PEACEMAKER = 6


def greenhorns(count):
    return [recruit(f"Kid {number}", grade="greenhorn") for number in range(count)]


def test_a_posse_starts_with_200_dollars():
    assert Territory().join().cash == 200


@pytest.mark.parametrize(
    ("profile", "dollars"),
    [
        ({"grade": "greenhorn"}, 10),
        ({"grade": "competent"}, 18),
        ({"grade": "practised"}, 28),
        ({"grade": "expert"}, 40),
        ({"grade": "renowned"}, 60),
        ({"roles": ["b-list"]}, 18 + 10),
        ({"roles": ["a-list"]}, 18 + 25),
        ({"roles": ["leader", "musician"]}, 18),
        ({"accuracy": 2}, 18 + 2 * 20),
        ({"alertness": 1, "response": 1, "brawn": 1, "agility": 2}, 18 + 5 * 8),
        ({"dynamite": 2, "horse": True}, 18 + 2 * 5 + 14),
    ],
)
def test_a_recruit_costs_his_price_and_adds_it_to_the_posses_worth(profile, dollars):
    roster = Territory().join([recruit("Doc", **profile)])
    assert (200 - roster.cash, cost(roster.figures)) == (dollars + PEACEMAKER,) * 2


def test_a_posse_cannot_be_founded_on_more_than_its_purse():
    land = Territory()
    with pytest.raises(IllegalActionError, match=r"cost \$216"):
        land.join([recruit(f"Hand {number}") for number in range(9)])
    assert land.campaign.rosters == []


def test_a_posse_can_spend_its_last_dollar_and_no_more():
    land = two_posses()
    land.rosters[0].cash = 18
    land.dealings().buy(land["Doc"], "horse")
    with pytest.raises(IllegalActionError, match=r"costs \$5"):
        land.dealings().buy(land["Doc"], "dynamite")
    land.rosters[0].cash += 1
    land.dealings().buy(land["Doc"], "dynamite")
    doc = land["Doc"].figure
    assert (land.rosters[0].cash, doc.horse, doc.dynamite) == (0, True, 1)


@pytest.mark.parametrize(("item", "dollars"), [("horse", 7), ("dynamite", 2)])
def test_kit_sells_for_half_and_only_once(item, dollars):
    land = two_posses()
    land.dealings().buy(land["Doc"], item)
    land.rosters[0].cash = 0
    land.dealings().sell(land["Doc"], item)
    with pytest.raises(IllegalActionError, match="has no"):
        land.dealings().sell(land["Doc"], item)
    assert land.rosters[0].cash == dollars


def test_hiring_selling_and_dismissing_makes_no_profit():
    land = two_posses()
    land.dealings().hire([recruit("Kid", horse=True)])
    land.dealings().sell(land["Kid"], "horse")
    land.dealings().dismiss(land["Kid"])
    assert land.rosters[0].cash == 128


def test_a_figure_that_has_fought_is_dismissed_for_half_of_its_kit():
    land = two_posses()
    land.fight()
    land.rosters[0].cash = 0
    land.dealings().dismiss(land["Ada"])
    assert (land.rosters[0].cash, names(land.rosters[0].members)) == (3, ["Doc", "Tom"])


def test_a_roster_holds_nine_figures():
    land = Territory(greenhorns(9))
    with pytest.raises(IllegalActionError, match="holds 9 figures"):
        land.dealings().hire([recruit("Tenth")])


def test_a_campaign_can_lift_the_limits_and_switch_prices_off():
    lifted = {"posses.roster": 40, "posses.fielded": 40}
    land = Territory(greenhorns(40), "Ike", numbers=lifted, priced=False)
    land.dealings().buy(land["Kid 0"], "horse")
    land.dealings().sell(land["Kid 0"], "horse")
    assert (len(land.lobby().entrants[0].figures), land.rosters[0].cash) == (40, 200)


def test_a_third_leading_character_can_be_neither_hired_nor_billed():
    stars = [recruit("Doc", roles=["a-list"]), recruit("Ada", roles=["b-list"])]
    land = Territory([*stars, recruit("Tom")])
    with pytest.raises(IllegalActionError, match="2 Leading Characters"):
        land.dealings().hire([recruit("Kid", roles=["b-list"])])
    with pytest.raises(IllegalActionError, match="2 Leading Characters"):
        land.dealings().edit(land["Tom"], "Tom", ["b-list"])
    land.dealings().edit(land["Ada"], "Ada", ["a-list"])
    assert land["Ada"].figure.billing == "a-list"


def test_a_better_billing_costs_the_difference_and_a_lesser_gives_nothing_back():
    land, purses = two_posses(), []
    for roles in (["b-list"], ["a-list"], []):
        land.dealings().edit(land["Ada"], "Ada", roles)
        purses.append(land.rosters[0].cash)
    assert purses == [128 - 10, 128 - 25, 128 - 25]


def test_a_new_leader_takes_over_from_the_old():
    land = two_posses()
    land.dealings().edit(land["Ada"], "Ada", ["leader"])
    assert [figure.roles for figure in land.rosters[0].figures] == [(), ("leader",), ()]


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_doctor_costs_20_dollars_and_cures_one_injury_on_four_or_more(roll):
    land = two_posses()
    land.change("Doc", injuries=("game-leg", "bad-eye"))
    land.dealings().doctor(land["Doc"], "bad-eye", Scripted(roll))
    left = ("game-leg",) if roll >= 4 else ("game-leg", "bad-eye")
    assert (land.rosters[0].cash, land["Doc"].figure.injuries) == (128 - 20, left)


def worth_so_much(*worths):
    """A campaign with a posse of each worth, which must be a multiple of $24."""
    land = Territory(*[[]] * len(worths), numbers={"posses.roster": 40})
    for posse, dollars in enumerate(worths):
        for number in range(dollars // 24):
            land.dealings(posse).enrol(recruit(f"Hand {number}"))
    return land


@pytest.mark.parametrize(
    ("worths", "purse"),
    [
        ((240, 720, 288), 288),
        ((240, 288), 264),
        ((24, 48, 720), 200),
        ((0, 0, 288), 288),
    ],
)
def test_a_late_joiner_has_the_median_posses_worth_but_never_under_200(worths, purse):
    assert worth_so_much(*worths).join().cash == purse


def test_a_retired_posse_does_not_count_towards_the_median():
    land = worth_so_much(240, 720)
    set_retired(land.campaign, land.rosters[1], True)
    assert land.join().cash == 240


def test_a_posse_is_handed_over_whole():
    land = two_posses()
    hand_over(land.campaign, land.rosters[0], Person(id=9, name="Heir"))
    (roster,) = land.campaign.owned_by(9)
    assert (roster.cash, names(roster.members)) == (128, ["Doc", "Ada", "Tom"])
    assert land.campaign.owned_by(1) == []


def test_the_largest_campaign_never_runs_out_of_names():
    taken = []
    while len(taken) < 700:
        taken.append(fresh_name(len(taken), taken))
    assert fresh_name(0, taken) not in taken
    assert len(set(taken)) == 700
