import pytest

from rules import RulesError
from rules.calling.events import DealAnnounced, Played
from rules.engine.lobby import Pace
from tests.rules.books.scenes import cards_only, finish_turn, hand_size, played
from tests.rules.skirmish import FIRST, SECOND, Skirmish


def test_a_player_needs_no_posse_and_draws_five_cards_unless_they_say_otherwise(dice):
    fight = Skirmish(dice, None, None, hands=[FIRST, SECOND], rulebook="cards")
    assert (hand_size(fight, 0), hand_size(fight, 1), fight.position.fighters) == (5, 5, ())


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_a_player_changes_how_many_cards_they_draw_between_turns(dice, count):
    fight = cards_only(dice, "KS 9C", "8D 4C 3C")
    fight.order(0, "draw", str(count))
    assert len(finish_turn(fight)) == 5
    assert (hand_size(fight, 0), hand_size(fight, 1)) == (count, 3)
    fight.next_turn()
    assert hand_size(fight, 0) == count


@pytest.mark.parametrize("count", ["0", "6"])
def test_a_draw_outside_one_to_five_is_refused(dice, count):
    fight = cards_only(dice, "KS", "8D")
    with pytest.raises(RulesError):
        fight.order(0, "draw", count)


def test_each_card_waits_for_its_holder_and_no_die_is_rolled(dice):
    fight = cards_only(dice, "8D", "KS")
    assert (fight.view().awaited, fight.labels()) == ((1,), ["Done"])
    fight.choose("Done")
    assert fight.view().awaited == (0,)
    assert {draw.kind for draw in fight.draws} == {"shuffle"}


@pytest.mark.parametrize(("pace", "called"), [(Pace.LIVE, []), (Pace.POST, ["KS"])])
def test_ready_is_awaited_live_but_not_by_post(dice, pace, called):
    assert played(cards_only(dice, "KS", "8D", ready=False, pace=pace)) == called


def test_a_special_deal_is_announced_before_any_card_is_shown(dice):
    fight = cards_only(dice, "KS", "9S 9C 9H 4D 4C", ready=False)
    announced = {(event.seat, event.deal, event.secret_to) for event in fight.told(DealAnnounced)}
    assert announced == {(1, "three-of-a-kind", None), (1, "pair", None)}
    assert not fight.told(Played)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("QS", ["rally", "suppress", "hunker"]),
        ("QH", ["heal", "wound"]),
        ("KH", ["re-roll", "hand-to-hand"]),
        ("JS", ["-2", "accuracy"]),
        ("JH", ["-2", "accuracy"]),
        ("6C", ["reload"]),
        ("2H", ["double fire"]),
    ],
)
def test_a_special_card_is_described_with_its_printed_value(dice, card, words):
    (held,) = cards_only(dice, card, "3D", ready=False).view(0).hand.cards
    assert [word for word in words if word not in held.effect.lower()] == []


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("9S 9C", ["one figure", "morale", "suppression"]),
        ("9S 9C 4S 4C", ["bonus action", "one figure", "two morale"]),
        ("9S 9C 9H", ["bonus action", "one group"]),
        ("9S 8C 7H 6D 5S", ["one group", "morale", "suppression"]),
        ("KS 9S 7S 5S 4S", ["reload", "unjam"]),
        ("9S 9C 9H 9D", ["dead", "action"]),
        ("AS KS QS JS TS", ["markers", "bonus action", "this turn"]),
        ("AS AC 8S 8C", ["cover", "suppressed", "morale"]),
    ],
)
def test_a_special_deal_is_described_in_the_terms_of_the_printed_game(dice, hand, words):
    _, effect = cards_only(dice, hand, "3D", ready=False).view(0).hand.combinations[0]
    assert [word for word in words if word not in effect.lower()] == []
