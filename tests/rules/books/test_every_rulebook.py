"""What holds for every rulebook with figures."""

from itertools import islice

import pytest

from rules.content.ready_made import READY_MADE
from rules.engine.actions import Reply
from rules.engine.intents import BRAWL, MOVE, SHOOT, Attack, Delegate
from rules.engine.lobby import Lobby, Pace
from rules.engine.plans import Plan
from rules.maps.reading import SHIPPED
from rules.opponents.matches import Series, play_bout, play_out, tally
from rules.opponents.queue import Queue, QueuedPlan
from rules.rulebooks import RULEBOOKS, odds
from rules.skirmish.scenarios.library import SCENARIOS
from rules.skirmish.scenarios.vetting import home_of
from tests.rules.books import EVERY_PAIR, each_book
from tests.rules.random_fights import checked, fight_at_random
from tests.sweeping import seeds


@each_book
@pytest.mark.parametrize("number", seeds(500, quick=2))
def test_a_random_fight_ends(book, number):
    for outcome in checked(fight_at_random(number, book, number % 2, 1 if number < 2 else 7)):
        for question in outcome.moment.questions:
            acting = any(option.verb in (SHOOT, BRAWL, MOVE) for option in question.options)
            out_of_turn = question.interrupt or question.topic == "passing-shot"
            assert question.figure or out_of_turn or not acting or len(question.options) == 2


@each_book
def test_a_fight_is_the_same_whether_or_not_it_is_stored_between_actions(book):
    reloaded, kept = (fight_at_random(3, book, reload_every=every) for every in (1, 1000))
    for cold, warm in islice(zip(reloaded, kept, strict=True), 40):
        assert warm.fight.model_dump_json() == cold.fight.model_dump_json()


@pytest.mark.parametrize(("book", "scenario"), EVERY_PAIR)
def test_sharp_finishes_every_scenario(book, scenario):
    series = Series(
        book, ("sharp", "sharp"), map=SHIPPED[home_of(SCENARIOS[scenario])], scenario=scenario
    )
    assert play_bout(series, 0).finished


@each_book
@pytest.mark.sweep
def test_sharp_beats_random_on_main_street(book):
    series = Series(book, ("sharp", "random"), map=SHIPPED["main-street"])
    assert tally(play_bout(series, game) for game in range(100)).wins[0] >= 85


@each_book
@pytest.mark.parametrize("attack", ["shot", "brawl"])
def test_the_odds_of_the_example_attack_add_up(book, attack):
    example = RULEBOOKS[book].attacks[attack].example
    assert sum(odds(book, attack, example).outcomes.values()) == pytest.approx(1)


@each_book
@pytest.mark.parametrize("first", [Attack(), Delegate()], ids=["attack", "delegate"])
def test_one_order_for_everybody_is_followed_without_asking_and_draws_blood(book, first):
    lobby = Lobby(rulebook=book, map=SHIPPED["main-street"], pace=Pace.POST, turn_limit=4)
    for posse in list(READY_MADE.values())[:2]:
        lobby.seat(posse)
    asked = []

    def by_orders(view, dice):
        queue = Queue(plans=[QueuedPlan(plan=Plan(steps=[first], then=first))])
        if (answer := queue.answer(view, dice)) is None:
            asked.append(view.question.topic)
            answer = view.question.default_answer()
        return Reply(seat=view.seat, question=view.key, answer=answer)

    *_, last = play_out(RULEBOOKS[book], lobby, [by_orders] * 2, bytes(32))
    assert last.fight.over
    assert len(asked) <= 1, "only a question about the whole fight may be left to the player"
    assert all(seat.luck.shots > 3 for seat in last.moment.position.seats)
