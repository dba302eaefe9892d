"""The cards, and all that heroes do: Fame, Fortune, heroic actions and the Major's swap."""

import pytest

from rules.books.legends_acw.events import CardsDealt, Clashed, HeroicDeclared, PosseCalled
from rules.engine.position import Status
from rules.errors import IllegalActionError
from tests.rules.books.legends_acw.parade import Parade, duel, man


def called(fight):
    return [event.drawn.posse[0] for event in fight.told(PosseCalled)]


def test_posses_act_from_the_ace_up_to_the_king(dice):
    fight = Parade(dice, ([man("A")], [man("C")]), ([man("B")], [man("D")]), cards=(12, 1, 0, 10))
    fight.until_turn(2)
    ranks = [drawn.card.rank.symbol for drawn in fight.told(CardsDealt)[0].order]
    assert (ranks, called(fight)[:4]) == (["A", "2", "J", "K"], ["B", "C", "D", "A"])


def test_there_are_cards_for_thirteen_posses(dice):
    posses = tuple([man(f"A{number}")] for number in range(13))
    assert len(Parade(dice, posses[:12], [man("B")]).told(CardsDealt)[0].order) == 13
    with pytest.raises(IllegalActionError, match="13 posses"):
        Parade(dice, posses, [man("B")])


@pytest.mark.parametrize(("die", "status"), [(4, Status.STANDING), (3, Status.SHOT_DOWN)])
def test_fortune_cancels_a_wound_on_four_or_more(dice, die, status):
    fight = duel(dice, b=man("B", "sergeant"))
    fight.shoot("B", 4, 4, die)
    assert (fight["B"].status, fight["B"].fortune) == (status, 0)


def test_a_major_may_try_both_points_of_fortune_and_takes_two_wounds_to_drop(dice):
    fight = duel(dice, b=man("B", "major"))
    fight.shoot("B", 4, 4, 1, 1)
    assert (fight["B"].wounds, fight["B"].standing) == (1, True)
    fight.until_turn(2)
    fight.shoot("B", 4, 4)
    assert fight["B"].status is Status.SHOT_DOWN


def test_each_point_of_fame_shifts_a_die_by_one(dice):
    fight = duel(dice, man("A", "lieutenant"), orders={})
    fight.shoot("B", 4, 2)
    fight.choose("Spend Fame")
    assert (fight["A"].fame, fight["B"].status) == (0, Status.SHOT_DOWN)


def test_fame_is_not_offered_where_it_is_too_little(dice):
    fight = duel(dice, man("A", "lieutenant"), orders={})
    fight.shoot("B", 4, 1)
    assert (fight["A"].fame, fight.up) == (2, "B")


def test_fame_can_turn_a_fight(dice):
    fight = duel(dice, man("A", "lieutenant"), orders={})
    fight.charge("B", 3, 4)
    fight.choose("Spend Fame", 1)
    assert (fight.told(Clashed)[0].won, fight["A"].fame) == (True, 1)


def beaten(dice, at=None, drummer="A16", weapon="henry", **options):
    posse = [
        man("A", "lieutenant", weapon),
        man("C", "sergeant"),
        man("M", "sergeant", roles=["musician"]),
    ]
    at = {"A": "J5", "C": "J11", "M": drummer, "B": "T5"} | (at or {})
    options.setdefault("orders", {"fame-wound": "keep"})
    return Parade(dice, posse, [man("B")], at=at, cards=(5, 0), **options)


@pytest.mark.parametrize(
    ("friend", "drummer", "follows"),
    [
        ("J11", "A16", True),
        ("J12", "A16", False),
        ("V5", "G5", True),
        ("W5", "G5", False),
        ("V5", "F5", False),
    ],
)
def test_friends_follow_from_six_inches_or_twelve_with_a_musician(dice, friend, drummer, follows):
    fight = beaten(dice, {"C": friend}, drummer)
    fight.choose("Move first: A")
    assert ("a1" in fight.told(HeroicDeclared)[0].followers) == follows


def test_a_heroic_shot_comes_before_the_cards_and_in_place_of_a_later_one(dice):
    fight = beaten(dice)
    fight.choose("Shoot first: A")
    assert not fight.labels("Move")
    fight.shoot("Fire at will", 2, 2)
    fight.choose("Done")
    assert (called(fight), fight["A"].fame, fight.labels("Shoot")) == (["A", "B", "A"], 1, [])
    assert fight["A"].inches_left(fight.book.tables) == 3


def test_a_heroic_move_comes_before_the_cards_and_in_place_of_a_later_one(dice):
    fight = beaten(dice)
    fight.choose("Move first: A")
    assert not fight.labels("Shoot")
    fight.choose("Advance half a move")
    fight.choose("Done")
    fight.choose("Done")
    assert "1 can move, and 2 can shoot" in fight.question.prompt


def test_by_post_a_standing_order_calls_the_heroic_action(dice):
    fight = beaten(dice, pace="by post", orders={"heroic": "heroic-shoot"})
    assert fight.told(HeroicDeclared)[0].heroic == "shoot"


def test_the_surprised_call_no_heroic_action(dice):
    assert beaten(dice, state={"A": {"surprised": True}}).up == "B"


SWAP = "Swap cards with C's, joining A"


def brigade(dice, at=None, second="sergeant", cards=(0, 5, 9, 3), **options):
    ours = [man("A", "lieutenant")], [man("C", second)], [man("M", "major")]
    at = {"A": "J5", "C": "J14", "M": "E5", "B": "Z5"} | (at or {})
    return Parade(dice, ours, [man("B")], at=at, cards=cards, **options)


def test_a_major_swaps_two_posses_cards_and_does_nothing_else(dice):
    fight = brigade(dice)
    fight.choose(SWAP)
    assert (fight.up, fight.where("M")) == ("C", "I5")
    assert not any(label.startswith("Swap") for label in fight.labels())
    asked = []
    fight.pass_until(lambda: asked.append(fight.up) or fight.position.turn > 1)
    assert asked == ["C", "B", "A", "A"]


def test_the_major_keeps_up_with_the_leader_that_he_joined(dice):
    fight = brigade(dice)
    fight.choose(SWAP)
    fight.pass_until(lambda: fight.up == "A")
    fight.walk("P5")
    assert fight.where("M") == "O5"


@pytest.mark.parametrize(
    ("options", "offered"),
    [
        ({"at": {"C": "Q5"}}, True),
        ({"at": {"C": "R5"}}, False),
        ({"at": {"A": "M5"}}, False),
        ({"second": "major"}, False),
    ],
    ids=["twelve inches", "thirteen", "cannot get to him", "does not outrank"],
)
def test_a_swap_needs_both_leaders_near_and_outranked(dice, options, offered):
    assert (SWAP in brigade(dice, **options).labels()) == offered


def test_no_card_is_swapped_twice_in_a_turn(dice):
    ours = [man("A")], [man("C")], [man("M", "major")], [man("N", "major")]
    fight = Parade(dice, ours, [man("B")])
    fight.choose(SWAP)
    fight.choose("The way is clear")
    assert not any(label.startswith("Swap") for label in fight.labels())


def test_there_is_no_swap_once_the_major_or_the_posse_has_acted(dice):
    fight = brigade(dice, cards=(1, 5, 0, 3))
    fight.choose("Done")
    assert (fight.up, SWAP in fight.labels()) == ("A", False)
    fight = brigade(dice)
    fight.pass_until(lambda: fight.up == "A")
    fight.choose("Lie down")
    assert SWAP not in fight.labels()


def test_a_major_whose_own_card_comes_first_swaps_two_later_ones(dice):
    fight = brigade(dice, cards=(1, 5, 0, 3))
    fight.choose("Swap the cards of A's and C's, joining A")
    fight.until_turn(2)
    assert (called(fight)[:4], fight.where("M")) == (["M", "C", "B", "A"], "I5")


def test_a_posse_that_is_locked_in_a_fight_can_have_its_card_swapped(dice):
    fight = brigade(dice, {"B": "K5"})
    fight.choose(SWAP)
    assert (fight.up, fight.told(Clashed)) == ("C", [])


@pytest.mark.parametrize(("die", "up"), [(1, "A"), (5, "A"), (6, "C")])
def test_a_major_whom_a_wall_keeps_from_the_leader_swaps_nothing(dice, die, up):
    fight = brigade(dice, pieces={"wall": "F1:F16"})
    fight.choose(SWAP, die)
    assert fight.up == up


@pytest.mark.parametrize(("die", "up"), [(5, "A"), (6, "C")])
def test_at_an_own_table_a_major_climbs_on_his_way_to_the_leader(dice, die, up):
    fight = Parade(dice, ([man("A")], [man("C")], [man("M", "major")]), [man("B")])
    fight.choose(SWAP)
    fight.choose("A wall or fence is in the way", die)
    assert fight.up == up


def test_a_team_mates_major_is_asked(dice):
    seats = ([man("A")], [man("C")]), [man("M", "major")], [man("B")]
    fight = Parade(dice, *seats, sides=(1, 1, 2))
    assert fight.question.seat == 1
    fight.choose(SWAP)
    fight.choose("The way is clear")
    assert fight.up == "C"
