"""Whole activations as one choice. A Competent revolver adds 6 within 6″, and a 9 wounds."""

from copy import copy

import pytest

from rules.books.fire_and_steel.book import BOOK
from rules.books.fire_and_steel.events import Attacked, Marched
from rules.books.fire_and_steel.position import Phase
from rules.content.ready_made import READY_MADE
from rules.engine.events import PlanStopped
from rules.engine.lobby import Lobby
from rules.engine.position import Status
from rules.engine.view import look
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from tests.bench.taps import chosen, first_plan, posse_of
from tests.rules.books.fire_and_steel.street import (
    Street,
    anywhere,
    at,
    buttons,
    follow,
    offered,
    sharp_plays,
    unarmed,
)
from tests.rules.skirmish import SEED

SHARP = OPPONENTS["sharp"]


def test_a_figure_that_stands_aims_fires_and_keeps_an_impulse_to_fire_again(dice):
    fight = Street(dice, A=at("A6", "winchester", grade="greenhorn"), B=unarmed("F6"))
    assert follow(fight, "Fire now and later at B", 1).label.endswith("· 50% ×2")
    assert (fight.up(), fight["A"].spent, fight["A"].aim.square) == ("B", 2, "F6")
    fight.wait(1)
    assert buttons(fight) == ["Fire at B · 50%", "Hold fire"]


def test_a_move_that_saves_an_impulse_shows_the_chance_that_combat_then_offers(dice):
    fight = Street(dice, A=at("A6"), B=unarmed("R6"))
    assert follow(fight, "ready for B").label.endswith("· 33%")
    assert (fight.up(), fight["A"].spent, fight.told(Attacked)) == ("B", 2, [])
    fight.wait(1)
    assert buttons(fight)[0] == "Fire at B · 33%"


def test_a_shot_that_can_only_shake_its_target_says_that_it_cannot_wound(dice):
    # A Greenhorn's revolver adds 3 at 10″, and a barrel takes 2, so a 6 makes only 7.
    fight = Street(dice, pieces={"barrel": "J6"}, A=at("A6", grade="greenhorn"), B=unarmed("K6"))
    standing = [o.label for o in offered(fight) if o.label.startswith(("Fire", "Aim"))]
    assert standing and all("· cannot wound" in label for label in standing)


def test_one_impulse_of_moving_leaves_enough_to_aim_and_fire(dice):
    fight = Street(dice, A=at("A6"), B=unarmed("O6"))
    assert follow(fight, ", fire at B", 1).label.endswith("· 33%")
    assert (fight.up(), fight["A"].moves, sum(fight.added("A").values())) == ("B", 1, 4)


def test_a_breech_loader_that_is_already_aimed_fires_reloads_and_waits(dice):
    fight = Street(dice, A=at("A6", "breech-rifle", grade="greenhorn"), B=unarmed("F6"))
    fight.aim("B")
    fight.set("A", spent=0)
    follow(fight, "Fire now and later at B", 1)
    assert (fight.up(), fight["A"].spent, fight["A"].arms[0].reloads) == ("B", 2, 0)


def test_an_empty_gun_is_reloaded_with_what_a_plan_leaves(dice):
    fight = Street(dice, A=at("A6", "musket"), B=unarmed("R6"))
    follow(fight, "Fire at B", 1)
    assert (fight.up(), fight["A"].arms[0].reloads) == ("B", 3)


def test_a_plan_fires_the_weapon_that_it_names(dice):
    fight = Street(dice, A=at("A6", "winchester", "bowie-knife"), B=unarmed("F6"))
    assert follow(fight, "Throw the Bowie knife at B", 1).label.endswith("· 33%")
    assert fight.told(Attacked)[0].weapon == "bowie-knife"


def test_a_second_shot_is_not_fired_at_a_figure_that_the_first_has_killed(dice):
    fight = Street(dice, A=at("A6", "double-action-revolver"), B=unarmed("F6"), D=unarmed("F9"))
    follow(fight, "Fire now and later at B", 6, 6)
    assert (fight["B"].status, fight.up()) == (Status.SHOT_DOWN, "A")
    assert [stop.why for stop in fight.told(PlanStopped)] == ["the target is out of the fight"]


def test_a_charge_shows_the_chance_of_the_blow_from_where_it_ends(dice):
    """Pistol +4, Competent +1 and more than one opponent −2 need a 6."""
    fight = Street(dice, A=at("A6"), B=unarmed("G6"), D=unarmed("G7"))
    fight.set("B", halted=True)
    fight.set("D", halted=True)
    label = follow(fight, "Charge B", 6, 1, 1).label
    assert (label, buttons(fight)[0]) == ("Charge B · 17%", "Strike B · 17%")


def test_no_shot_is_promised_from_a_square_in_contact(dice):
    fight = Street(dice, A=at("A6"), B=unarmed("C6"))
    touching = {f"{column}{row}" for column in "BCD" for row in (5, 6, 7)}
    moving = [o for o in offered(fight) if "Target at" in o.detail and "then" not in o.label]
    assert len(moving) > 1
    assert touching.isdisjoint(option.detail.split(".")[0] for option in moving)
    follow(fight, "Any other square", square="B6")
    assert (fight.square("A"), buttons(fight)[-2]) == ("B6", "Stay and fight B · 50%")


@pytest.mark.parametrize(("values", "facing"), [({}, (21, 0)), ({"facing": "north"}, (0, -1))])
def test_a_move_ends_facing_the_nearest_enemy_unless_told_otherwise(dice, values, facing):
    fight = Street(dice, A=at("H6"), B=unarmed("Z6"))
    follow(fight, "Any other square", square="E6", **values)
    assert fight.position.ground.stands["a0"].facing == facing


def test_a_watch_is_kept_where_an_enemy_would_come_into_sight(dice):
    fight = Street(dice, pieces={"cliff": "F1:F8"}, A=at("C4"), B=unarmed("I4"))
    follow(fight, "Watch for B")
    assert (fight.up(), fight["A"].spent, bool(fight["A"].aim)) == ("B", 1, True)


def test_a_shaken_figure_keeps_its_plain_options_and_sharp_takes_it_to_cover(dice):
    shaken = at("A6", state={"markers": 1})
    fight = Street(dice, pieces={"wall": "E5:E7"}, A=shaken, B=unarmed("R6"))
    assert fight.view(0).offers is None
    sharp_plays(fight)
    assert fight.square("A") != "A6"


def test_sharp_throws_dynamite_at_a_bunch_but_not_near_a_friend(dice):
    bunch = {"A": at("A6", "sabre", dynamite=1), "B": at("F6"), "D": at("G6")}
    steps = SHARP(Street(dice, **bunch).view(0), None).assignment.plan.steps
    assert "dynamite" in [getattr(step, "manner", "") for step in steps]
    steps = SHARP(Street(dice, **bunch, C=at("G7")).view(0), None).assignment.plan.steps
    assert "dynamite" not in [getattr(step, "manner", "") for step in steps]


def test_an_order_to_fire_throws_no_dynamite_near_a_friend(dice):
    thrower = at("A6", "sabre", dynamite=1)
    fight = Street(dice, A=thrower, C=unarmed("F8"), B=unarmed("F6"))
    follow(fight, "take cover")
    fight.wait(1)
    assert (fight.position.turn, fight["A"].dynamite) == (2, 1)


def test_one_order_holds_through_both_phases(dice):
    rifle = {"grade": "greenhorn"}
    fight = Street(
        dice, A=at("A6", "winchester", **rifle), C=at("A8", "winchester", **rifle), B=unarmed("F7")
    )
    follow(fight, "All 2: fire at will", 1, 1)
    fight.wait(2, 1, 1, 1)
    assert (len(fight.told(Attacked)), fight.position.turn, fight.up()) == (4, 2, "A")


def test_the_first_button_of_a_large_posse_plays_its_whole_turn():
    lobby = Lobby(rulebook=BOOK.id, map=SHIPPED["corral"], turn_limit=2)
    for number in range(2):
        lobby.seat(posse_of(12, number))
    asked = []

    def player(view, dice):
        asked.extend([view.position.turn] * (not view.question.interrupt))
        return first_plan(view, dice)

    *_, last = play_out(BOOK, lobby, [player, first_plan], SEED)
    assert asked == [1, 2]
    assert all(seat.luck.shots for seat in last.moment.position.seats)


def test_group_orders_stay_on_the_buttons_when_a_shaken_figure_is_called_first():
    overrides = {"spotting.hiding": 0}
    lobby = Lobby(rulebook=BOOK.id, map=SHIPPED["corral"], turn_limit=1, overrides=overrides)
    for number in range(2):
        lobby.seat(posse_of(12, number))
    book = copy(BOOK.overridden(overrides))
    position = book.set_up(lobby)
    for figure in position.posse(0)[4:]:
        figure.markers = 1
    book.set_up = lambda _: position
    taps = []

    def player(view, dice):
        option, action = chosen(view)
        taps.extend([option.label] * (not view.question.interrupt))
        return action

    list(play_out(book, lobby, [player, first_plan], SEED))
    *shaken, order = taps
    assert shaken and all(label.startswith("Stay") for label in shaken)
    assert order.startswith("All ") and order.endswith(": fire at will")


def test_an_own_table_moves_and_fires_on_one_form(dice):
    fight = Street(dice, A=anywhere(), B=anywhere())
    assert buttons(fight) == ["Move 9 inches", "Keep 1 impulse, move 6 inches", "Wait for Combat"]
    follow(fight, "B…", 1, way="Move, fire at B", range=8)
    assert ([m.inches for m in fight.told(Marched)], fight.up()) == ([3], "B")
    assert fight.added("A") == {"Competent": 1, "revolver at 8″": 3}


def test_an_own_table_needs_no_form_for_a_line_that_is_known_or_likely(dice):
    fight = Street(dice, A=anywhere(), B=anywhere())
    follow(fight, "B…", 1, range=8)
    assert not follow(fight, "Fire now and later at A · 8″, open?", 1, 6, 1).form
    assert (fight.position.phase, buttons(fight)[0]) == (Phase.COMBAT, "Fire at B · 33%")


def test_what_is_under_a_counter_changes_no_plan_of_the_other_side():
    lobby = Lobby(rulebook=BOOK.id, map=SHIPPED["main-street"], turn_limit=2)
    for posse in list(READY_MADE.values())[:2]:
        lobby.seat(posse)
    compared = 0
    for outcome in play_out(BOOK, lobby, [SHARP, SHARP], SEED):
        fight, view = outcome.fight.model_copy(deep=True), outcome.view(0)
        counters = [f for f in fight.position["fighters"] if f["hidden"] and f["seat"] == 1]
        if view.question and view.question.private:
            assert outcome.view(1).offers is outcome.view(None).offers is None
        if view.question and view.offers and len(counters) > 1 and not fight.mid_action:
            for key in ("figure", "arms", "dynamite"):
                counters[0][key], counters[-1][key] = counters[-1][key], counters[0][key]
            other = look(BOOK, fight, 0)
            assert [o.option.label + o.option.detail for o in other.offers.listed] == [
                o.option.label + o.option.detail for o in view.offers.listed
            ]
            assert SHARP(other, None) == SHARP(view, None)
            compared += 1
    assert compared > 3
