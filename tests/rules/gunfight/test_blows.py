import pytest

from rules.engine.events import Checked
from rules.engine.position import Posture, Status
from rules.ground.events import Shifted
from rules.ground.ground import Shift
from rules.gunfight.events import Purpose, Swung
from rules.gunfight.fighter import Hold
from tests.rules.gunfight.duels import FAIL, PASS, attack, duel


def strike(dice, faces, *rolls, ike=None):
    """Doc's first action is an unopposed attack that shows some faces."""
    fight = duel(dice, ike=ike)
    fight.brawl("Ike", FAIL, attack(*faces), *rolls, how="touching")
    return fight


def holds(fight):
    return [fight[name].grip and fight[name].grip.hold for name in ("Doc", "Ike")]


@pytest.mark.parametrize(
    ("faces", "blows", "pushed", "prone"),
    [
        pytest.param((1, 2, 3, 3, 3), 0, 0, False, id="nothing"),
        pytest.param((4,), 0, 0, False, id="Grapple"),
        pytest.param((5,), 1, 0, False, id="Kick"),
        pytest.param((6,), 1, 0, False, id="Punch"),
        pytest.param((4, 4), 0, 0, True, id="Shoulder Throw"),
        pytest.param((5, 5), 2, 2, False, id="Spinning Kick"),
        pytest.param((6, 6), 3, 1, False, id="Right Hook"),
        pytest.param((4, 4, 4), 2, 0, False, id="Headlock"),
        pytest.param((5, 5, 5), 4, 3, False, id="Jump Kick"),
        pytest.param((6, 6, 6), 5, 2, False, id="Upper Cut"),
        pytest.param((6, 6, 6, 6), 6, 2, False, id="four count as a triple"),
        pytest.param((5, 5, 6, 6), 5, 3, False, id="each face scores its own"),
        pytest.param((4, 4, 5), 1, 0, True, id="a throw does not double its own kick"),
    ],
)
def test_singles_score_and_combinations_add_to_them(dice, faces, blows, pushed, prone):
    fight = strike(dice, faces, *[PASS] * bool(blows))
    inches = sum(shift.inches for shift in fight.told(Shifted))
    assert (fight["Ike"].blows, inches, fight["Ike"].prone) == (blows, pushed, prone)


def test_a_spinning_kick_turns_the_defender_round(dice):
    assert [shift.how for shift in strike(dice, (5, 5), PASS).told(Shifted)] == [Shift.SPUN]


@pytest.mark.parametrize(("faces", "blows"), [((5,), 2), ((6,), 1), ((5, 5, 5), 7)])
def test_each_kick_at_a_prone_figure_is_two_blows(dice, faces, blows):
    assert strike(dice, faces, PASS, ike={"posture": Posture.PRONE})["Ike"].blows == blows


@pytest.mark.parametrize(
    ("faces", "blows"), [((4, 5, 6), 5), ((4, 5, 6, 6, 6), 7), ((4, 4, 4, 5, 6), 5)]
)
def test_a_piledriver_is_the_only_combination_and_floors_both(dice, faces, blows):
    fight = strike(dice, faces, PASS, PASS)
    assert (fight["Ike"].blows, fight["Ike"].prone, fight["Doc"].prone) == (blows, True, True)
    assert (holds(fight), fight.told(Shifted)) == ([None, None], [])


def test_a_piledrivers_second_check_can_knock_out(dice):
    assert strike(dice, (4, 5, 6), 35, 34)["Ike"].status is Status.KNOCKED_OUT


@pytest.mark.parametrize(
    ("before", "roll", "status"),
    [(0, 13, "standing"), (0, 12, "knocked out"), (4, 35, "standing"), (4, 34, "knocked out")],
)
def test_staying_conscious_takes_all_blows_so_far_plus_three(dice, before, roll, status):
    assert strike(dice, (6,), roll, ike={"blows": before})["Ike"].status == status


def test_an_attack_that_lands_nothing_calls_for_no_check(dice):
    assert not strike(dice, (4,), ike={"blows": 5}).told(Checked, purpose=Purpose.CONSCIOUS)


def test_a_grapple_stops_both_from_moving_and_shooting(dice):
    fight = strike(dice, (4,))
    assert holds(fight) == [Hold.GRAPPLE, Hold.GRAPPLE]
    for seat in (0, 1):
        assert fight.question.seat == seat
        assert not {option.verb for option in fight.question.options} & {"move", "shoot"}
        if not seat:
            fight.choose("Done")


@pytest.mark.parametrize("hold", [((4,),), ((4, 4, 4), PASS)], ids=["grapple", "Headlock"])
@pytest.mark.parametrize(("roll", "free"), [(34, True), (24, False)])
def test_breaking_free_takes_an_action_and_a_seven(dice, hold, roll, free):
    fight = strike(dice, *hold)
    fight.choose("Done")
    fight.choose("Break free", roll)
    assert (holds(fight) == [None, None], fight["Ike"].spent) == (free, 1)


def test_a_headlock_deals_two_more_blows_at_the_holders_next_activation(dice):
    fight = strike(dice, (4, 4, 4), PASS)
    fight.next_turn("KS", "8D")
    assert fight["Ike"].blows == 2
    fight.ready(PASS)
    assert fight["Ike"].blows == 4
    assert fight.told(Checked, purpose=Purpose.CONSCIOUS)[-1].need == 4 + 3


def test_a_headlock_that_is_let_go_deals_no_more(dice):
    fight = strike(dice, (4, 4, 4), PASS)
    fight.choose("Let go")
    fight.next_turn("KS", "8D")
    fight.ready()
    assert fight["Ike"].blows == 2


def test_a_headlock_takes_two_dice_off_its_victims_blocks_and_attacks(dice):
    fight = strike(dice, (4, 4, 4), PASS, ike={"grade": "expert"})
    fight.brawl("Ike", PASS)
    fight.choose("Block", attack(), attack(dice=5 - 2))
    fight.brawl("Doc", FAIL, attack(dice=5 - 2))
    _, blocked, answered = fight.told(Swung)
    assert (len(blocked.block.dice), len(answered.attack.dice)) == (3, 3)


def test_a_push_ends_a_grapple(dice):
    fight = strike(dice, (4,))
    fight.brawl("Ike", FAIL, attack(6, 6), PASS)
    assert holds(fight) == [None, None]


def test_a_headlock_holds_its_victim_in_place_under_the_holders_punches(dice):
    fight = strike(dice, (4, 4, 4), PASS)
    fight.brawl("Ike", FAIL, attack(6, 6), PASS)
    assert holds(fight) == [Hold.HOLDER, Hold.HEADLOCK]
