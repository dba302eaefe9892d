from rules.calling.events import Dealt
from rules.cards import Card
from tests.rules.skirmish import SEED, Skirmish, figure


def dealt(dice, second_hand):
    posses = [figure("Doc"), figure("Ada")], [figure("Ike"), figure("Bo")]
    return Skirmish(dice, *posses, hands=["KS 9D", second_hand], ready=False)


def test_a_view_holds_nothing_of_another_seats_cards_or_orders(dice):
    plain, with_an_ace = dealt(dice, "8C 3D"), dealt(dice, "AH 4S")
    assert [plain.view(seat) for seat in (0, None)] == [with_an_ace.view(s) for s in (0, None)]
    assert plain.view(1) != with_an_ace.view(1)
    before = with_an_ace.view(0)
    with_an_ace.order(1, "ace-", "QH")
    assert with_an_ace.view(0).position == before.position
    assert with_an_ace.view(0).orders == {}


def test_a_seat_is_told_only_its_own_deal(dice):
    events = dealt(dice, "8C 3D").view(1).events
    assert [event.cards for event in events if isinstance(event, Dealt)] == [
        (Card.parse("8C"), Card.parse("3D"))
    ]


def test_neither_a_view_nor_a_logged_fight_shows_the_seed(dice):
    fight = dealt(dice, "8C 3D")
    assert SEED.hex() not in repr(fight.view(0)) + repr(fight.fight)
