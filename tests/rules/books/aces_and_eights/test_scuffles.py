import pytest

from rules.books.aces_and_eights.events import Foiled
from rules.engine.position import Status
from rules.gunfight.events import Swung
from tests.rules.books.aces_and_eights.street import ann, counts, street
from tests.rules.maps.sketch import walk, where
from tests.rules.skirmish import named

CAUGHT_NAPPING, READY, CONSCIOUS = 12, 56, 66


def test_a_brawl_attack_takes_ten_counts_and_rolls_the_gunfights_dice(dice):
    fight = street(dice, at="A1 B1")
    fight.brawl("Bob", READY, 65111, 51111, CONSCIOUS)
    assert (fight.position.count, fight["Bob"].blows) == (13, 1)


def test_a_knock_out_puts_a_figure_out_alive(dice):
    fight = street(dice, at="A1 B1")
    fight.brawl("Bob", CAUGHT_NAPPING, 61111, 12)
    assert (fight["Bob"].status, fight["Bob"].put_out_by) == (Status.KNOCKED_OUT, "a0")


def test_a_charge_takes_ten_more_and_a_blade_and_wounds_count(dice):
    fight = street(dice, ann("sabre"), at="A1 F1")
    fight.set("Ann", lost=6)
    fight.brawl("Bob", CAUGHT_NAPPING, 1111)
    parts = {"Competent": 3, "Skullduggery": 1, "charging": 2, "wounded": -2}
    assert named(fight.told(Swung)[0].attack.parts) == parts
    assert (counts(fight), where(fight, "Ann")) == ([10 + 10 + 10 + 3], "E1")


def armed(fight):
    return ["Skullduggery" in named(swung.attack.parts) for swung in fight.told(Swung)]


@pytest.mark.parametrize("at", ["A1 B1", None])
@pytest.mark.parametrize(
    ("blade", "draw"), [("bowie-knife", 5), ("tomahawk", 5), ("sabre", 10), ("spear", 10)]
)
def test_the_first_blow_with_a_blade_pays_for_drawing_it(dice, at, blade, draw):
    fight = street(dice, ann("schofield", blade), at=at)
    for _ in range(2):
        fight.brawl("Bob", CAUGHT_NAPPING, 111111, **({} if at else {"how": "touching"}))
    assert (counts(fight), armed(fight)) == ([draw + 10, 10], [True, True])
    assert [gun.drawn for gun in fight["Ann"].arms] == [False, True]


def test_a_blade_that_stays_in_its_sheath_costs_nothing_and_does_nothing(dice):
    fight = street(dice, ann("sabre"), at="A1 B1")
    fight.brawl("Bob (bare-handed)", CAUGHT_NAPPING, 11111)
    assert (counts(fight), armed(fight)) == ([10], [False])


def test_a_blade_can_be_drawn_ahead_of_time(dice):
    fight = street(dice, ann("sabre"), at="A1 B1")
    fight.choose("Draw the Sabre")
    assert fight.labels("Brawl") == ["Bob"]
    fight.brawl("Bob", CAUGHT_NAPPING, 111111)
    assert (counts(fight), armed(fight)) == ([10, 10], [True])


def test_no_blade_is_drawn_in_a_saloon_until_somebody_draws_iron(dice):
    fight = street(dice, ann("sabre"), scenario="saloon-brawl")
    fight.brawl("Bob", CAUGHT_NAPPING, 11111, how="touching")
    assert (counts(fight), armed(fight)) == ([10], [False])


def test_a_charge_comes_to_nothing_if_the_target_has_run(dice):
    fight = street(dice, at="A1 F1")
    fight.set("Bob", task=None)
    fight.brawl("Bob")
    walk(fight, "P1")
    assert (len(fight.told(Foiled)), where(fight, "Ann")) == (1, "A1")


def test_a_headlock_deals_its_blows_before_each_of_the_holders_attacks(dice):
    fight = street(dice, at="A1 B1")
    fight.brawl("Bob", CAUGHT_NAPPING, 44411, CONSCIOUS)
    fight.brawl("Bob", CONSCIOUS, CAUGHT_NAPPING, 11111)
    assert fight["Bob"].blows == 4
    fight.choose("Let go")
    assert fight["Bob"].grip is None


def test_a_grappled_figure_cannot_move_until_it_breaks_free(dice):
    fight = street(dice, at="A1 B1")
    fight.brawl("Bob", CAUGHT_NAPPING, 41111)
    assert fight.labels("Move") == []
    fight.choose("break-free", 34)
    assert (counts(fight), fight["Ann"].grip) == ([10, 10], None)


def test_a_breath_sheds_two_blows(dice):
    fight = street(dice)
    fight.set("Ann", blows=3)
    fight.choose("Get your breath")
    assert (counts(fight), fight["Ann"].blows) == ([10], 1)


def test_dynamite_goes_off_when_its_fuse_is_out(dice):
    fight = street(dice, ann(dynamite=1), at="A1 F1")
    fight.choose("Throw dynamite at Bob")
    assert [(stick.due, stick.spot.square) for stick in fight.position.sticks] == [(33, "F1")]
    fight.choose("done", 6666)
    assert (fight["Bob"].fall.weapon, fight["Ann"].lost) == ("dynamite", 0)


def test_an_own_table_is_asked_about_charges_and_blasts_in_feet(dice):
    fight = street(dice, ann(dynamite=1))
    how = fight.question.option("brawl-b0").form.fields[0]
    assert how.choices[0].label == "Charging in from up to 25 ft (5″ on the table)"
    fight.choose("Throw dynamite at Bob")
    fight.choose("done")
    assert "within 10 ft (2″ on the table) of the blast" in fight.question.prompt
