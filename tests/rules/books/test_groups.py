import pytest

from rules.engine.lobby import Lobby
from rules.engine.questions import Answer
from rules.engine.view import look_ahead
from rules.figures import Posse
from rules.rulebooks import RULEBOOKS
from tests.rules.books.scenes import (
    against_ike,
    count_actions,
    earps,
    groups,
    hand_size,
    is_up,
    rifleman,
    shoot_down,
)
from tests.rules.skirmish import FIRST


def extras(count):
    return [rifleman(f"Hand {number}") for number in range(count)]


def bills_gang():
    return [rifleman("Boss", roles=["leader"]), rifleman("Pal", roles=["b-list"]), *earps(6)]


def sizes(fight):
    return [len(group) for group in groups(fight)]


def test_bills_eight_figures_make_a_leader_a_sidekick_and_three_pairs(dice):
    fight = against_ike(dice, bills_gang(), FIRST)
    assert groups(fight)[:2] == [["Boss"], ["Pal"]]
    assert (sizes(fight), hand_size(fight)) == ([1, 1, 2, 2, 2], 5)


def test_pete_gets_three_cards_for_the_three_figures_he_has_left(dice):
    fight = against_ike(dice, earps(5), FIRST)
    shoot_down(fight, "Wyatt", "Warren")
    fight.next_turn()
    assert (groups(fight), hand_size(fight)) == ([["Doc"], ["Virgil"], ["Morgan"]], 3)


def test_ten_banditos_make_two_lone_leaders_and_three_groups(dice):
    leaders = [rifleman(name, roles=["leader"]) for name in ("Jefe", "Segundo")]
    fight = against_ike(dice, [*extras(8), *leaders], FIRST)
    assert groups(fight)[:2] == [["Jefe"], ["Segundo"]]
    assert (sorted(sizes(fight)), hand_size(fight)) == ([1, 1, 2, 3, 3], 5)


def test_a_band_of_forty_makes_a_leader_a_shaman_and_three_groups_of_about_a_dozen(dice):
    band = [rifleman("Chief", roles=["leader"]), rifleman("Shaman", roles=["b-list"]), *extras(38)]
    fight = against_ike(dice, band, FIRST, ready=False)
    assert (sorted(sizes(fight)), hand_size(fight)) == ([1, 1, 12, 13, 13], 5)


@pytest.mark.parametrize(("figures", "cards"), [(1, 1), (2, 2), (4, 4), (5, 5), (6, 5), (8, 5)])
def test_a_posse_gets_a_card_for_each_figure_up_to_five(dice, figures, cards):
    fight = against_ike(dice, earps(figures), " ".join(FIRST.split()[:cards]))
    assert (hand_size(fight), len(groups(fight)), sum(sizes(fight))) == (cards, cards, figures)


@pytest.mark.parametrize("role", ["leader", "a-list", "b-list"])
def test_a_leader_or_leading_character_acts_alone(dice, role):
    fight = against_ike(dice, [*earps(8), rifleman("Star", roles=[role])], FIRST)
    assert ["Star"] in groups(fight)


def test_six_leaders_still_make_only_five_groups(dice):
    fight = against_ike(dice, [rifleman(f"Boss {n}", roles=["leader"]) for n in range(6)], FIRST)
    assert sorted(sizes(fight)) == [1, 1, 1, 1, 2]


def test_groups_are_split_after_losses_to_keep_five_cards(dice):
    fight = against_ike(dice, bills_gang(), FIRST)
    shoot_down(fight, "Pal", "Doc", "Wyatt")
    fight.next_turn()
    assert (sizes(fight), hand_size(fight)) == ([1] * 5, 5)


def test_a_player_rearranges_groups_at_ready_for_the_next_deal(dice):
    fight = against_ike(dice, earps(6), FIRST, ready=False)
    before = groups(fight)
    wanted = [["Doc", "James"], ["Wyatt"], ["Virgil"], ["Morgan"], ["Warren"]]
    fight.order(0, "groups", **{f"group_{n}": tuple(g) for n, g in enumerate(wanted, 1)})
    fight.ready()
    assert groups(fight) == before != wanted
    fight.next_turn()
    assert groups(fight) == wanted


def test_a_player_can_rearrange_groups_before_the_start():
    book, lobby = RULEBOOKS["battleground"], Lobby(rulebook="battleground")
    lobby.seat(Posse(name="Earps", figures=earps(6)))
    question = look_ahead(book, lobby, 0).order("groups")
    answer = question.check(Answer(option="groups", values={"group-5": ("Doc", "James")}))
    assert answer.several("group-5") == ("a0", "a5")


def test_one_card_gives_every_figure_of_its_group_two_actions(dice):
    fight = against_ike(dice, bills_gang(), FIRST)
    fight.choose("Virgil, Morgan")
    assert [count_actions(fight, name) for name in ("Virgil", "Morgan")] == [2, 2]
    assert fight.question.topic == "group"


def test_the_figures_of_a_group_act_in_the_order_that_their_player_likes(dice):
    fight = against_ike(dice, bills_gang(), FIRST)
    fight.choose("Virgil, Morgan")
    fight.choose("Let Morgan go first")
    assert is_up(fight, "Morgan")
    fight.choose("Done")
    assert is_up(fight, "Virgil")
