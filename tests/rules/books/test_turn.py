import pytest

from rules.books.battleground.events import FireMarked
from rules.calling.events import CallEnded, DealAnnounced, Dealt, Discarded, Played, Shown
from rules.cards import Rank
from rules.engine.actions import Reply
from rules.engine.events import Checked
from rules.engine.lobby import Pace
from rules.gunfight.events import Activated, DynamiteExploded
from tests.rules.books.scenes import (
    PASS,
    adjust,
    against_ike,
    cards_only,
    count_actions,
    earps,
    finish_turn,
    is_up,
    played,
    rifleman,
    shoot_down,
)
from tests.rules.skirmish import Skirmish


def steve_and_mike(dice):
    mikes = [rifleman(name) for name in ("Ike", "Billy", "Tom", "Frank")]
    return Skirmish(dice, earps(3), mikes, hands=["KD JH 5C", "JS 9D 7C 4H"])


def test_steves_king_moves_the_figure_of_his_choice_twice(dice):
    fight = steve_and_mike(dice)
    assert (played(fight), fight.labels()) == (["KD"], ["Doc", "Wyatt", "Virgil"])
    fight.choose("Wyatt")
    assert count_actions(fight, "Wyatt") == 2


def test_queens_are_called_in_passing_and_mikes_spade_jack_beats_steves_heart(dice):
    fight = steve_and_mike(dice)
    assert finish_turn(fight) == ["KD", "JS", "JH", "9D", "7C", "5C", "4H"]
    calls = [event.ranks for event in fight.told(Played)[:3]]
    assert calls == [(Rank.KING,), (Rank.QUEEN, Rank.JACK), ()]


def test_a_group_that_has_acted_cannot_be_picked_again(dice):
    fight = steve_and_mike(dice)
    fight.choose("Wyatt")
    fight.pass_until(lambda: played(fight)[-1] == "JH")
    assert fight.labels() == ["Doc", "Virgil"]


def test_every_figure_is_activated_once_in_a_turn(dice):
    fight = steve_and_mike(dice)
    finish_turn(fight)
    activated = sorted(event.figure for event in fight.told(Activated))
    assert activated == sorted(fighter.id for fighter in fight.position.fighters)


def test_a_rank_goes_spades_clubs_hearts_diamonds(dice):
    fight = cards_only(dice, "9D", "9H", "9C", "9S")
    assert finish_turn(fight) == ["9S", "9C", "9H", "9D"]


def test_every_rank_is_called_once_from_kings_down_to_deuces(dice):
    fight = cards_only(dice, "10D 5S", "10S 7C")
    finish_turn(fight)
    assert [rank for e in fight.told(Shown | CallEnded) for rank in e.ranks] == [*range(13, 1, -1)]


def test_a_card_with_no_group_left_is_shown_and_discarded(dice):
    fight = against_ike(dice, earps(3), "KS 9C 5H")
    shoot_down(fight, "Virgil")
    assert finish_turn(fight) == ["KS", "9C", "3D"]
    assert [(e.card.code, e.secret_to) for e in fight.told(Discarded)] == [("5H", None)]


def test_each_turn_is_dealt_from_a_whole_deck_with_no_card_saved(dice):
    fight = against_ike(dice, earps(2), "KS 9C")
    fight.next_turn("KS 4C", "9C")
    assert [held.card.code for held in fight.view(0).hand.cards] == ["KS", "4C"]
    assert [draw.sides for draw in fight.draws if draw.kind == "shuffle"] == [52, 52]


def test_ten_players_get_five_different_cards_each(dice):
    fight = Skirmish(dice, *[earps(5)] * 10, hands=[""], ready=False)
    assert len({card for event in fight.told(Dealt) for card in event.cards}) == 50


@pytest.mark.parametrize("first", [0, 1])
def test_a_live_call_waits_until_everybody_is_ready_in_any_order(dice, first):
    fight = against_ike(dice, earps(1), "KS", ready=False)
    assert fight.view().awaited == (0, 1)
    ready = fight.view(first).question.default_answer()
    fight.play(Reply(seat=first, question=fight.fight.question, answer=ready))
    assert (fight.view().awaited, played(fight)) == ((1 - first,), [])
    fight.choose("Ready")
    assert played(fight) == ["KS"]


def test_by_post_nobody_is_waited_for_at_ready(dice):
    fight = against_ike(dice, earps(1), "KS", ready=False, pace=Pace.POST)
    assert is_up(fight, "Doc")


def test_by_post_a_special_deal_takes_its_default(dice):
    fight = against_ike(dice, earps(3), "9S 9C 9H", ready=False, pace=Pace.POST)
    assert sorted(count_actions(fight, name) for name in ("Doc", "Wyatt", "Virgil")) == [2, 2, 3]


def test_a_turn_runs_deal_ready_rally_morale_artillery_and_call(dice):
    posse = [rifleman("Kate", dynamite=1), *earps(3)]
    fight = against_ike(dice, posse, "KS QC 9S 8S")
    fight.choose("Kate")
    fight.choose("Throw dynamite")
    fight.choose("Ike", PASS, range=4)
    shoot_down(fight, "Wyatt", "Virgil")
    adjust(fight, "Doc", "shaken")
    fight.next_turn("9S 9C", "3D")
    fight.set("Kate", markers=["shaken"])
    start = fight.events.index(fight.told(Dealt, seat=0)[-1])
    fight.order(1, "special-fire", watch=("Ike",))
    fight.ready(PASS, PASS)
    fight.choose("Nobody")
    steps = Dealt | DealAnnounced | FireMarked | Checked | DynamiteExploded | Played
    seen = [getattr(e, "purpose", type(e)) for e in fight.events[start:] if isinstance(e, steps)]
    assert seen == [
        *(Dealt, DealAnnounced, Dealt, FireMarked),
        *("to rally", "to hold the posse together", DynamiteExploded, Played),
    ]
