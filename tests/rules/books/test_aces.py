import pytest

from rules import RulesError
from rules.calling.events import Played
from rules.engine.lobby import Pace
from rules.gunfight.fighter import CarriedArm
from tests.rules.books.scenes import (
    FAR,
    MISS,
    against_ike,
    cards_only,
    earps,
    finish_turn,
    is_up,
    played,
    rifleman,
)
from tests.rules.skirmish import Skirmish


def name_ace(fight, seat, ace, place):
    fight.order(seat, f"ace-{fight.position.turn}-{ace}", place)


def ace_played(fight):
    return next(event for event in fight.told(Played) if event.card.code.startswith("A"))


@pytest.mark.parametrize(("rival", "order"), [("KC", ["AH", "KC"]), ("KS", ["KS", "AH"])])
def test_steves_first_ace_as_the_king_of_spades_yields_only_to_the_real_one(dice, rival, order):
    fight = Skirmish(dice, earps(2), [rifleman("Ike")], hands=["AH AD", rival], ready=False)
    name_ace(fight, 0, "AH", "KS")
    name_ace(fight, 0, "AD", "2D")
    fight.ready()
    assert finish_turn(fight) == [*order, "AD"]


def test_steves_second_ace_becomes_a_six_and_he_reloads_and_fires_twice(dice):
    fight = Skirmish(dice, earps(2), [rifleman("Ike")], hands=["AH AD", "6S"], ready=False)
    fight.set("Wyatt", arms=[CarriedArm(weapon="winchester", readiness="empty")])
    name_ace(fight, 0, "AD", "2D")
    fight.ready()
    fight.pass_until(lambda: is_up(fight, "Ike"))
    name_ace(fight, 0, "AD", "6C")
    fight.choose("Done")
    fight.shoot("Ike", MISS, range=FAR)
    assert is_up(fight, "Wyatt")
    fight.shoot("Ike", MISS, range=FAR)
    assert played(fight) == ["AH", "6S", "AD"]


def test_an_ace_comes_after_the_real_card_and_before_the_next_suit(dice):
    fight = cards_only(dice, "AS", "9S 9C 9H", ready=False)
    name_ace(fight, 0, "AS", "9C")
    fight.ready()
    assert finish_turn(fight) == ["9S", "9C", "AS", "9H"]


@pytest.mark.parametrize(
    ("place", "special"),
    [
        ("QS", "queen-of-spades"),
        ("QH", "queen-of-hearts"),
        ("KH", "suicide-sam"),
        ("JS", "one-eyed-jack"),
        ("JH", "one-eyed-jack"),
        ("6D", "six"),
        ("2C", "deuce"),
        ("9C", None),
        ("next", None),
    ],
)
def test_an_ace_has_the_special_effect_of_the_card_that_it_names(dice, place, special):
    fight = cards_only(dice, "AS", "3D", ready=False)
    name_ace(fight, 0, "AS", place)
    fight.ready()
    finish_turn(fight)
    assert ace_played(fight).special == special


def test_an_ace_can_name_any_card_from_king_to_deuce(dice):
    fight = cards_only(dice, "AS", "3D", ready=False)
    ranks = ["K", "Q", "J", *map(str, range(10, 1, -1))]
    offered = {option.key for option in fight.view(0).order("ace-1-AS").options}
    assert offered == {"next"} | {rank + suit for rank in ranks for suit in "SCHD"}


def test_the_call_never_waits_for_an_ace_and_an_unnamed_one_is_the_king_of_spades(dice):
    fight = cards_only(dice, "KC", "AD")
    assert (played(fight), ace_played(fight).place.code) == (["AD"], "KS")


@pytest.mark.parametrize("pace", Pace)
def test_an_unnamed_ace_follows_its_holders_standing_order(dice, pace):
    fight = cards_only(dice, "AS", "KC 9D", ready=False, pace=pace, orders={0: {"ace": "QH"}})
    assert finish_turn(fight)[:3] == ["KC", "AS", "9D"]


def test_a_name_overrides_the_standing_order_for_one_turn_only(dice):
    fight = against_ike(dice, earps(1), "AS", ready=False)
    fight.order(0, "ace-1", "2D")
    fight.ready()
    fight.next_turn("AS", "3D")
    fight.ready()
    assert finish_turn(fight) == ["3D", "AS", "AS", "3D"]


@pytest.mark.parametrize(
    ("renamed", "order"),
    [
        ("10S", "QC AS 9D 7D 4D"),
        ("5S", "QC 9D 7D AS 4D"),
        ("next", "QC AS 9D 7D 4D"),
    ],
)
def test_an_ace_can_be_renamed_during_the_call(dice, renamed, order):
    fight = cards_only(dice, "AS", "QC 9D 7D 4D", ready=False)
    name_ace(fight, 0, "AS", "8S")
    fight.ready()
    name_ace(fight, 0, "AS", renamed)
    assert finish_turn(fight) == order.split()


@pytest.mark.parametrize("passed", ["KS", "QH", "9C"])
def test_an_ace_cannot_name_a_card_that_the_call_has_passed(dice, passed):
    fight = cards_only(dice, "AS", "9H", ready=False)
    name_ace(fight, 0, "AS", "2D")
    fight.ready()
    with pytest.raises(RulesError):
        name_ace(fight, 0, "AS", passed)


def test_an_ace_that_goes_next_does_not_borrow_the_effect_of_the_card_before_it(dice):
    fight = cards_only(dice, "AS", "QH", ready=False)
    name_ace(fight, 0, "AS", "2D")
    fight.ready()
    name_ace(fight, 0, "AS", "next")
    fight.choose("Done")
    assert ace_played(fight).special is None


def test_no_ace_goes_before_the_real_king_of_spades(dice):
    fight = cards_only(dice, "AD", "KS", ready=False)
    name_ace(fight, 0, "AD", "next")
    fight.ready()
    assert finish_turn(fight) == ["KS", "AD"]


def test_aces_that_name_one_card_go_in_their_own_suit_order(dice):
    aces = ["AD", "AH", "AC", "AS"]
    fight = cards_only(dice, *aces, "9H", ready=False)
    for seat, ace in enumerate(aces):
        name_ace(fight, seat, ace, "9H")
    fight.ready()
    assert finish_turn(fight) == ["9H", "AS", "AC", "AH", "AD"]


def test_naming_an_ace_tells_the_table_nothing(dice):
    fight = cards_only(dice, "AS", "9H", ready=False)
    before = fight.view(1).position
    name_ace(fight, 0, "AS", "QH")
    assert (fight.last, fight.view(1).position) == ([], before)
